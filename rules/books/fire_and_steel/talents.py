"""A campaign figure's class, proficiencies, traits and injuries, as modifiers."""

from rules.books.fire_and_steel.combatant import Combatant
from rules.dice import Modifier
from rules.tables import RuleTables

Modifiers = tuple[Modifier, ...]


def in_shooting(tables: RuleTables, figure: Combatant) -> Modifiers:
    return _skill(tables, figure, {"accuracy": figure.figure.accuracy}, Injury.BAD_EYE)


def in_hand_to_hand(tables: RuleTables, figure: Combatant) -> Modifiers:
    return _skill(tables, figure, {"brawn": figure.figure.brawn}, Injury.WEAK_ARM)


def in_initiative(tables: RuleTables, figure: Combatant) -> Modifiers:
    known = figure.known
    talents = {
        "response": known.response,
        "lightning-fast": Trait.LIGHTNING_FAST in known.traits,
        "sluggish": Injury.SLUGGISH in known.injuries,
    }
    return tables.modifiers("talents", talents)


def in_spotting(tables: RuleTables, figure: Combatant) -> Modifiers:
    known = figure.known
    talents = {"alertness": known.alertness, "observant": Trait.OBSERVANT in known.traits}
    return tables.modifiers("talents", talents)


def in_riding(tables: RuleTables, figure: Combatant) -> Modifiers:
    return tables.modifiers("talents", {"agility": figure.known.agility})


def in_morale(tables: RuleTables, figure: Combatant) -> Modifiers:
    traits = {trait.value: trait in figure.known.traits for trait in (Trait.HARDY, Trait.LEGENDARY)}
    return tables.modifiers("talents", traits) + _injury(tables, figure, Injury.BAD_NERVES)


def _skill(
    tables: RuleTables, figure: Combatant, proficiency: dict[str, int], injury: str
) -> Modifiers:
    # An attack gives a counter away before any die is rolled, so its true class can count.
    talents = {figure.figure.grade.value: 1, **proficiency, "drunk": figure.drunk}
    return tables.modifiers("talents", talents) + _injury(tables, figure, injury)


def _injury(tables: RuleTables, figure: Combatant, injury: str) -> Modifiers:
    return tables.modifiers("lasting-injuries", {injury.value: injury in figure.figure.injuries})
