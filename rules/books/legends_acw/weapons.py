"""The armoury's weapons as this game rates them, and as a figure carries them."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules.content.catalogue import CATALOGUE, Kind, Weapon
from rules.model import State
from rules.tables import RuleTables

HALF = 0.5
"""Of a move."""
BUFFALO_GUN = "sharps"

_ROWS_BY_KIND = {
    Kind.REVOLVER: "sixgun",
    Kind.RIFLE: "repeater",
    Kind.SHOTGUN: "shotgun",
    Kind.BOW: "bow",
}
_ROWS = {
    "spencer": "carbine",
    "breech-rifle": "rifle",
    "rifled-musket": "caplock",
    "musket": "musket",
    BUFFALO_GUN: "buffalo-gun",
}


class Load(StrEnum):
    READY = "ready"
    EMPTY = "empty"
    JAMMED = "jammed"
    THROWN = "thrown"


class Manner(StrEnum):
    PLAIN = ""
    FAN = "fanning"
    BARRELS = "both barrels"


class Arm(State):
    id: str
    load: Load = Load.READY
    thrown_at: str = ""

    @property
    def weapon(self) -> Weapon:
        return CATALOGUE.armoury[self.id]

    @property
    def fouled(self) -> bool:
        return self.load in (Load.EMPTY, Load.JAMMED)

    @property
    def needs_a_ramrod(self) -> bool:
        return self.weapon.muzzle_loading

    @property
    def manners(self) -> tuple[Manner, ...]:
        """The ways in which it can be used at range now."""
        weapon = self.weapon
        if self.load is not Load.READY or weapon.kind is Kind.HAND:
            return ()
        if weapon.kind is Kind.REVOLVER and not weapon.one_shot:
            return Manner.PLAIN, Manner.FAN
        return (Manner.PLAIN, Manner.BARRELS)[: weapon.barrels]

    def __str__(self) -> str:
        return self.weapon.name if self.load is Load.READY else f"{self.weapon.name} ({self.load})"


class Rating(NamedTuple):
    range: int
    strength: int
    may_move: float
    """The share of a move that goes with a shot."""
    slow: bool


@lru_cache(maxsize=1024)
def rating_of(tables: RuleTables, weapon_id: str, users_strength: int) -> Rating:
    weapon = CATALOGUE.armoury[weapon_id]
    if weapon.kind is Kind.THROWN:
        return Rating(tables.number("firearms.throw") * users_strength, users_strength, 1, False)
    row = _ROWS.get(weapon_id) or _ROWS_BY_KIND[weapon.kind]
    reach, strength, halves, slow = tables.row(f"firearms.{row}")
    ramrod = weapon.muzzle_loading and weapon_id not in _ROWS
    return Rating(reach, strength, min(halves * HALF, 1), bool(slow) or ramrod)
