"""What wounds cost in speed and in accuracy."""

from enum import IntEnum, StrEnum

from rules.books.aces_and_eights.modifiers import Modifiers, column
from rules.books.aces_and_eights.shot_clock import Hole
from rules.books.aces_and_eights.silhouettes import Part
from rules.content.catalogue import Kind, Weapon
from rules.model import Value
from rules.tables import RuleTables


class Sore(StrEnum):
    """A wound with penalties of its own."""

    GRAZED_ARM = "grazed-arm"
    GUN_ARM = "gun-arm"
    LEG = "leg"
    ARROW = "arrow"
    HEAD = "head"

    @property
    def phrase(self) -> str:
        return "grazed gun arm" if self is Sore.GRAZED_ARM else f"{self.replace('-', ' ')} wound"


class Penalty(IntEnum):
    """The columns of the table of wounds."""

    SPEED = 0
    SHOOTING_SPEED = 1
    ACCURACY = 2


_SORES = {Part.HEAD: Sore.HEAD, Part.GUN_ARM: Sore.GUN_ARM, Part.LEG: Sore.LEG}


class Hurts(Value):
    """A figure's wounds, as far as they bring penalties."""

    lost: float = 0
    """Per cent of the figure's hit points."""
    sores: tuple[Sore, ...] = ()
    shrugged_off: int = 0
    """The bands of wounds that it does not feel."""

    def band(self, tables: RuleTables) -> int:
        """Its band of wounds, from 0 for the unhurt to 4."""
        light, serious, grave = (
            tables.number(f"wounds.{k}") for k in ("light", "serious", "grave")
        )
        return sum((self.lost > 0, self.lost >= light, self.lost > serious, self.lost > grave))

    def penalties(self, tables: RuleTables, kind: Penalty) -> Modifiers:
        if not (self.lost or self.sores):
            return ()
        band = self.band(tables) - self.shrugged_off
        return column(tables, "wounds", [f"band-{band}"] * (band > 0) + [*self.sores], kind)

    def off_hand(self) -> "Hurts":
        """The wounds that matter to a shot with the other hand."""
        others = tuple(sore for sore in self.sores if sore not in (Sore.GRAZED_ARM, Sore.GUN_ARM))
        return self.model_copy(update={"sores": others})


def sores_from(hole: Hole, weapon: Weapon) -> list[Sore]:
    if hole.graze:
        return [Sore.GRAZED_ARM] * (hole.part is Part.GUN_ARM)
    placed = [_SORES[hole.part]] if hole.part in _SORES else []
    return placed + [Sore.ARROW] * (weapon.kind is Kind.BOW)
