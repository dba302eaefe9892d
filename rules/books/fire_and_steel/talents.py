"""What a figure's class, proficiencies, traits and injuries add to each of its rolls."""

from rules.books.fire_and_steel.combatant import Combatant
from rules.content.catalogue import RollKind
from rules.dice import Modifier
from rules.figures import Figure
from rules.tables import RuleTables

Modifiers = tuple[Modifier, ...]


def in_shooting(tables: RuleTables, figure: Combatant) -> Modifiers:
    return _skill(tables, figure, RollKind.SHOOT, accuracy=figure.figure.accuracy)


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
