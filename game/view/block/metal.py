"""Draws a body: its lit facets, and its shadow."""

from __future__ import annotations

import math
from collections.abc import Callable, Container
from functools import partial
from itertools import groupby

from game.view import theme
from game.view.block.body import Body
from game.view.block.geometry import Vector, X, Y, Z, clipped, hull
from game.view.block.mesh import mesh_of
from game.view.block.palettes import DUSK
from game.view.block.projection import Projection
from game.view.drawing import Colour, Drawing, Point, Polygon, faded, mixed, rgb

LIGHT = -0.46, 0.3, 0.835  # a unit vector towards it
SHADOW_SLANT = 0.42, -0.06  # how far a shadow falls east and south, for each unit of height
SHADOW = faded(DUSK, 0.34)
OUTLINE = rgb(0x2E1806)
SHADES = 16


def _ramp(dark: int, middle: int, bright: int) -> list[Colour]:
    halves = (rgb(dark), rgb(middle)), (rgb(middle), rgb(bright))
    return [mixed(*half, step / SHADES) for half in halves for step in range(SHADES)]


MATERIALS = {
    "gold": _ramp(0x6E3A0A, 0xDB961C, 0xFFDF6E),
    "bevel": _ramp(0x8A4E10, 0xF7C03E, 0xFFFBDC),
    "groove": _ramp(0x341A04, 0x6E400C, 0xA66E1A),
    "lapis": _ramp(0x0A1550, 0x1A3AA6, 0x3A6CE6),
    "turquoise": _ramp(0x16686A, 0x3CCDBE, 0xA6FFEE),
}


def surface(
    body: Body,
    projection: Projection,
    low: float = -math.inf,
    high: float = math.inf,
    materials: Container[str] | None = None,
) -> Drawing:
    """The part of a body between two heights: all of it, or only some materials."""
    axes = body.axes()
    eye, light = _in_body(projection.towards_eye(), axes), _in_body(LIGHT, axes)
    whole = low == -math.inf and high == math.inf

    def seen(polygon: list[Vector]) -> list[Point]:
        corners = body.in_world(polygon)
        return projection.solid(corners if whole else clipped(corners, Z, low, high))

    mesh = mesh_of(body.size)
    coats: list[tuple[list[Point], Colour]] = []
    if materials is None:
        coats.append((hull(point for face in mesh.shell for point in seen(face)), OUTLINE))
    for (x, y, z), layers in mesh.facets:
        if x * eye[0] + y * eye[1] + z * eye[2] > 0.02:
            lighting = max(0, 0.12 + 0.87 * (x * light[0] + y * light[1] + z * light[2]))
            shade = int(2 * SHADES * lighting)
            coats += [
                (seen(polygon), MATERIALS[material][shade])
                for material, polygon in layers
                if materials is None or material in materials
            ]
    if body.gloom:
        coats = [(points, mixed(colour, theme.NIGHT, body.gloom)) for points, colour in coats]
    return [Polygon(points, colour) for points, colour in coats if len(points) > 2]


def shadow(body: Body, projection: Projection, is_gap: Callable[[int, int], bool]) -> Drawing:
    """It lies only on squares that are not gaps, and fades as the body sinks."""
    east, south = SHADOW_SLANT
    corners = body.corners()
    colour = faded(SHADOW, 2 * body.centre[2])
    outline = hull((x + east * max(0, z), y + south * max(0, z)) for x, y, z in corners)
    if not colour[3] or not outline:
        return []
    rows, columns = _spanned(outline, Y), _spanned(outline, X)
    if not any(is_gap(row, column) for row in rows for column in columns):
        return [Polygon(projection.flat(outline), colour)]
    parts = []
    for row in rows:
        strip = clipped(outline, Y, row, row + 1)
        for gap, run in groupby(columns, partial(is_gap, row)):
            if not gap:
                tiles = list(run)
                parts.append(clipped(strip, X, tiles[0], tiles[-1] + 1))
    return [Polygon(projection.flat(part), colour) for part in parts if len(part) > 2]


def _spanned(outline: list[Point], axis: int) -> range:
    values = [point[axis] for point in outline]
    return range(math.floor(min(values) + 1e-6), math.ceil(max(values) - 1e-6))


def _in_body(direction: Vector, axes: tuple[Vector, Vector, Vector]) -> Vector:
    x, y, z = (a * direction[0] + b * direction[1] + c * direction[2] for a, b, c in axes)
    return x, y, z
