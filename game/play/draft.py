"""A level in the editor: its undo history, and a copy in the saves for as long as it is unsaved."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import partial
from hashlib import sha256

from game.model.atlas import ATLAS_LIMIT
from game.model.block import workshop as block_workshop
from game.model.editing import Workshop
from game.model.files import entries
from game.model.maze import workshop as maze_workshop
from game.model.puzzle import Level
from game.model.search import answer_of, search_from
from game.play.saves import Document, Saves, field, optional
from game.play.shelf import Campaign, Place, read_place

WORKSHOPS: dict[str, Workshop] = {"maze": maze_workshop, "block": block_workshop}


class Draft:
    def __init__(
        self, saves: Saves, name: str, level: Level, origin: Place | None, path: str | None
    ) -> None:
        self._saves, self._name = saves, name
        self.origin = origin  # where the level stands in a file, as last saved
        self.path = path
        self.workshop = WORKSHOPS[level.plan.puzzle]
        self._saved = level
        self._history, self._cursor = [level], 0

    @property
    def level(self) -> Level:
        return self._history[self._cursor]

    @property
    def finished(self) -> Level:
        return self.level._replace(plan=self.workshop.finished(self.level.plan))

    @property
    def unsaved(self) -> bool:
        return self.level != self._saved

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._history) - 1

    def change(self, level: Level, same_stroke: bool = False) -> None:
        self._cursor += not same_stroke
        self._history[self._cursor :] = [level]
        self._keep()

    def step(self, steps: int) -> None:
        self._cursor += steps
        self._keep()

    def revert(self) -> None:
        self.change(self._saved)

    def mark_saved(self, origin: Place) -> None:
        self.origin, self.path, self._saved = origin, origin.shelf.path, self.level
        self._keep()
        self._name = _name_for(origin)

    def restore(self, document: Document) -> None:
        """Take up unsaved work, as a change that can be undone."""
        self._history, self._cursor = [self._saved, _read_level(document)], 1

    def _keep(self) -> None:
        if self.unsaved:
            origin = self.origin and self.origin.document()
            self._saves.store(
                self._name, {"level": self.level.text(), "origin": origin, "path": self.path}
            )
        else:
            self._saves.discard(self._name)


class Verdict:
    """What is missing from a level, or else its par. Found a slice at a time."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self.fault = next((m.cause for m in next(entries(level.text())).mistakes), "")
        self.par: int | None = None
        self.done = bool(self.fault)

    def slices(self) -> Iterator[None]:
        if not self.fault:
            rules = self._level.plan.rules()
            yield
            search = search_from(rules, rules.opening.state, ATLAS_LIMIT)
            yield from search.slices()
            self.par = answer_of(search)
            self.done = True


def new_draft(saves: Saves, puzzle: str, path: str | None = None) -> Draft:
    name = f"draft-{random.getrandbits(64):016x}"  # so that two windows never pick the same
    return Draft(saves, name, Level(WORKSHOPS[puzzle].BLANK), None, path)


def draft_of(saves: Saves, place: Place) -> Draft:
    """A draft of an existing level, with any unsaved work on it."""
    name = _name_for(place)
    draft = Draft(saves, name, place.level, place, place.shelf.path)
    saves.load(name, draft.restore)
    return draft


def unsaved_drafts(saves: Saves, campaign: Campaign) -> list[Draft]:
    def read(name: str, document: Document) -> Draft:
        place = optional(document, "origin", dict)
        origin = read_place(campaign, place) if place else None
        level = (
            origin.level if origin else Level(WORKSHOPS[_read_level(document).plan.puzzle].BLANK)
        )
        draft = Draft(saves, name, level, origin, optional(document, "path", str))
        draft.restore(document)
        return draft

    return [
        draft for name in saves.names("draft-") if (draft := saves.load(name, partial(read, name)))
    ]


def _name_for(place: Place) -> str:
    identity = f"{place.shelf.path or place.shelf.name}\n{place.level.text()}"
    return "draft-" + sha256(identity.encode(errors="replace")).hexdigest()[:24]


def _read_level(document: Document) -> Level:
    level = next(entries(field(document, "level", str))).level
    if level is None:
        raise ValueError("its level cannot be read")
    return level
