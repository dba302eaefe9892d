"""What a figure could fire for one action: a weapon, or a Two-gun's pair of pistols."""

from dataclasses import dataclass

from rules.books.fire_and_steel.combatant import Combatant, Firing
from rules.books.fire_and_steel.weapons import CarriedArm
from rules.content.catalogue import DYNAMITE, Kind, SkillId
from rules.engine.intents import Shoot, to_shoot
from rules.tables import RuleTables

_BOTH = "both guns"


@dataclass(frozen=True, slots=True)
class Volley:
    """A weapon, with its cost in impulses, and any `twin` that is fired along with it."""

    arm: CarriedArm
    cost: int
    twin: CarriedArm | None = None

    @property
    def arms(self) -> tuple[CarriedArm, ...]:
        return (self.arm, self.twin) if self.twin else (self.arm,)

    @property
    def key(self) -> str:
        return SkillId.TWO_GUN if self.twin else self.arm.weapon.id

    @property
    def name(self) -> str:
        return _BOTH if self.twin else self.arm.name

    def reach(self, tables: RuleTables) -> int:
        return self.arm.row.reach(tables)

    def is_usual_for(self, shooter: Combatant) -> bool:
        """Whether it is just the figure's first weapon, which needs no naming."""
        return any(first.weapon.id == self.key for first in shooter.arms[:1])

    def intent(self, shooter: Combatant, target: Combatant) -> Shoot:
        """The intent to fire it at a target. Dynamite too is thrown by a `Shoot`."""
        if self.arm.is_dynamite:
            return to_shoot(target.id, DYNAMITE)
        return to_shoot(target.id, "" if self.is_usual_for(shooter) else self.name)


def volleys(tables: RuleTables, shooter: Combatant, firing: Firing) -> list[Volley]:
    """One for each sort of weapon that a figure could use out of contact, and can pay for."""
    if shooter.peace_bound or shooter.markers:
        return []
    sorts = {}
    for arm in reversed([arm for arm in shooter.carried(tables) if arm.can_fire]):
        if arm.row.is_thrown or not firing.gun:
            sorts[arm.row] = Volley(arm, 1)
        elif firing.gun == arm.weapon.id and firing.spare:
            sorts[arm.row] = Volley(arm, 0)
    found = list(reversed(sorts.values()))
    if shooter.figure.has(SkillId.TWO_GUN) and not firing.gun:
        found += _pair(tables, shooter)
    impulses = shooter.impulses(tables)
    return [volley for volley in found if volley.cost <= impulses and volley.reach(tables)]


def _pair(tables: RuleTables, shooter: Combatant) -> list[Volley]:
    """Its first loaded pistol with the next that reaches as far, if it has two such."""
    pistols = [arm for arm in shooter.arms if arm.weapon.kind is Kind.REVOLVER and arm.can_fire]
    twins = [arm for arm in pistols[1:] if arm.row.reach(tables) == pistols[0].row.reach(tables)]
    return [Volley(pistols[0], 1, twin) for twin in twins[:1]]
