"""The sheet that a map is printed on, with its squares' names and a legend or a title."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from bot.art.ink import INK, Face, capitals, face_for
from bot.art.paper import Sheet
from bot.art.shapes import corner_for
from bot.art.typeset import lettering, lone_star, row, trimmed
from rules.maps.squares import Block, column_name

WIDTH = 1000
"""The width of every picture of a map, in pixels. None is taller than that."""

SWATCH = 40
"""The height of a sample in a legend."""

_LEFT, _TOP, _RIGHT, _BOTTOM = 62, 58, 26, 72
_GAP = 12
_SMALLEST_NAMED = 22

Entry = tuple[Image.Image, str]
"""A line of a legend: a sample, and what it means."""


def scale_for(window: Block) -> int:
    """The pixels to a square at which a window fills the sheet."""
    left, top, right, bottom = window.bounds
    across, down = WIDTH - _LEFT - _RIGHT, WIDTH - _TOP - _BOTTOM
    return min(across // (right - left), down // (bottom - top))


def mounted(part: Image.Image, window: Block, title: str, legend: Sequence[Entry]) -> Image.Image:
    """The picture of a window on its sheet. The title is printed only if there is no legend."""
    height, left = _TOP + part.height + _BOTTOM, (WIDTH + _LEFT - _RIGHT - part.width) // 2
    sheet = _paper().crop((0, 0, WIDTH, height))
    sheet.paste(_paper().crop((0, WIDTH - _BOTTOM, WIDTH, WIDTH)), (0, height - _BOTTOM))
    sheet.paste(part, (left, _TOP))
    draw = ImageDraw.Draw(sheet)
    for out, weight in ((2, 2), (9, 4)):
        box = (left - out, _TOP - out, left + part.width + out - 1, height - _BOTTOM + out - 1)
        draw.rectangle(box, outline=INK, width=weight)
    _name_squares(sheet, window, left)
    level = height - _BOTTOM // 2 + 1
    if legend:
        _print_legend(sheet, legend, level)
    else:
        _press(sheet, _title(title), WIDTH / 2, level)
    return sheet


@cache
def _paper() -> Image.Image:
    return Sheet((WIDTH, WIDTH), "#f6e6bd", age=0.6, seed="map").image


def _name_squares(sheet: Image.Image, window: Block, left: int) -> None:
    """Label the columns and the rows, or every second one if the squares are small."""
    scale = scale_for(window)
    every = 1 + (scale < _SMALLEST_NAMED)
    size = min(scale * every + 2, 40)
    for n in range(0, window.last.x - window.first.x + 1, every):
        name = lettering(column_name(window.first.x + n), Face.PLAIN, size, scale * every - 4)
        _press(sheet, name, left + (n + 0.5) * scale, _TOP - 27)
    for n in range(0, window.last.y - window.first.y + 1, every):
        name = lettering(str(window.first.y + n + 1), Face.PLAIN, size, 42)
        _press(sheet, name, left - 32, _TOP + (n + 0.5) * scale)


def _print_legend(sheet: Image.Image, legend: Sequence[Entry], level: int) -> None:
    entries = [(sample, lettering(words, Face.TEXT, 38, WIDTH)) for sample, words in legend]
    length = sum(sample.width + words.width + 3 * _GAP for sample, words in entries) - 2 * _GAP
    x = (WIDTH - length) // 2
    for sample, words in entries:
        sheet.paste(sample, (x, level - sample.height // 2), sample)
        _press(sheet, words, x + sample.width + _GAP + words.width / 2, level)
        x += sample.width + words.width + 3 * _GAP


@lru_cache(maxsize=32)
def _title(name: str) -> Image.Image:
    words = lettering(capitals(name), face_for(name, Face.POSTER), 42, WIDTH - 200)
    return row([lone_star(28), trimmed(words), lone_star(28)], 18)


def _press(sheet: Image.Image, mask: Image.Image, x: float, y: float) -> None:
    sheet.paste(INK, corner_for(mask, (x, y)), mask)
