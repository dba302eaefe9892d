"""The two effect tables. Play, `/resolve` and the exact odds all go through `effect_of`."""

import itertools
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from rules.dice import Modifier, Throw, total_of
from rules.model import Value
from rules.tables import RuleTables

FACES = range(1, 7)
_HIT_TYPES = (3, 2, 1)


class Effect(StrEnum):
    NO_EFFECT = "no-effect"
    MORALE_TEST = "morale-test"
    ONE_WOUND = "1-wound"
    TWO_WOUNDS = "2-wounds"
    DEAD = "dead"

    @property
    def draws_blood(self) -> bool:
        return self not in (Effect.NO_EFFECT, Effect.MORALE_TEST)


WOUNDS = {Effect.ONE_WOUND: 1, Effect.TWO_WOUNDS: 2}


class Strike(Value):
    """The dice of an attack, and their effect. Only a hit has a type and a second throw."""

    throw: Throw
    hit_type: int | None
    second: Throw | None
    effect: Effect


@dataclass(frozen=True, slots=True)
class Attempt:
    """An attack before its dice: what is added to the first, and what to the second."""

    first: tuple[Modifier, ...]
    second: tuple[Modifier, ...]

    def roll(self, tables: RuleTables, die: Callable[[], int]) -> Strike:
        throw = Throw(dice=(die(),), modifiers=self.first)
        hit_type = hit_type_of(tables, throw.total)
        second = Throw(dice=(die(),), modifiers=self.second) if hit_type else None
        effect = effect_of(tables, throw.total, second.total if second else 0)
        return Strike(throw=throw, hit_type=hit_type, second=second, effect=effect)

    def chances(self, tables: RuleTables) -> dict[Effect, Fraction]:
        return chances(tables, total_of(self.first), total_of(self.second))

    def chance_to_wound(self, tables: RuleTables) -> float:
        return sum(float(p) for effect, p in self.chances(tables).items() if effect.draws_blood)


def hit_type_of(tables: RuleTables, result: int) -> int | None:
    return next(
        (n for n in _HIT_TYPES if result >= tables.number(f"attack-effects.type-{n}")), None
    )


def effect_of(tables: RuleTables, result: int, second: int) -> Effect:
    if result < tables.number("attack-effects.morale-test"):
        return Effect.NO_EFFECT
    hit_type = hit_type_of(tables, result)
    if hit_type is None or second <= 0:
        return Effect.MORALE_TEST
    one_wound, two_wounds = tables.row(f"hit-effects.type-{hit_type}")
    second = min(second, FACES[-1])
    if second <= one_wound:
        return Effect.ONE_WOUND
    return Effect.TWO_WOUNDS if second <= two_wounds else Effect.DEAD


@lru_cache(maxsize=2048)
def chances(tables: RuleTables, first: int, second: int) -> dict[Effect, Fraction]:
    """The chance of each effect, with so much added to each die. Do not change the result."""
    throws = itertools.product(FACES, repeat=2)
    ways = Counter(effect_of(tables, one + first, other + second) for one, other in throws)
    return {effect: Fraction(ways[effect], ways.total()) for effect in Effect}
