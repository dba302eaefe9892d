"""A fight on its map: the whole of it, or a close-up."""

import io
import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from bot.art import tokens
from bot.art.ink import BLOOD, DRAWING, INK, IVORY, Face, font
from bot.art.terrain import terrain
from rules.engine.position import Posture
from rules.maps.field import Field
from rules.maps.reading import read_map
from rules.maps.squares import Block, Square, column_name
from rules.model import Value
from rules.narration.sides import side_style

WIDTH = 1080
"""The least width of a picture, in pixels."""

_MARGIN = 44
_CLOSE_UP = 13
_TAG_SIZE = 32

Box = tuple[int, int, int, int]


class Token(Value):
    name: str
    side: int
    square: str
    facing: tuple[int, int] = (1, 0)
    posture: Posture = Posture.UPRIGHT
    wounds: int = 0
    note: str = ""
    fallen: bool = False
    active: bool = False


class Board(Value):
    """All that a picture of a fight shows. Places are the names of squares."""

    map: str
    tokens: tuple[Token, ...] = ()
    reach: tuple[str, ...] = ()
    last_shot: tuple[str, str] | None = None
    pins: tuple[tuple[str, str], ...] = ()
    dangers: tuple[str, ...] = ()
    aims: tuple[tuple[int, str], ...] = ()
    """Aim markers, each with its side."""
    close_on: str | None = None


def draw_board(board: Board) -> bytes:
    """A JPEG, which for a map is many times quicker to write than a PNG."""
    encoded = io.BytesIO()
    picture(board).save(encoded, "JPEG", quality=80, subsampling="4:2:2")
    return encoded.getvalue()


def picture(board: Board) -> Image.Image:
    with DRAWING:
        canvas = _Canvas(read_map(board.map), board.close_on)
        canvas.shade(board.reach)
        for token in board.tokens:
            if token.fallen:
                canvas.put(tokens.cross(canvas.scale, token.side), token.square)
        for _, square in board.pins:
            canvas.put(tokens.burst(canvas.scale, tokens.GOLD, 5), square)
        for square in board.dangers:
            canvas.put(tokens.burst(canvas.scale, "#ff4d2e", 9), square)
        if board.last_shot:
            canvas.trace(*board.last_shot)
        standing = sorted((t for t in board.tokens if not t.fallen), key=lambda t: not t.active)
        for token in standing:
            canvas.stand(token)
        for side, square in board.aims:
            canvas.put(tokens.sights(canvas.scale, side), square)
        for token in standing:
            words = f"{token.name} {token.note}".strip()
            canvas.label(words, f"#{side_style(token.side).colour:06x}", token.square)
        for words, square in (*board.pins, *(("dynamite", square) for square in board.dangers)):
            canvas.label(words, INK, square)
    return canvas.image


class _Canvas:
    def __init__(self, field: Field, close_on: str | None) -> None:
        self._field = field
        self._window = _around(field, close_on) if close_on else field.compiled.whole
        left, top, right, bottom = self._window.bounds
        self.scale = math.ceil((WIDTH - 2 * _MARGIN) / (right - left))
        self.image = _frame(self._window, self.scale, field if close_on is None else None).copy()
        if close_on:
            part = terrain(field, self.scale).crop(_scaled((left, top, right, bottom), self.scale))
            self.image.paste(part, (_MARGIN, _MARGIN))
        self._draw = ImageDraw.Draw(self.image, "RGBA")
        self._covered = np.zeros((self.image.height, self.image.width), np.uint16)
        """How many tokens and labels lie on each pixel."""

    def _under(self, box: Box) -> NDArray[np.uint16]:
        left, top, right, bottom = (max(edge, 0) for edge in box)
        return self._covered[top:bottom, left:right]

    def _square(self, name: str) -> Square:
        return self._field.squares[self._field.nodes[name]]

    def _centre(self, square: Square) -> tuple[int, int]:
        x, y = square.x - self._window.first.x, square.y - self._window.first.y
        return _MARGIN + int((x + 0.5) * self.scale), _MARGIN + int((y + 0.5) * self.scale)

    def put(self, sprite: Image.Image, name: str) -> None:
        if self._window.holds(square := self._square(name)):
            x, y = self._centre(square)
            self.image.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2), sprite)
            half = self.scale // 2
            self._under((x - half, y - half, x + half, y + half))[:] += 1

    def stand(self, token: Token) -> None:
        degrees = round(math.degrees(math.atan2(token.facing[1], token.facing[0])) / 15) * 15
        looks = (token.side, token.name[0].upper(), token.posture, degrees, token.wounds)
        self.put(tokens.token(self.scale, *looks, token.active), token.square)

    def shade(self, names: tuple[str, ...]) -> None:
        half = self.scale / 2 - 2
        for square in filter(self._window.holds, set(map(self._square, names))):
            x, y = self._centre(square)
            self._draw.rectangle((x - half, y - half, x + half, y + half), (255, 255, 255, 95))
            self._draw.rectangle((x - 2, y - 2, x + 2, y + 2), (42, 29, 20, 150))

    def trace(self, start: str, end: str) -> None:
        """A dashed line, ending in a burst."""
        (x0, y0), (x1, y1) = (self._centre(self._square(name)) for name in (start, end))
        dashes = max(int(math.hypot(x1 - x0, y1 - y0) / 26), 1)
        inside = (
            range(_MARGIN, self.image.width - _MARGIN),
            range(_MARGIN, self.image.height - _MARGIN),
        )
        for dash in range(dashes):
            ends = [
                (round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share))
                for share in (dash / dashes, (dash + 0.65) / dashes)
            ]
            if all(x in inside[0] and y in inside[1] for x, y in ends):
                self._draw.line(ends, IVORY, 10)
                self._draw.line(ends, BLOOD, 6)

    def label(self, words: str, colour: str, name: str) -> None:
        """Put words beside a square, wherever they cover least."""
        if not self._window.holds(square := self._square(name)):
            return
        sprite = tokens.tag(words, _TAG_SIZE, colour)
        box = min(self._places(square, sprite), key=lambda box: int(self._under(box).sum()))
        self.image.paste(sprite, box[:2], sprite)
        self._under(box)[:] += 1

    def _places(self, square: Square, sprite: Image.Image) -> Iterator[Box]:
        (x, y), (wide, high) = self._centre(square), sprite.size
        across, down = self.scale * 0.62 + wide / 2, self.scale * 0.62 + high / 2
        for dx, dy in (
            (0, 1),
            (0, -1),
            (1, 0),
            (-1, 0),
            (0.7, 1),
            (-0.7, 1),
            (0.7, -1),
            (-0.7, -1),
        ):
            left = min(
                max(int(x + dx * across - wide / 2), _MARGIN), self.image.width - _MARGIN - wide
            )
            top = min(
                max(int(y + dy * down - high / 2), _MARGIN), self.image.height - _MARGIN - high
            )
            yield left, top, left + wide, top + high


def _around(field: Field, name: str) -> Block:
    (x, y), compiled = field.squares[field.nodes[name]], field.compiled
    wide, high = min(_CLOSE_UP, compiled.width), min(_CLOSE_UP, compiled.height)
    left = min(max(x - wide // 2, 0), compiled.width - wide)
    top = min(max(y - high // 2, 0), compiled.height - high)
    return Block(Square(left, top), Square(left + wide - 1, top + high - 1))


@lru_cache(maxsize=12)
def _frame(window: Block, scale: int, field: Field | None) -> Image.Image:
    """The letters and numbers round a window, and inside them a whole map if one is given."""
    left, top, right, bottom = window.bounds
    size = ((right - left) * scale + 2 * _MARGIN, (bottom - top) * scale + 2 * _MARGIN)
    image = Image.new("RGB", size, INK)
    draw, face = ImageDraw.Draw(image), font(Face.TEXT, 32 if right <= 26 else 19)
    for x in range(left, right):
        for edge in (_MARGIN / 2, size[1] - _MARGIN / 2):
            draw.text((_MARGIN + (x - left + 0.5) * scale, edge), column_name(x), IVORY, face, "mm")
    for y in range(top, bottom):
        for edge in (_MARGIN / 2, size[0] - _MARGIN / 2):
            draw.text((edge, _MARGIN + (y - top + 0.5) * scale), str(y + 1), IVORY, face, "mm")
    if field:
        image.paste(terrain(field, scale), (_MARGIN, _MARGIN))
    return image


def _scaled(box: Box, scale: int) -> Box:
    return box[0] * scale, box[1] * scale, box[2] * scale, box[3] * scale
