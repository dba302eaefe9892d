"""Outlines, as polygons about two units across and centred on the origin."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from rules.cards import Suit

Point = tuple[float, float]
Polygon = list[Point]


def oval(x: float, y: float, across: float, down: float | None = None) -> Polygon:
    return arc(x, y, across, down or across, 0, 360)


def arc(x: float, y: float, across: float, down: float, start: int, end: int) -> Polygon:
    angles = (math.radians(start + (end - start) * step / 48) for step in range(49))
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def curve(*points: Point) -> Polygon:
    """A cubic Bézier path: a start, and then two handles and an end for each segment."""
    path = []
    for at in range(0, len(points) - 1, 3):
        for step in range(17):
            t = step / 16
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            pairs = list(zip(weights, points[at : at + 4], strict=True))
            path.append((sum(w * x for w, (x, _) in pairs), sum(w * y for w, (_, y) in pairs)))
    return path


def mirrored(right_half: Polygon) -> Polygon:
    return right_half + [(-x, y) for x, y in reversed(right_half)]


def star(points: int, inner: float) -> Polygon:
    radii = [1, inner] * points
    turn = math.pi / points
    return [(r * math.sin(n * turn), -r * math.cos(n * turn)) for n, r in enumerate(radii)]


_STEM = mirrored(curve((0.05, 0.1), (0.05, 0.6), (0.15, 0.85), (0.38, 1)))
_HEART = curve(
    (0, -0.45), (0.15, -1.15), (1, -1.05), (0.95, -0.35), (0.9, 0.15), (0.3, 0.5), (0, 1)
)
_SPADE = curve((0, -1), (0.3, -0.5), (0.9, -0.25), (0.9, 0.2), (0.9, 0.75), (0.15, 0.8), (0, 0.25))
_DIAMOND = curve((0, -1), (0.2, -0.6), (0.5, -0.25), (0.78, 0), (0.5, 0.25), (0.2, 0.6), (0, 1))

PIPS: dict[Suit, list[Polygon]] = {
    Suit.SPADES: [mirrored(_SPADE), _STEM],
    Suit.CLUBS: [
        oval(0, -0.55, 0.43),
        oval(-0.52, 0.2, 0.43),
        oval(0.52, 0.2, 0.43),
        oval(0, 0, 0.25),
        _STEM,
    ],
    Suit.HEARTS: [mirrored(_HEART)],
    Suit.DIAMONDS: [mirrored(_DIAMOND)],
}


def smoothed(large: Image.Image, times: int) -> Image.Image:
    """Pillow does not smooth polygons, so they are drawn so many times too large, and reduced."""
    return large.convert("RGBa").reduce(times).convert("RGBA")


def corner_for(piece: Image.Image, centre: Point) -> tuple[int, int]:
    """Where to paste a picture so that its middle is at a point."""
    return round(centre[0] - piece.width / 2), round(centre[1] - piece.height / 2)


def stamp(
    draw: ImageDraw.ImageDraw, shape: Sequence[Polygon], at: Point, size: float, fill: str
) -> None:
    """Fill a shape so that one unit is `size` pixels."""
    for polygon in shape:
        draw.polygon([(at[0] + x * size, at[1] + y * size) for x, y in polygon], fill=fill)
