"""Single attacks outside a fight: the words that describe one, and its exact odds."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from rules.dice import Dice
from rules.engine.events import Event
from rules.errors import InvalidInputError
from rules.forms import Field, Filled, Form, OneOf, Values
from rules.names import echo, suggest

FLAGS = "flags"
LONGEST = 500


@dataclass(frozen=True, slots=True)
class Odds:
    """The total modifier of an attack, and the chance of each outcome that can happen."""

    modifier: int
    outcomes: dict[str, float]

    @classmethod
    def exactly(cls, modifier: int, chances: Mapping[str, Fraction]) -> Self:
        return cls(modifier, {name: float(chance) for name, chance in chances.items() if chance})


class Attack(ABC):
    """One kind of attack, described by `key=value` words and by flags."""

    form: Form
    flags: tuple[str, ...]
    example: str
    unit = ""
    """What the outcomes count, where they are numbers."""
    distance = "range"
    """The key that says how far away the target is."""

    @abstractmethod
    def odds(self, situation: Values) -> Odds: ...

    @abstractmethod
    def resolve(self, situation: Values, dice: Dice) -> list[Event]:
        """Roll the attack once."""

    def at(self, distance: float | None, words: str) -> str:
        return words if distance is None else f"{words} {self.distance}={distance:g}".strip()

    def read(self, words: str) -> Values:
        """Raises InvalidInputError for an unknown, repeated, missing or unreadable word."""
        if len(words) > LONGEST:
            raise InvalidInputError(f"Describe the attack in {LONGEST} characters at most.")
        fields = {field.key: field for field in self.form.fields}
        given: dict[str, Filled] = {}
        flags = []
        last_key = None
        for word in self._split(words):
            key, has_value, value = word.partition("=")
            if has_value and key in given:
                raise InvalidInputError(f"{key} is given twice. Give it once.")
            if has_value and key in fields:
                given[key], last_key = value, key
            elif not has_value and key in self.flags:
                flags.append(key)
                last_key = None
            elif last_key and _accepts(fields[last_key], longer := f"{given[last_key]} {word}"):
                given[last_key] = longer
            else:
                advice = suggest(key, [f"{name}=…" for name in fields] + list(self.flags))
                raise InvalidInputError(f"I do not know “{echo(word)}”. {advice}")
        if missing := self.form.missing(given):
            needed = " and ".join(f"{field.key}=…" for field in missing)
            raise InvalidInputError(f"This attack needs {needed}, as in: {self.example}")
        return Values(values=self.form.read(given) | {FLAGS: tuple(flags)})

    def _split(self, words: str) -> list[str]:
        """Each key and flag as one word, even if it was typed with spaces for its hyphens."""
        text = re.sub(r"\s*[=:]\s*", "=", words.lower().replace("_", "-"))
        for name in (*self.flags, *(field.key for field in self.form.fields)):
            spaced = r"[\s-]+".join(map(re.escape, name.split("-")))
            text = re.sub(rf"(?<!\S){spaced}(?![\w-])", name, text)
        return [word.rstrip(",") for word in text.split() if word != ","]

    def completions(self, words: str) -> list[str]:
        """Ways to go on from some words, by finishing the last or by adding another."""
        *before, last = words.lower().split(" ")
        used = {word.partition("=")[0] for word in before}
        endings = [flag for flag in self.flags if flag not in used]
        for field in reversed([field for field in self.form.fields if field.key not in used]):
            values = [""]
            if isinstance(field, OneOf) and "=" in last:
                values = [choice.key for choice in field.choices]
            endings[:0] = [f"{field.key}={value}" for value in values]
        fitting = [ending for ending in endings if ending.startswith(last)] or [last]
        return [" ".join([*before, ending]).strip() for ending in fitting if ending]


def _accepts(field: Field, typed: str) -> bool:
    try:
        field.read(typed)
    except InvalidInputError:
        return False
    return True
