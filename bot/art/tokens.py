"""The small pictures that stand on a map. Each is drawn once, and then only pasted."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.art.ink import BLOOD, INK, IVORY, Face, font
from bot.art.shapes import Polygon, oval, smoothed, stamp, star
from rules.engine.position import Posture
from rules.narration.sides import side_style

GOLD = "#ffd23f"

_FINE = 3
_SQUASH = {
    Posture.CROUCHING: (0.95, 0.76),
    Posture.PRONE: (1.2, 0.56),
    Posture.MOUNTED: (1.08, 1.08),
}


def _canvas(scale: int) -> tuple[Image.Image, ImageDraw.ImageDraw, tuple[float, float]]:
    """Two squares across, and drawn large so that it can be smoothed."""
    image = Image.new("RGBA", (2 * scale * _FINE,) * 2)
    return image, ImageDraw.Draw(image), (scale * _FINE, scale * _FINE)


def _outline(side: int) -> Polygon:
    if corners := side_style(side).corners:
        turn, radius = math.tau / corners, 1 / math.cos(math.pi / corners) ** 0.7
        return [
            (radius * math.sin((n + 0.5) * turn), radius * math.cos((n + 0.5) * turn))
            for n in range(corners)
        ]
    return oval(0, 0, 1)


@lru_cache(maxsize=512)
def token(
    scale: int, side: int, letter: str, posture: Posture, degrees: int, wounds: int, active: bool
) -> Image.Image:
    image, draw, centre = _canvas(scale)
    size = scale * _FINE * 0.5
    wide, high = _SQUASH.get(posture, (1, 1))
    body = [(x * wide, y * high) for x, y in _outline(side)]
    angle = math.radians(degrees)
    nose = [
        (reach * math.cos(angle + turn), reach * math.sin(angle + turn))
        for reach, turn in ((1.65, 0), (0.75, 0.8), (0, 0), (0.75, -0.8))
    ]
    if active:
        stamp(draw, [star(12, 0.8)], centre, size * 1.75, INK)
        stamp(draw, [star(12, 0.8)], centre, size * 1.62, GOLD)
    stamp(draw, [nose], centre, size, INK)
    stamp(draw, [body], centre, size * 1.1, INK)
    stamp(draw, [body], centre, size, IVORY)
    stamp(draw, [body], centre, size * 0.88, f"#{side_style(side).colour:06x}")
    draw.text(
        centre, letter, "white", font(Face.TEXT, int(size * 1.35 * min(high + 0.15, 1))), "mm"
    )
    for wound in range(wounds):
        drop = [oval((wound - (wounds - 1) / 2) * 2.1, -3.6, 1)]
        stamp(draw, drop, centre, size * 0.31, IVORY)
        stamp(
            draw, [oval((wound - (wounds - 1) / 2) * 2.1, -3.6, 0.75)], centre, size * 0.31, BLOOD
        )
    return smoothed(image, _FINE)


@lru_cache(maxsize=64)
def cross(scale: int, side: int) -> Image.Image:
    """Where a figure has fallen."""
    image, draw, (x, y) = _canvas(scale)
    arm = scale * _FINE * 0.3
    for colour, width in ((IVORY, 0.22), (f"#{side_style(side).colour:06x}", 0.13)):
        for lean in (-arm, arm):
            draw.line((x - arm, y - lean, x + arm, y + lean), colour, int(scale * _FINE * width))
    return smoothed(image, _FINE)


@lru_cache(maxsize=64)
def sights(scale: int, side: int) -> Image.Image:
    """An Aim marker: a ring with cross hairs, open in the middle for whoever stands there."""
    image, draw, (x, y) = _canvas(scale)
    size = scale * _FINE
    for colour, width in ((IVORY, 0.17), (f"#{side_style(side).colour:06x}", 0.09)):
        ring, line = size * (0.74 + width / 2), int(size * width)
        draw.ellipse((x - ring, y - ring, x + ring, y + ring), outline=colour, width=line)
        for dx, dy in ((size, 0), (-size, 0), (0, size), (0, -size)):
            draw.line((x + dx * 0.5, y + dy * 0.5, x + dx * 0.98, y + dy * 0.98), colour, line)
    return smoothed(image, _FINE)


@lru_cache(maxsize=16)
def burst(scale: int, colour: str, points: int) -> Image.Image:
    image, draw, centre = _canvas(scale)
    stamp(draw, [star(points, 0.5)], centre, scale * _FINE * 0.68, INK)
    stamp(draw, [star(points, 0.5)], centre, scale * _FINE * 0.54, colour)
    return smoothed(image, _FINE)


@lru_cache(maxsize=512)
def tag(text: str, size: int, colour: str) -> Image.Image:
    """A label on a solid ground, which can be read over any terrain."""
    face = font(Face.TEXT, size)
    image = Image.new("RGBA", (int(face.getlength(text)) + size // 2, int(size * 1.15)))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, image.width - 1, image.height - 1), size // 4, colour, IVORY, 2)
    draw.text((image.width / 2, image.height * 0.8), text, "white", face, "ms")
    return image
