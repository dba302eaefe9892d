"""What Fire and Steel knows of a weapon, and of one that a figure carries."""

from enum import StrEnum
from functools import lru_cache
from typing import Literal

from rules.content.catalogue import Kind, WeaponRow
from rules.dice import Modifier
from rules.errors import IllegalActionError
from rules.names import counted
from rules.skirmish.arms import Arm
from rules.tables import RuleTables


class FireAndSteelRow(WeaponRow):
    """A weapon's lines in the sheet's tables."""

    key = "fire-and-steel"

    factors: str = ""
    """Its line among the weapon factors, if it can be fired or thrown."""
    action: str = ""
    """Its line among the rates of fire or the Reload markers, or else `thrown`."""
    ammunition: Literal["superior", "inferior"] | None = None
    length: Literal["long", "lance"] | None = None

    @property
    def is_thrown(self) -> bool:
        return self.action == "thrown"

    def reach(self, tables: RuleTables) -> int:
        """The farthest that it can be fired or thrown, which is 0 if it cannot be."""
        return _reach(self, tables)

    def factor(self, tables: RuleTables, inches: float) -> Modifier:
        """What it adds to a shot at some range. Raises IllegalActionError beyond its reach."""
        name, reach = tables.entries[f"weapon-factors.{self.factors}"].name, self.reach(tables)
        if inches > reach:
            raise IllegalActionError(f"A {name} reaches {reach} inches. Give a shorter range.")
        factor = next(factor for limit, factor in self.bands(tables) if inches <= limit)
        return Modifier(name=f"{name} at {inches:g}″", value=factor)

    def shots(self, tables: RuleTables) -> int:
        """How many times it fires in a phase."""
        path = f"rates-of-fire.{self.action}"
        return tables.number(path) if path in tables.entries and self.tuning.shots != 1 else 1

    def reloads(self, tables: RuleTables) -> int:
        """How many Reload markers it takes when it is fired."""
        path = f"reloading.{self.action}"
        usual = tables.number(path) if path in tables.entries else 0
        return {0: usual, 1: max(usual, 1)}.get(self.tuning.shots, 0)

    def limits(self, tables: RuleTables) -> list[int]:
        """The inches at which each of its range bands ends."""
        return list(map(self.tuning.stretched, tables.row("range-bands.inches")))

    def bands(self, tables: RuleTables) -> list[tuple[int, int]]:
        """The end of each range band, with what the band adds to a shot."""
        factors = tables.row(f"weapon-factors.{self.factors}")
        return list(zip(self.limits(tables), factors, strict=True))


@lru_cache(maxsize=1024)
def _reach(row: FireAndSteelRow, tables: RuleTables) -> int:
    bands = row.bands(tables) if row.factors else []
    return max((inches for inches, factor in bands if factor), default=0)


class Armament(StrEnum):
    """What a figure fights with in hand-to-hand."""

    PISTOL = "pistol"
    SPECIALIST = "specialist"
    OTHER = "other"
    UNARMED = "unarmed"


_ARMAMENTS = {
    Kind.REVOLVER: Armament.PISTOL,
    Kind.HAND: Armament.SPECIALIST,
    Kind.RIFLE: Armament.OTHER,
    Kind.SHOTGUN: Armament.OTHER,
    Kind.THROWN: Armament.OTHER,
}


class CarriedArm(Arm):
    """A weapon with its Reload markers. Once thrown, it `lies` on a square if there is a map."""

    reloads: int = 0

    @property
    def row(self) -> FireAndSteelRow:
        return FireAndSteelRow.of(self.weapon)

    @property
    def name(self) -> str:
        return self.weapon.name.lower() if self.is_dynamite else self.weapon.name

    @property
    def is_dynamite(self) -> bool:
        return self.weapon.kind is Kind.EXPLOSIVE

    @property
    def is_long_barrelled(self) -> bool:
        return self.weapon.kind in (Kind.RIFLE, Kind.SHOTGUN, Kind.BOW)

    @property
    def armament(self) -> Armament:
        return _ARMAMENTS.get(self.weapon.kind, Armament.UNARMED)

    @property
    def ready(self) -> bool:
        return super().ready and not self.reloads

    @property
    def can_fire(self) -> bool:
        return self.ready and bool(self.row.factors)

    def make_ready(self) -> None:
        super().make_ready()
        self.reloads = 0

    def __str__(self) -> str:
        if self.thrown:
            return f"{self.name} thrown" + (f" to {self.lies}" if self.lies else "")
        return self.name + (f" ({counted(self.reloads, 'Reload marker')})" if self.reloads else "")
