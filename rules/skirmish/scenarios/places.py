"""The places that a scenario names, and where they are on a map."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from rules.errors import InvalidInputError
from rules.maps.caching import remembered
from rules.maps.compiled import Landmark
from rules.maps.field import Field
from rules.maps.squares import Block, Square
from rules.names import find, fold, matching
from rules.skirmish.scenarios.schema import bare_name

_COMPASS = {"north": (0.5, 0.0), "south": (0.5, 1.0), "middle": (0.5, 0.5)}
"""Places that every map has, each as shares of its width and its height."""
_ENDS = ("west", "east", "north", "south")


@dataclass(frozen=True, slots=True)
class Place:
    """Some nodes of a map."""

    nodes: frozenset[int]
    middle: int
    """The one nearest its middle on which a figure can stand."""
    there: frozenset[int]
    """Those on it or next to it."""


def locate(field: Field, named: Mapping[str, str], place: str) -> Place:
    """Where a place is. `named` are a scenario's own. Raises InvalidInputError."""
    return _locate(field, named.get(place, place))


def spelling(field: Field | None, named: Mapping[str, str], typed: str) -> str:
    """The name of the place that is meant. With no map, any word will do.

    Raises InvalidInputError, with the nearest name.
    """
    known = [*named, *(names_on(field) if field else ())]
    if exact := [name for name in known if bare_name(name) == bare_name(typed)]:
        return exact[0]
    if block := as_block(typed):
        return str(block)
    if field is None and not matching(typed, known, lambda name: (name,)):
        return typed
    return find(typed, known, lambda name: (name,), "place")


def as_block(place: str) -> Block | None:
    try:
        return Block.parse(place)
    except InvalidInputError:
        return None


def place_words(place: str) -> str:
    """A place as a sentence names it."""
    if place in _ENDS:
        return f"the {place} end"
    return place if as_block(place) or bare_name(place) != fold(place) else f"the {place}"


def nearest_open(field: Field, x: float, y: float, indoors: bool = False) -> int:
    """The node nearest to a point, of those on the ground that can be walked to."""
    return min(
        _open_nodes(field),
        key=lambda n: (bool(field.buildings[n]) != indoors, math.dist(field.centres[n], (x, y))),
    )


def names_on(field: Field) -> list[str]:
    buildings = field.compiled.buildings
    names = [*map(str, field.compiled.landmarks), *_COMPASS, *(b.name for b in buildings)]
    has_a_saloon = any(building.kind == "saloon" for building in buildings)
    return names + ["saloon"] * (has_a_saloon and "saloon" not in map(fold, names))


@remembered
def _open_nodes(field: Field) -> list[int]:
    walk = field.paths.distances(field.landmark(Landmark.WEST))
    return [n for n in sorted(field.standable) if math.isfinite(walk[n]) and not field.on_roof(n)]


@remembered
def _locate(field: Field, typed: str) -> Place:
    compiled, name = field.compiled, spelling(field, {}, typed)
    if name in compiled.landmarks:
        return _covering(field, name, [compiled.landmarks[Landmark(name)]])
    if name in _COMPASS:
        across, down = _COMPASS[name]
        node = nearest_open(field, across * compiled.width, down * compiled.height)
        return _covering(field, name, [field.squares[node]])
    for building in sorted(compiled.buildings, key=lambda each: each.name != name):
        if name in (building.name, building.kind):
            return _covering(field, name, building.at.squares)
    block = Block.parse(name)
    if not compiled.whole.holds(block.last):
        raise InvalidInputError(f"{block} is off {compiled.name}, which is {compiled.whole}.")
    return _covering(field, name, block.squares())


def _covering(field: Field, name: str, squares: Iterable[Square]) -> Place:
    nodes = frozenset(map(field.under, squares))
    walkable = set(_open_nodes(field))
    beside = {n for n in walkable if not nodes.isdisjoint(field.paths.neighbours[n])}
    # Nobody walks onto a wagon, so one has no neighbours, and its squares say who is by it.
    filled = [node for node in nodes if node not in field.standable]
    beside |= {
        n
        for node in filled
        for n in np.flatnonzero(field.ranges_from(node) < 1.5).tolist()
        if n in walkable and field.buildings[n] is field.buildings[node]
    }
    if not (footing := nodes & walkable or beside):
        raise InvalidInputError(f"Nobody can get to {name} on {field.compiled.name}.")
    centre = field.centres[list(nodes)].mean(axis=0)
    middle = min(footing, key=lambda node: (math.dist(field.centres[node], centre), node))
    return Place(nodes, middle, frozenset(nodes | beside))
