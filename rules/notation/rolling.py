"""Rolls what the parser has read."""

import re
from dataclasses import dataclass

from rules.dice import Dice, secure_dice
from rules.errors import InvalidInputError
from rules.notation.parser import Expression, parse
from rules.notation.pool import Cup

MOST_REPEATS = 20

_REPEATS = re.compile(r"\s*([0-9]{1,9})\s*#")


@dataclass(frozen=True, slots=True)
class Roll:
    """The result of a roll. `working` shows every die, with dropped ones as `~~2~~`."""

    total: int
    working: str
    label: str = ""
    hint: str = ""
    """A warning, where the notation may not say what was meant."""

    def __str__(self) -> str:
        return f"{self.working} = {self.total} {self.label}".rstrip()


def roll(notation: str, dice: Dice | None = None) -> Roll:
    """Roll an expression such as `4d6kh3`, on secure dice unless others are given.

    Trailing words are a label, and a fractional total is rounded toward zero. Raises
    InvalidInputError for what cannot be read, for more than 1,000 dice, and for a number in the
    label that `for`, `#` or brackets do not mark as part of it.
    """
    return _roll(parse(notation), Cup(dice or secure_dice()))


def roll_repeatedly(notation: str, times: int = 1, dice: Dice | None = None) -> list[Roll]:
    """Roll an expression several times on one budget of dice. A leading `3#` also repeats it."""
    if found := _REPEATS.match(notation):
        times *= int(found[1])
        notation = notation[found.end() :]
    if not 1 <= times <= MOST_REPEATS:
        raise InvalidInputError(f"Repeat a roll from 1 to {MOST_REPEATS} times.")
    expression, cup = parse(notation), Cup(dice or secure_dice())
    return [_roll(expression, cup) for _ in range(times)]


def _roll(expression: Expression, cup: Cup) -> Roll:
    amount, working = expression.term.roll(cup)
    return Roll(int(amount), working, expression.label, expression.hint)
