"""What a rulebook needs to offer a re-roll: whom a roll went against, and the odds of another."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product
from statistics import fmean

from rules.dice import Throw, total_of
from rules.gunfight.fighter import Gunfighter

REROLL = "reroll"


class Stakes(Enum):
    """What a figure stands to lose by a roll that went against it."""

    HARM = auto()
    ATTACK = auto()
    FRIEND = auto()
    TRIFLE = auto()


@dataclass(frozen=True, slots=True)
class Setback:
    """A roll has gone against a figure. `roll` names it, where that is not obvious."""

    figure: Gunfighter
    stakes: Stakes = Stakes.TRIFLE
    roll: str = ""


@dataclass(frozen=True, slots=True)
class Reroll:
    """A roll that could be made again. Its `odds` are worked out only if somebody is offered it."""

    odds: Callable[[], str]
    label: str = "Re-roll"
    key: str = REROLL


def odds_to(result: str, chance: float) -> str:
    """A re-roll's chance of a result, in words."""
    return f"the new roll is {chance:.0%} to {result}"


def chance_to_reach(throw: Throw, need: int) -> float:
    """The chance that a throw of d6s, made again, comes to at least a number."""
    bonus = total_of(throw.modifiers)
    return fmean(sum(dice) + bonus >= need for dice in product(range(1, 7), repeat=len(throw.dice)))


def odds_to_pass(throw: Throw, need: int) -> str:
    return odds_to("pass", chance_to_reach(throw, need))
