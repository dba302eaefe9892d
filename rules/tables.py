"""A rulebook's numbers and wording, read from TOML, each with the mark of where it comes from."""

import itertools
import tomllib
from collections.abc import Mapping
from enum import StrEnum
from functools import cache, lru_cache
from importlib import resources
from typing import Any, Self

from pydantic import StrictInt, model_validator

from rules.content.catalogue import CATALOGUE, Catalogue
from rules.dice import Modifier
from rules.errors import InvalidInputError
from rules.figures import Figure
from rules.model import Value
from rules.names import counted, echo

Numbers = StrictInt | tuple[StrictInt, ...]
Overrides = dict[str, Numbers]
"""A campaign's own values, by `topic.key`."""

_WIDEST_MODIFIER = 10


class Mark(StrEnum):
    PRINTED = "P"
    READING = "R"
    FACT = "F"
    HOUSE = "H"
    CAMPAIGN = "C"

    @property
    def meaning(self) -> str:
        return _MEANINGS[self]


_MEANINGS = {
    Mark.PRINTED: "printed on the sheet",
    Mark.READING: "a reading of an unclear passage",
    Mark.FACT: "from another source for the same game",
    Mark.HOUSE: "Faro's house rule",
    Mark.CAMPAIGN: "changed by this campaign's referee",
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
    value: Numbers
    limits: tuple[int, int] | None = None
    """What an override must keep within, if that differs from the rest of the topic."""
    roll: str = ""
    """The roll that it modifies, if its key is the id of a trait or an injury."""

    @property
    def values(self) -> tuple[int, ...]:
        return (self.value,) if isinstance(self.value, int) else self.value


class Topic(Value):
    """What `/rules` shows under one heading. Modifiers differ from numbers in having a sign."""

    title: str
    also: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    rules: dict[str, Rule] = {}
    numbers: dict[str, Entry] = {}
    modifiers: dict[str, Entry] = {}
    limits: tuple[int, int] = (1, 60)
    """What an override of one of its numbers must keep within."""
    rising: tuple[tuple[str, ...], ...] = ()
    """Runs of numbers, each at least as large as the one before."""
    bands: bool = False
    """Whether each row of its numbers is such a run."""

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

    def limits_of(self, key: str) -> tuple[int, int]:
        usual = (-_WIDEST_MODIFIER, _WIDEST_MODIFIER) if key in self.modifiers else self.limits
        return self.entries[key].limits or usual

    def overridden(self, values: Mapping[str, Numbers]) -> Self:
        """The topic with other values. Whatever they change no longer claims to be printed."""
        mark = {"mark": Mark.CAMPAIGN}

        def entries(usual: dict[str, Entry]) -> dict[str, Entry]:
            return {
                key: entry.model_copy(update=mark | {"value": values[key]})
                if key in values
                else entry
                for key, entry in usual.items()
            }

        rules = {
            key: rule.model_copy(update=mark)
            if any(f"{{{changed}}}" in rule.text for changed in values)
            else rule
            for key, rule in self.rules.items()
        }
        changed = {"numbers": entries(self.numbers), "modifiers": entries(self.modifiers)}
        return self.model_copy(update=changed | {"rules": rules})

    def check(self) -> None:
        """Raises InvalidInputError if the game could not be played with these numbers."""
        for key, entry in self.entries.items():
            least, most = self.limits_of(key)
            if not all(least <= value <= most for value in entry.values):
                raise InvalidInputError(f"“{entry.name}” must be from {least} to {most}.")
        for run in (*self.rising, *((key,) for key in self.numbers if self.bands)):
            values = [value for key in run for value in self.numbers[key].values]
            if any(one > other for one, other in itertools.pairwise(values)):
                names = ", ".join(f"“{self.numbers[key].name}”" for key in run)
                raise InvalidInputError(
                    f"The numbers for {names} must not fall from one to the next, "
                    f"and would be {', '.join(map(str, values))}."
                )


class RuleTables:
    """All the data that a game is played with: its topics by key, and the catalogue.

    An entry is addressed as `topic.key`, and an unknown one raises KeyError.
    """

    def __init__(self, topics: Mapping[str, Topic], catalogue: Catalogue = CATALOGUE) -> None:
        self.topics = dict(topics)
        self.catalogue = catalogue
        self.entries = {
            f"{heading}.{key}": entry
            for heading, topic in self.topics.items()
            for key, entry in topic.entries.items()
        }
        self._modifier = cache(self._make_modifier)
        self._modifiers = lru_cache(maxsize=4096)(self._find_modifiers)
        self._trait_modifiers = cache(self._find_trait_modifiers)
        self._overridden = lru_cache(maxsize=64)(self._make_overridden)

    @classmethod
    def load(cls, package: str) -> Self:
        """Read and validate the `tables.toml` that ships in a package."""
        topics = read_toml(package, "tables.toml")
        return cls({key: Topic.model_validate(topic) for key, topic in topics.items()})

    def __or__(self, other: "RuleTables") -> "RuleTables":
        return RuleTables(self.topics | other.topics)

    def own(self, overrides: Mapping[str, Numbers]) -> Overrides:
        """Those of some overrides that are about these tables."""
        return {path: value for path, value in overrides.items() if path in self.entries}

    def overridden(
        self, overrides: Mapping[str, Numbers], catalogue: Catalogue | None = None
    ) -> "RuleTables":
        """These tables with other values. The same arguments give one object, to share caches."""
        own, catalogue = self.own(overrides), catalogue or self.catalogue
        if not own and catalogue is self.catalogue:
            return self
        return self._overridden(frozenset(own.items()), catalogue)

    def check(self, overrides: Mapping[str, Numbers]) -> None:
        """Raises InvalidInputError unless these tables can take those overrides."""
        for path, value in overrides.items():
            if (usual := self.entries.get(path)) is None:
                raise InvalidInputError(f"There is no number called “{echo(path)}”.")
            if isinstance(usual.value, int) != isinstance(value, int) or (
                isinstance(value, tuple) and len(value) != len(usual.values)
            ):
                wanted = counted(len(usual.values), "whole number")
                example = " ".join(map(str, usual.values))
                raise InvalidInputError(f"“{usual.name}” takes {wanted}, such as {example}.")
        for topic in self.overridden(overrides).topics.values():
            topic.check()

    def number(self, path: str) -> int:
        value = self.entries[path].value
        if not isinstance(value, int):
            raise TypeError(f"{path} is a row")
        return value

    def row(self, path: str) -> tuple[int, ...]:
        value = self.entries[path].value
        if isinstance(value, int):
            raise TypeError(f"{path} is a single number")
        return value

    def modifiers(self, topic: str, counts: Mapping[str, int]) -> tuple[Modifier, ...]:
        """The topic's modifiers, each taken as often as it applies. Zeros are left out."""
        return self._modifiers(topic, *counts.items())

    def _find_modifiers(self, topic: str, *counts: tuple[str, int]) -> tuple[Modifier, ...]:
        applied = [self._modifier(topic, key, count) for key, count in counts if count]
        return tuple(modifier for modifier in applied if modifier.value)

    def trait_modifiers(self, figure: Figure, roll: str, topic: str = "") -> tuple[Modifier, ...]:
        """All that a figure's traits and injuries add to a kind of roll.

        `roll` is a `RollKind`, or the name of a roll that only this rulebook has. `topic` picks
        between two rolls of one kind.
        """
        held = (*figure.traits, *figure.injuries)
        return tuple(m for key in held for m in self._trait_modifiers(key, roll, topic) if m.value)

    def _find_trait_modifiers(self, key: str, roll: str, topic: str) -> tuple[Modifier, ...]:
        """These tables' own numbers for a trait, or if they have none, the catalogue's."""
        own = {
            heading: entry
            for heading, each in self.topics.items()
            if (entry := each.entries.get(key)) and entry.roll
        }
        if own:
            headings = (h for h, entry in own.items() if entry.roll == roll and topic in ("", h))
            return tuple(self._modifier(heading, key, 1) for heading in headings)
        if (trait := self.catalogue.traits_and_injuries.get(key)) is None:
            return ()
        return tuple(
            Modifier(name=trait.name, value=v) for r, v in trait.modifies.items() if r == roll
        )

    def _make_overridden(
        self, overrides: frozenset[tuple[str, Numbers]], catalogue: Catalogue
    ) -> "RuleTables":
        by_topic: dict[str, Overrides] = {}
        for path, value in overrides:
            heading, _, key = path.partition(".")
            by_topic.setdefault(heading, {})[key] = value
        changed = {key: self.topics[key].overridden(values) for key, values in by_topic.items()}
        return RuleTables(self.topics | changed, catalogue)

    def _make_modifier(self, topic: str, key: str, count: int) -> Modifier:
        path = f"{topic}.{key}"
        return Modifier(name=self.entries[path].name, value=self.number(path) * count)


def read_toml(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads(resources.files(package).joinpath(name).read_text(encoding="utf-8"))
