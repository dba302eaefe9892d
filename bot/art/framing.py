"""Which part of a map a picture shows."""

import math
from collections.abc import Iterable, Sequence

from rules.maps.squares import Block, Square

_SPANS = (13, 16, 19, 22, 26, 31)
"""The widths of a window, in squares. There are few, as terrain is cached for each."""
_ROOMY = 16
"""The widest window that is taken for the sake of squares that are only wanted."""
_LARGEST_WHOLE = 36
"""The most squares on a side at which a whole map can be played from."""
_LEAST_HEIGHT = 0.65
"""As a share of the width."""


def window_on(whole: Block, needed: Sequence[Square], wanted: Iterable[Square] = ()) -> Block:
    """A small window that has all the `needed` squares, and as many of the `wanted` as fit.

    The `wanted` are tried in order. Unless it is the whole map, a window has fewer rows than its
    span, which leaves room for a legend. A large map is never shown whole for the sake of
    the `needed`: the later ones give way.
    """
    if max(whole.last) >= _LARGEST_WHOLE:
        needed = _those_that_fit(needed)
    if not needed or (span := _span_for(held := Block.around(needed))) is None:
        return whole
    for square in wanted:
        wider = Block.around([*held, square])
        if (its_span := _span_for(wider)) and its_span <= max(span, _ROOMY):
            held, span = wider, its_span
    left, top, right, bottom = held.bounds
    rows = min(max(bottom - top + 2, math.ceil(span * _LEAST_HEIGHT)), span - 1)
    x0, x1 = _centred(left, right, span, whole.last.x + 1)
    y0, y1 = _centred(top, bottom, rows, whole.last.y + 1)
    return Block(Square(x0, y0), Square(x1, y1))


def _those_that_fit(squares: Sequence[Square]) -> list[Square]:
    kept: list[Square] = []
    for square in squares:
        if _span_for(Block.around([*kept, square])):
            kept.append(square)
    return kept


def _span_for(block: Block) -> int | None:
    left, top, right, bottom = block.bounds
    return next((span for span in _SPANS if right - left <= span and bottom - top < span), None)


def _centred(start: int, end: int, length: int, limit: int) -> tuple[int, int]:
    """The first and last of so many rows or columns, round some others and within the map."""
    length = min(length, limit)
    first = min(max((start + end - length) // 2, 0), limit - length)
    return first, first + length - 1
