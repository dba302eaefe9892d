"""Squares such as `K12`, and blocks of them such as `K12:M14`."""

import re
import string
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.errors import InvalidInputError
from rules.names import echo, narrowed

_PUNCTUATION = r"""[\s.,;!?()\[\]"'“”‘’`]*"""
_SQUARE = re.compile(rf"{_PUNCTUATION}([A-Z]{{1,2}})\s*(?:[-–,]\s*)?([0-9]{{1,3}}){_PUNCTUATION}")
LOOKALIKES = str.maketrans("АВЕІКМНОРСТУХΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEIKMHOPCTYXABEZHIKMNOPTYX")  # noqa: RUF001
"""The Cyrillic and Greek capitals that look like the letters along a map's edge."""
_LETTERS = string.ascii_uppercase


def column_name(x: int) -> str:
    return (_LETTERS[x // 26 - 1] if x >= 26 else "") + _LETTERS[x % 26]


class Square(NamedTuple):
    """Counted from 0, from the top left."""

    x: int
    y: int

    @classmethod
    def parse(cls, text: object) -> "Square":
        typed = narrowed(text).upper().translate(LOOKALIKES) if isinstance(text, str) else ""
        found = _SQUARE.fullmatch(typed)
        if found is None:
            raise InvalidInputError(
                f"“{echo(str(text))}” is not a square. "
                "Write its Latin letter and its number, as in K12."
            )
        *high, low = map(_LETTERS.index, found[1])
        return cls(low + sum(26 * (letter + 1) for letter in high), int(found[2]) - 1)

    def __str__(self) -> str:
        return f"{column_name(self.x)}{self.y + 1}"


class Block(NamedTuple):
    """A rectangle of squares, both corners included."""

    first: Square
    last: Square

    @classmethod
    def parse(cls, text: object) -> "Block":
        one, colon, other = text.partition(":") if isinstance(text, str) else (text, "", "")
        return cls.around([Square.parse(one), Square.parse(other if colon else one)])

    @classmethod
    def around(cls, squares: Iterable[Square]) -> "Block":
        """The smallest block that holds some squares."""
        xs, ys = zip(*squares, strict=True)
        return cls(Square(min(xs), min(ys)), Square(max(xs), max(ys)))

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """Its left, top, right and bottom edges, in inches."""
        return self.first.x, self.first.y, self.last.x + 1, self.last.y + 1

    def squares(self) -> Iterator[Square]:
        left, top, right, bottom = self.bounds
        return (Square(x, y) for y in range(top, bottom) for x in range(left, right))

    def holds(self, square: Square) -> bool:
        return self.first.x <= square.x <= self.last.x and self.first.y <= square.y <= self.last.y

    def outsides(self, square: Square) -> list[Square]:
        """The squares that are beside one of its own, but outside it."""
        return [beside for beside in sides_of(square) if not self.holds(beside)]

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}:{self.last}"


def sides_of(square: Square) -> list[Square]:
    x, y = square
    return [Square(x, y - 1), Square(x + 1, y), Square(x, y + 1), Square(x - 1, y)]
