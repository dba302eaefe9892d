"""The limits of an imported map, and the starting places that Faro picks on one."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from rules.errors import InvalidInputError
from rules.maps.compiled import LARGEST, CompiledMap, Landmark
from rules.maps.field import Field
from rules.maps.squares import sides_of
from rules.maps.terrain import TABLES
from rules.maps.vetting import FEWEST_SQUARES

LARGEST_FILE = 25 * 2**20
MOST_SEGMENTS = 5000
MOST_AREAS = 2000
LONGEST_WALLS = 10_000
"""In squares, all together. Long walls that cross each other cost far more than their number."""
SMALLEST = 4
_FURTHEST_APART = 32
"""The sides start no further apart than this, however large the map."""
_ENCLOSED = 3
"""What a square counts for if it is walled in or has doors, beside one of the void outside."""


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise InvalidInputError(
            f"That file is {size / 2**20:,.1f} MiB, and a map can be {LARGEST_FILE // 2**20} MiB. "
            "Export it at fewer pixels to the square; 70 is plenty."
        )


def table_for(across: float, down: float) -> tuple[int, int]:
    """The whole squares of a picture that spans so many. Raises InvalidInputError."""
    width, height = (math.floor(side + 0.5) for side in (across, down))
    if min(width, height) < SMALLEST or max(width, height) > LARGEST:
        raise InvalidInputError(
            f"That map is {width:,} by {height:,} squares, and each side must be from {SMALLEST} "
            f"to {LARGEST}. Crop it, or give it another width."
        )
    return width, height


def check_segments(count: int) -> None:
    if count > MOST_SEGMENTS:
        raise InvalidInputError(
            f"That map has {count:,} segments of wall, and Faro takes {MOST_SEGMENTS:,}. "
            "Use a part of it, or simpler walls."
        )


def check_walls(compiled: CompiledMap) -> None:
    """Refuse a map that would be too slow to measure on. Raises InvalidInputError."""
    walls = compiled.walls
    segments = walls.segments + walls.doors + walls.windows
    outlines = sum(area.at.polygon.length for area in compiled.areas)
    length = outlines + sum(math.dist(*segment) for segment in segments)
    for count, most, what in (
        (length, LONGEST_WALLS, "squares of walls and outlines"),
        (len(compiled.areas), MOST_AREAS, "pieces"),
    ):
        if count > most:
            raise InvalidInputError(
                f"That map has {count:,.0f} {what}, and Faro takes {most:,}. Remove some."
            )


def with_starts(compiled: CompiledMap, anchor: Landmark | None = None) -> CompiledMap:
    """A map whose landmarks can all reach each other, and whose sides both have a start.

    Those that are cut off from the `anchor`, or else from the map's main part, are dropped or
    picked again. Raises InvalidInputError.
    """
    field = Field(compiled, TABLES)
    parts = list(_parts(field))
    held = {name: field.landmark(name) for name in compiled.landmarks}
    if anchor:
        part = next((part for part in parts if held[anchor] in part), set())
        if len(part) < FEWEST_SQUARES:
            raise InvalidInputError(
                f"Nobody can stand on {compiled.landmarks[anchor]} and walk to {FEWEST_SQUARES} "
                "other squares. Pick another, or mark a door first."
            )
    else:
        roomy = [part for part in parts if len(part) >= FEWEST_SQUARES]
        if not roomy:
            raise InvalidInputError(
                f"A fight needs {FEWEST_SQUARES} open squares that are joined, and that map would "
                f"have {max(map(len, parts), default=0)}. Give it more room, or some doors."
            )
        part = max(roomy, key=lambda p: (len(p.intersection(held.values())), _appeal(field, p)))
    kept = {name: node for name, node in held.items() if node in part}
    for name, way in ((Landmark.WEST, -1), (Landmark.EAST, 1)):
        if name not in kept:
            kept[name] = _start(field, part - set(kept.values()), way)
    return replace(compiled, landmarks={n: field.squares[kept[n]] for n in Landmark if n in kept})


def _parts(field: Field) -> Iterator[set[int]]:
    """The squares of the ground, in groups within which figures can walk."""
    left = set(field.standable)
    while left:
        part = left.intersection(field.paths.reach(min(left), math.inf).costs)
        left -= part
        yield part


def _appeal(field: Field, part: set[int]) -> int:
    squares = {field.squares[node] for node in part}
    has_a_door = any(squares.issuperset(door.sides()) for door in field.compiled.walls.doors)
    return len(part) * (_ENCLOSED if has_a_door or not any(map(field.on_edge, part)) else 1)


def _start(field: Field, part: set[int], way: int) -> int:
    """A square with room round it at one end of a part, or at one corner if that is narrow."""
    nodes = sorted(part)
    centres = field.centres[nodes]
    low, high = centres.min(axis=0), centres.max(axis=0)
    across, down = high - low
    reach = np.minimum([across, down * (down > 1.5 * across)], _FURTHEST_APART) / 2
    wanted = (low + high) / 2 + way * np.maximum(reach - 1, 0)
    whole = field.compiled.whole

    def crampedness(node: int) -> int:
        beside = filter(whole.holds, sides_of(field.squares[node]))
        return 4 - sum(field.under(square) in part for square in beside)

    gaps = np.hypot(*(centres - wanted).T)
    return min(zip(gaps + [0.6 * crampedness(node) for node in nodes], nodes, strict=True))[1]
