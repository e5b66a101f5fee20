"""The one queue of work that is done between frames, a slice at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from tombtumble.core.model import LATER

_FINISHED = object()


class Priority(IntEnum):
    AWAITED = 0  # the player has asked for it
    SHOWN = 1  # it fills in a screen
    SOON = 2  # pictures that may be wanted next
    SPARE = 3  # levels that may be


class Job(NamedTuple):
    owner: object  # a screen, whose jobs end when it closes; or None
    name: str
    priority: Priority
    slices: Iterator[object]


class Jobs:
    def __init__(self, stack: Sequence[object], on_finish: Callable[[], None]) -> None:
        self._stack, self._on_finish = stack, on_finish
        self._jobs: list[Job] = []

    def __bool__(self) -> bool:
        return bool(self._jobs)

    @property
    def is_awaited(self) -> bool:
        return any(job.priority is Priority.AWAITED for job in self._jobs)

    def start(
        self,
        owner: object,
        name: str,
        slices: Iterator[object],
        priority: Priority = Priority.SHOWN,
    ) -> None:
        """It replaces any of that owner's with the same name."""
        self._jobs = [job for job in self._jobs if (job.owner, job.name) != (owner, name)]
        self._jobs.append(Job(owner, name, priority, slices))

    def has(self, owner: object, name: str | None = None) -> bool:
        return any(job.owner is owner and name in (None, job.name) for job in self._jobs)

    def cancel(self, owner: object) -> None:
        self._jobs = [job for job in self._jobs if job.owner is not owner]

    def work(self) -> bool:
        """Do one slice of the most urgent job. Tells whether there is any point in another now."""
        if not self._jobs:
            return False
        job = min(self._jobs, key=self._rank)
        result = next(job.slices, _FINISHED)
        if result is _FINISHED:
            self._jobs = [each for each in self._jobs if each is not job]
            self._on_finish()
        return result != LATER

    def _rank(self, job: Job) -> tuple[int, int]:
        """A covered screen's work comes after the pictures of the one on top."""
        height = self._stack.index(job.owner) + 1 if job.owner in self._stack else 0
        covered = 0 < height < len(self._stack)
        return max(job.priority, Priority.SOON) if covered else job.priority, -height
