"""Opens a map for play, from an upload or from the text that a fight keeps."""

from dataclasses import dataclass
from functools import lru_cache
from importlib import resources

from rules.errors import InvalidInputError
from rules.maps.field import Field
from rules.maps.readers import toml
from rules.maps.terrain import TABLES
from rules.maps.vetting import check_sense, check_that_it_connects
from rules.tables import Overrides, RuleTables
from rules.text_files import read_text

LARGEST_FILE = 16 * 1024
OWN_TABLE = "own-table"
"""What is named in place of a map, to play without one."""

SHIPPED = {
    file.name.removesuffix(".toml"): file.read_text(encoding="utf-8")
    for file in sorted(resources.files("rules.maps").joinpath("shipped").iterdir(), key=str)
    if file.name.endswith(".toml")
}
"""The text of each map that comes with Faro. A fight keeps its own copy."""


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
    toml.check_cost(text)
    field = read_map(text)
    check_sense(field)
    return MapFile(text, field.compiled.name, file.is_unicode)


def read_map(text: str, overrides: Overrides | None = None) -> Field:
    """A map, ready to measure on, and shared by every fight on it. Raises InvalidInputError."""
    return _read_map(text, TABLES.overridden(overrides) if overrides else TABLES)


@lru_cache(maxsize=32)
def _read_map(text: str, tables: RuleTables) -> Field:
    field = Field(toml.read(text), tables)
    check_that_it_connects(field)
    return field
