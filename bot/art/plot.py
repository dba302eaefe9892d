"""The ground that a built thing covers, and the timber that most are made of."""

import math
from collections.abc import Iterator

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry as Geometry

from bot.art.shapes import Point
from rules.maps.shapes import Shape

TIMBER, PALE_TIMBER, DARK_TIMBER = "#a8703c", "#d2a566", "#5d3a20"


class Plot:
    """A shape's own axes, in inches: along its longer side, and across it."""

    def __init__(self, shape: Shape) -> None:
        self._outline = shape.polygon
        a, b, _, d, _ = shapely.get_coordinates(self._outline.oriented_envelope)
        along, across = sorted((b - a, d - a), key=lambda side: (-math.hypot(*side), -abs(side[0])))
        self.length, self.breadth = math.hypot(*along), math.hypot(*across)
        (xx, yx), (xy, yy) = along / self.length, across / self.breadth
        self._matrix = [xx, xy, yx, yy, *a]

    def box(self, start: float, near: float, end: float, far: float) -> Geometry:
        return self.placed(shapely.box(start, near, end, far))

    def part(self, start: float, near: float, end: float, far: float) -> Geometry:
        """A box that is given in shares of the length and the breadth."""
        long, wide = self.length, self.breadth
        return self.box(start * long, near * wide, end * long, far * wide)

    def inset(self, by: float) -> Geometry:
        return self._outline.buffer(-by, join_style="mitre")

    def placed(self, shape: Geometry) -> Geometry:
        return self.overhanging(shape) & self._outline

    def overhanging(self, shape: Geometry) -> Geometry:
        """A shape that is placed, and not cut to the plot."""
        return affinity.affine_transform(shape, self._matrix)

    def steps(self, gap: float = 1) -> Iterator[Point]:
        """The middles of a grid of cells, each about `gap` wide."""
        columns, rows = (max(round(side / gap), 1) for side in (self.length, self.breadth))
        for row in range(rows):
            for column in range(columns):
                yield (column + 0.5) * self.length / columns, (row + 0.5) * self.breadth / rows
