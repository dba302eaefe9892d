"""A wanted poster."""

import io

from PIL import Image, ImageDraw

from bot.art.ink import DRAWING, INK, PARCHMENT, Face, font
from bot.art.portrait import Likeness
from rules.model import Value


class Poster(Value):
    name: str
    terms: str
    reward: int
    lines: tuple[str, ...]
    likeness: Likeness
    stamp: str = ""


def draw_poster(poster: Poster) -> bytes:
    image = Image.new("RGB", (960, 200), PARCHMENT)
    with DRAWING:
        ImageDraw.Draw(image).text((480, 100), poster.name, INK, font(Face.POSTER, 60), "mm")
    encoded = io.BytesIO()
    image.save(encoded, "JPEG")
    return encoded.getvalue()
