"""The levels that are set, with all that is found once and then serves every submission."""

from __future__ import annotations

from functools import cached_property

from tombtumble.api import LoadedLevel, record
from tombtumble.core.model import Level, finish
from tombtumble.core.solver.search import solve
from tombtumble.searches import bfs
from tombtumble.teaching.heuristics import Survey, survey


class Question:
    def __init__(self, file: str, number: int, level: Level) -> None:
        self.file, self.number, self.level = file, number, LoadedLevel(level)
        self.survey: Survey | None = None

    @cached_property
    def par(self) -> int | None:
        return solve(self.level.rules).answer

    @cached_property
    def breadth_first(self) -> int | None:
        """The states that it expands."""
        if self.par is None:
            return None
        bfs(recorded := record(self.level))
        return recorded.expanded

    def prepare(self, for_heuristics: bool) -> None:
        """To describe a state takes longer than most guesses, so that is done here, once."""
        self.level.describe(self.level.start)
        if for_heuristics:
            self.survey = finish(survey(self.level))
            self.level.remember(self.survey.states if self.survey else ())

    def put_away(self) -> None:
        self.survey = None
        self.level.remember(())
