"""The picture of a rolling-block stage."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property, partial

from tombtumble.core.model import Outcome, Square, Turn, centre_of
from tombtumble.drawing import theme
from tombtumble.drawing.board import Camera, Cue, Shot
from tombtumble.drawing.easing import progress, smooth
from tombtumble.drawing.places import place_for
from tombtumble.drawing.shapes import Drawing, Layer, Point, Rect
from tombtumble.drawing.solids import metal
from tombtumble.drawing.solids.cuboid import Cuboid
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.block.level import Stage
from tombtumble.puzzles.block.pieces import CLOSES, OPENS
from tombtumble.puzzles.block.rules import BlockBeat
from tombtumble.puzzles.block.view import moments
from tombtumble.puzzles.block.view.backdrop import backdrop
from tombtumble.puzzles.block.view.framing import READABLE_UNIT
from tombtumble.puzzles.block.view.marks import beacon, change, foresight, outlines
from tombtumble.puzzles.block.view.masonry import WALL_HEIGHT
from tombtumble.puzzles.block.view.picture import StagePicture
from tombtumble.puzzles.block.view.places import PLACES, QUARRY
from tombtumble.puzzles.block.view.script import TIP, BlockScript
from tombtumble.puzzles.block.view.stamps import Closures, Looks

OVERVIEW, GLIDE = 1.3, 0.55  # seconds for which a followed stage opens whole, and then closes in
LONGEST_GLIDE = 3.5  # times as large; a stage that needs more opens close
FINDABLE_UNIT = 12  # points; on smaller squares the block and the goal are ringed
NARROWEST_MAP = 280
NOWHERE = Rect(0, 0, 0, 0)


class BlockBoard:
    """Keeps what it has worked out, but what it draws depends only on the camera and the shot."""

    def __init__(self, stage: Stage, place: str = QUARRY.name) -> None:
        self._stage, self._place = stage, place_for(place, PLACES)
        self._looks = Looks(stage)
        self._projection = Projection.sized(READABLE_UNIT, 1)
        self._camera = Camera(NOWHERE, NOWHERE, 1)
        self._fit: tuple[Rect, float, bool] | None = None
        self._pictures: dict[bool, StagePicture] = {}  # by whether it shows the whole
        self._close = self._projection  # differs only until the camera has glided in
        self._glides, self._glided = False, 1.0
        self._last_script: BlockScript | None = None
        self._shown: Turn | None = None  # in the last shot

    @property
    def place_name(self) -> str:
        return self._place.name

    @property
    def followed(self) -> bool:
        return any(picture.framing.too_small for picture in self._pictures.values())

    @property
    def opening_seconds(self) -> float:
        return OVERVIEW + GLIDE if self._glides else moments.SETTLED

    @property
    def unit(self) -> float:
        return self._projection.unit

    def aim(self, camera: Camera, shot: Shot) -> None:
        self._camera, self._shown, script = camera, shot.turn, self._script(shot.turn)
        if (fit := (camera.area, camera.scale, shot.turn is None)) != self._fit:
            self._fit, self._pictures = fit, {}
        focus = (*camera.focus[::-1], 0.0) if camera.focus else script.focus(shot.elapsed)
        framing = self._picture(camera.whole).framing
        close = framing.towards(focus)
        x, y = close.origin
        y += moments.dip(script, shot) * close.unit
        self._projection = self._close = close.moved_to(x, y)
        self._glides = glides = 1 < close.unit / framing.whole_unit < LONGEST_GLIDE
        self._glided = smooth(progress(moments.arrival(shot), OVERVIEW, GLIDE)) if glides else 1
        if self._glided < 1:
            whole = self._picture(True).framing.towards(focus)
            self._projection = whole.blended(close, self._glided)

    def point(self, row: float, column: float) -> Point:
        return self._projection.point(column, row)

    def place(self, point: Point) -> tuple[float, float]:
        column, row = self._projection.floor_at(point)
        return row, column

    def backdrop(self, shot: Shot) -> Drawing:
        clock = 0 if shot.reduced_motion else shot.clock
        return backdrop(self._camera.window, self._place.name, clock)

    def draw(self, shot: Shot, marks: Drawing) -> Drawing:
        script, camera = self._script(shot.turn), self._camera
        if self._glided < 1:
            return self._opening(script, shot, marks)
        return [
            *self._picture(camera.whole).draw(script, shot, self._close, camera.window, marks),
            *self._beacons(script, shot),
            *self._linked(shot.pointed, script.closures(shot.elapsed)),
        ]

    def wanted_soon(self, shot: Shot) -> Drawing:
        script, camera = self._script(shot.turn), self._camera
        still = Shot(shot.turn, reduced_motion=True)
        drawing = self._picture(camera.whole).draw(script, still, self._close, camera.window, [])
        if self._glides and shot.age < OVERVIEW:
            drawing.insert(0, self._snapshot(script)[0])
        for block in script.before.solids[:1]:
            drawing += metal.other_poses(block, self._close)
        return drawing

    def preview(self, turns: Sequence[Turn]) -> Drawing:
        if 0 < self._glided < 1:
            return []
        return [shape for turn in turns for shape in foresight(turn, self._projection)]

    def ghosts(self, turn: Turn) -> Drawing:
        """The block and the changed walls and bridges where a turn leaves them, after `draw`."""
        projection, settled = self._projection, turn.beats[-1]
        changed = settled.closed ^ (self._shown or self._as_written).beats[-1].closed
        drawing: Drawing = []
        for row, column in self._stage.find("".join(changed)):
            verb = CLOSES if self._looks.mark(row, column) in settled.closed else OPENS
            drawing += change((row, column), verb, projection)
        for solid in sorted(settled.solids):
            drawing += metal.outlined(Cuboid.at_rest(solid), projection)
        return drawing

    def square_at(self, point: Point, turn: Turn) -> Square | None:
        settled: BlockBeat = turn.beats[-1]
        for solid in settled.solids:
            if metal.holds(Cuboid.at_rest(solid), self._projection, point):
                return solid.squares()[0]
        row, column = settled.player[0]
        marker = self._projection.point(column + 0.5, row + 0.5, 1.8)  # over the active cube
        if len(settled.solids) == 2 and math.dist(point, marker) < max(12, 0.4 * self.unit):
            return row, column
        return self._fixture_at(point, turn)

    def aimed_at(self, turn: Turn) -> list[Square]:
        return list(turn.beats[1].player)

    def inspectable(self) -> list[tuple[tuple[float, float], str]]:
        wiring = self._looks.wiring
        firsts = sorted({*(piece[0] for piece in wiring.pieces.values()), *wiring.targets})
        return [(centre_of(square), wiring.sentence(square)) for square in firsts]

    def piece_at(self, point: Point) -> tuple[float, float] | None:
        wiring, square = self._looks.wiring, self._fixture_at(point, self._shown)
        return square and centre_of(
            square if square in wiring.targets else wiring.pieces[square][0]
        )

    def _fixture_at(self, point: Point, turn: Turn | None) -> Square | None:
        closures, pieces = self._script(turn).closures(math.inf), self._looks.wiring.pieces
        for height in (WALL_HEIGHT, WALL_HEIGHT / 2, 0):
            row, column = self.place((point[0], point[1] + height * self._projection.rise))
            square = math.floor(row), math.floor(column)
            if square in pieces and self._looks.top(*square, closures) >= height:
                return square
        return None

    def beat_ends(self, turn: Turn) -> list[float]:
        duration = self.duration(turn)
        return [0, min(TIP, duration), duration]

    def duration(self, turn: Turn) -> float:
        return self._script(turn).duration

    def cues(self, turn: Turn) -> list[Cue]:
        return self._script(turn).cues()

    def _script(self, turn: Turn | None) -> BlockScript:
        turn = turn or self._as_written
        if self._last_script is None or self._last_script.turn is not turn:
            self._last_script = BlockScript(turn, self._looks, self._stage.barriers)
        return self._last_script

    @cached_property
    def _as_written(self) -> Turn:
        """An opening that needs no rules, since an unfinished stage has none."""
        stage = self._stage
        solids = (stage.start,) if stage.start else ()
        return Turn("", None, Outcome.PLAYING, (BlockBeat(solids, stage.closed_at_start),) * 3)

    def _picture(self, whole: bool) -> StagePicture:
        if whole not in self._pictures:
            camera = self._camera._replace(whole=whole)
            self._pictures[whole] = StagePicture(
                self._stage, self._looks, self._place, camera, editing=self._shown is None
            )
        return self._pictures[whole]

    def _opening(self, script: BlockScript, shot: Shot, marks: Drawing) -> Drawing:
        """The whole stage, and then one picture of it that grows into the close view."""
        if not self._glided:
            picture = self._picture(True)
            whole = picture.framing.towards((0, 0, 0))
            return picture.draw(script, shot, whole, self._camera.window, marks)
        snapshot, within = self._snapshot(script)
        zoom, focus = self.unit / within.unit, script.focus(0)
        (x, y), (from_x, from_y) = self._projection.point(*focus), within.point(*focus)
        rect = snapshot.rect._replace(x=x - from_x * zoom, y=y - from_y * zoom)
        return [snapshot._replace(rect=rect, zoom=zoom)]

    def _snapshot(self, script: BlockScript) -> tuple[Layer, Projection]:
        """The whole stage as one picture, and the projection within that."""
        picture, still = self._picture(True), Shot(script.turn, reduced_motion=True)
        whole = picture.framing.towards((0, 0, 0))
        frame = self._camera.area.inset(-whole.unit)
        within = whole.moved_to(whole.origin[0] - frame.x, whole.origin[1] - frame.y)
        draw = partial(picture.draw, script, still, within, frame._replace(x=0, y=0), [])
        return Layer((self._text, self._place.name, script.settled), frame, draw), within

    @cached_property
    def _text(self) -> str:
        return "\n".join(self._stage.lines())

    def _linked(self, pointed: tuple[float, float] | None, closures: Closures) -> Drawing:
        wiring = self._looks.wiring
        square = (math.floor(pointed[0]), math.floor(pointed[1])) if pointed else None
        if square is None or square not in wiring.pieces:
            return []
        connections = wiring.connections(square)
        linked = set(wiring.pieces[square]).union(*((c.switch, *c.squares) for c in connections))
        return outlines(
            sorted(linked), self._projection, partial(self._looks.top, closures=closures)
        )

    def _beacons(self, script: BlockScript, shot: Shot) -> Drawing:
        is_thumbnail = self._camera.area.width < NARROWEST_MAP
        if self.unit >= FINDABLE_UNIT or is_thumbnail:
            return []
        places = [((x + 0.5, y + 0.5, 0.0), theme.TURQUOISE) for y, x in self._looks.goals]
        places += [(script.focus(shot.elapsed), theme.GOLD)] if script.before.solids else []
        return [ring for at, colour in places for ring in beacon(at, self._projection, colour)]
