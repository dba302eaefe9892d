"""Blind shots on a map: lines between figures that cannot see each other."""

import math

import numpy as np

from rules.engine.position import Fighter
from rules.ground.ground import Cover, Line
from rules.ground.survey import Survey
from rules.maps.field import Field
from rules.maps.terrain import Piece

_SAMPLES_AN_INCH = 4


def line_through(survey: Survey, shooter: Fighter, target: Fighter, inches: float) -> Line | None:
    """The line through walls or woods, if either figure is that near to ground the other sees."""
    field, start, end = survey.field, survey.node(shooter), survey.node(target)

    def nearly_seen(node: int, eye: int) -> bool:
        return bool(field.sight.outlook(eye).seen[field.ranges_from(node) <= inches].any())

    if survey.sees(start, end) or not (nearly_seen(start, end) or nearly_seen(end, start)):
        return None
    screens = [(f, survey.node(f)) for f in survey.position.standing() if f.blocks_sight]
    if _through_rock(field, start, end) or survey.between(start, end, screens):
        return None
    return Line(
        range=field.apart(start, end),
        cover=Cover.BLIND,
        shooter_cover=Cover.BLIND,
        behind=survey.has_back_to(target, start),
        turned=survey.has_back_to(shooter, end),
        vantage=field.on_roof(start) and not field.on_roof(end),
    )


def _through_rock(field: Field, start: int, end: int) -> bool:
    if Piece.CLIFF not in field.pieces:
        return False
    samples = math.ceil(field.apart(start, end) * _SAMPLES_AN_INCH)
    points = np.linspace(field.centres[start], field.centres[end], samples).tolist()
    return any(field.pieces[field.nearest(x, y)] is Piece.CLIFF for x, y in points)
