"""The shapes of a map's buildings, for Shapely."""

from collections.abc import Iterable

import shapely
from shapely import Geometry

from rules.maps.spec import Building
from rules.maps.squares import Square

_HALF_THICKNESS = 0.08
DOOR, WINDOW = 0.86, 0.7


def opening(building: Building, square: Square, width: float) -> Geometry:
    """The gap in the wall beside a square."""
    (outside,) = building.at.outsides(square)
    x, y = (square.x + outside.x + 1) / 2, (square.y + outside.y + 1) / 2
    across, down = (width / 2, 0.1) if outside.x == square.x else (0.1, width / 2)
    return shapely.box(x - across, y - down, x + across, y + down)


def walls(building: Building, *, glazed: bool) -> Geometry:
    """What stops sight, or if the windows are `glazed`, what stops movement."""
    block = shapely.box(*building.at.bounds)
    if building.kind == "mesa":
        return block
    gaps = [opening(building, square, DOOR) for square in building.doors]
    gaps += [] if glazed else [opening(building, square, WINDOW) for square in building.windows]
    ring = block.exterior.buffer(_HALF_THICKNESS, join_style="mitre")
    return ring.difference(shapely.union_all(gaps)) if gaps else ring


def merged(shapes: Iterable[Geometry]) -> Geometry:
    """One shape, prepared for many tests."""
    whole = shapely.union_all([shapely.Polygon(), *shapes])
    shapely.prepare(whole)
    return whole
