"""A stage at one size: its scenery, with the pieces and their light painted in order among it."""

from __future__ import annotations

import math
from functools import cached_property

from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.shapes import Drawing, Rect
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.block.level import Stage
from tombtumble.puzzles.block.pieces import BRIDGE
from tombtumble.puzzles.block.view import moments
from tombtumble.puzzles.block.view.framing import READABLE_UNIT, Framing
from tombtumble.puzzles.block.view.masonry import SLAB_DEPTH, WALL_HEIGHT
from tombtumble.puzzles.block.view.places import BlockPlace
from tombtumble.puzzles.block.view.scene import BlockScene
from tombtumble.puzzles.block.view.scenery import BlockScenery, Viewing
from tombtumble.puzzles.block.view.script import BlockScript
from tombtumble.puzzles.block.view.stamps import Looks, Stamps
from tombtumble.puzzles.block.view.switches import SWITCH_HEIGHT

SMALLEST_CHUNK = 5  # squares a side
MOST_CHUNKS_ACROSS = 8


class StagePicture:
    def __init__(
        self, stage: Stage, looks: Looks, place: BlockPlace, camera: Camera, editing: bool
    ) -> None:
        self._stage, self._looks, self._place, self._editing = stage, looks, place, editing
        self.framing = Framing(stage, camera.area, camera.scale, camera.whole, editing)
        self._across = min(max(stage.shape), camera.window.width / self.framing.projection.unit)

    def draw(
        self, script: BlockScript, shot: Shot, projection: Projection, window: Rect, marks: Drawing
    ) -> Drawing:
        closures = script.closures(shot.elapsed, gradual=projection.unit >= READABLE_UNIT)
        scene = BlockScene(script, self._looks, self._place, projection, closures, shot)
        ground, walls = self._courses
        lift = moments.lift(script, shot, 0.8 * self._across)
        viewing = Viewing(projection.origin, window, closures, lift)
        return [
            *scene.depths(),
            *ground.draw(viewing, scene.in_gaps(), scene.changed),
            *scene.on_floor(),
            *(marks if moments.arrival(shot) >= moments.LANDED else []),
            *walls.draw(viewing, scene.among_walls(), {}),
            *scene.overhead(),
        ]

    @cached_property
    def _courses(self) -> tuple[BlockScenery, BlockScenery]:
        stage, projection, looks = self._stage, self.framing.projection, self._looks
        side = max(SMALLEST_CHUNK, math.ceil(self._across / MOST_CHUNKS_ACROSS))
        bridges = {letter for letter in stage.barriers if looks.kind(letter) == BRIDGE}
        slabs = Stamps(projection, self._place, SWITCH_HEIGHT, -SLAB_DEPTH)
        walls = Stamps(projection, self._place, WALL_HEIGHT, 0)
        ground = looks.ground_or_vacancy if self._editing else looks.ground
        movers = set(stage.barriers) - bridges
        return (
            BlockScenery(stage, projection, slabs, ground, bridges, side, looks.legend),
            BlockScenery(stage, projection, walls, looks.standing, movers, side, looks.legend),
        )
