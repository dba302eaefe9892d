"""Reads a Universal VTT file, as Dungeondraft and other map makers export it.

The format has only walls, outlines of objects, and portals. What each stands for is a guess, which
the uploader is shown and can correct.
"""

import binascii
import json
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

import numpy as np
import shapely
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from rules.errors import InvalidInputError
from rules.maps.compiled import Area, CompiledMap, Walls
from rules.maps.doorways import passable
from rules.maps.importing import MOST_SEGMENTS, check_segments, check_walls, table_for
from rules.maps.shapes import Segment, Shape, segments_in
from rules.maps.terrain import Piece
from rules.names import echo

_MOST_VALUES = 40 * MOST_SEGMENTS
_WIDEST_WINDOW = 0.9
"""Dungeondraft's windows are open, and about 0.78 wide. Arkenforge's open doors are wider."""
_SMALLEST_OBJECT, _LARGEST_OBJECT = 0.1, 9
"""In squares. Any larger outline is taken for walls, as Arkenforge lists those among objects."""
_FINEST = 0.03
"""A wall's smaller wrinkles are smoothed away, since a cave can have thousands."""
_ADVICE = "Export it again, as Universal VTT."

_Squares = Annotated[float, Field(ge=-1e5, le=1e5, strict=True)]
_NoneIsEmpty = BeforeValidator(lambda given: given or [])


class _Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, hide_input_in_errors=True)


class _Point(_Part):
    x: _Squares
    y: _Squares


_Line = Annotated[list[_Point], Field(fail_fast=True)]
_Lines = Annotated[list[_Line], Field(fail_fast=True), _NoneIsEmpty]


class _Resolution(_Part):
    map_origin: _Point = _Point(x=0, y=0)
    map_size: _Point


class _Portal(_Part):
    bounds: Annotated[_Line, Field(min_length=2, max_length=2)]
    closed: bool = True


class _File(_Part):
    resolution: _Resolution
    line_of_sight: _Lines = []
    objects_line_of_sight: _Lines = []
    portals: Annotated[list[_Portal], Field(fail_fast=True), _NoneIsEmpty] = []
    image: str | None = None


@dataclass(frozen=True, slots=True)
class Export:
    """A file's map, which has no landmarks yet, and its picture as a file."""

    compiled: CompiledMap
    picture: bytes
    extent: tuple[float, float]
    """The squares that the picture spans, which need not be whole."""


def is_vtt(content: bytes) -> bool:
    """Whether a file starts as JSON does, in any of its encodings."""
    return content[:400].lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"{")


def read(content: bytes, name: str) -> Export:
    """Raises InvalidInputError."""
    file = _parse(content)
    drawn = (*file.line_of_sight, *file.objects_line_of_sight)
    check_segments(sum(max(len(line) - 1, 1) for line in drawn) + len(file.portals))
    origin, size = file.resolution.map_origin, file.resolution.map_size
    width, height = table_for(size.x, size.y)
    table = shapely.box(-1, -1, width + 1, height + 1)

    def placed(lines: Iterable[list[_Point]]) -> list[shapely.LineString]:
        points = ([(p.x - origin.x, p.y - origin.y) for p in line] for line in lines)
        return [shapely.LineString(line) for line in points if len(line) > 1]

    doors, windows = list[Segment](), list[Segment]()
    for portal in file.portals:
        (line,) = placed([portal.bounds])
        is_window = not portal.closed and line.length < _WIDEST_WINDOW
        (windows if is_window else doors).extend(_on(table, [line]))
    outlines = placed(file.objects_line_of_sight)
    openings = shapely.MultiLineString(doors + windows)
    shapely.prepare(openings)
    objects = [_is_an_object(outline, openings) for outline in outlines]
    lines = [line for line, is_one in zip(outlines, objects, strict=True) if not is_one]
    solids = [line for line, is_one in zip(outlines, objects, strict=True) if is_one]
    walls = Walls(
        _on(table, placed(file.line_of_sight) + lines), tuple(map(passable, doors)), tuple(windows)
    )
    areas = (Area(Piece.OBSTACLE, s) for solid in solids for s in _footprint(solid, table))
    compiled = CompiledMap(name, width, height, {}, walls, areas=tuple(areas))
    check_walls(compiled)
    return Export(compiled, _picture(file.image or ""), (size.x, size.y))


def _parse(content: bytes) -> _File:
    if (values := content.count(b",") + content.count(b"[")) > _MOST_VALUES:
        raise InvalidInputError(
            f"That map has about {values // 2:,} points of walls and lights, and Faro takes "
            f"{MOST_SEGMENTS:,} segments of wall. Export a part of it, or simpler walls."
        )
    try:
        return _File.model_validate(json.loads(content))
    except ValidationError as error:
        first = error.errors()[0]
        fault = f"{echo('.'.join(map(str, first['loc'])))}: {first['msg'].lower()}"
    except RecursionError:
        fault = "it nests too deeply"
    except ValueError as error:
        fault = f"its JSON is damaged or cut short: {error}"
    raise InvalidInputError(
        f"Faro cannot read that map of {len(content):,} bytes ({fault[:200]}). {_ADVICE}"
    )


def _picture(encoded: str) -> bytes:
    try:
        return binascii.a2b_base64(encoded.rpartition(",")[2])  # It may be a data URI.
    except ValueError:
        raise InvalidInputError(
            f"That map's picture, of {len(encoded):,} characters, is damaged. {_ADVICE}"
        ) from None


def _on(table: shapely.Polygon, lines: list[shapely.LineString]) -> tuple[Segment, ...]:
    smoothed = shapely.simplify(np.array(lines, dtype=object), _FINEST)
    parts = shapely.clip_by_rect(smoothed, *table.bounds)
    return tuple(dict.fromkeys(segment for part in parts for segment in segments_in(part)))


def _is_an_object(outline: shapely.LineString, openings: shapely.Geometry) -> bool:
    """Whether it closes round something small, which has no door or window."""
    first, *others, last = outline.coords
    is_closed = len(others) > 1 and math.dist(first, last) < min(0.5, outline.length / 4)
    is_small = outline.convex_hull.area <= _LARGEST_OBJECT
    return is_closed and is_small and not shapely.dwithin(openings, outline, 0.1)


def _footprint(outline: shapely.LineString, table: shapely.Polygon) -> list[Shape]:
    """The ground that an object covers, or none if it is too small to hide behind."""
    hull = outline.convex_hull.simplify(_FINEST)
    return Shape.all_in(hull & table) if hull.area >= _SMALLEST_OBJECT else []
