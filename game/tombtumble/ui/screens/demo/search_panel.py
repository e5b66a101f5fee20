"""The panel beside a search: the frontier, the moves from a state, and how it all ended."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from math import isnan
from typing import NamedTuple

from tombtumble.core.model import FREE_MOVE, WON, Turn
from tombtumble.drawing import marks, theme
from tombtumble.drawing.narrator import Fact, Narrator
from tombtumble.drawing.reach import TINTS, Tint, number_plate
from tombtumble.drawing.shapes import Box, Rect, rgb
from tombtumble.teaching.trace import Moment, Trace, Verdict
from tombtumble.ui.toolkit.layout import grid
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import counted

VERDICTS = {  # the icon and the colour of each one's badge
    Verdict.WINS: ("check", marks.RIGHT),
    Verdict.NEW: ("plus", marks.RIGHT),
    Verdict.MET: ("undo", theme.LAPIS),
    Verdict.REFUSED: ("minus", rgb(0x565B6E)),
    Verdict.FATAL: ("close", marks.WRONG),
}
ROOMY, WIDE = 250, 400  # points of height, and of width
MOST_LINES = 4  # for one state
LONG_QUEUE_ROWS = 7  # more would tell nothing, and cost a step too much of its frame


class Row(NamedTuple):
    number: int | None
    way: Sequence[Turn]  # that leads to it
    lit: bool = False
    fresh: bool = False


class SearchPanel:
    """Fills from the top, within a `with`."""

    def __init__(self, ui: Ui, rect: Rect, trace: Trace, narrator: Narrator) -> None:
        self._ui, self._trace, self._narrator = ui, trace, narrator
        large = (42, 19) if rect.width > WIDE else (31, 15)
        self._row, self._size = large if rect.height > ROOMY else (25, 13)
        self.room = rect.inset(8, 5)
        self._rect, self._first_shape = rect, len(ui.shapes)
        self._algorithm = algorithm = trace.algorithm
        self._indent = 4 + ui.width("#" + "0" * len(str(len(trace.states))), self._size - 1)
        self._scores = (
            ("g + h = f" if algorithm.counts_cost else "h") if algorithm.heuristic else ""
        )
        self._note_width = (
            ui.width("00+00=00" if len(self._scores) > 1 else "new", self._size - 2) + 4
        )

    def __enter__(self) -> SearchPanel:
        return self

    def __exit__(self, *_: object) -> None:
        """Puts a plate behind what was drawn, no taller than that."""
        shapes = self._ui.shapes
        contents, shapes[self._first_shape :] = shapes[self._first_shape :], []
        self._ui.panel(self._rect.top(round(self.room.y + 7 - self._rect.y)))
        shapes += contents

    def take(self, height: float) -> Rect:
        part, self.room = self.room.cut_top(height)
        return part

    def heading(self, left: str, right: str = "") -> None:
        row = self.take(self._row * 0.8).inset(2, 0)
        self._ui.text(left, row, self._size, theme.GOLD, anchor=0)
        self._ui.text(right, row, self._size - 1, theme.MUTED, anchor=1)

    def legend(self, queued: bool = True) -> None:
        lines = [
            "a square first reached at depth 2",
            f"a square of a state in the {self._algorithm.frontier}",
        ]
        for tint, words in zip((Tint.DONE, Tint.QUEUED)[: 1 + queued], lines, strict=False):
            row = self.take(self._size + 8)
            tile = Rect(row.x + 2, row.y + 1, 26, row.height - 2)
            plate = number_plate("2", tile.centre, 10, tint is Tint.QUEUED)
            self._ui.shapes += [Box(tile, theme.SAND, 3), Box(tile, TINTS[tint], 3), plate]
            self._ui.text(words, row.inset(34, 0), self._size - 1, theme.MUTED, anchor=0)

    def taken(self, step: int, name: Callable[[str], str]) -> None:
        """The state on the board, and what each move from it comes to."""
        ui, trace, tries = self._ui, self._trace, self._trace.tries(step)
        if self.room.height > 200:
            self.heading(
                f"Taken from the {self._algorithm.frontier}", f"depth {trace.depths[step]}"
            )
        number = trace.order[step]
        self._state(Row(number, trace.way_to(number, trace.parents[step]), lit=True))
        if not tries:
            return
        columns = len(tries) if len(tries) <= 5 or self.room.height < 200 else 4
        rows = -(-len(tries) // columns)
        area = self.take(rows * (self._size * 2 + 24) + 2).inset(0, 2)
        for cell, (choice, _, verdict, after) in zip(
            grid(area, columns, rows, 3), tries, strict=False
        ):
            ui.shapes.append(Box(cell, theme.RAISED, 6))
            above, middle, below = grid(cell.inset(1, 2), 1, 3, 0)
            move = ("other " if choice.startswith(FREE_MOVE) else "") + name(choice[-1])
            ui.text(self._fitting(above, move, choice), above, self._size - 1)
            ui.shapes += marks.badge(middle.centre, 7, *VERDICTS[verdict], theme.SAND)
            result = verdict.value + ("" if after is None else f" #{after + 1}")
            ui.text(
                self._fitting(below, result, verdict.value, ""), below, self._size - 2, theme.MUTED
            )

    def frontier(
        self, moment: Moment, shown: int | None = None, fresh: Container[int | None] = ()
    ) -> None:
        """The next to go is first. `shown` is on the board, and `fresh` have just joined."""
        numbers, name = moment.frontier, self._algorithm.frontier.capitalize()
        size = counted(len(numbers), "state") if numbers else "empty"
        self.heading(*((f"{name}: {size}", self._scores) if self._scores else (name, size)))

        def row(place: int) -> Row:
            number = numbers[place]
            way = self._trace.way_to(number, moment.origins[number])
            return Row(number, way, number == shown, number in fresh)

        self._states(len(numbers), row, LONG_QUEUE_ROWS)

    def way(self, turns: list[Turn]) -> None:
        """The states that the search's win passes through."""
        moves, optimal = (
            "".join(turn.move for turn in turns),
            self._trace.mark.verdict == "optimal",
        )
        self.heading(
            "A shortest path" if optimal else "Its path", moves if len(moves) <= 12 else ""
        )
        ends = [end for end, turn in enumerate(turns, 1) if turn.move != FREE_MOVE][:-1]

        def row(place: int) -> Row:
            way = turns[: ends[place]]
            return Row(self._trace.number_of(way[-1].state), way)

        self._states(len(ends), row, len(ends))

    def dead_end(self, missed: list[str]) -> None:
        floor, milestones = self._narrator.floor(), self._narrator.milestones()
        squares = sum(square in self._trace.on_square for square in floor)
        states = counted(len(self._trace.states), "state")
        reached = [f"{squares} of {counted(len(floor), 'square')}, in {states}"]
        reached += [each for each in milestones if each not in missed]
        crossed = f"{counted(len(floor) - squares, 'square')}, crossed out"
        never = missed + ([crossed] if squares < len(floor) else [])
        rows = int(self.room.height / self._row - 1.6)
        self._list("Reached", reached, Verdict.WINS, max(rows // 2, rows - len(never)))
        self._list("Never reached", never, Verdict.FATAL, int(self.room.height / self._row - 0.8))

    def card(self, row: Rect, number: int, lit: bool) -> None:
        """A state on two lines, which a finger can hit."""
        above, below = grid(self._plate(row, lit).inset(6, 2), 1, 2, 0)
        words = f"#{number + 1}, at depth {self._trace.depth(number)}"
        self._ui.text(words, above, 12, theme.MUTED, anchor=0)
        lines = self._lines(self._narrator.facts(self._trace.way_to(number)), below.width, 22)
        self._facts(below, lines[0], 22, sum(map(len, lines[1:])))

    def _state(self, state: Row) -> None:
        """On as many lines as its facts take."""
        ui, size, side = self._ui, self._size, max(21, self._row - 8)
        lines = self._lines_of(state)
        row = self._plate(self.take(self._row * min(len(lines), MOST_LINES)), state.lit).inset(6, 0)
        first = row.top(self._row - 2)
        colour = theme.TURQUOISE if state.fresh else theme.MUTED
        ui.text(
            "" if state.number is None else f"#{state.number + 1}",
            first,
            size - 1,
            colour,
            anchor=0,
        )
        colour = theme.DANGER if state.number in self._trace.overguessed else colour
        ui.text(self._note(state), first, size - 2, colour, anchor=1)
        _, line = first.cut_left(self._indent)
        if not lines[0]:
            ui.text("the win", line, size, theme.GOLD, anchor=0)
        for place, facts in enumerate(lines[:MOST_LINES]):
            left = sum(map(len, lines[MOST_LINES:])) * (place == MOST_LINES - 1)
            self._facts(line.moved(0, place * self._row), facts, side, left)

    def _note(self, state: Row) -> str:
        if not self._scores or state.number is None:
            return "new" * state.fresh
        g = sum(turn.move not in ("", FREE_MOVE) for turn in state.way)
        if isnan(h := round(self._trace.estimate(state.number), 1)):
            return ""
        score = f"{g}+{h:g}={g + h:g}" if self._algorithm.counts_cost else f"{h:g}"
        return "!" * (state.number in self._trace.overguessed) + score

    def _lines_of(self, state: Row) -> list[list[Fact]]:
        facts = [] if state.way[-1].state == WON else self._narrator.facts(state.way)
        width = self.room.width - 12 - self._indent - self._note_width
        return self._lines(facts, width, max(21, self._row - 8))

    def _lines(self, facts: list[Fact], width: float, side: float) -> list[list[Fact]]:
        lines: list[list[Fact]] = [[]]
        for fact in facts:
            if lines[-1] and sum(self._width(x, side) for x in [*lines[-1], fact]) > width:
                lines.append([])
            lines[-1].append(fact)
        return lines

    def _width(self, fact: Fact, side: float) -> float:
        return side + 2 + self._ui.width(fact.value, self._size) + self._size / 3

    def _fitting(self, room: Rect, *texts: str) -> str:
        return next(
            (text for text in texts if self._ui.width(text, self._size - 3) <= room.width),
            texts[-1],
        )

    def _plate(self, row: Rect, lit: bool) -> Rect:
        row = row.inset(0, 1)
        self._ui.shapes += [
            Box(row, theme.RAISED, 6),
            *([Box(row, theme.GOLD, 6, 1.5)] if lit else []),
        ]
        return row

    def _facts(self, row: Rect, facts: list[Fact], side: float, left_out: int) -> None:
        ui, x = self._ui, row.x
        for fact in facts:
            ui.shapes += fact.picture(Rect(x, row.centre[1] - side / 2, side, side))
            ui.text(fact.value, row._replace(x=x + side + 2), self._size, anchor=0)
            x += self._width(fact, side)
        ui.text(
            f"+{left_out}" if left_out else "",
            row._replace(x=x),
            self._size - 2,
            theme.MUTED,
            anchor=0,
        )

    def _states(self, count: int, row: Callable[[int], Row], most: int) -> None:
        """All of them, or the first and the last round a count of the rest."""
        ends = [row(place) for place in {0, count - 1} if count]
        tallest = max((min(len(self._lines_of(each)), MOST_LINES) for each in ends), default=1)
        rows = max(1, int(self.room.height / self._row / tallest))
        rows = rows if count <= rows else min(rows, most)
        hidden = count - rows + 1 if count > rows > 2 else 0
        head = min(count, rows // 2 if hidden else rows)
        for place in [*range(head), *([None, *range(head + hidden, count)] if hidden else [])]:
            if place is None:
                self._ui.text(
                    f"… {hidden:,} more …", self.take(self._row), self._size - 1, theme.MUTED
                )
            elif self.room.height >= self._row * tallest or place == 0:
                self._state(row(place))

    def _list(self, heading: str, lines: list[str], verdict: Verdict, rows: int) -> None:
        self.heading(heading, f"and {len(lines) - rows} more" if len(lines) > rows else "")
        for line in lines[:rows]:
            row = self.take(self._row)
            at = row.x + 10, row.centre[1]
            self._ui.shapes += marks.badge(at, 7, *VERDICTS[verdict], theme.SAND)
            words = row.inset(16, 0).moved(9, 0)
            self._ui.text(line, words, self._size, anchor=0)
