"""Dice: where their numbers come from, and a throw with its named modifiers."""

import hmac
import itertools
import os
import struct
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Protocol, TypeVar

from pydantic import FailFast

from rules.model import Value

T = TypeVar("T")

_WORD_RANGE = 2**32


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """A number from 1 to `sides`."""


class FairDice:
    """Dice cut from an endless run of 32-byte blocks, without modulo bias."""

    def __init__(self, blocks: Iterable[bytes]) -> None:
        self._words: Iterator[int] = itertools.chain.from_iterable(
            struct.unpack(">8I", block) for block in blocks
        )

    def roll(self, sides: int) -> int:
        unbiased = _WORD_RANGE - _WORD_RANGE % sides
        while (word := next(self._words)) >= unbiased:
            pass
        return word % sides + 1


def secure_dice() -> Dice:
    """Dice that draw on the operating system's randomness."""
    return FairDice(map(os.urandom, itertools.repeat(32)))


def seeded_dice(seed: bytes, cause: str, counter: int = 0) -> Dice:
    """Dice that anyone can roll again once they know the seed."""
    return FairDice(
        hmac.digest(seed, f"{cause}:{counter}:{block}".encode(), "sha256")
        for block in itertools.count()
    )


def pick(things: Sequence[T], dice: Dice) -> T:
    return things[dice.roll(len(things)) - 1]


def shuffled(things: Iterable[T], dice: Dice) -> list[T]:
    """A fair shuffle: each place is filled by a roll among the things that are left."""
    left = list(things)
    return [left.pop(dice.roll(len(left)) - 1) for _ in range(len(left))]


class Modifier(Value):
    name: str
    value: int


def total_of(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


class Throw(Value):
    """Dice as they fell, with all that is added to them."""

    dice: tuple[int, ...]
    modifiers: Annotated[tuple[Modifier, ...], FailFast()] = ()

    @property
    def total(self) -> int:
        return sum(self.dice) + total_of(self.modifiers)

    @property
    def double(self) -> int | None:
        """The face, if the throw is a natural double."""
        return self.dice[0] if len(self.dice) == 2 and self.dice[0] == self.dice[1] else None
