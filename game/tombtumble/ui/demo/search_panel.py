"""The panel beside a search: the queue, the moves from a state, and how it all ended."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tombtumble.core.model import FREE_MOVE
from tombtumble.drawing import marks, theme
from tombtumble.drawing.narrator import Narrator
from tombtumble.drawing.reach import TINTS, Tint, number_plate
from tombtumble.drawing.shapes import Box, Rect, rgb
from tombtumble.session.exploration import Exploration, Verdict
from tombtumble.ui.toolkit import Ui, counted, grid

VERDICTS = {  # the icon and the colour of each one's badge
    Verdict.WINS: ("check", marks.RIGHT),
    Verdict.NEW: ("plus", marks.RIGHT),
    Verdict.MET: ("undo", theme.LAPIS),
    Verdict.REFUSED: ("minus", rgb(0x565B6E)),
    Verdict.FATAL: ("close", marks.WRONG),
}
ROOMY, WIDE = 250, 400  # points of height, and of width
LONG_QUEUE_ROWS = 7  # more would tell nothing, and cost a step too much of its frame


class SearchPanel:
    """Fills from the top, within a `with`."""

    def __init__(self, ui: Ui, rect: Rect, exploration: Exploration, narrator: Narrator) -> None:
        self._ui, self._exploration, self._narrator = ui, exploration, narrator
        large = (42, 19) if rect.width > WIDE else (31, 15)
        self._row, self._size = large if rect.height > ROOMY else (25, 13)
        self.room = rect.inset(8, 5)
        self._rect, self._first_shape = rect, len(ui.shapes)

    def __enter__(self) -> SearchPanel:
        return self

    def __exit__(self, *_: object) -> None:
        """Puts a plate behind what was drawn, no taller than that."""
        shapes = self._ui.shapes
        contents, shapes[self._first_shape :] = shapes[self._first_shape :], []
        self._ui.panel(self._rect._replace(height=round(self.room.y + 7 - self._rect.y)))
        shapes += contents

    @property
    def _rows(self) -> int:
        return max(1, int(self.room.height / self._row))

    def take(self, height: float) -> Rect:
        part = self.room._replace(height=height)
        self.room = self.room._replace(y=part.bottom, height=self.room.height - height)
        return part

    def heading(self, left: str, right: str = "") -> None:
        row = self.take(self._row * 0.8).inset(2, 0)
        self._ui.text(left, row, self._size, theme.GOLD, anchor=0)
        self._ui.text(right, row, self._size - 1, theme.MUTED, anchor=1)

    def legend(self, queued: bool = True) -> None:
        lines = ["a square first reached at depth 2", "a square of a state in the queue"]
        for tint, words in zip((Tint.DONE, Tint.QUEUED)[: 1 + queued], lines, strict=False):
            row = self.take(self._size + 8)
            tile = Rect(row.x + 2, row.y + 1, 26, row.height - 2)
            plate = number_plate("2", tile.centre, 10, tint is Tint.QUEUED)
            self._ui.shapes += [Box(tile, theme.SAND, 3), Box(tile, TINTS[tint], 3), plate]
            self._ui.text(words, row.inset(34, 0), self._size - 1, theme.MUTED, anchor=0)

    def taken(self, number: int, name: Callable[[str], str]) -> None:
        """The state on the board, and what each move from it comes to."""
        ui, tries = self._ui, self._exploration.tries(number)
        if self.room.height > 200:
            self.heading("Taken from the queue", f"depth {self._exploration.depth(number)}")
        self._state(self.take(self._row), number, lit=True)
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

    def queue(self, numbers: range, shown: int | None = None, fresh: int | None = None) -> None:
        """`shown` is on the board. Those from `fresh` on have just joined."""
        self.heading("Queue", counted(len(numbers), "state") if numbers else "empty")
        rows = self._rows if len(numbers) <= self._rows else min(self._rows, LONG_QUEUE_ROWS)
        self._states(numbers, rows, shown, fresh)

    def way(self, moves: str) -> None:
        """The states that the shortest win passes through."""
        taken = self._exploration.taken
        trail = self._exploration.way_to(taken - 1) if taken else []
        self.heading("The shortest path", moves if len(moves) <= 12 else "")
        self._states(trail, self._rows)

    def dead_end(self, missed: list[str]) -> None:
        floor, milestones = self._narrator.floor(), self._narrator.milestones()
        squares = sum(square in self._exploration.on_square for square in floor)
        states = counted(len(self._exploration.states), "state")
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
        words = f"#{number + 1}, at depth {self._exploration.depth(number)}"
        self._ui.text(words, above, 12, theme.MUTED, anchor=0)
        self._facts(below, number, 22)

    def _state(self, row: Rect, number: int, lit: bool = False, note: str = "") -> None:
        ui, size, row = self._ui, self._size, self._plate(row, lit).inset(6, 0)
        ui.text(f"#{number + 1}", row, size - 1, theme.MUTED, anchor=0)
        ui.text(note, row, size - 2, theme.TURQUOISE, anchor=1)
        indent = 4 + ui.width("#" + "0" * len(str(len(self._exploration.states))), size - 1)
        width = row.width - indent - ui.width(note, size - 2)
        self._facts(row._replace(x=row.x + indent, width=width), number, max(21, self._row - 8))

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

    def _facts(self, row: Rect, number: int, side: float) -> None:
        """As many as fit, and a count of the rest."""
        ui, size, x = self._ui, self._size, row.x
        state = self._exploration.rules.at_rest(self._exploration.states[number])
        facts = self._narrator.facts(state)
        for place, (picture, _, value) in enumerate(facts):
            width, left = side + 2 + ui.width(value, size), len(facts) - place
            if place and x + width + 16 * (left > 1) > row.right:
                ui.text(f"+{left}", row._replace(x=x), size - 2, theme.MUTED, anchor=0)
                break
            ui.shapes += picture(Rect(x, row.centre[1] - side / 2, side, side))
            ui.text(value, row._replace(x=x + side + 2), size, anchor=0)
            x += width + size / 3

    def _states(
        self, numbers: Sequence[int], rows: int, shown: int | None = None, fresh: int | None = None
    ) -> None:
        """All of them, or the first and the last round a count of the rest."""
        hidden = len(numbers) - rows + 1 if len(numbers) > rows > 2 else 0
        head = min(len(numbers), rows // 2 if hidden else rows)
        for number in [*numbers[:head], *([None, *numbers[head + hidden :]] if hidden else [])]:
            row = self.take(self._row)
            if number is None:
                self._ui.text(f"… {hidden:,} more …", row, self._size - 1, theme.MUTED)
            else:
                self._state(
                    row, number, number == shown, ("new" if number >= (fresh or number + 1) else "")
                )

    def _list(self, heading: str, lines: list[str], verdict: Verdict, rows: int) -> None:
        self.heading(heading, f"and {len(lines) - rows} more" if len(lines) > rows else "")
        for line in lines[:rows]:
            row = self.take(self._row)
            at = row.x + 10, row.centre[1]
            self._ui.shapes += marks.badge(at, 7, *VERDICTS[verdict], theme.SAND)
            words = row._replace(x=row.x + 25, width=row.width - 32)
            self._ui.text(line, words, self._size, anchor=0)
