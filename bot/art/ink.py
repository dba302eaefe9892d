"""Faro's colours and type."""

import io
import re
import threading
import unicodedata
from enum import StrEnum
from functools import cache, lru_cache
from importlib import resources

from PIL import ImageFont

INK = "#2a1d14"
BLOOD = "#b3261e"
BRASS = "#c8963e"
IVORY = "#fbf4e2"
PARCHMENT = "#efe0bd"
LEATHER = "#6b4226"

DASH = "—"
"""Stands for what the fonts cannot spell, as it did for a name that a newspaper withheld."""

DRAWING = threading.Lock()
"""Held while drawing: FreeType faces are shared, and are not safe across threads."""

_LOOKALIKES = dict(zip("ĐđĦŦŧʼ′\u2010\u2011", "ÐdHTt’’--", strict=True))
"""Characters that Unicode does not reduce to a plainer one."""


class Face(StrEnum):
    POSTER = "Rye-Regular.ttf"
    TEXT = "ZillaSlab-SemiBold.ttf"


@cache
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(_font_file(face)), size)


def printable(text: str, face: Face) -> str:
    """The text on one line, in letters that the face has.

    A missing letter loses its accent or becomes a dash. Missing symbols are left out, unless
    there is nothing else.
    """
    spelt = "".join(_nearest(letter, face) for letter in unicodedata.normalize("NFC", text))
    tidy = re.sub(f"{DASH}( ?{DASH})+", DASH, " ".join(spelt.split()))
    return tidy or (DASH if text.strip() else "")


def wrap(text: str, face: ImageFont.FreeTypeFont, width: int) -> list[str]:
    lines: list[str] = []
    while text.strip():
        line, text = take_line(text, face, width)
        lines.append(line)
    return lines


def take_line(text: str, face: ImageFont.FreeTypeFont, width: int) -> tuple[str, str]:
    """As much as fits, and the rest. Only a word that is wider than the line is broken."""
    line, *words = text.split()
    if face.getlength(line) > width:
        cut = 1
        while face.getlength(line[: cut + 1]) <= width:
            cut += 1
        return line[:cut], " ".join([line[cut:], *words]).strip()
    while words and face.getlength(f"{line} {words[0]}") <= width:
        line += f" {words.pop(0)}"
    return line, " ".join(words)


@cache
def _font_file(face: Face) -> bytes:
    return resources.files("bot.art").joinpath("fonts", face).read_bytes()


@lru_cache(maxsize=4096)
def _nearest(letter: str, face: Face) -> str:
    if letter.isspace():
        return " "
    if not letter.isprintable() or unicodedata.category(letter).startswith("M"):
        return ""
    if _has(face, letter):
        return letter
    plain = "".join(part for part in unicodedata.normalize("NFKD", letter) if part.isascii())
    return plain or _LOOKALIKES.get(letter, DASH if letter.isalnum() else "")


def _has(face: Face, letter: str) -> bool:
    """Pillow does not list a font's letters, so compare with one that no font has."""
    sample = font(face, 24)
    found, missing = (
        (sample.getlength(each), bytes(sample.getmask(each))) for each in (letter, "\U0010fffd")
    )
    return found != missing
