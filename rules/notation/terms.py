"""The terms of a dice expression. Rolling one gives its amount and the working behind it."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from rules.errors import InvalidInputError
from rules.notation.pool import COMPARISONS, Amount, Cup, Die, Operation, Pool

Rolled = tuple[Amount, str]

_OPERATORS: dict[str, Callable[[Amount, Amount], Amount]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
    **COMPARISONS,
}


class Term(Protocol):
    def roll(self, cup: Cup) -> Rolled: ...


@dataclass(frozen=True, slots=True)
class Constant:
    amount: Amount
    text: str

    def roll(self, cup: Cup) -> Rolled:
        return self.amount, self.text


@dataclass(frozen=True, slots=True)
class Handful:
    """Dice of one size, such as `4d6kh3`."""

    count: int
    sides: int
    operations: tuple[Operation, ...]
    text: str

    def roll(self, cup: Cup) -> Rolled:
        if not self.operations:
            faces = cup.shake(self.count, self.sides)
            return sum(faces), f"{self.text} ({', '.join(map(str, faces))})"
        pool = Pool(cup, self.sides)
        pool.add(self.count)
        for operation in self.operations:
            pool.apply(operation)
        return pool.total, f"{self.text} ({', '.join(map(str, pool.dice))})"


@dataclass(frozen=True, slots=True)
class Brackets:
    """One term in brackets, or several to choose among, such as `(d6, d8)kh1`."""

    terms: tuple[Term, ...]
    operations: tuple[Operation, ...]
    suffix: str

    def roll(self, cup: Cup) -> Rolled:
        pool = Pool(cup, 0, [Die(*term.roll(cup)) for term in self.terms])
        for operation in self.operations:
            pool.apply(operation)
        return pool.total, f"({', '.join(map(str, pool.dice))}){self.suffix}"


@dataclass(frozen=True, slots=True)
class Negated:
    term: Term

    def roll(self, cup: Cup) -> Rolled:
        amount, working = self.term.roll(cup)
        return -amount, f"-{working}"


@dataclass(frozen=True, slots=True)
class Arithmetic:
    left: Term
    sign: str
    right: Term

    def roll(self, cup: Cup) -> Rolled:
        left, left_working = self.left.roll(cup)
        right, right_working = self.right.roll(cup)
        try:
            amount = _OPERATORS[self.sign](left, right)
        except ZeroDivisionError:
            raise InvalidInputError("That divides by zero. Divide by something else.") from None
        return amount, f"{left_working} {self.sign} {right_working}"
