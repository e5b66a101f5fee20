"""The demonstration that a link, a command or a choice of searches asks for."""

from __future__ import annotations

from collections.abc import Sequence

from tombtumble.core.source import InputError
from tombtumble.files.links import Link
from tombtumble.teaching.algorithms import BFS, Algorithm, algorithm_named
from tombtumble.ui.screens.demo.demonstration import Demonstration, Subject
from tombtumble.ui.screens.demo.moves import MovesDemonstration
from tombtumble.ui.screens.demo.race import Race
from tombtumble.ui.screens.demo.search import SearchDemonstration


def of_searches(
    subject: Subject, algorithms: Sequence[Algorithm], by_state: bool = False, limit: int = 0
) -> Demonstration:
    if len(algorithms) > 2:
        raise InputError("a race is between two searches")
    if len(algorithms) == 2:
        return Race(subject, algorithms, limit)
    return SearchDemonstration(subject, by_state, next(iter(algorithms), BFS), limit)


def of_moves(subject: Subject, moves: str | None, start: int = 0) -> Demonstration:
    """Anyone's, judged from `start` on. With none, a shortest win."""
    if moves is None:
        return MovesDemonstration(subject)
    return MovesDemonstration(subject._replace(before=moves[:start]), moves[start:], judged=True)


def of_link(subject: Subject, link: Link) -> Demonstration:
    """Raises InputError if it names a search that the game lacks."""
    demonstration: Demonstration
    if link.search:
        algorithms = list(map(algorithm_named, link.algorithms))
        demonstration = of_searches(subject._replace(before=link.moves), algorithms, link.by_state)
    else:
        demonstration = of_moves(subject, link.moves or None, link.start)
    demonstration.speed = link.speed
    return demonstration
