"""The block's shape: a bevelled bar of gold, inlaid with lapis.

The rules do not say which way round the block lies, so the ornament is the same every way round.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from tombtumble.drawing.shapes import Point
from tombtumble.drawing.solids.geometry import Vector, oblong, placed, star

BEVEL = 0.065
OUTLINE = 0.028
SIGNS = -1, 1


class Facet(NamedTuple):
    """A flat part of the surface."""

    normal: Vector
    coats: list[tuple[str, list[Vector]]]  # the name of a material and its polygon, lowest first


class Mesh(NamedTuple):
    facets: list[Facet]
    shell: list[list[Vector]]  # six faces just outside the facets, whose hull is the outline


@cache
def mesh_of(size: Vector) -> Mesh:
    half = size[0] / 2, size[1] / 2, size[2] / 2
    faces = [(axis, sign) for axis in range(3) for sign in SIGNS]
    facets = [*_edges(half), *_corners(half), *(_face(half, *face) for face in faces)]
    outer = half[0] + OUTLINE, half[1] + OUTLINE, half[2] + OUTLINE
    return Mesh(facets, [_face(outer, *face).coats[0][1] for face in faces])


def _vector(parts: dict[int, float]) -> Vector:
    return parts.get(0, 0), parts.get(1, 0), parts.get(2, 0)


def _vertex(half: Vector, signs: dict[int, int], face: int) -> Vector:
    """Where one of the three faces that would meet at a corner of the box ends."""
    return _vector(
        {axis: sign * (half[axis] - BEVEL * (axis != face)) for axis, sign in signs.items()}
    )


def _normal(signs: dict[int, int]) -> Vector:
    return _vector({axis: sign / math.sqrt(len(signs)) for axis, sign in signs.items()})


def _edges(half: Vector) -> Iterator[Facet]:
    for (first, second), pair in product(combinations(range(3), 2), product(SIGNS, SIGNS)):
        signs, along = {first: pair[0], second: pair[1]}, 3 - first - second
        ends = (first, -1), (first, 1), (second, 1), (second, -1)
        strip = [_vertex(half, signs | {along: end}, face) for face, end in ends]
        yield Facet(_normal(signs), [("bevel", strip)])


def _corners(half: Vector) -> Iterator[Facet]:
    for corner in product(SIGNS, repeat=3):
        signs = dict(enumerate(corner))
        yield Facet(_normal(signs), [("bevel", [_vertex(half, signs, face) for face in range(3)])])


def _face(half: Vector, axis: int, sign: int) -> Facet:
    across, along = sorted({0, 1, 2} - {axis}, key=lambda other: half[other])
    coats = [
        (material, [_vector({axis: sign * half[axis], along: u, across: v}) for u, v in figure])
        for material, figure in _ornament(half[along], half[across])
    ]
    return Facet(_normal({axis: sign}), coats)


def _ornament(long: float, short: float) -> Iterator[tuple[str, list[Point]]]:
    """A face's coats, given half of its length and of its width."""

    def panel(end: float, side: float) -> list[Point]:
        return oblong(end - long, side - short, long - end, short - side)

    yield "gold", panel(BEVEL, BEVEL)
    if long == short:
        yield "groove", star(8, 0.35, 0.35)
        yield "lapis", star(8, 0.315, 0.315)
        yield "star", star(4, 0.28, 0.1)
        return
    for end in SIGNS:
        yield (
            "groove",
            oblong(end * (long - 0.17), BEVEL - short, end * (long - 0.2), short - BEVEL),
        )
    yield "groove", panel(0.29, 0.2)
    yield "lapis", panel(0.325, 0.235)
    # A star marks each joint between squares, so that the length can be counted.
    squares = int(2 * long)
    pitch = 2 * long / squares
    for joint in range(1, squares):
        yield "star", placed(star(4, 0.21, 0.09), (joint * pitch - long, 0))
    for middle in range(squares):
        centre = max(0.53 - long, min(long - 0.53, (middle + 0.5) * pitch - long))
        yield "turquoise", placed(star(2, 0.1, 0.1), (centre, 0))
