"""What a line crosses, thing by thing, for games that roll for each."""

from dataclasses import dataclass

import numpy as np
import shapely

from rules.maps.caching import remembered
from rules.maps.layout import Layout
from rules.maps.sight import Sight
from rules.maps.terrain import CROPS, LOW, Piece

_AT_THE_ELBOW = 1
_GRAZE = 0.05
"""A line that cuts no deeper than this into a corner passes it by."""


@dataclass(frozen=True, slots=True)
class Crossing:
    """What lies between an eye and a figure, but for whatever the eye is right behind."""

    low: tuple[Piece, ...] = ()
    """Nearest to the eye first."""
    window: bool = False
    masonry: bool = False
    """A corner, a doorpost or a parapet hides part of the figure."""
    crops: float = 0
    """In inches."""


class Obstacles:
    def __init__(self, layout: Layout, sight: Sight) -> None:
        self._layout, self._sight = layout, sight
        low = [area for area in layout.compiled.areas if area.piece in LOW]
        self._pieces = [area.piece for area in low]
        self._low = shapely.STRtree([area.at.polygon.buffer(-_GRAZE) for area in low])
        self._crops = layout.compiled.shapes(CROPS)
        self._windows = shapely.STRtree(list(layout.compiled.window_gaps()))

    @remembered
    def between(self, eye: int, other: int) -> Crossing:
        """For two nodes that are in sight of each other."""
        layout = self._layout
        parapet = layout.on_roof(other) and layout.buildings[other] is not layout.buildings[eye]
        if layout.on_roof(eye) and layout.on_roof(other):
            return Crossing(masonry=parapet)
        lines, here = self._sight.lines(eye, other), shapely.Point(layout.centres[eye])
        crossed = self._low.query(lines.middle, predicate="intersects")
        gaps = shapely.distance(here, self._low.geometries[crossed])
        low = [self._pieces[crossed[at]] for at in np.argsort(gaps) if gaps[at] > _AT_THE_ELBOW]
        _, windows = self._windows.query(lines.clear, predicate="intersects")
        window = any(shapely.distance(here, self._windows.geometries[windows]) > _AT_THE_ELBOW)
        crops = sum(shape.inches_of(lines.middle).item() for shape in self._crops)
        masonry = parapet or (lines.screened and not window)
        return Crossing(tuple(low), window, masonry, round(crops, 6))
