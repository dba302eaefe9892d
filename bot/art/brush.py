"""Pen and wash for a map: shapes in inches, outlined and shaded in the manner of an engraving."""

import math
import random
from collections.abc import Iterable, Iterator

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from shapely import affinity
from shapely.geometry.base import BaseGeometry as Geometry

from bot.art.ink import INK
from bot.art.shapes import Point
from rules.maps.shapes import Shape

Colour = str
"""As `#rrggbb`, or `#rrggbbaa` for a wash that lets the paper through."""

FAINT_INK = f"{INK}66"
_PEN = 0.03


class Brush:
    """Paints a map. Its `rng` is seeded, so that a map always looks the same."""

    def __init__(self, image: Image.Image, scale: int, rng: random.Random) -> None:
        self.image, self.scale, self.rng = image, scale, rng
        self.cover = Image.new("L", image.size)
        """A mask of all that has been drawn as `solid`."""
        self._draw = ImageDraw.Draw(image, "RGBA")

    def fill(self, shape: Geometry, colour: Colour) -> None:
        for part in _polygons(shape):
            for piece in _without_holes(part):
                self._draw.polygon(self._pixels(piece.exterior), colour)

    def line(self, points: Iterable[Point], colour: Colour = INK, width: float = _PEN) -> None:
        pixels = [(x * self.scale, y * self.scale) for x, y in points]
        self._draw.line(pixels, colour, max(round(width * self.scale), 1))

    def stroke(self, shape: Geometry, colour: Colour = INK, width: float = _PEN) -> None:
        """Draw some lines, or the outline of a shape."""
        lines = shape.boundary if shape.area else shape
        for line in shapely.get_parts(lines):
            if line.length:
                self._draw.line(self._pixels(line), colour, max(round(width * self.scale), 1))

    def hatch(self, shape: Geometry, colour: Colour = INK, gap: float = 0.1) -> None:
        """Shade a shape with diagonal lines."""
        for part in _polygons(shape):
            left, top, right, bottom = part.bounds
            starts = np.arange((left + top) // gap, (right + bottom) / gap + 1, 1.4) * gap
            lines = [[(start - top, top), (start - bottom, bottom)] for start in starts]
            self.stroke(shapely.MultiLineString(lines) & part, colour, 0.022)

    def shadow(self, shape: Geometry, length: float = 0.13) -> None:
        """Draw a thing's shadow, with the sun in the north-west."""
        cast = affinity.translate(shape, length, length) - shape
        self.fill(cast, f"{INK}38")
        self.hatch(cast, f"{INK}99")

    def inked(self, shape: Geometry, colour: Colour, depth: float = 0) -> None:
        """Draw an outlined shape, shaded for `depth` along the side away from the sun."""
        self.fill(shape.buffer(0.035, 2), INK)
        self.fill(shape, colour)
        if depth:
            shade = shape - affinity.translate(shape, -depth, -depth)
            self.fill(shade, f"{INK}30")
            self.hatch(shade, f"{INK}aa", 0.075)

    def solid(self, shape: Geometry, colour: Colour, depth: float = 0) -> None:
        """Draw an `inked` thing that gives cover, and so stays on top of what is drawn later."""
        self.inked(shape, colour, depth)
        self.keep_on_top(shape.buffer(0.035, 2))

    def keep_on_top(self, shape: Geometry) -> None:
        mask = ImageDraw.Draw(self.cover)
        for part in _polygons(shape):
            for piece in _without_holes(part):
                mask.polygon(self._pixels(piece.exterior), 255)

    def stand(self, shape: Geometry, colour: Colour, depth: float = 0) -> None:
        """Draw a `solid` thing with its shadow."""
        self.shadow(shape)
        self.solid(shape, colour, depth)

    def scatter(self, shape: Geometry, each: float) -> Iterator[Point]:
        """Points at random over a shape, about so many to the square."""
        for part in _polygons(shape):
            left, top, right, bottom = part.bounds
            for _ in range(math.ceil((right - left) * (bottom - top) * each)):
                x, y = self.rng.uniform(left, right), self.rng.uniform(top, bottom)
                if shapely.contains_xy(part, x, y):
                    yield x, y

    def lump(self, x: float, y: float, radius: float, corners: int = 7) -> Geometry:
        """The outline of a stone."""
        angles = [math.tau * (n + self.rng.uniform(-0.3, 0.3)) / corners for n in range(corners)]
        return shapely.Polygon(
            [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
        )

    def _pixels(self, line: Geometry) -> list[float]:
        pixels: list[float] = (shapely.get_coordinates(line) * self.scale).ravel().tolist()
        return pixels


def centres(shape: Shape) -> list[Point]:
    return [(x + 0.5, y + 0.5) for x, y in shape.squares]


def disc(x: float, y: float, radius: float) -> Geometry:
    return shapely.Point(x, y).buffer(radius, 6)


def rounded(shape: Geometry, radius: float) -> Geometry:
    return shape.buffer(-radius).buffer(radius, 4)


def roughened(shape: Geometry, by: float, every: float = 0.3) -> Geometry:
    """A shape whose edge wanders by up to so much, as a natural one does."""

    def wander(points: NDArray[np.float64]) -> NDArray[np.float64]:
        phases = points @ np.array([[2.3, 3.1], [3.7, 1.9]])
        return np.asarray(points + by * (0.6 * np.sin(phases) + 0.4 * np.sin(phases * 2.7)))

    return shapely.transform(shape.segmentize(every), wander).buffer(0)


def _polygons(shape: Geometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shape)
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def _without_holes(polygon: shapely.Polygon) -> list[shapely.Polygon]:
    """Pillow cannot fill a polygon that has holes, so such a one is cut into triangles."""
    if not polygon.interiors:
        return [polygon]
    return _polygons(shapely.constrained_delaunay_triangles(polygon))
