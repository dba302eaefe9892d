"""Changes to an imported map, which its uploader makes by naming squares."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

import shapely

from rules.errors import InvalidInputError
from rules.maps.compiled import DOOR, WINDOW, Area, CompiledMap, Landmark, Walls
from rules.maps.doorways import passable
from rules.maps.importing import check_segments, check_walls, with_starts
from rules.maps.shapes import Segment, Shape, segments_in
from rules.maps.squares import Block, Square, sides_of
from rules.maps.terrain import LOW, Piece
from rules.names import echo, narrowed

_JOINED = re.compile(r"(?<=\d)\s*(?:[:–—-]|\.\.+|\bto\b)\s*(?=[^\W\d])", re.IGNORECASE)
_SPACED = re.compile(r"(?<=[^\W\d])[\s-]+(?=\d)")
_BETWEEN = re.compile(r"(?:[\s,;]|\band\b)+", re.IGNORECASE)
_TOUCHING = 0.15
_BESIDE = 0.75
"""How far a wall may be from the centre of a square that is named for an opening in it."""


class WallMark(StrEnum):
    ROUND = "round"
    NORTH = "north-side"
    EAST = "east-side"
    SOUTH = "south-side"
    WEST = "west-side"
    STRAIGHT = "straight"
    DOOR = "door"
    WINDOW = "window"


class Erasure(StrEnum):
    WALLS = "no-walls"
    OPENINGS = "no-openings"
    COVER = "no-cover"
    TERRAIN = "no-terrain"


Mark = WallMark | Erasure | Piece | Landmark
_SIDES = (WallMark.NORTH, WallMark.EAST, WallMark.SOUTH, WallMark.WEST)


class Span(NamedTuple):
    """Two squares as they were typed, which are the same if only one was."""

    start: Square
    end: Square

    @property
    def block(self) -> Block:
        return Block.around(self)


def read_spans(typed: str, whole: Block) -> list[Span]:
    """Squares and blocks, such as `C3, D5:F8`. Raises InvalidInputError."""
    spans = []
    for word in filter(None, _BETWEEN.split(_SPACED.sub("", _JOINED.sub(":", narrowed(typed))))):
        ends = [Square.parse(end) for end in word.split(":")]
        if len(ends) > 2:
            raise InvalidInputError(f"“{echo(word)}” has too many corners. Give two, as in C3:F8.")
        if off := [square for square in ends if not whole.holds(square)]:
            raise InvalidInputError(f"{off[0]} is off the map. Pick from {whole}.")
        spans.append(Span(ends[0], ends[-1]))
    if not spans:
        raise InvalidInputError("Name a square or a block, as in C3 or D5:F8.")
    return spans


def marked(compiled: CompiledMap, mark: Mark, typed: str) -> CompiledMap:
    """A map with a mark on some squares. Raises InvalidInputError if it could not be played."""
    spans = read_spans(typed, compiled.whole)
    if isinstance(mark, Landmark):
        return _with_landmark(compiled, mark, spans)
    for span in spans:
        if isinstance(mark, Piece) or mark in (Erasure.COVER, Erasure.TERRAIN):
            compiled = replace(compiled, areas=tuple(_areas(compiled, mark, span.block)))
        else:
            compiled = replace(compiled, walls=_walls(compiled.walls, mark, span))
    walls = compiled.walls
    check_segments(len(walls.segments + walls.doors + walls.windows))
    check_walls(compiled)
    return with_starts(compiled)


def _with_landmark(compiled: CompiledMap, name: Landmark, spans: list[Span]) -> CompiledMap:
    square = spans[0].start
    if spans != [(square, square)]:
        raise InvalidInputError("A landmark is one square. Name only that, as in K12.")
    others = {other: at for other, at in compiled.landmarks.items() if at != square}
    changed = replace(compiled, landmarks=others | {name: square})
    if name in (Landmark.WEST, Landmark.EAST):
        return with_starts(changed, name)
    changed = with_starts(changed)
    if name not in changed.landmarks:
        raise InvalidInputError(f"Nobody can walk to {square}. Pick another, or mark a door first.")
    return changed


def _areas(compiled: CompiledMap, mark: Mark, block: Block) -> Iterator[Area]:
    """A map's areas after a mark. New cover replaces cover, and new terrain replaces terrain."""
    is_cover = mark in LOW or mark is Erasure.COVER
    left, top, right, bottom = block.bounds
    hole = shapely.box(*block.bounds)
    # A shape cannot have a hole, so what is left is cut into the parts on each side of one.
    west, north, east, south = compiled.whole.bounds
    sides = [
        shapely.box(west, north, east, top),
        shapely.box(west, bottom, east, south),
        shapely.box(west, top, left, bottom),
        shapely.box(right, top, east, bottom),
    ]
    for area in compiled.areas:
        outline = area.at.polygon
        if (area.piece in LOW) == is_cover and (outline & hole).area:
            # An object that was imported has no parts worth keeping.
            remains = [] if area.piece is Piece.OBSTACLE and not area.at.fills_its_block else sides
            yield from (
                Area(area.piece, s) for side in remains for s in Shape.all_in(outline & side)
            )
        else:
            yield area
    if isinstance(mark, Piece):
        yield Area(mark, Shape.of(block))


def _walls(walls: Walls, mark: Mark, span: Span) -> Walls:
    shape = Shape.of(span.block)
    near = shape.polygon.buffer(_TOUCHING, join_style="mitre")
    if mark in (WallMark.DOOR, WallMark.WINDOW):
        return _with_opening(walls, span, is_door=mark is WallMark.DOOR)
    if mark is Erasure.WALLS:
        return _without(walls, near)
    if mark is Erasure.OPENINGS:
        kept, gone = _apart(walls, lambda opening: _middle(opening).within(near))
        return replace(kept, segments=kept.segments + gone)
    if mark is WallMark.STRAIGHT:
        if span.start == span.end:
            raise InvalidInputError(f"Give both ends of the wall, as in {span.start}:K12.")
        new: Iterable[Segment] = [Segment(*((x + 0.5, y + 0.5) for x, y in span))]
    else:
        sides = zip(_SIDES, shape.edges, strict=True)
        new = [edge for side, edge in sides if mark in (side, WallMark.ROUND)]
    return replace(walls, segments=tuple(dict.fromkeys([*walls.segments, *new])))


def _without(walls: Walls, region: shapely.Polygon) -> Walls:
    kept, _ = _apart(walls, lambda opening: _middle(opening).within(region))
    lines = map(shapely.LineString, walls.segments)
    remains = (segments_in(line - region) for line in lines)
    return replace(kept, segments=tuple(segment for parts in remains for segment in parts))


def _with_opening(walls: Walls, span: Span, is_door: bool) -> Walls:
    """An opening between two squares, or in the one wall by a square. It replaces any there."""
    width = DOOR if is_door else WINDOW
    if span.end in sides_of(span.start):
        new = Segment.between(*span, width)
    elif span.start == span.end:
        new = _in_the_wall_by(walls, span.start, width)
    else:
        raise InvalidInputError(
            f"{span.start} and {span.end} are not side by side. Name the square beside the "
            "opening, or the two on either side of it."
        )
    walls, gone = _apart(walls, lambda old: shapely.LineString(old).distance(_middle(new)) < 0.3)
    walls = replace(walls, segments=walls.segments + gone)
    new = gone[0] if gone else new
    if is_door:
        return replace(walls, doors=(*walls.doors, passable(new)))
    return replace(walls, windows=(*walls.windows, new))


def _in_the_wall_by(walls: Walls, square: Square, width: float) -> Segment:
    centre = shapely.Point(square.x + 0.5, square.y + 0.5)
    lines = map(shapely.LineString, (*walls.doors, *walls.windows, *walls.segments))
    near = [line for line in lines if line.distance(centre) <= _BESIDE]
    near.sort(key=centre.distance)
    feet = [line.interpolate(line.project(centre)) for line in near]
    if not near or any(foot.distance(feet[0]) > 0.65 for foot in feet):
        beside = sides_of(square)[1 if square.x == 0 else 3]
        raise InvalidInputError(
            f"{square} has {'more than one wall' if near else 'no wall'} beside it. Name the two "
            f"squares on either side of the opening, as in {beside}:{square}."
        )
    start, end = (complex(*point) for point in near[0].coords)
    half, foot = (end - start) / abs(end - start) * width / 2, complex(feet[0].x, feet[0].y)
    return Segment.joining(foot - half, foot + half)


def _apart(walls: Walls, goes: Callable[[Segment], bool]) -> tuple[Walls, tuple[Segment, ...]]:
    """Some walls without some of their openings, and those openings."""
    gone = tuple(filter(goes, walls.doors + walls.windows))
    doors, windows = (
        tuple(s for s in each if s not in gone) for each in (walls.doors, walls.windows)
    )
    return replace(walls, doors=doors, windows=windows), gone


def _middle(segment: Segment) -> shapely.Point:
    return shapely.LineString(segment).centroid
