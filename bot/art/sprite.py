"""A small picture with smooth edges, which is drawn once and then only pasted."""

import shapely
from PIL import Image, ImageDraw
from shapely.geometry.base import BaseGeometry as Geometry

from bot.art.ink import Face
from bot.art.shapes import Point, corner_for, smoothed
from bot.art.typeset import lettering

DRAWN_AT = 70
"""The pixels to a square at which the sprites that are numerous are drawn, to be `shrunk` from."""

_FINE = 3


class Sprite:
    """A canvas that is `span` squares across. It is measured in squares, from its middle."""

    def __init__(self, scale: int, span: float = 1) -> None:
        self._unit = scale * _FINE
        self._image = Image.new("RGBA", (round(scale * span) * _FINE,) * 2)
        self._draw = ImageDraw.Draw(self._image)

    def fill(self, shape: Geometry, colour: str) -> None:
        """Replace what is there with a colour. Holes in the shape are filled too."""
        for part in shapely.get_parts(shape):
            if part.area:
                points = shapely.get_coordinates(part.exterior) * self._unit + self._image.width / 2
                self._draw.polygon(points.ravel().tolist(), colour)

    def write(
        self, text: str, colour: str, size: float, at: Point = (0, 0), widest: float = 1
    ) -> None:
        """Letters that are centred on a point, and squeezed if they are wider than `widest`."""
        pixels, measure = (max(round(length * self._unit), 1) for length in (size, widest))
        letters = lettering(text, Face.PLAIN, pixels, measure)
        x, y = (self._image.width / 2 + along * self._unit for along in at)
        self._image.paste(colour, corner_for(letters, (x, y)), letters)

    def finished(self) -> Image.Image:
        return smoothed(self._image, _FINE)


def shrunk(sprite: Image.Image, scale: int) -> Image.Image:
    """A sprite from DRAWN_AT at a smaller scale, which is much quicker than drawing it again."""
    side = round(sprite.width * scale / DRAWN_AT)
    return sprite.resize((side, side), Image.Resampling.HAMMING)
