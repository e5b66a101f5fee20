"""Where the block, or a cube, is in space at one moment."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from tombtumble.core.solid import Solid
from tombtumble.drawing.solids.geometry import Region, Vector

Heading = tuple[int, int]  # a step in x and y


class Cuboid(NamedTuple):
    size: Vector
    centre: Vector
    patch: Region  # the squares that it moves over
    heading: Heading = (1, 0)
    angle: float = 0  # radians that its top has tipped towards the heading
    hole: Region | None = None  # the gap that it is falling through
    gloom: float = 0  # 1 is lost in the dark
    scale: float = 1

    @classmethod
    def at_rest(cls, piece: Solid) -> Cuboid:
        centre = piece.column + piece.columns / 2, piece.row + piece.rows / 2, piece.height / 2
        return cls((piece.columns, piece.rows, piece.height), centre, Region.under(piece))

    def moved(self, east: float, south: float, up: float) -> Cuboid:
        x, y, z = self.centre
        return self._replace(centre=(x + east, y + south, z + up))

    def reach(self, heading: Heading) -> float:
        """From its centre to its foremost face, while it is not tipped."""
        return self.size[0 if heading[0] else 1] / 2

    def tipped(self, heading: Heading, angle: float, overhang: float = 0) -> Cuboid:
        """Turned about its foremost bottom edge, or about a ledge that far behind the edge."""
        behind, above = self.reach(heading) - overhang, self.size[2] / 2
        cos, sin = math.cos(angle), math.sin(angle)
        forward, up = behind * (1 - cos) + above * sin, behind * sin + above * (cos - 1)
        turned = self._replace(heading=heading, angle=angle)
        return turned.moved(heading[0] * forward, heading[1] * forward, up)

    def axes(self) -> tuple[Vector, Vector, Vector]:
        """Where its own x, y and z axes point."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        east, south = self.heading
        return (
            (cos if east else 1, 0, -east * sin),
            (0, cos if south else 1, -south * sin),
            (east * sin, south * sin, cos),
        )

    def in_world(self, corners: Iterable[Vector]) -> list[Vector]:
        """Points of its own, measured from its centre, as places on the stage."""
        (xx, _, xz), (_, yy, yz), (zx, zy, zz) = self.axes()
        (east, south, up), scale = self.centre, self.scale
        return [
            (
                east + (x * xx + z * zx) * scale,
                south + (y * yy + z * zy) * scale,
                up + (x * xz + y * yz + z * zz) * scale,
            )
            for x, y, z in corners
        ]

    def corners(self) -> list[Vector]:
        xs, ys, zs = ((-side / 2, side / 2) for side in self.size)
        return self.in_world((x, y, z) for x in xs for y in ys for z in zs)
