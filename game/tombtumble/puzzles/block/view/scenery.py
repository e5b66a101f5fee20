"""Gathers stamps into chunks that a painter can keep, and puts pieces among them in order.

North before south and east before west is a true painting order for squares. A piece is hidden
only by squares that are neither north nor east of the patch it moves in, so those are painted
after it. The chunks that touch the patch are taken apart to allow that.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tombtumble.core.model import Square, centre_of
from tombtumble.drawing.shapes import Drawing, Layer, Point, Rect
from tombtumble.drawing.solids.geometry import Region, bounds
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.block.level import Stage
from tombtumble.puzzles.block.view.moments import Lift
from tombtumble.puzzles.block.view.stamps import Closures, Layering, Stamps

FEWEST_STAMPS_IN_A_LAYER = 3
MOST_STATES_KEPT = 32  # for each chunk
MOST_SQUARES_LIFTED = 300  # a larger stage moves a chunk at a time


class Actor(NamedTuple):
    """Shapes that must be painted among the squares."""

    patch: Region
    shapes: Drawing


class Viewing(NamedTuple):
    origin: Point
    window: Rect
    closures: Closures
    lift: Lift | None


class Contents(NamedTuple):
    stamps: dict[Square, Layer]  # in painting order
    packed: list[Layer]  # the same picture in fewer layers


class Chunk(NamedTuple):
    marks: str  # on it and round it
    letters: str  # those whose closures change its picture
    contents: dict[tuple[float, ...], Contents]  # by those closures


class BlockScenery:
    """One course of a stage at one size: the ground, or what stands on it."""

    def __init__(
        self,
        stage: Stage,
        projection: Projection,
        stamps: Stamps,
        look_of: Callable[[int, int, Closures], Layering],
        letters: set[str],
        chunk_side: int,
        legend: str,
    ) -> None:
        self._projection = projection.moved_to(0, 0)
        self._stamps, self._look_of = stamps, look_of
        self._lifts_squares = math.prod(stage.shape) <= MOST_SQUARES_LIFTED
        self._rows, self._letters = stage.rows, letters
        point = self._projection.point
        self._chunks = {patch: point(patch.west, patch.north) for patch in _cut(stage, chunk_side)}
        corners = self._projection.flat(Region(0, 0, chunk_side, chunk_side).corners())
        self._reach = bounds(corners).inset(-stamps.rect.height / 2)  # all a chunk could cover
        self._seen: dict[Region, Chunk] = {}
        self._kept = _kept_chunks(stamps.style, look_of.__name__, legend)

    def draw(
        self, viewing: Viewing, actors: Sequence[Actor], changed: Mapping[Square, Layering]
    ) -> Drawing:
        """The course with the actors in it. `changed` squares have other looks for now."""
        origin, window, closures, lift = viewing
        actors = _back_to_front(actors)
        patches = [actor.patch for actor in actors]
        tiers: list[list[Layer]] = [[] for _ in range(len(actors) + 1)]
        for patch in self._chunks_in(window.moved(-origin[0], -origin[1])):
            _, letters, contents = self._seen.get(patch) or self._chunk(patch)
            state = tuple([closures[letter] for letter in letters])
            stamps, packed = contents.get(state) or self._fill(patch, state, closures)
            tier, touched = _standing_of(patch, patches)
            loose = bool(touched or (lift and self._lifts_squares) or changed.keys() & stamps)
            for square, stamp in stamps.items() if loose else ():
                if square in changed:
                    stamp = self._placed(changed[square], square)
                if lift:
                    stamp = self._lifted(stamp, lift(*centre_of(square)))
                tiers[_tier_of(square, touched, tier)].append(stamp)
            if lift and not loose:
                height = lift((patch.north + patch.south) / 2, (patch.west + patch.east) / 2)
                tiers[tier] += [self._lifted(each, height) for each in packed]
            elif not loose:
                tiers[tier] += packed
        drawing = _moved(tiers[0], *origin)
        for actor, layers in zip(actors, tiers[1:], strict=True):
            drawing += actor.shapes + _moved(layers, *origin)
        return drawing

    def _chunks_in(self, window: Rect) -> list[Region]:
        reach = self._reach
        left, right = window.x - reach.right, window.right - reach.x
        top, bottom = window.y - reach.bottom, window.bottom - reach.y
        return [at for at, (x, y) in self._chunks.items() if left < x < right and top < y < bottom]

    def _chunk(self, patch: Region) -> Chunk:
        marks, chunk = self._marks(patch, margin=1), self._kept.get(patch)
        if not chunk or chunk.marks != marks:
            chunk = Chunk(marks, "".join(self._letters.intersection(self._marks(patch))), {})
        self._seen[patch] = self._kept[patch] = chunk
        return chunk

    def _marks(self, patch: Region, margin: int = 0) -> str:
        rows = self._rows[max(0, patch.north - margin) : patch.south + margin]
        return "".join(row[max(0, patch.west - margin) : patch.east + margin] for row in rows)

    def _fill(self, patch: Region, state: tuple[float, ...], closures: Closures) -> Contents:
        stamps = {
            (row, column): self._placed(look, (row, column))
            for row in range(patch.north, patch.south)
            for column in reversed(range(patch.west, patch.east))
            if (look := self._look_of(row, column, closures))
        }
        layers = list(stamps.values())
        passing = any(0 < share < 1 for share in state)  # not worth a picture of its own
        loose = passing or len(layers) < FEWEST_STAMPS_IN_A_LAYER
        contents = self._seen[patch].contents
        if len(contents) > MOST_STATES_KEPT:
            contents.clear()
        contents[state] = Contents(stamps, layers if loose else [_packed(layers)])
        return contents[state]

    def _placed(self, look: Layering, square: Square) -> Layer:
        stamp, (x, y) = self._stamps.of(look), self._projection.point(square[1], square[0])
        left, top, width, height = stamp.rect
        return Layer(stamp.key, Rect(left + x, top + y, width, height), stamp.shapes)

    def _lifted(self, layer: Layer, height: float) -> Layer:
        return Layer(layer.key, layer.rect.moved(0, -height * self._projection.rise), layer.shapes)


@lru_cache(maxsize=4)
def _kept_chunks(style: str, course: str, legend: str) -> dict[Region, Chunk]:
    """They outlive a board, so that an edit lays out only the chunks that it is near."""
    return {}


def _cut(stage: Stage, side: int) -> list[Region]:
    """The grid, and the ring of squares round it where the rail stands."""
    rows, columns = (count + 1 for count in stage.shape)
    return [
        Region(west, north, min(west + side, columns), min(north + side, rows))
        for north in range(-1, rows, side)
        for west in reversed(range(-1, columns, side))
    ]


def _back_to_front(actors: Sequence[Actor]) -> Sequence[Actor]:
    """There are at most two."""
    if len(actors) == 2:
        first, second = actors[0].patch, actors[1].patch
        if first.south > second.north and first.west < second.east:
            return actors[::-1]
    return actors


def _standing_of(chunk: Region, patches: list[Region]) -> tuple[int, list[tuple[int, Region]]]:
    """How many actors a whole chunk is painted after, and the later ones that it touches."""
    tier, touched = 0, []
    for count, patch in enumerate(patches, 1):
        if chunk.south > patch.north and chunk.west < patch.east:
            if chunk.north <= patch.south and chunk.east >= patch.west:
                touched.append((count, patch))
            else:
                tier = count
    return tier, touched


def _tier_of(square: Square, touched: list[tuple[int, Region]], tier: int) -> int:
    row, column = square
    for count, (west, north, east, south) in touched:
        if row >= north and column < east and (row >= south or column < west):
            tier = max(tier, count)
    return tier


def _packed(layers: list[Layer]) -> Layer:
    rects = [layer.rect for layer in layers]
    x, y, _, _ = rect = bounds(p for r in rects for p in ((r.x, r.y), (r.right, r.bottom)))
    content = [(each.key, round(each.rect.x - x), round(each.rect.y - y)) for each in layers]
    return Layer(frozenset(content), rect, lambda: _moved(layers, -x, -y))


def _moved(layers: list[Layer], across: float, down: float) -> Drawing:
    return [
        Layer(key, Rect(x + across, y + down, width, height), shapes)
        for key, (x, y, width, height), shapes, _, _, _, _ in layers
    ]
