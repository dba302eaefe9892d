"""Faro's colours and type."""

import io
import re
import threading
import unicodedata
from enum import StrEnum
from functools import cache, lru_cache
from importlib import resources
from itertools import groupby

from anyascii import anyascii
from PIL import ImageFont

INK = "#2a1d14"
BLOOD = "#b3261e"
BRASS = "#c8963e"
GOLD = "#ffd23f"
IVORY = "#fbf4e2"
PARCHMENT = "#efe0bd"
LEATHER = "#6b4226"

DASH = "—"
"""Stands for text with nothing to print, as it did for a name that a newspaper withheld."""

DRAWING = threading.Lock()
"""Held while drawing: FreeType faces are shared, and are not safe across threads."""

_LAST_LATIN = "ſ"  # noqa: RUF001
_GREEK_OR_CYRILLIC = re.compile("[ΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґ]")
_MARKS = dict(zip("ʼ′\u2010\u2011", "’’--", strict=True))
"""Punctuation that is found in names, and that the faces have in another form."""


class Face(StrEnum):
    POSTER = "Rye-Regular.ttf"
    TEXT = "ZillaSlab-SemiBold.ttf"
    PLAIN = "DejaVuSerifCondensed-Bold.ttf"
    """It has Greek and Cyrillic, and its digits are all as tall as capitals."""


@cache
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(_font_file(face)), size)


def face_for(text: str, preferred: Face) -> Face:
    """The face to set some text in: the preferred one, unless the text has Greek or Cyrillic."""
    return Face.PLAIN if _GREEK_OR_CYRILLIC.search(text) else preferred


def romanised(text: str) -> str:
    """The text with Latin letters in place of any script that no face has. It uses no font."""
    composed = unicodedata.normalize("NFC", text)
    return "".join(
        "".join(run) if is_kept else _transliterated("".join(run))
        for is_kept, run in groupby(composed, _is_kept)
    )


def capitals(text: str) -> str:
    """The text in capitals, even if its own script has none."""
    return romanised(text).upper()


def printable(text: str, face: Face) -> str:
    """The text on one line, in letters that the face has.

    A missing letter is transliterated. Missing symbols are left out, and if there is nothing else,
    the result is a dash.
    """
    spelt = "".join(_nearest(letter, face) for letter in romanised(text))
    return " ".join(spelt.split()) or (DASH if text.strip() else "")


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


def _is_kept(character: str) -> bool:
    """Whether a character is left for a face to print or drop, and not transliterated."""
    if character in _MARKS or _GREEK_OR_CYRILLIC.match(character):
        return True
    is_writing = character.isalnum() or unicodedata.category(character).startswith("M")
    return not is_writing or character <= _LAST_LATIN


def _transliterated(word: str) -> str:
    """anyascii runs Chinese and Korean syllables together, and writes an ayin as a backtick."""
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", anyascii(word)).replace("`", "‘")


@lru_cache(maxsize=4096)
def _nearest(letter: str, face: Face) -> str:
    if letter.isspace():
        return " "
    if not letter.isprintable() or unicodedata.category(letter).startswith("M"):
        return ""
    if _has(face, letter):
        return letter
    return _MARKS.get(letter, anyascii(letter) if letter.isalnum() else "")


def _has(face: Face, letter: str) -> bool:
    """Pillow does not list a font's letters, so compare with one that no font has."""
    sample = font(face, 24)
    found, missing = (
        (sample.getlength(each), bytes(sample.getmask(each))) for each in (letter, "\U0010fffd")
    )
    return found != missing
