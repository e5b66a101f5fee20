"""How a chamber assembles as it opens: the walls fall into place, then the figures."""

from __future__ import annotations

from functools import lru_cache, partial

from tombtumble.drawing.easing import progress
from tombtumble.drawing.shapes import Drawing, Layer, Rect
from tombtumble.puzzles.maze.view import masonry
from tombtumble.puzzles.maze.view.figures import Pose
from tombtumble.puzzles.maze.view.grid import Grid
from tombtumble.puzzles.maze.view.places import MazePlace

SECONDS = 0.6
PREPARED = 0.8  # by this age, the pictures that moves will need have been asked for
STAND_IN_SECONDS = 10  # fallen walls stay while a slow machine makes the pictures of them joined
LARGEST = 12  # squares a side; a larger chamber has too many walls to move one by one
FALL_SECONDS = 0.2
WAVE_SECONDS = 0.3  # from the first wall to the last
FALL_HEIGHT = 0.6  # squares


@lru_cache(maxsize=1)
def walls(
    grid: Grid, place: MazePlace, footprints: tuple[Rect, ...], size: int, age: float
) -> Drawing:
    """A wave from the far left corner. Walls of one shape share a picture."""
    drawing: Drawing = []
    for (key, (x, y, width, depth), shapes, *_), remoteness in _fallen(
        grid, place, footprints, size
    ):
        height, alpha = _falling(age, WAVE_SECONDS * remoteness)
        drawing.append(Layer(key, Rect(x, y - height * grid.unit, width, depth), shapes, alpha))
    return drawing


@lru_cache(maxsize=1)
def _fallen(
    grid: Grid, place: MazePlace, footprints: tuple[Rect, ...], size: int
) -> list[tuple[Layer, float]]:
    """Each wall in its place, and how far that is along the wave."""
    fallen = []
    for ground in footprints:
        shape = Rect(0, 0, round(ground.width, 2), round(ground.height, 2))
        paint = partial(masonry.walls, place=place, footprints=[shape])
        bounds = shape.inset(-0.05, -0.05 - masonry.HEIGHT)
        layer = grid.layer(("wall", place.name, shape), bounds, paint)
        rect = layer.rect.moved(ground.x * grid.unit, ground.y * grid.unit)
        fallen.append((layer._replace(rect=rect), (ground.x + ground.y) / (2 * size)))
    return fallen


def arriving(pose: Pose, age: float) -> Pose:
    """The explorer lands last, which is where that leaves the eye."""
    height, alpha = _falling(age, SECONDS - FALL_SECONDS * (1 if pose.is_explorer else 1.6))
    return pose._replace(lift=pose.lift + height, alpha=pose.alpha * alpha)


def _falling(age: float, start: float) -> tuple[float, float]:
    share = progress(age, start, FALL_SECONDS)
    return FALL_HEIGHT * (1 - share * share), min(1, 2.5 * share)
