"""Faro's colours and type."""

import io
import threading
from enum import StrEnum
from functools import cache
from importlib import resources

from PIL import ImageFont

INK = "#2a1d14"
BLOOD = "#b3261e"
BRASS = "#c8963e"
IVORY = "#fbf4e2"
PARCHMENT = "#efe0bd"
LEATHER = "#6b4226"

DRAWING = threading.Lock()
"""Held while drawing: FreeType faces are shared, and are not safe across threads."""


class Face(StrEnum):
    POSTER = "Rye-Regular.ttf"
    TEXT = "ZillaSlab-SemiBold.ttf"


@cache
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    data = resources.files("bot.art").joinpath("fonts", face).read_bytes()
    return ImageFont.truetype(io.BytesIO(data), size)


def wrap(text: str, face: ImageFont.FreeTypeFont, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and face.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
