"""What each weapon of the armoury is on this sheet."""

from dataclasses import dataclass
from enum import StrEnum

from rules.content.catalogue import CATALOGUE, DYNAMITE, Kind
from rules.dice import Modifier
from rules.errors import IllegalActionError
from rules.tables import RuleTables

THROWN = "thrown"


class Arms(StrEnum):
    """What a figure fights with in hand-to-hand."""

    PISTOL = "pistol"
    SPECIALIST = "specialist"
    OTHER = "other"
    UNARMED = "unarmed"


@dataclass(frozen=True, slots=True)
class Profile:
    """`row` is among the weapon factors, and `action` among the rates of fire or reloads."""

    row: str
    action: str

    def reach(self, tables: RuleTables) -> int:
        return max((inches for inches, factor in self._bands(tables) if factor), default=0)

    def factor(self, tables: RuleTables, inches: float) -> Modifier:
        """Raises IllegalActionError beyond its reach."""
        name, reach = tables.entries[f"weapon-factors.{self.row}"].name, self.reach(tables)
        if inches > reach:
            raise IllegalActionError(f"A {name} reaches {reach} inches. Give a shorter range.")
        factor = next(factor for limit, factor in self._bands(tables) if inches <= limit)
        return Modifier(name=f"{name} at {inches:g}″", value=factor)

    def shots(self, tables: RuleTables) -> int:
        path = f"rates-of-fire.{self.action}"
        return tables.number(path) if path in tables.entries else 1

    def reloads(self, tables: RuleTables) -> int:
        path = f"reloading.{self.action}"
        return tables.number(path) if path in tables.entries else 0

    def _bands(self, tables: RuleTables) -> list[tuple[int, int]]:
        factors = tables.row(f"weapon-factors.{self.row}")
        return list(zip(tables.row("range-bands.inches"), factors, strict=True))


PROFILES = {
    "remington-army": Profile("revolver", "single-action"),
    "colt-peacemaker": Profile("revolver", "single-action"),
    "schofield": Profile("revolver", "single-action"),
    "colt-frontier-six": Profile("revolver", "single-action"),
    "double-action-revolver": Profile("revolver", "double-action"),
    "muzzle-pistol": Profile("muzzle-pistol", "muzzle-pistol"),
    "henry": Profile("carbine", "lever-action"),
    "winchester": Profile("rifle", "lever-action"),
    "colt-revolver-rifle": Profile("rifle", "lever-action"),
    "spencer": Profile("carbine", "lever-action"),
    "sharps": Profile("rifle", "breech-loading"),
    "breech-rifle": Profile("rifle", "breech-loading"),
    "musket": Profile("musket", "musket"),
    "rifled-musket": Profile("rifle", "muzzle-rifle"),
    "coach-gun": Profile("double-barrelled", "break-action"),
    "shotgun": Profile("double-barrelled", "break-action"),
    "single-shotgun": Profile("single-barrelled", "break-action"),
    "pump-shotgun": Profile("single-barrelled", "pump-action"),
    "muzzle-shotgun": Profile("single-barrelled", "muzzle-shotgun"),
    "bow": Profile("bow", "bow"),
    "spear": Profile("spear", THROWN),
    "tomahawk": Profile("thrown", THROWN),
    "bowie-knife": Profile("thrown", THROWN),
    DYNAMITE: Profile("dynamite", THROWN),
}
"""Of everything that can be fired or thrown."""

LANCE = "lance"
LONG_WEAPONS = ("sabre", "bayonet", "spear")
SUPERIOR = ("sharps",)
INFERIOR = ("bow", "spear")

_ARMS: dict[Kind | None, Arms] = {
    Kind.REVOLVER: Arms.PISTOL,
    Kind.HAND: Arms.SPECIALIST,
    Kind.RIFLE: Arms.OTHER,
    Kind.SHOTGUN: Arms.OTHER,
    Kind.THROWN: Arms.OTHER,
}


def kind_of(weapon: str) -> Kind | None:
    return CATALOGUE.armoury[weapon].kind if weapon in CATALOGUE.armoury else None


def name_of(weapon: str) -> str:
    return CATALOGUE.armoury[weapon].name if weapon in CATALOGUE.armoury else weapon or "bare hands"


def is_long_barrelled(weapon: str) -> bool:
    return kind_of(weapon) in (Kind.RIFLE, Kind.SHOTGUN, Kind.BOW)


def arms_of(weapon: str) -> Arms:
    return _ARMS.get(kind_of(weapon), Arms.UNARMED)
