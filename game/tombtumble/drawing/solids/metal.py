"""Draws a body: its lit facets, and its shadow."""

from __future__ import annotations

import math
from collections.abc import Callable, Container
from functools import cache, partial
from itertools import chain, groupby, islice

from tombtumble.core.solid import Solid
from tombtumble.drawing import theme
from tombtumble.drawing.shapes import (
    Colour,
    Drawing,
    Layer,
    Line,
    Point,
    Polygon,
    Rect,
    dimmed,
    faded,
    mixed,
    rgb,
)
from tombtumble.drawing.solids.cuboid import Cuboid
from tombtumble.drawing.solids.geometry import Vector, X, Y, Z, clipped, closed, encloses, hull
from tombtumble.drawing.solids.mesh import mesh_of
from tombtumble.drawing.solids.projection import Projection

LIGHT = -0.3, 0.5, 0.812  # a unit vector towards it
OUTLINE, HALO = rgb(0x2E1806), rgb(0xFFF8E2)
SHADES = 16
EDGE_ON = 0.02  # a face that is turned further from the eye than this is not drawn
SEE_THROUGH = 0.5  # the alpha of a block that stands in front of something
GHOSTLY = 0.42  # the alpha of a ghost
CLEAR = 0.36  # of the plain faces of an upright block that hides something
SOLID_FOOT = 0.76  # the height of it that stays opaque


def _ramp(dark: int, middle: int, bright: int) -> list[Colour]:
    halves = (rgb(dark), rgb(middle)), (rgb(middle), rgb(bright))
    return [mixed(*half, step / SHADES) for half in halves for step in range(SHADES)]


POLISHED = _ramp(0x8A4E10, 0xF7C03E, 0xFFFBDC)
MATERIALS = {
    "gold": _ramp(0x6E3A0A, 0xDB961C, 0xFFDF6E),
    "bevel": POLISHED,
    "star": POLISHED,
    "groove": _ramp(0x341A04, 0x6E400C, 0xA66E1A),
    "lapis": _ramp(0x0A1550, 0x1A3AA6, 0x3A6CE6),
    "turquoise": _ramp(0x16686A, 0x3CCDBE, 0xA6FFEE),
}


def surface(body: Cuboid, projection: Projection, low: float = -math.inf) -> Drawing:
    """A body, or the part of it above a height."""
    outline = _silhouette(body, projection, low + 0.15)  # so that no outline shows along the cut
    edge = [Polygon(outline, mixed(OUTLINE, theme.NIGHT, body.gloom))] if outline else []
    return [*edge, *_facets(body, projection, low)]


def still(body: Cuboid, projection: Projection) -> Drawing:
    """A body that is not tipped looks the same anywhere, so a painter can keep its picture."""
    return [_kept(surface, body, projection)]


def see_through(body: Cuboid, projection: Projection) -> Drawing:
    """An upright block that is clear above its foot, to show what is behind it."""
    return [_kept(_panes, body, projection)._replace(alpha=CLEAR), _kept(_frame, body, projection)]


def other_poses(block: Solid, projection: Projection) -> Drawing:
    """The block at rest in every way."""
    length = max(block.rows, block.columns, block.height)
    upright, *lying = (
        Cuboid.at_rest(Solid(0, 0, *extent))
        for extent in ((1, 1, length), (1, length, 1), (length, 1, 1))
    )
    solid = [_kept(surface, body, projection) for body in (upright, *lying)]
    return [*solid, *see_through(upright, projection)]


def ghost(body: Cuboid, projection: Projection) -> Drawing:
    """A body at rest that is not there yet."""
    return [*dimmed(still(body, projection), GHOSTLY), _kept(_halo, body, projection)]


def outlined(body: Cuboid, projection: Projection) -> Drawing:
    """A ghost with no ornament and every edge drawn, which stays crisp on small squares."""
    panes = _kept(_panes, body, projection)._replace(alpha=SEE_THROUGH + 0.1)
    return [panes, _kept(_wires, body, projection)]


def holds(body: Cuboid, projection: Projection, point: Point) -> bool:
    return encloses(_silhouette(body, projection), point)


def _halo(body: Cuboid, projection: Projection) -> Drawing:
    outline = closed(hull(projection.solid(body.corners())))
    width = max(1.25, 0.03 * projection.unit)
    return [Line(outline, faded(OUTLINE, 0.7), 2.2 * width), Line(outline, HALO, width)]


def _silhouette(body: Cuboid, projection: Projection, low: float = -math.inf) -> list[Point]:
    if low == -math.inf:
        return hull(projection.solid(body.in_world(_shell_corners(body.size))))
    faces = [clipped(body.in_world(face), Z, low) for face in mesh_of(body.size).shell]
    return hull(projection.solid(chain.from_iterable(faces)))


@cache
def _shell_corners(size: Vector) -> list[Vector]:
    return list(dict.fromkeys(chain.from_iterable(mesh_of(size).shell)))


def _facets(
    body: Cuboid,
    projection: Projection,
    low: float = -math.inf,
    high: float = math.inf,
    materials: Container[str] = MATERIALS,
) -> Drawing:
    """The faces that the eye sees, each lit by its direction, cut to lie between two heights."""
    axes = body.axes()
    eye, light = _in_body(projection.towards_eye(), axes), _in_body(LIGHT, axes)
    coats: list[tuple[list[Vector], Colour]] = []
    for (x, y, z), layers in mesh_of(body.size).facets:
        if x * eye[0] + y * eye[1] + z * eye[2] > EDGE_ON:
            lighting = max(0, 0.12 + 0.87 * (x * light[0] + y * light[1] + z * light[2]))
            shade = int(2 * SHADES * lighting)
            coats += [(face, MATERIALS[name][shade]) for name, face in layers if name in materials]
    if body.gloom:
        coats = [(face, mixed(colour, theme.NIGHT, body.gloom)) for face, colour in coats]

    # All the corners are transformed in one run, which is much quicker than face by face.
    corners = body.in_world(chain.from_iterable([face for face, _ in coats]))
    if low == -math.inf and high == math.inf:
        points = iter(projection.solid(corners))
        return [Polygon(list(islice(points, len(face))), colour) for face, colour in coats]
    in_turn = iter(corners)
    return [
        Polygon(projection.solid(part), colour)
        for face, colour in coats
        if (part := clipped(list(islice(in_turn, len(face))), Z, low, high))
    ]


def _panes(body: Cuboid, projection: Projection) -> Drawing:
    return _facets(body, projection, materials={"gold", "bevel"})


def _frame(body: Cuboid, projection: Projection) -> Drawing:
    foot = body.centre[2] - body.size[2] / 2
    solid = _facets(body, projection, high=foot + SOLID_FOOT)
    joints = _facets(body, projection, high=foot + body.size[2] - 0.5, materials={"star"})
    return [*solid, *joints, *_wires(body, projection, theme.GOLD)]


def _wires(body: Cuboid, projection: Projection, colour: Colour = HALO) -> Drawing:
    """The edges of the top, the south face and the west face."""
    corners = projection.solid(body.corners())
    faces = [
        closed([corners[n] for n in face]) for face in ((1, 3, 7, 5), (2, 3, 7, 6), (0, 1, 3, 2))
    ]
    width = max(1.5, 0.04 * projection.unit)
    rim = Line(closed(hull(corners)), OUTLINE, width + 2.5)
    coats = (faded(OUTLINE, 0.45), width + 1.5), (colour, width)
    return [rim, *(Line(face, *coat) for coat in coats for face in faces)]


def _kept(
    draw: Callable[[Cuboid, Projection], Drawing], body: Cuboid, projection: Projection
) -> Layer:
    """The picture is placed from a corner of the body, which at rest is on a whole pixel."""
    (x, y, z), (across, along, height) = body.centre, body.size
    east, rise = projection.east, projection.rise
    margin = 0.05 * projection.unit + 2
    within = projection.moved_to(margin, margin + height * rise - across * east[1])
    left, top = projection.point(x - across / 2, y - along / 2, z - height / 2)
    right, bottom = within.point(across, along)[0], within.point(0, along)[1]
    rect = Rect(left - within.origin[0], top - within.origin[1], right + margin, bottom + margin)
    at_origin = body._replace(centre=(across / 2, along / 2, height / 2))
    key = draw.__name__, body.size, body.gloom, within
    return Layer(key, rect, partial(draw, at_origin, within))


def shadow(
    body: Cuboid,
    projection: Projection,
    slant: Point,
    shade: Colour,
    is_gap: Callable[[int, int], bool],
) -> Drawing:
    """It lies only on squares that are not gaps, and fades as the body sinks."""
    east, south = slant
    corners = body.corners()
    colour = faded(shade, 0.38 * min(1, 2 * body.centre[2]))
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
