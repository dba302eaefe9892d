"""What a figure's class, proficiencies, traits, skills and injuries add to each of its rolls."""

from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.modifiers import Knacks
from rules.books.fire_and_steel.volleys import Volley
from rules.content.catalogue import Kind, RollKind, SkillId
from rules.dice import Modifier
from rules.figures import Figure
from rules.tables import RuleTables

Modifiers = tuple[Modifier, ...]


def in_shooting(tables: RuleTables, figure: Combatant) -> Modifiers:
    return _skill(tables, figure, RollKind.SHOOT, accuracy=figure.figure.accuracy)


def knacks(shooter: Combatant, volley: Volley, target: Combatant, aimed: bool) -> Knacks:
    """The skills that bear on a shot. A blast is one attack on all, so no target's skill does."""
    has = shooter.figure.has
    if volley.arm.is_dynamite:
        return Knacks(powder_man=has(SkillId.POWDER_MAN))
    return Knacks(
        two_gun=volley.twin is not None,
        manhunter=has(SkillId.MANHUNTER) and target.figure.wanted,
        marksman=has(SkillId.MARKSMAN) and aimed and volley.arm.weapon.kind is Kind.RIFLE,
        skulker=target.is_skulking,
    )


def in_hand_to_hand(tables: RuleTables, figure: Combatant, target: Combatant) -> Modifiers:
    """Skill at a blow, less whatever helps the target to block, for which the sheet has no roll."""
    blocks = tables.trait_modifiers(target.known, RollKind.BLOCK)
    skill = _skill(tables, figure, RollKind.BRAWL, brawn=figure.figure.brawn)
    return (*skill, *(Modifier(name=block.name, value=-block.value) for block in blocks))


def in_initiative(tables: RuleTables, figure: Combatant) -> Modifiers:
    return _added(tables, figure.known, RollKind.SPEED, response=figure.known.response)


def in_spotting(tables: RuleTables, figure: Combatant) -> Modifiers:
    return _added(tables, figure.known, RollKind.NOTICE, alertness=figure.known.alertness)


def in_riding(tables: RuleTables, figure: Combatant) -> Modifiers:
    return tables.modifiers("talents", {"agility": figure.known.agility})


def in_morale(tables: RuleTables, figure: Combatant) -> Modifiers:
    return tables.trait_modifiers(figure.known, RollKind.NERVE)


def _skill(tables: RuleTables, figure: Combatant, roll: RollKind, **proficiency: int) -> Modifiers:
    # An attack gives a counter away before any die is rolled, so its true class can count.
    counts = {figure.figure.grade.value: 1, **proficiency, "drunk": figure.drunk}
    return _added(tables, figure.figure, roll, **counts)


def _added(tables: RuleTables, figure: Figure, roll: RollKind, **counts: int) -> Modifiers:
    return tables.modifiers("talents", counts) + tables.trait_modifiers(figure, roll)
