"""Weapons as this game carries, loads and cocks them."""

from enum import StrEnum
from functools import lru_cache

from rules.books.aces_and_eights.modifiers import Modifiers
from rules.content.catalogue import Kind, Weapon, WeaponRow
from rules.gunfight.fighter import CarriedArm
from rules.tables import RuleTables

_SHELLS_AT_ONCE = 2


class AcesRow(WeaponRow):
    """What Aces & Eights knows of a weapon."""

    key = "aces-and-eights"

    rounds: str = ""
    """Its entry in the table of rounds, unless it holds one round for each barrel."""
    cap_and_ball: bool = False
    """Whether it is reloaded by changing the cylinder."""
    short_blade: bool = False
    """Whether it is drawn as quickly as a pistol."""


class Familiarity(StrEnum):
    OWN = "own"
    SAME_MODEL = "same-model"
    UNFAMILIAR = "unfamiliar"
    SIGNATURE = "signature"


class Hammer(StrEnum):
    DOWN = "down"
    COCKED = "cocked"
    FIRED = "fired"
    """The action must be worked before the next shot."""


class Gun(CarriedArm):
    """Any weapon, as one figure carries it. One that was thrown `lies` beside its target."""

    holds: int = 1
    rounds: int = 1
    familiarity: Familiarity = Familiarity.OWN
    drawn: bool = False
    in_belt: bool = False
    """It is a pistol that has no holster."""
    hammer: Hammer = Hammer.DOWN
    checked: bool = True
    """Whether its bearer knows how it is loaded."""

    def fill(self, tables: RuleTables) -> None:
        """Set how many rounds it holds, and load them all."""
        entry = AcesRow.of(self.weapon).rounds
        usual = tables.number(f"rounds.{entry}") if entry else self.weapon.barrels
        self.holds = self.weapon.tuning.shots or usual
        self.make_ready()

    def make_ready(self) -> None:
        super().make_ready()
        self.rounds = self.holds

    @property
    def name(self) -> str:
        return f"the {self.weapon.name}"

    @property
    def is_pistol(self) -> bool:
        return self.weapon.kind is Kind.REVOLVER

    @property
    def is_blade(self) -> bool:
        return self.weapon.kind in (Kind.HAND, Kind.THROWN)

    @property
    def quick_to_draw(self) -> bool:
        return self.is_pistol or AcesRow.of(self.weapon).short_blade

    @property
    def can_fire(self) -> bool:
        """A single-shot weapon that is quick to load need not be loaded yet."""
        if self.is_blade:
            return super().can_fire
        return self.rounds > 0 or (self.holds == 1 and self.checked and not self._loads_whole)

    @property
    def poised(self) -> bool:
        """It is loaded, and cocked if it is a gun."""
        return self.rounds > 0 and (self.hammer is Hammer.COCKED or not self.weapon.is_gun)

    @property
    def _loads_whole(self) -> bool:
        return self.weapon.muzzle_loading or AcesRow.of(self.weapon).cap_and_ball

    def loads(self) -> list[int]:
        """How many rounds one action can put in: as many as possible, or else just one."""
        room = self.holds - self.rounds
        if not room or self.is_blade or not self.checked:
            return []
        most = min(room, _SHELLS_AT_ONCE) if self.weapon.kind is Kind.SHOTGUN else room
        return [most] if most == 1 or self._loads_whole else [most, 1]

    def loading(self, tables: RuleTables, rounds: int) -> Modifiers:
        """The Counts that it takes to put so many in."""
        if self._loads_whole:
            row = {"muzzle" if self.weapon.muzzle_loading else "cylinder": 1}
        elif self.weapon.kind is Kind.SHOTGUN:
            row = {("shell" if rounds == 1 else "shells") + ("" if self.rounds else "-empty"): 1}
        else:
            row = {"arrow" if self.weapon.kind is Kind.BOW else "cartridge": rounds}
        return tables.modifiers("reloading", row)

    def firing(self, hurried: bool = False) -> str:
        """The row for the Counts that its next shot takes, once it is pointed."""
        if self.hammer is not Hammer.FIRED:
            return "cocked" if self.hammer is Hammer.COCKED else "first"
        if self.is_pistol:
            return "pistol"
        return ("barrel" if self.weapon.barrels > 1 else "rifle") + "-hurried" * hurried

    def discharge(self, target: str) -> None:
        if self.is_blade:
            self.throw(target)
            self.drawn = False
        else:
            self.rounds = max(self.rounds - 1, 0)
            self.hammer = Hammer.FIRED if self.rounds else Hammer.DOWN

    def __str__(self) -> str:
        if self.is_blade:
            return super().__str__()
        load = f"{self.rounds if self.checked else '?'}/{self.holds}"
        return f"{self.weapon.name} {load}" + " cocked" * (self.hammer is Hammer.COCKED)


def row_of(weapon: Weapon) -> str:
    """The row for a weapon's kind in the tables of ranges and damage."""
    return "pistol" if weapon.kind is Kind.REVOLVER else weapon.kind


@lru_cache(maxsize=1024)
def bands(tables: RuleTables, weapon: Weapon) -> tuple[int, ...]:
    """The feet at which each of a weapon's range bands ends."""
    limits = tables.row("ranges.rifle" if weapon.kind is Kind.RIFLE else "ranges.pistol")
    return tuple(map(weapon.tuning.stretched, limits))


@lru_cache(maxsize=1024)
def reach(tables: RuleTables, weapon: Weapon) -> int:
    """How many feet a weapon carries."""
    carries = tables.entries[f"ranges.{row_of(weapon)}"].values[-1]
    return min(weapon.tuning.stretched(carries), bands(tables, weapon)[-1])
