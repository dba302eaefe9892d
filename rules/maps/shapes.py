"""Segments and shapes, in inches from the top left of a map. They need not follow its grid."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np
import shapely
from numpy.typing import NDArray

from rules.maps.squares import Block, Square

Point = tuple[float, float]

_GRAIN = 0.01


class Segment(NamedTuple):
    """A straight line between two different points."""

    start: Point
    end: Point

    @classmethod
    def between(cls, square: Square, beside: Square, length: float = 1) -> Self:
        """The middle part of the edge that two squares share."""
        x, y = (square.x + beside.x + 1) / 2, (square.y + beside.y + 1) / 2
        dx, dy = (length / 2, 0.0) if beside.x == square.x else (0.0, length / 2)
        return cls((x - dx, y - dy), (x + dx, y + dy))

    @classmethod
    def joining(cls, start: complex, end: complex) -> Self:
        """The segment between two points of the complex plane, to a hundredth of an inch."""
        return cls(*((round(point.real, 2), round(point.imag, 2)) for point in (start, end)))

    def strip(self, half_width: float, overhang: float = 0) -> list[Point]:
        """The corners of a rectangle that lies along it, and may run on past both its ends."""
        (x0, y0), (x1, y1) = self
        dx, dy = (x1 - x0) / math.dist(*self), (y1 - y0) / math.dist(*self)
        return [
            (x + dx * along - dy * aside, y + dy * along + dx * aside)
            for x, y, along, way in ((x0, y0, -overhang, 1), (x1, y1, overhang, -1))
            for aside in (way * half_width, -way * half_width)
        ]

    def sides(self) -> list[Square]:
        """The squares on either side of its middle."""
        a, b, c, d = np.array(self.strip(0.5))
        return [Square(*map(math.floor, middle)) for middle in ((a + d) / 2, (b + c) / 2)]


@dataclass(frozen=True)
class Shape:
    """A polygon whose edges do not cross. It holds the squares whose centres are inside it."""

    corners: tuple[Point, ...]

    @classmethod
    def of(cls, block: Block) -> Self:
        left, top, right, bottom = block.bounds
        return cls(((left, top), (right, top), (right, bottom), (left, bottom)))

    @classmethod
    def all_in(cls, geometry: shapely.Geometry) -> list[Self]:
        """The outline of each polygon in something, to a hundredth of an inch."""
        parts = shapely.get_parts(shapely.set_precision(geometry, _GRAIN))
        rings = (part.exterior for part in parts if part.area)
        return [cls(tuple(_points(ring)[:-1])) for ring in rings]

    @property
    def edges(self) -> tuple[Segment, ...]:
        return tuple(map(Segment, self.corners, self.corners[1:] + self.corners[:1]))

    @property
    def polygon(self) -> shapely.Polygon:
        """A new Shapely polygon each time, since threads cannot share one that is prepared."""
        return shapely.Polygon(self.corners)

    @cached_property
    def block(self) -> Block:
        """The smallest block that it fits in."""
        xs, ys = zip(*self.corners, strict=True)
        first = Square(math.floor(min(xs)), math.floor(min(ys)))
        return Block(first, Square(math.ceil(max(xs)) - 1, math.ceil(max(ys)) - 1))

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        return self.block.bounds

    @cached_property
    def fills_its_block(self) -> bool:
        return set(self.corners) == set(self.of(self.block).corners)

    @cached_property
    def squares(self) -> list[Square]:
        """Row by row."""
        squares = list(self.block.squares())
        if self.fills_its_block:
            return squares
        inside = shapely.contains_xy(self.polygon, np.add(squares, 0.5))
        return [square for square, is_inside in zip(squares, inside, strict=True) if is_inside]

    @property
    def middle(self) -> Square:
        """The square that it lies in, if it is too small to hold one."""
        centre = self.polygon.centroid
        return Square(math.floor(centre.x), math.floor(centre.y))

    def holds(self, square: Square) -> bool:
        return self.block.holds(square) and (self.fills_its_block or square in self._held)

    @cached_property
    def _held(self) -> frozenset[Square]:
        return frozenset(self.squares)

    def inches_of(self, lines: shapely.Geometry | NDArray[np.object_]) -> NDArray[np.float64]:
        """How much of each line lies inside it."""
        parts = shapely.clip_by_rect(lines, *self.bounds)  # Far quicker than an intersection.
        if not self.fills_its_block:
            parts = shapely.intersection(parts, self.polygon)
        return np.asarray(shapely.length(parts))


def segments_in(lines: shapely.Geometry) -> tuple[Segment, ...]:
    """The straight parts of some lines, to a hundredth of an inch."""
    pairs = (pair for line in shapely.get_parts(lines) for pair in pairwise(_points(line)))
    return tuple(Segment(start, end) for start, end in pairs if start != end)


def _points(line: shapely.Geometry) -> list[Point]:
    return [(x, y) for x, y in np.round(shapely.get_coordinates(line), 2).tolist()]


def merged(parts: Iterable[shapely.Geometry]) -> shapely.Geometry:
    """Some parts as one, prepared for many tests."""
    whole = shapely.union_all(list(parts))
    shapely.prepare(whole)
    return whole
