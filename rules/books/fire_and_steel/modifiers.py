"""What is added to the dice of a shot or a blow, from nothing but its circumstances."""

from dataclasses import dataclass

from rules.books.fire_and_steel.effects import Attempt
from rules.books.fire_and_steel.weapons import Armament, FireAndSteelRow
from rules.content.catalogue import Kind, Weapon
from rules.dice import Modifier
from rules.ground.ground import Cover
from rules.skirmish.arms import hitting_power
from rules.tables import RuleTables


def is_obscured(cover: Cover) -> bool:
    return cover is Cover.LIGHT


def is_in_cover(cover: Cover) -> bool:
    return cover not in (Cover.OPEN, Cover.LIGHT)


@dataclass(frozen=True, slots=True)
class Shot:
    """The circumstances of a shot. `changes` counts changes of target in this phase."""

    weapon: Weapon
    range: float
    skill: tuple[Modifier, ...] = ()
    wounds: int = 0
    changes: int = 0
    in_cover: bool = False
    obscured: bool = False
    surprise: bool = False

    def attempt(self, tables: RuleTables) -> Attempt:
        """Raises IllegalActionError if the weapon does not reach."""
        distant = self.range > tables.number("shooting.obscured-beyond")
        circumstances = {
            "surprise": self.surprise,
            "change": self.changes,
            "in-cover": self.in_cover,
            "obscured": self.obscured and distant and not self.in_cover,
            "wound": self.wounds,
        }
        row = FireAndSteelRow.of(self.weapon)
        spread = self.range > tables.number("hit-effects.spread")
        ammunition = {
            "superior": row.ammunition == "superior",
            "inferior": row.ammunition == "inferior"
            or (spread and self.weapon.kind is Kind.SHOTGUN),
        }
        factor = row.factor(tables, self.range)
        return Attempt(
            (*self.skill, factor, *tables.modifiers("shooting", circumstances)),
            tables.modifiers("hit-effects", ammunition) + hitting_power(self.weapon),
        )


@dataclass(frozen=True, slots=True)
class Blow:
    """The circumstances of a blow in hand-to-hand."""

    armament: Armament
    skill: tuple[Modifier, ...] = ()
    wounds: int = 0
    mounted: bool = False
    outnumbered: bool = False
    shielded: bool = False
    above: bool = False
    surprise: bool = False

    def attempt(self, tables: RuleTables) -> Attempt:
        circumstances = {
            self.armament.value: 1,
            "mounted": self.mounted,
            "wound": self.wounds,
            "outnumbered": self.outnumbered,
            "shielded": self.shielded,
            "above": self.above,
            "surprise": self.surprise,
        }
        return Attempt(
            self.skill + tables.modifiers("hand-to-hand", circumstances),
            tables.modifiers("hit-effects", {"unarmed": self.armament is Armament.UNARMED}),
        )
