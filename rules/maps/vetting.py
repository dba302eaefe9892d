"""Checks that a new map must pass. A map that is stored already opens without them."""

import math
import re
from collections.abc import Iterator

from rules.errors import InvalidInputError
from rules.maps.field import Field
from rules.maps.spec import Building, Landmark, MapSpec
from rules.maps.terrain import Piece

MOST_NESTING = 8
LONGEST_WORD = 100

_TEXT = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)
"""TOML's four kinds of string, and its comments."""
_LONG_KEY = re.compile(rf"(?:\.[^.,=\n]*){{{MOST_NESTING}}}")
_LONG_WORD = re.compile(rf"\b\w{{{LONGEST_WORD + 1}}}")
_BRACKET = re.compile(r"[\[\]{}]")


def check_shape(text: str) -> None:
    """Refuse TOML that no map needs and that is dear to parse. Raises InvalidInputError.

    tomllib's memory grows with the square of a dotted key's length.
    """
    bare = _TEXT.sub(lambda found: " " + "\n" * found[0].count("\n"), text)
    for found, fault in (
        (_LONG_KEY.search(bare) or _deep_bracket(bare), "nests too deeply"),
        (_LONG_WORD.search(bare), "has too long a number or key"),
    ):
        if found:
            line = bare.count("\n", 0, found.start()) + 1
            raise InvalidInputError(f"That map {fault} at line {line}. Start from one of Faro's.")


def _deep_bracket(bare: str) -> re.Match[str] | None:
    depth = 0
    for found in _BRACKET.finditer(bare):
        depth += 1 if found[0] in "[{" else -1
        if depth > MOST_NESTING:
            return found
    return None


def check_sense(field: Field) -> None:
    """Refuse a map that could be played, but not as its maker meant. Raises InvalidInputError."""
    for fault in _faults(field):
        raise InvalidInputError(f"That map has a fault. {fault}.")


def _faults(field: Field) -> Iterator[str]:
    plan = field.plan
    if not plan.name.isprintable() and not any(map(str.isalnum, plan.name)):
        yield "name: nothing in it can be seen; give it a word or two"
    for name, square in plan.landmarks.items():
        if name is not Landmark.WEST and square == plan.landmarks[Landmark.WEST]:
            yield f"landmarks.{name}: the other side starts on {square}, at west; move one of them"
    for building in plan.buildings:
        faults = _on_mesa(plan, building) if building.kind == "mesa" else _ways_in(field, building)
        yield from (f"building {building.name}: {fault}" for fault in faults)


def _on_mesa(plan: MapSpec, mesa: Building) -> Iterator[str]:
    if mesa.doors or mesa.windows:
        yield "a mesa is solid rock; remove its doors and windows, or change its kind"
    for piece, block in plan.placed():
        if piece not in (Piece.ROAD, Piece.CLIFF) and any(map(mesa.at.holds, block.squares())):
            yield f"a mesa is solid rock; move the {piece.noun} at {block} off it"


def _ways_in(field: Field, building: Building) -> Iterator[str]:
    for square in building.doors:
        if square in building.windows:
            yield f"{square} is both a door and a window; make it one"
    walk = field.paths.distances(field.landmark(Landmark.WEST))
    floor = [square for square in building.at.squares() if field.under(square) in field.standable]
    room = [square for square in floor if square not in building.doors] or floor
    if building.doors and not any(math.isfinite(walk[field.under(square)]) for square in room):
        doors = " or ".join(map(str, building.doors))
        yield f"nobody can walk in by the door at {doors}; clear a way to it and through it"
