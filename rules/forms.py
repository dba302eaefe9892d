"""Short typed forms. A field lists what it accepts, reads what was given, and samples a value."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from rules.amounts import Unit, read_amount
from rules.dice import Dice, pick, shuffled
from rules.errors import InvalidInputError
from rules.model import Value
from rules.names import echo, find

MOST_FIELDS = 5
"""Discord has room for no more in one form."""

Filled = float | str | tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    key: str
    label: str
    detail: str = ""
    synonyms: tuple[str, ...] = ()

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.label, self.key, *self.synonyms)


def choose(typed: str, choices: Sequence[Choice], what: str) -> str:
    """The key of the choice that was picked from a menu, or typed by name."""
    if any(choice.key == typed for choice in choices):
        return typed
    return find(typed, choices, lambda choice: choice.spellings, what).key


@dataclass(frozen=True, slots=True)
class Number:
    key: str
    label: str
    least: float
    most: float
    default: float | None = None
    whole: bool = False
    hint: str = ""
    unit: Unit | None = None
    """What it is measured in. With None, a number that is typed with a unit is refused."""

    def read(self, given: Filled) -> float:
        number = read_amount(given, self.unit, self.whole) if isinstance(given, str) else given
        if (
            isinstance(number, int | float)
            and self.least <= number <= self.most
            and (not self.whole or number == int(number))
        ):
            return float(number)
        kind = "a whole number" if self.whole else "a number"
        kind += f" of {self.unit}" if self.unit else ""
        shown = f"{given:g}" if isinstance(given, float) else echo(str(given))
        raise InvalidInputError(
            f"{self.label} must be {kind} from {self.least:g} to {self.most:g}, not “{shown}”. "
            f"{self.hint}".strip()
        )

    def sample(self, dice: Dice) -> float:
        least = math.ceil(self.least)
        return least + dice.roll(math.floor(self.most) - least + 1) - 1


@dataclass(frozen=True, slots=True)
class OneOf:
    key: str
    label: str
    choices: tuple[Choice, ...]
    default: str | None = None
    hint: str = ""

    def read(self, given: Filled) -> str:
        if isinstance(given, tuple) and len(given) == 1:
            given = given[0]
        if not isinstance(given, str):
            raise InvalidInputError(f"{self.label} takes one choice. Pick exactly one.")
        return choose(given, self.choices, f"choice for “{self.label}”")

    def sample(self, dice: Dice) -> str:
        return pick(self.choices, dice).key


@dataclass(frozen=True, slots=True)
class Several:
    """Any number of ticks, up to `most`. Typed, they stand one on a line."""

    key: str
    label: str
    choices: tuple[Choice, ...]
    default: tuple[str, ...] = ()
    most: int | None = None
    hint: str = ""

    def read(self, given: Filled) -> tuple[str, ...]:
        typed = given if isinstance(given, tuple) else str(given).splitlines()
        what = f"choice for “{self.label}”"
        keys = {choose(one, self.choices, what) for one in typed if one.strip()}
        if self.most is not None and len(keys) > self.most:
            raise InvalidInputError(f"{self.label} takes {self.most} at most. Pick fewer.")
        return tuple(choice.key for choice in self.choices if choice.key in keys)

    def sample(self, dice: Dice) -> tuple[str, ...]:
        count = dice.roll(min(self.most or 2, len(self.choices)) + 1) - 1
        return tuple(choice.key for choice in shuffled(self.choices, dice)[:count])


@dataclass(frozen=True, slots=True)
class Typed:
    """Free text. `check` gives its proper spelling or says what is wrong. All `legal` pass."""

    key: str
    label: str
    check: Callable[[str], str]
    legal: Sequence[str] = ()
    hint: str = ""
    default: str | None = None
    """An empty default lets it be left blank."""
    longest: int = 40
    optional: bool = False
    """Whether it can be left blank, whatever its default."""
    paragraph: bool = False
    """Whether it takes several lines, and can be emptied whatever its default."""

    def read(self, given: Filled) -> str:
        return self.check(str(given))

    def sample(self, dice: Dice) -> str:
        return pick(self.legal, dice)


Field = Number | OneOf | Several | Typed


class Values(Value):
    """A form as it was filled in."""

    values: dict[str, Filled] = {}

    def number(self, key: str) -> float:
        value = self.values[key]
        assert isinstance(value, int | float)
        return value

    def whole(self, key: str) -> int:
        return int(self.number(key))

    def choice(self, key: str) -> str:
        value = self.values[key]
        assert isinstance(value, str)
        return value

    def several(self, key: str) -> tuple[str, ...]:
        """What was ticked, which is nothing if the form had no such field."""
        value = self.values.get(key, ())
        assert isinstance(value, tuple)
        return value


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    fields: tuple[Field, ...]

    def read(self, given: Mapping[str, Filled]) -> dict[str, Filled]:
        """Check every field, and give defaults to those left out. Raises InvalidInputError."""
        if missing := self.missing(given):
            raise InvalidInputError(f"{missing[0].label} is missing. Fill it in and try again.")
        values = self.defaults() | dict(given)
        return {field.key: field.read(values[field.key]) for field in self.fields}

    def check_lengths(self, given: Mapping[str, Filled]) -> None:
        """Raises InvalidInputError for text that its field has no room to show."""
        for field in self.fields:
            text = str(given.get(field.key, ""))
            if isinstance(field, Typed) and len(text) > field.longest:
                raise InvalidInputError(
                    f"“{echo(text)}” is over {field.longest} characters. Shorten it."
                )

    def missing(self, given: Mapping[str, Filled]) -> list[Field]:
        return [field for field in self.fields if field.default is None and field.key not in given]

    def defaults(self) -> dict[str, Filled]:
        return {field.key: field.default for field in self.fields if field.default is not None}

    def sample(self, dice: Dice) -> dict[str, Filled]:
        return {field.key: field.sample(dice) for field in self.fields}
