"""Small pictures of the chamber's pieces, for the help screen and the editor's toolbar."""

from __future__ import annotations

from itertools import product

from tombtumble.drawing.shapes import Drawing, Layer, Rect
from tombtumble.puzzles.maze.pieces import BODIES, PIECES
from tombtumble.puzzles.maze.rules import standing_on
from tombtumble.puzzles.maze.view import door, gates, masonry, stone
from tombtumble.puzzles.maze.view.figures import Pose, figure
from tombtumble.puzzles.maze.view.grid import Grid
from tombtumble.puzzles.maze.view.places import ENTRANCE, GALLERY

FIGURES = {PIECES[letter].name: letter for letter in BODIES}
FINENESS = 4  # edges snap to this many parts of a point, as the screen's scale is unknown here


def picture(piece: str, rect: Rect) -> Drawing:
    return [Layer(("maze legend", piece), rect, lambda: _shapes(piece, rect.width))]


def _shapes(piece: str, side: float) -> Drawing:
    grid, square = Grid(0, 0, side, FINENESS), Rect(0, 0, 1, 1)
    if piece in FIGURES:
        low = not BODIES[FIGURES[piece]].upright
        return figure(
            grid, Pose(FIGURES[piece], 0.5, 0.64 if low else 0.73, size=1.1 if low else 0.96)
        )
    # A wall's ends reach past its square.
    narrower = Grid(0.11 * side, -0.14 * side, 0.78 * side, FINENESS)
    match piece:
        case "trap":
            return [grid.sprite("trap.svg", (0.5, 0.53), 1.2)]
        case "key":
            return [grid.sprite("key.svg", square.centre, 1.1)]
        case "stone":
            return stone.picture(
                Grid(0.12 * side, 0.33 * side, 0.72 * side, FINENESS),
                stone.at_rest(standing_on((0, 0))),
            )
        case "socket":
            return door.socket(grid, square)
        case "exit":
            return [grid.decal("stairs-back.svg", square)]
        case "gate":
            return [gates.gate(narrower, (0, 0), "D", 0)]
        case "wall":
            corner = [masonry.footprint((0, 0), "D"), Rect(-0.08, 0.5, masonry.THICKNESS, 0.58)]
            return masonry.walls(narrower._replace(top=0), GALLERY, corner)
        case "floor":
            return masonry.floor(
                Grid(0, 0, side / 2, FINENESS), ENTRANCE, [*product((0, 1), (0, 1))]
            )
    raise ValueError(f"The maze has no piece called {piece!r}.")
