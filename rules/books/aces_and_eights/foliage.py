"""What woods and standing crops on a map do to visibility."""

import shapely
from shapely.ops import substring

from rules.books.aces_and_eights.gaits import FEET
from rules.maps.field import Field
from rules.maps.terrain import CROPS, Piece
from rules.tables import RuleTables

_LEAFY = CROPS | {Piece.WOODS}
_THIN, _THICK, _DENSE = 1, 5, 7
"""Rows of the table of visibility."""


def visibility_through(tables: RuleTables, field: Field, eye: int, target: int) -> int:
    """The row for the foliage between two nodes, or 0 if there is none."""
    leaves = [block.bounds for piece, block in field.plan.placed() if piece in _LEAFY]
    if not leaves:
        return 0
    whole = shapely.LineString(field.centres[[eye, target]])
    line = substring(whole, tables.number("visibility.parted") / FEET, whole.length)
    feet = round(FEET * sum(shapely.clip_by_rect(line, *box).length for box in leaves), 6)
    if feet >= tables.number("visibility.dense"):
        return _DENSE
    return _THICK if feet >= tables.number("visibility.thick") else _THIN * (feet > 0)
