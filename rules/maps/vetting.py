"""Checks on a compiled map, whatever its format."""

import math
from collections.abc import Iterator

from rules.errors import InvalidInputError
from rules.maps.compiled import Building, CompiledMap, Landmark
from rules.maps.field import Field
from rules.maps.terrain import WAYS, Piece
from rules.toml_files import faulty

FEWEST_SQUARES = 40


def check_that_it_connects(field: Field) -> None:
    """Refuse a map that could not be played. Raises InvalidInputError."""
    walk = field.paths.distances(field.landmark(Landmark.WEST))
    for name in field.compiled.landmarks:
        if not math.isfinite(walk[node := field.landmark(name)]):
            said = f"nobody can walk to {field.names[node]} from west. Add a door, or clear a way."
            raise faulty("map", {f"landmarks.{name}": said})
    if sum(math.isfinite(walk[node]) for node in field.standable) < FEWEST_SQUARES:
        raise InvalidInputError(f"That map needs {FEWEST_SQUARES} open squares. Clear some.")


def check_sense(field: Field) -> None:
    """Refuse a map that could be played, but not as its maker meant. Raises InvalidInputError.

    Only a new map is checked, so that one that is stored already still opens.
    """
    for fault in _faults(field):
        raise faulty("map", {"": fault})


def _faults(field: Field) -> Iterator[str]:
    compiled = field.compiled
    if not compiled.name.isprintable() and not any(map(str.isalnum, compiled.name)):
        yield "name: nothing in it can be seen; give it a word or two"
    for name, square in compiled.landmarks.items():
        if name is not Landmark.WEST and square == compiled.landmarks[Landmark.WEST]:
            yield f"landmarks.{name}: the other side starts on {square}, at west; move one of them"
    for building in compiled.buildings:
        faults = (
            _on_mesa(compiled, building) if building.kind == "mesa" else _ways_in(field, building)
        )
        yield from (f"building {building.name}: {fault}" for fault in faults)


def _on_mesa(compiled: CompiledMap, mesa: Building) -> Iterator[str]:
    if mesa.walls.doors or mesa.walls.windows:
        yield "a mesa is solid rock; remove its doors and windows, or change its kind"
    for piece, shape in compiled.placed():
        if piece not in (*WAYS, Piece.CLIFF) and any(map(mesa.at.holds, shape.squares)):
            yield f"a mesa is solid rock; move the {piece.noun} at {shape.block} off it"


def _ways_in(field: Field, building: Building) -> Iterator[str]:
    for square in building.at_doors:
        if square in building.at_windows:
            yield f"{square} is both a door and a window; make it one"
    walk = field.paths.distances(field.landmark(Landmark.WEST))
    floor = [square for square in building.at.squares if field.under(square) in field.standable]
    room = [square for square in floor if square not in building.at_doors] or floor
    if building.at_doors and not any(math.isfinite(walk[field.under(square)]) for square in room):
        doors = " or ".join(map(str, building.at_doors))
        yield f"nobody can walk in by the door at {doors}; clear a way to it and through it"
