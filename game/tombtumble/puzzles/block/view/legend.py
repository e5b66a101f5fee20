"""Small pictures of the stage's pieces, for the help screen and the editor's toolbar."""

from __future__ import annotations

from tombtumble.core.solid import Solid
from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Drawing, Layer, Rect
from tombtumble.drawing.solids import metal
from tombtumble.drawing.solids.cuboid import Cuboid
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.block import pieces
from tombtumble.puzzles.block.pieces import BARRIER_KINDS, CUBES, EDGE, SWITCH_KINDS, TILES, VERBS
from tombtumble.puzzles.block.view import bridges, switches, tiles, walls
from tombtumble.puzzles.block.view.pen import Pen
from tombtumble.puzzles.block.view.places import QUARRY
from tombtumble.puzzles.block.view.stamps import Layering

EXPLAINED: list[pieces.Tile | pieces.BarrierKind | pieces.SwitchKind] = [
    *(tile for mark, tile in TILES.items() if mark != pieces.FLOOR),
    EDGE,
    *BARRIER_KINDS.values(),
    *SWITCH_KINDS.values(),
    CUBES,
    *VERBS.values(),
]
RED, TEAL, VIOLET = list(pieces.BARRIER_LETTERS[:3])
SLAB, WEST = (tiles.slab, 0), (0, -1)
# Each square's look, and the height that is put in its picture's middle.
SQUARES: dict[str, tuple[Layering, float]] = {
    TILES[pieces.GOAL].name: (((tiles.goal,),), -0.3),
    TILES[pieces.FLOOR].name: ((SLAB,), -0.3),
    TILES[pieces.VOID].name: (((Pen.dashed, theme.MUTED),), 0),
    TILES[pieces.WALL].name: (((walls.fixed_wall, 2),), 0.23),
    TILES[pieces.TRAP].name: (((tiles.trap, False),), -0.06),
    BARRIER_KINDS[pieces.MOVING_WALL].name: (((walls.moving_wall, RED, 1),), 0.23),
    BARRIER_KINDS[pieces.BRIDGE].name: (
        ((bridges.leaf, TEAL, 1, WEST), (bridges.posts, TEAL, WEST)),
        0,
    ),
    SWITCH_KINDS[pieces.HEAVY].name: (
        (SLAB, (switches.heavy_switch, ((pieces.TOGGLES, RED),))),
        -0.3,
    ),
    SWITCH_KINDS[pieces.SOFT].name: (
        (SLAB, (switches.soft_switch, ((pieces.TOGGLES, TEAL),))),
        -0.3,
    ),
    SWITCH_KINDS[pieces.SPLITS].name: ((SLAB, (switches.splitter, VIOLET)), -0.3),
    EDGE.name: ((SLAB, (walls.rail, -1, 0, True)), -0.1),
    **{tile.name: (((switches.deed, verb),), 0.1) for verb, tile in VERBS.items()},
}
PIECES = {TILES[pieces.START].name: [Solid(0, 0, height=2)], CUBES.name: [Solid(0, 1), Solid(1, 0)]}


def picture(piece: str, rect: Rect) -> Drawing:
    draw = _bodies if piece in PIECES else _square
    return [Layer(("block legend", piece), rect, lambda: draw(piece, rect.width))]


def _square(piece: str, side: float) -> Drawing:
    look, middle = SQUARES[piece]
    pen = Pen(_centred(side, 0.74, (0.5, 0.5, middle)), QUARRY)
    for draw, *details in look:
        draw(pen, *details)
    return pen.shapes


def _bodies(piece: str, side: float) -> Drawing:
    bodies = [Cuboid.at_rest(solid) for solid in PIECES[piece]]
    share, middle = (0.42, bodies[0].centre) if len(bodies) == 1 else (0.38, (1, 1, 0.5))
    projection = _centred(side, share, middle)
    return [shape for body in bodies for shape in metal.surface(body, projection)]


def _centred(side: float, share: float, middle: tuple[float, float, float]) -> Projection:
    projection = Projection.sized(side * share, scale=4)
    x, y = projection.point(*middle)
    return projection.moved_to(side / 2 - x, side / 2 - y)
