"""The two ways to go through a search's trace: a state at a time, or a depth at a time.

Each says which step a place of the cursor shows, and how that is shown. Its last place is the end.
"""

from __future__ import annotations

from collections.abc import Callable

from tombtumble.core.model import Turn
from tombtumble.teaching.trace import Moment, Trace, Try, Verdict
from tombtumble.ui.screens.demo import search_captions
from tombtumble.ui.screens.demo.search_panel import SearchPanel

MOST_GHOSTS = 5  # more states than this on one board cannot be told apart
MoveName = Callable[[str], str]


class ByState:
    name, pace = "States", 1.4

    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    @property
    def length(self) -> int:
        return self._trace.steps

    def step_at(self, cursor: int) -> int:
        return cursor

    def cursor_at(self, step: int) -> int:
        return step

    def expanded(self, step: int) -> int:
        """The state on the board has been, and what it led to has joined the frontier."""
        return step + 1

    def tries(self, step: int) -> list[Try]:
        return self._trace.tries(step)

    def ghosts(self, step: int, moment: Moment) -> list[Turn]:
        return [each.turn for each in self.tries(step) if each.verdict is Verdict.NEW]

    def caption(self, step: int, name: MoveName, from_here: bool) -> str:
        return search_captions.of_step(self._trace, step, name)

    def fill(self, panel: SearchPanel, step: int, moment: Moment, name: MoveName) -> None:
        fresh = {each.number for each in self.tries(step) if each.verdict is not Verdict.MET}
        panel.taken(step, name)
        panel.frontier(moment, fresh=fresh)


class ByDepth:
    """Only of the breadth-first search."""

    name, pace = "Depths", 0.8

    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    @property
    def length(self) -> int:
        return self._trace.last_depth

    def step_at(self, cursor: int) -> int:
        return self._trace.at_depth(cursor).start

    def cursor_at(self, step: int) -> int:
        return self._trace.depth_of_step(step)

    def expanded(self, step: int) -> int:
        return step

    def tries(self, step: int) -> list[Try]:
        return []

    def ghosts(self, step: int, moment: Moment) -> list[Turn]:
        others = moment.frontier[1:]
        return list(map(self._trace.at_rest, others)) if len(others) <= MOST_GHOSTS else []

    def caption(self, step: int, name: MoveName, from_here: bool) -> str:
        return search_captions.of_depth(self._trace, self._trace.depths[step], from_here)

    def fill(self, panel: SearchPanel, step: int, moment: Moment, name: MoveName) -> None:
        panel.legend()
        panel.frontier(moment, shown=step)
