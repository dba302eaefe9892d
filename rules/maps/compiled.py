"""A map as walls, openings and tagged areas, whatever file it came from.

Everything that measures or draws a map reads this alone. A reader sees to it that
buildings, ladders and landmarks are on the map, and that no two buildings overlap. Walls and areas
may run off the edge. Where areas overlap, the one that is `placed` later counts.

Charts store these classes as they are, so a change to a field needs an upgrader there.
"""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

import shapely

from rules.maps.shapes import Segment, Shape, merged
from rules.maps.squares import Block, Square, sides_of
from rules.maps.terrain import LOW, WAYS, Piece

BuildingKind = Literal["house", "saloon", "barn", "adobe", "car", "mine", "mesa"]
Surface = Literal["dust", "grass", "rock"]

LARGEST = 64
"""The most squares on a side."""
DOOR, WINDOW = 0.86, 0.7
"""Their usual widths, in inches."""
_HALF_A_WALL = 0.08
_HALF_AN_OPENING = 0.1
"""An opening is thicker than its wall, so that it cuts right through."""


class Landmark(StrEnum):
    """Where scenarios put things. Every map has the first two."""

    WEST = "west"
    EAST = "east"
    VAULT = "vault"
    CELL = "cell"
    AMBUSH = "ambush"


class Area(NamedTuple):
    """A shape that is tagged with a kind of terrain."""

    piece: Piece
    at: Shape


@dataclass(frozen=True)
class Walls:
    """Some walls and their openings. An opening may lie along a segment, or span a gap."""

    segments: tuple[Segment, ...] = ()
    doors: tuple[Segment, ...] = ()
    windows: tuple[Segment, ...] = ()

    def solid(self, *, glazed: bool) -> shapely.Geometry:
        """What stops sight, or if the windows are `glazed`, what stops movement."""
        standing = self.segments + self.windows if glazed else self.segments
        gaps = self.doors if glazed else self.doors + self.windows
        whole = merged(shapely.Polygon(s.strip(_HALF_A_WALL, _HALF_A_WALL)) for s in standing)
        return shapely.difference(whole, merged(map(_gap, gaps)))


@dataclass(frozen=True)
class Building:
    """A named area with walls of its own. A mesa is rock all through, with only a top."""

    name: str
    at: Shape
    kind: BuildingKind = "house"
    walls: Walls = Walls()
    ladders: tuple[Square, ...] = ()
    """The squares beside it where they stand. Without any, its roof is out of play."""
    sign: Block | None = None
    """The row of squares where its name is shown, if it has a signboard."""

    @cached_property
    def at_doors(self) -> list[Square]:
        """The square just inside each door."""
        return [s for door in self.walls.doors for s in door.sides() if self.at.holds(s)]

    @cached_property
    def at_windows(self) -> list[Square]:
        return [s for window in self.walls.windows for s in window.sides() if self.at.holds(s)]

    def top_of(self, ladder: Square) -> Square:
        """The square of the roof that a ladder leads to."""
        return next(filter(self.at.holds, sides_of(ladder)))


@dataclass(frozen=True)
class CompiledMap:
    """All that is on a map. Its size is in squares, and a square is an inch."""

    name: str
    width: int
    height: int
    landmarks: Mapping[Landmark, Square]
    walls: Walls = Walls()
    """Those that belong to no building."""
    buildings: tuple[Building, ...] = ()
    areas: tuple[Area, ...] = ()
    surface: Surface = "dust"
    picture: str = ""
    """The hash of a picture to show in place of Faro's own."""
    key: str = ""
    """What a generated map is asked for by, such as `town-7`."""

    @cached_property
    def whole(self) -> Block:
        return Block(Square(0, 0), Square(self.width - 1, self.height - 1))

    def placed(self) -> list[Area]:
        """Every area, with roads and rails first and cover last, since that stands on the rest."""
        return sorted(self.areas, key=lambda area: (area.piece not in WAYS, area.piece in LOW))

    def shapes(self, kinds: Set[Piece]) -> list[Shape]:
        return [shape for piece, shape in self.areas if piece in kinds]

    def solids(self, *, glazed: bool) -> Iterator[tuple[shapely.Geometry, Building | None]]:
        """All the walls and rock, each part with the building that it belongs to."""
        yield self.walls.solid(glazed=glazed), None
        yield from ((cliff.polygon, None) for cliff in self.shapes({Piece.CLIFF}))
        for b in self.buildings:
            yield b.at.polygon if b.kind == "mesa" else b.walls.solid(glazed=glazed), b

    def window_gaps(self) -> Iterator[shapely.Polygon]:
        for walls in (self.walls, *(building.walls for building in self.buildings)):
            yield from map(_gap, walls.windows)


def _gap(opening: Segment) -> shapely.Polygon:
    return shapely.Polygon(opening.strip(_HALF_AN_OPENING))
