"""Opens a map for play, from an upload or from the text that a fight keeps."""

import threading
from dataclasses import dataclass
from importlib import resources

from cachetools import LRUCache, cached

from rules.errors import InvalidInputError
from rules.maps import charts
from rules.maps.field import Field
from rules.maps.readers import toml
from rules.maps.terrain import TABLES
from rules.maps.vetting import check_sense, check_that_it_connects
from rules.tables import Overrides, RuleTables
from rules.toml_files import read_toml_text

OWN_TABLE = "own-table"
"""What is named in place of a map, to play without one."""

SHIPPED = {
    file.name.removesuffix(".toml"): file.read_text(encoding="utf-8")
    for file in sorted(resources.files("rules.maps").joinpath("shipped").iterdir(), key=str)
    if file.name.endswith(".toml")
}
"""The text of each map that comes with Faro. A fight keeps its own copy."""
_MOST_BYTES = 64 * 2**20


@dataclass(frozen=True, slots=True)
class MapFile:
    """A new map that has passed every check. `text` is what to store."""

    text: str
    name: str
    is_unicode: bool


def read_upload(content: bytes) -> MapFile:
    """A new map from its file, however an editor saved it. Raises InvalidInputError."""
    file = read_toml_text(content, "map")
    if charts.is_chart(file.text):
        raise InvalidInputError("That map is not valid TOML. Start from one of Faro's.")
    field = read_map(file.text)
    check_sense(field)
    return MapFile(file.text, field.compiled.name, file.is_unicode)


def read_map(text: str, overrides: Overrides | None = None) -> Field:
    """A map, ready to measure on, and shared by every fight on it. Raises InvalidInputError."""
    return _read_map(text, TABLES.overridden(overrides) if overrides else TABLES)


@cached(LRUCache(_MOST_BYTES, lambda field: field.weight), lock=threading.Lock())
def _read_map(text: str, tables: RuleTables) -> Field:
    field = Field(charts.read(text) if charts.is_chart(text) else toml.read(text), tables)
    check_that_it_connects(field)
    return field
