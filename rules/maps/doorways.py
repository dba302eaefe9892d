"""Makes a door that is off the grid wide enough to walk through."""

import math
from itertools import product

from rules.maps.shapes import Segment

_STEPS = (1, 1j, 1 + 1j, 1 - 1j)
_HEAD_ON = 0.6
"""The least sine of the angle at which a step may cross a door."""
_MARGIN = 0.25
"""The inches that a door extends on either side of that step."""


def passable(door: Segment) -> Segment:
    """The same door, widened if need be to take in the nearest step from one square to another."""
    start, end = complex(*door.start), complex(*door.end)
    length, middle = abs(end - start), (start + end) / 2
    along = (end - start) / length
    crossings = []
    for dx, dy, step in product(range(-2, 3), range(-2, 3), _STEPS):
        centre = complex(math.floor(middle.real) + dx + 0.5, math.floor(middle.imag) + dy + 0.5)
        here, stride = (centre - start) / along, step / along
        if abs(stride.imag) >= _HEAD_ON * abs(stride) and 0 <= -here.imag / stride.imag <= 1:
            crossings.append(here.real - stride.real * here.imag / stride.imag)
    nearest = min(crossings, key=lambda at: abs(at - length / 2))
    ends = min(0, nearest - _MARGIN), max(length, nearest + _MARGIN)
    return Segment.joining(*(start + along * at for at in ends))
