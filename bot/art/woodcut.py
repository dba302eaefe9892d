"""A block to carve a picture in. Its greys are printed as lines that swell and thin.

The block is about 230 units square, with the origin near its middle and y running down.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from functools import lru_cache

import numpy as np
import shapely
from PIL import Image, ImageChops, ImageDraw
from shapely import affinity
from shapely.geometry.base import BaseGeometry as Shape

from bot.art.shapes import Point, Polygon, curve, mirrored

_SPAN = 232
_ORIGIN = (116, 110)
_FINE = 2
"""Pillow's polygons have jagged edges, so they are drawn this many times too large."""


class Tone(IntEnum):
    PAPER = 0
    PALE = 48
    GREY = 105
    DARK = 185
    BLACK = 255

    @property
    def opposite(self) -> "Tone":
        return Tone.PAPER if self >= Tone.DARK else Tone.BLACK


def path(points: str) -> Polygon:
    """A smooth line through points written as "x,y x,y". A doubled point makes a corner."""
    knots = [complex(*map(float, pair.split(","))) for pair in points.split()]
    padded = [knots[0], *knots, knots[-1]]
    handles = [knots[0]]
    for before, start, end, after in zip(padded, knots, knots[1:], padded[3:], strict=False):
        if start != end:
            handles += [start + (end - before) / 6, end - (after - start) / 6, end]
    return curve(*((handle.real, handle.imag) for handle in handles))[::2]


def outline(points: str) -> Shape:
    return shapely.Polygon(path(points)).buffer(0)


def symmetric(right_half: str) -> Shape:
    return shapely.Polygon(mirrored(path(right_half))).buffer(0)


def disc(x: float, y: float, across: float, down: float | None = None) -> Shape:
    return affinity.scale(shapely.Point(x, y).buffer(across, 8), 1, (down or across) / across)


def gouge(points: str, weight: float) -> Shape:
    """A stroke that comes to a point at each end."""
    line = shapely.LineString(path(points))
    spine = shapely.get_coordinates(line.interpolate(np.linspace(0, 1, 20), normalized=True))
    along = np.gradient(spine, axis=0)
    across = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True)
    swell = weight / 2 * np.sin(np.linspace(0.05, math.pi - 0.05, 20))[:, None] ** 0.7
    return shapely.Polygon([*(spine + across * swell), *(spine - across * swell)[::-1]]).buffer(0)


def flipped(shape: Shape) -> Shape:
    return affinity.scale(shape, -1, 1, origin=(0, 0))


def paired(shape: Shape) -> Shape:
    return shape | flipped(shape)


class Woodcut:
    def __init__(self, size: int) -> None:
        self._tones = Image.new("L", (size * _FINE, size * _FINE))
        self._draw = ImageDraw.Draw(self._tones)
        self._poses: list[tuple[float, Point, float]] = []

    @contextmanager
    def posed(self, degrees: float = 0, pivot: Point = (0, 0), shift: float = 0) -> Iterator[None]:
        """Tilt whatever is carved meanwhile, and move it sideways."""
        self._poses.append((degrees, pivot, shift))
        yield
        self._poses.pop()

    def fill(self, shape: Shape, tone: int = Tone.BLACK) -> None:
        """Holes in the shape are filled too."""
        for degrees, pivot, shift in reversed(self._poses):
            shape = affinity.translate(affinity.rotate(shape, degrees, pivot), shift)
        for part in shapely.get_parts(shape):
            if isinstance(part, shapely.Polygon) and not part.is_empty:
                points = shapely.get_coordinates(part.exterior) + _ORIGIN
                self._draw.polygon((points * self._tones.width / _SPAN).ravel().tolist(), tone)

    def solid(self, shape: Shape, tone: int, depth: float = 0) -> None:
        """An outlined thing lit from the left, with a shadow `depth` wide on its right."""
        edge = shape.buffer(1.2, 3)
        self.fill(edge)
        self.fill(affinity.translate(edge, 0.7, 0.6))
        self.fill(shape, tone)
        if depth:
            for reach, darker in ((1, 40), (0.7, 70), (0.35, 110)):
                lit = affinity.translate(shape, -depth * reach, -depth * reach / 4)
                self.fill(shape - lit, min(tone + darker, Tone.BLACK))

    def impression(self) -> Image.Image:
        """A mask of where the ink goes."""
        inked = ImageChops.subtract(self._tones, _ruling(self._tones.width), scale=1 / 32)
        return inked.reduce(_FINE)


@lru_cache(maxsize=4)
def _ruling(size: int) -> Image.Image:
    """The tone at which each pixel takes ink. The lines waver, as if cut by hand."""
    x = np.linspace(0, 1, size, dtype=np.float32)
    waver = 0.9 * np.sin(x * 9) + 0.07 * np.sin(x * 71)
    phase = (x[:, None] * size / (_FINE * 6.5) + x * 22 + waver) % 1
    return Image.fromarray((np.abs(phase * 2 - 1) * 240).astype(np.uint8))
