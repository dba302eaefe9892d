"""The catalogue's weapons as this game rates them."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules.content.catalogue import Kind, Weapon, WeaponRow
from rules.tables import RuleTables

HALF = 0.5
"""Of a move."""


class LegendsRow(WeaponRow):
    key = "legends-acw"

    firearm: str = ""
    """Its line in the `firearms` table. Thrown and hand weapons have none."""
    slow: bool = False
    """Whether it must be reloaded after every shot, whatever that line says."""


class Manner(StrEnum):
    """How a weapon is fired."""

    PLAIN = ""
    FAN = "fanning"
    BARRELS = "both barrels"
    TWO_GUNS = "two guns"

    @property
    def empties(self) -> bool:
        """Whether even a repeater must be reloaded after it."""
        return self in (Manner.FAN, Manner.BARRELS)


def manners_of(weapon: Weapon) -> tuple[Manner, ...]:
    if weapon.kind is Kind.REVOLVER and not weapon.one_shot:
        return Manner.PLAIN, Manner.FAN
    return (Manner.PLAIN, Manner.BARRELS)[: weapon.barrels]


class Rating(NamedTuple):
    """A weapon's numbers for a shot."""

    range: int
    strength: int
    may_move: float
    """The share of a move that goes with a shot."""
    slow: bool = False
    buffalo_gun: bool = False


@lru_cache(maxsize=1024)
def rating_of(tables: RuleTables, weapon: Weapon, users_strength: int) -> Rating:
    tuning = weapon.tuning
    if weapon.kind is Kind.THROWN:
        reach = tuning.stretched(tables.number("firearms.throw") * users_strength)
        return Rating(reach, users_strength + tuning.power, 1)
    row = LegendsRow.of(weapon)
    reach, strength, halves, slow = tables.row(f"firearms.{row.firearm}")
    may_move = min(halves * HALF, 1)
    is_slow = tuning.shots == 1 if tuning.shots else bool(slow) or row.slow
    buffalo_gun = row.firearm == "buffalo-gun"
    return Rating(tuning.stretched(reach), strength + tuning.power, may_move, is_slow, buffalo_gun)
