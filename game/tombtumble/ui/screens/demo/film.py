"""A demonstration as pictures: the same drawing as on the screen, with no controls."""

from __future__ import annotations

from collections.abc import Iterator

from tombtumble.core.model import Turn, Work
from tombtumble.core.solver.search import TOO_LARGE
from tombtumble.core.source import InputError
from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.gif_writer import GifWriter
from tombtumble.drawing.shapes import Box, Drawing, Rect, Size
from tombtumble.ui.screens.demo.demonstration import Demonstration
from tombtumble.ui.toolkit.plates import PLATE
from tombtumble.ui.toolkit.text import Measure
from tombtumble.ui.toolkit.ui import Ui

GIF_SIZE, SEARCH_SIZE, SLIDE_SIZE = (640, 480), (960, 540), (1280, 720)
SHORT_SIDE = 480  # points, whatever the size in pixels
FRAME = 30  # milliseconds; a GIF counts in hundredths of a second
LAST_FRAME = 4000
PALETTE_SAMPLES = 6
STEP_LIMIT = 3000


class Film:
    def __init__(self, demonstration: Demonstration, size: Size, measure: Measure) -> None:
        """The demonstration's slices must have run out."""
        self.demo, self.size, self._measure = demonstration, size, measure
        self.scale = min(size) / SHORT_SIDE
        self._window = Rect(0, 0, size[0] / self.scale, size[1] / self.scale)
        demonstration.whole = True  # a camera that moves would change every pixel of every frame

    def picture(self, step: int | None = None) -> Drawing:
        """At that step, or as it stands. The clock is still, which keeps a GIF small."""
        if step is not None:
            self.demo.playing = False
            self.demo.seek(step)
        ui = self._ui()
        self.demo.draw_alone(ui, self.demo.layout(self._window, controls=False))
        return ui.shapes

    def poster(self, turn: Turn | None = None) -> Drawing:
        """Only where a turn ends, or else the starting position, in its place under its title."""
        ui, board = self._ui(), self.demo.board
        shot = Shot(turn, board.duration(turn)) if turn else Shot(self.demo.rules.opening)
        layout = self.demo.layout(self._window, controls=False)
        header = layout.header
        _, area = self._window.cut_top(header.height)
        board.aim(Camera(area.inset(10), self._window, self.scale, whole=True), shot)
        ui.shapes += [*board.backdrop(shot), *board.draw(shot, []), Box(header, PLATE)]
        self.demo.draw_title(ui, layout, "")
        return ui.shapes

    def steps(self) -> range:
        """Raises InputError if they cannot all be shown."""
        demo = self.demo
        if demo.answer is None:
            raise InputError(f"the level is {TOO_LARGE}")
        if demo.answer == -1:
            raise InputError("the level cannot be won, so there is no solution to show")
        if demo.length >= STEP_LIMIT:
            raise InputError(f"{demo.length + 1:,} steps pass an export's limit of {STEP_LIMIT:,}")
        return range(demo.length + 1)

    def record(self, writer: GifWriter) -> Work[None]:
        demo, last = self.demo, self.steps()[-1]
        for step in {round(last * n / (PALETTE_SAMPLES - 1)) for n in range(PALETTE_SAMPLES)}:
            yield from writer.sample(self.picture(step), self.scale)
        demo.seek(0)
        while demo.cursor < last or not demo.settled:
            demo.playing = demo.cursor < last
            hold = demo.hold(controls=False) / demo.speed if demo.settled else 0
            yield from writer.add(self.picture(), self.scale, FRAME + 10 * round(hold * 100))
            if demo.settled:
                demo.advance()
            demo.animate(FRAME / 1000 * demo.speed)
        picture = self.picture(last)
        reading = 10 * round(100 * demo.hold(controls=False))
        yield from writer.add(picture, self.scale, max(LAST_FRAME, reading))

    def _ui(self) -> Ui:
        return Ui(self._window, self.scale, self._measure, show_keys=False)


def prepare(demonstration: Demonstration) -> Iterator[None]:
    yield from demonstration.slices()
    yield from demonstration.study()
