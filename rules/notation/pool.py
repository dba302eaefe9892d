"""Rolled dice, and the operations that keep, drop, re-roll and explode them."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from rules.dice import Dice
from rules.errors import InvalidInputError

Amount = int | Fraction

MOST_DICE = 1000
D66 = 66

COMPARISONS: dict[str, Callable[[Amount, Amount], bool]] = {
    "==": operator.eq,
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
}


class Cup:
    """The dice of one request, which share one budget however they come to be rolled."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._left = MOST_DICE

    def shake(self, count: int, sides: int) -> list[int]:
        self._left -= count
        if self._left < 0:
            raise InvalidInputError(
                f"That takes more than {MOST_DICE:,} dice, counting explosions, re-rolls and "
                "repeats. Roll fewer, or explode and re-roll on fewer faces."
            )
        roll = self._dice.roll
        if sides == D66:
            return [10 * roll(6) + roll(6) for _ in range(count)]
        return [roll(sides) for _ in range(count)]


@dataclass(slots=True, eq=False)
class Die:
    """One member of a pool: a die, or a bracketed term that can be kept or dropped like one."""

    value: Amount
    text: str
    kept: bool = True

    def __str__(self) -> str:
        return self.text if self.kept else f"~~{self.text}~~"


@dataclass(frozen=True, slots=True)
class Selector:
    """Picks dice: the highest (`h`) or lowest (`l`) few, or those that pass a comparison."""

    kind: str
    number: int

    def select(self, dice: list[Die]) -> list[Die]:
        if self.kind in ("h", "l"):
            return sorted(dice, key=lambda die: die.value, reverse=self.kind == "h")[: self.number]
        passes = COMPARISONS[self.kind]
        return [die for die in dice if passes(die.value, self.number)]


class Operator(StrEnum):
    KEEP = "k"
    DROP = "p"
    REROLL = "rr"
    REROLL_ONCE = "ro"
    EXPLODE = "e"
    EXPLODE_ONCE = "ra"
    AT_LEAST = "mi"
    AT_MOST = "ma"
    COUNT = "cs"


@dataclass(frozen=True, slots=True)
class Operation:
    """An operator with its selectors. `kh1kl1` is one operation, which keeps both dice."""

    name: Operator
    selectors: tuple[Selector, ...]


@dataclass(slots=True)
class Pool:
    cup: Cup
    sides: int
    dice: list[Die] = field(default_factory=list)
    successes: int | None = None

    @property
    def total(self) -> Amount:
        if self.successes is not None:
            return self.successes
        return sum(die.value for die in self.dice if die.kept)

    def add(self, count: int) -> None:
        self.dice += [Die(face, str(face)) for face in self.cup.shake(count, self.sides)]

    def apply(self, operation: Operation) -> None:
        chosen = self._select(operation)
        match operation.name:
            case Operator.KEEP:
                keep = set(chosen)
                for die in self.dice:
                    die.kept = die in keep
            case Operator.DROP:
                for die in chosen:
                    die.kept = False
            case Operator.REROLL | Operator.REROLL_ONCE:
                self._reroll(operation, chosen)
            case Operator.EXPLODE | Operator.EXPLODE_ONCE:
                self._explode(operation, chosen)
            case Operator.AT_LEAST | Operator.AT_MOST:
                self._clamp(operation)
            case Operator.COUNT:
                self.successes = len(chosen)
                for die in chosen:
                    die.text += "✓"

    def _select(self, operation: Operation) -> list[Die]:
        kept = [die for die in self.dice if die.kept]
        picked = (die for selector in operation.selectors for die in selector.select(kept))
        return list(dict.fromkeys(picked))

    def _reroll(self, operation: Operation, chosen: list[Die]) -> None:
        while chosen:
            for die, face in zip(chosen, self.cup.shake(len(chosen), self.sides), strict=True):
                die.value, die.text = face, f"{die.text}→{face}"
            chosen = self._select(operation) if operation.name is Operator.REROLL else []

    def _explode(self, operation: Operation, chosen: list[Die]) -> None:
        once = operation.name is Operator.EXPLODE_ONCE
        burst: set[Die] = set()
        while fresh := [die for die in chosen[: 1 if once else None] if die not in burst]:
            for die in fresh:
                die.text += "!"
            burst.update(fresh)
            self.add(len(fresh))
            chosen = [] if once else self._select(operation)

    def _clamp(self, operation: Operation) -> None:
        bound = operation.selectors[-1].number
        beyond = "<" if operation.name is Operator.AT_LEAST else ">"
        for die in Selector(beyond, bound).select(self.dice):
            die.value, die.text = bound, f"{die.text}→{bound}"
