"""What the solver says of the level in the editor, in words and on the board."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from tombtumble.core.model import FREE_MOVE, Plan, Removal, Turn, centre_of, replay
from tombtumble.core.solver.distances import DISTANCES_LIMIT
from tombtumble.core.solver.report import Report
from tombtumble.core.source import Mistake
from tombtumble.drawing import marks, theme
from tombtumble.drawing.board import Board
from tombtumble.drawing.shapes import Box, Colour, Drawing, Line, Rect, disc
from tombtumble.puzzles import PUZZLES
from tombtumble.ui.toolkit.text import LINE_HEIGHT
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import counted, in_plain_words


class Findings:
    """They fill in a slice at a time."""

    def __init__(self, plan: Plan, mistake: Mistake | None) -> None:
        self.plan, self.mistake = plan, mistake
        self._report = Report(plan, PUZZLES[plan.puzzle].ideas, DISTANCES_LIMIT)
        self._turns: list[Turn] = []

    @property
    def par(self) -> int | None:
        return self._report.solution.answer if self._report.solution else None

    @property
    def verdict(self) -> str:
        if self.mistake:
            return in_plain_words(self.mistake)
        if self.par is None:
            return "Too large to solve while you edit." if self._report.solution else "Solving…"
        return "Cannot be won." if self.par < 0 else f"Par {self.par}."

    @property
    def colour(self) -> Colour:
        return theme.DANGER if self.mistake or self.par == -1 else theme.SAND

    @property
    def details(self) -> dict[str, str]:
        """Each finding so far under its heading, for a level that can be won."""
        report, found = self._report, {}
        if report.optimal_solutions:
            found["Shortest solutions"] = f"{report.optimal_solutions:,}"
            if needs := report.needs:
                names = [idea.name for idea in needs.proved]
                found["Ideas needed"] = _with_unknown(names, [each.name for each in needs.unproved])
            if (idle := report.idle_pieces) is not None:
                found["Idle"] = _with_unknown(_pieces(idle), _pieces(report.unproved_pieces))
        return found

    @property
    def summary(self) -> str:
        return " ".join(
            [self.verdict, *(f"{name}: {words}." for name, words in self.details.items())]
        )

    def slices(self) -> Iterator[None]:
        if not self.mistake:
            for _ in self._report.slices():
                if self._report.solution and not self._turns:
                    rules, moves = self.plan.rules(), self._report.solution.moves
                    self._turns = [rules.opening, *replay(rules, rules.opening.state, moves)]
                yield

    def path(self, board: Board) -> Drawing:
        """Not in gold, which is the colour of walls."""
        points = [board.point(*marks.middle(turn.player)) for turn in self._turns]
        legs = zip(pairwise(points), self._turns[1:], strict=True)
        rolled = [leg for leg, turn in legs if turn.move != FREE_MOVE]
        width = max(2, round(board.unit * 0.05))
        return [
            *(Line(leg, theme.NIGHT, width + 2) for leg in rolled),
            *(Line(leg, theme.TURQUOISE, width) for leg in rolled),
            *(disc(end, width * 1.4, theme.TURQUOISE) for _, end in rolled),
        ]

    def draw_marks(self, ui: Ui, board: Board) -> None:
        """Point at the square of a mistake, and at each piece without which par is the same."""
        if self.mistake and self.mistake.square:
            ui.shapes += marks.cursor(board, centre_of(self.mistake.square), theme.DANGER)
        size = 9 if board.unit < 40 else 12
        for piece in self._report.idle_pieces or []:
            x, y = board.point(*piece.centres[0])
            tag = Rect.around((x, y + board.unit * 0.22), size * 2.8, size * 1.5)
            ui.shapes.append(Box(tag, theme.MUTED, tag.height / 2))
            ui.text("idle", tag, size, theme.INK)

    def draw_panel(self, ui: Ui, area: Rect) -> None:
        solved = (self.par or 0) > 0 and not self.mistake
        rows = self.details or {"The solver": "Counting solutions…" if solved else self.verdict}
        width = area.width - 28
        lines = {name: ui.lines(words, width, 15, 5) for name, words in rows.items()}
        step = 15 * LINE_HEIGHT
        height = sum(26 + step * len(each) for each in lines.values()) + 16
        ui.panel(area.top(height))
        row = Rect(area.x + 14, area.y + 12, width, step)
        for name, each in lines.items():
            ui.text(name, row.top(16), 12, theme.MUTED, anchor=0)
            for place, line in enumerate(each):
                ui.text(line, row.moved(0, 17 + place * step), 15, self.colour, anchor=0)
            row = row.moved(0, 26 + step * len(each))


def _pieces(removals: list[Removal]) -> list[str]:
    return [counted(len(removals), "piece")] if removals else []


def _with_unknown(proved: list[str], unproved: list[str]) -> str:
    unknown = f"too large to tell for {', '.join(unproved)}" if unproved else ""
    return "; ".join(filter(None, [", ".join(proved), unknown])) or "none"
