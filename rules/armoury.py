"""The weapons that a figure can carry, in any rulebook."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AfterValidator

from rules.model import Value
from rules.tables import read_toml

DYNAMITE, HORSE = "dynamite", "horse"
"""The kit that is not in the armoury."""


class Kind(StrEnum):
    REVOLVER = "revolver"
    RIFLE = "rifle"
    SHOTGUN = "shotgun"
    BOW = "bow"
    THROWN = "thrown"
    HAND = "hand"


class Weapon(Value):
    id: str
    name: str
    kind: Kind
    row: str = ""
    barrel: Literal["short", "long"] | None = None
    barrels: int = 1
    one_shot: bool = False
    muzzle_loading: bool = False
    repeats: bool = False

    @property
    def is_gun(self) -> bool:
        return self.kind in (Kind.REVOLVER, Kind.RIFLE, Kind.SHOTGUN)


ARMOURY = {
    key: Weapon(id=key, **entry) for key, entry in read_toml("rules", "armoury.toml").items()
}


def _stocked(weapon: str) -> str:
    if weapon not in ARMOURY:
        raise ValueError(f"the armoury has no {weapon}")
    return weapon


WeaponId = Annotated[str, AfterValidator(_stocked)]
