"""Reads a map file, with errors that name the place."""

import math
import tomllib
from dataclasses import dataclass
from functools import lru_cache
from importlib import resources
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.errors import InvalidInputError
from rules.maps.field import Field
from rules.maps.spec import Building, Landmark, MapSpec
from rules.maps.terrain import TABLES, Piece
from rules.maps.vetting import check_sense, check_shape
from rules.names import echo, suggest
from rules.tables import Overrides, RuleTables
from rules.text_files import read_text

LARGEST_FILE = 16 * 1024
FEWEST_SQUARES = 40
OWN_TABLE = "own-table"
"""What is named in place of a map, to play without one."""

SHIPPED = {
    file.name.removesuffix(".toml"): file.read_text(encoding="utf-8")
    for file in sorted(resources.files("rules.maps").joinpath("shipped").iterdir(), key=str)
    if file.name.endswith(".toml")
}
"""The text of each map that comes with Faro. A fight keeps its own copy."""

_KEYS = [*MapSpec.model_fields, *Building.model_fields]


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise InvalidInputError(f"A map file is {LARGEST_FILE // 1024} KiB at most. Shorten it.")


@dataclass(frozen=True, slots=True)
class MapFile:
    """A new map that has passed every check. `text` is what to store."""

    text: str
    name: str
    is_unicode: bool


def read_upload(content: bytes) -> MapFile:
    """A new map from its file, however an editor saved it. Raises InvalidInputError."""
    check_size(len(content))
    file = read_text(content, "Save the map as UTF-8 text, in TOML.")
    text = file.text.replace("\xa0", " ")  # Copying from a web page leaves hard spaces.
    check_shape(text)
    field = read_map(text)
    check_sense(field)
    return MapFile(text, field.plan.name, file.is_unicode)


def read_map(text: str, overrides: Overrides | None = None) -> Field:
    """A map, ready to measure on, and shared by every fight on it. Raises InvalidInputError."""
    return _read_map(text, TABLES.overridden(overrides) if overrides else TABLES)


@lru_cache(maxsize=32)
def _read_map(text: str, tables: RuleTables) -> Field:
    try:
        raw = tomllib.loads(text)
        field = Field(MapSpec.model_validate(raw), tables)
    except RecursionError:
        raise InvalidInputError("That map nests too deeply. Start from one of Faro's.") from None
    except ValidationError as error:
        worst = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise InvalidInputError(f"That map has a fault. {_explain(worst, raw)}") from None
    except ValueError as error:
        raise InvalidInputError(
            f"That map is not valid TOML: {error}. Check for curly or missing quotes."
        ) from None
    _check_that_it_connects(field)
    return field


def _explain(fault: ErrorDetails, raw: dict[str, Any]) -> str:
    path = [part for part in fault["loc"] if part != "[key]"]
    said = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "extra_forbidden":
        said = f"there is no such setting. {suggest(str(path[-1]), _KEYS)}"
    elif "[key]" in fault["loc"]:
        known = list(Piece if path[0] == "pieces" else Landmark)
        said = f"there is no such kind. {suggest(str(path[-1]), known)}"
    elif fault["type"] == "missing":
        said = "this is missing; add it"
    elif fault["type"] == "tuple_type" and path == ["buildings"]:
        said = "head each building with [[buildings]], in double brackets"
    elif fault["type"] == "tuple_type":
        said = 'this must be a list, as in ["K12"]'
    elif fault["type"] in ("string_too_short", "string_pattern_mismatch"):
        said = "this must be a word or two, on one line"
    if path[:1] == ["buildings"] and len(path) > 1 and isinstance(path[1], int):
        building = raw["buildings"][path[1]]
        name = building.get("name") if isinstance(building, dict) else None
        named = isinstance(name, str) and name.strip()
        path[:2] = [f"building {named or path[1] + 1}"]
    place = ".".join(echo(part) for part in path if isinstance(part, str))
    return (f"{place}: {said}" if place else said).rstrip(".") + "." * (not said.endswith("?"))


def _check_that_it_connects(field: Field) -> None:
    walk = field.paths.distances(field.landmark(Landmark.WEST))
    for name in field.plan.landmarks:
        if not math.isfinite(walk[node := field.landmark(name)]):
            raise InvalidInputError(
                f"That map has a fault. landmarks.{name}: nobody can walk to {field.names[node]} "
                "from west. Add a door, or clear a way."
            )
    if sum(math.isfinite(walk[node]) for node in field.standable) < FEWEST_SQUARES:
        raise InvalidInputError(f"That map needs {FEWEST_SQUARES} open squares. Clear some.")
