"""What is added to the dice of a shot or a blow, from nothing but its circumstances."""

from dataclasses import dataclass, field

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
class Knacks:
    """The skills that bear on a shot. `skulker` is the target's, and the rest the shooter's."""

    two_gun: bool = False
    manhunter: bool = False
    marksman: bool = False
    powder_man: bool = False
    skulker: bool = False

    def modifiers(self, tables: RuleTables, screened: bool, spoilt: bool) -> tuple[Modifier, ...]:
        """Any cover has `screened` the target, but only some has `spoilt` the shot."""
        skulks = self.skulker and screened
        counts = {
            "two-gun": self.two_gun,
            "manhunter": self.manhunter,
            "skulker": skulks,
            "marksman": self.marksman and (spoilt or skulks),
        }
        return tables.modifiers("fighting-skills", counts)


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
    knacks: Knacks = field(default_factory=Knacks)
    gloom: tuple[Modifier, ...] = ()

    def attempt(self, tables: RuleTables) -> Attempt:
        """Raises IllegalActionError if the weapon does not reach."""
        distant = self.range > tables.number("shooting.obscured-beyond")
        screened = (self.in_cover or self.obscured) and not self.knacks.powder_man
        spoilt = screened and (self.in_cover or distant)
        circumstances = {
            "surprise": self.surprise,
            "change": self.changes,
            "in-cover": spoilt and self.in_cover,
            "obscured": spoilt and not self.in_cover,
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
        knacks = self.knacks.modifiers(tables, screened, spoilt)
        return Attempt(
            (
                *self.skill,
                factor,
                *tables.modifiers("shooting", circumstances),
                *knacks,
                *self.gloom,
            ),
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
