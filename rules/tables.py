"""A rulebook's numbers and wording, read from TOML, each with the mark of where it comes from."""

import tomllib
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from importlib import resources
from typing import Any, Self

from pydantic import StrictInt, model_validator

from rules.dice import Modifier
from rules.model import Value


class Mark(StrEnum):
    PRINTED = "P"
    READING = "R"
    FACT = "F"
    HOUSE = "H"

    @property
    def meaning(self) -> str:
        return _MEANINGS[self]


_MEANINGS = {
    Mark.PRINTED: "printed on the sheet",
    Mark.READING: "a reading of an unclear passage",
    Mark.FACT: "from another source for the same game",
    Mark.HOUSE: "Faro's house rule",
}


class Rule(Value):
    """A sentence or two. `{key}` in the text stands for that entry of the same topic."""

    mark: Mark
    text: str
    name: str = ""


class Entry(Value):
    """A number, or a row with one number for each column of its topic."""

    mark: Mark
    name: str
    value: StrictInt | tuple[StrictInt, ...]


class Topic(Value):
    """What `/rules` shows under one heading. Modifiers differ from numbers in having a sign."""

    title: str
    also: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    rules: dict[str, Rule] = {}
    numbers: dict[str, Entry] = {}
    modifiers: dict[str, Entry] = {}

    @model_validator(mode="after")
    def _rows_fit_the_columns(self) -> Self:
        for key, entry in self.entries.items():
            if isinstance(entry.value, tuple) and len(entry.value) != len(self.columns):
                raise ValueError(f"{key} needs one number for each of {self.columns}")
        return self

    @property
    def entries(self) -> dict[str, Entry]:
        return self.numbers | self.modifiers

    def text(self, rule: str) -> str:
        values = {key: entry.value for key, entry in self.entries.items()}
        return self.rules[rule].text.format_map(values)


class Tables:
    """Topics by key. An entry is addressed as `topic.key`, and an unknown one raises KeyError."""

    def __init__(self, topics: Mapping[str, Topic]) -> None:
        self.topics = dict(topics)
        self._entries = {
            f"{heading}.{key}": entry
            for heading, topic in self.topics.items()
            for key, entry in topic.entries.items()
        }
        self._modifier = cache(self._make_modifier)

    @classmethod
    def load(cls, package: str) -> Self:
        """Read and validate the `tables.toml` that ships in a package."""
        topics = read_toml(package, "tables.toml")
        return cls({key: Topic.model_validate(topic) for key, topic in topics.items()})

    def __or__(self, other: "Tables") -> "Tables":
        return Tables(self.topics | other.topics)

    def number(self, path: str) -> int:
        value = self._entries[path].value
        if not isinstance(value, int):
            raise TypeError(f"{path} is a row")
        return value

    def row(self, path: str) -> tuple[int, ...]:
        value = self._entries[path].value
        if isinstance(value, int):
            raise TypeError(f"{path} is a single number")
        return value

    def modifiers(self, topic: str, counts: Mapping[str, int]) -> tuple[Modifier, ...]:
        """The topic's modifiers, each taken as often as it applies. Zeros are left out."""
        applied = [self._modifier(topic, key, count) for key, count in counts.items() if count]
        return tuple(modifier for modifier in applied if modifier.value)

    def _make_modifier(self, topic: str, key: str, count: int) -> Modifier:
        path = f"{topic}.{key}"
        return Modifier(name=self._entries[path].name, value=self.number(path) * count)


def read_toml(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads(resources.files(package).joinpath(name).read_text(encoding="utf-8"))
