"""Directions that are given by the hours of a clock face."""

import math

from rules.maps.field import Field
from rules.maps.shapes import Point

HOURS = 12


def point_at(field: Field, node: int, twelve: tuple[int, int], oclock: int, inches: int) -> Point:
    """The point so far from a node, on a clock whose twelve lies along the heading `twelve`."""
    (x, y), (dx, dy) = field.centres[node], twelve
    angle = math.atan2(dy, dx) + oclock * math.tau / HOURS
    return x + inches * math.cos(angle), y + inches * math.sin(angle)
