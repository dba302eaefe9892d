"""Blows between figures in contact."""

from functools import partial

from rules.books.fire_and_steel import contact, talents
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.effects import Attempt, Effect
from rules.books.fire_and_steel.events import Attacked, HorseHit
from rules.books.fire_and_steel.harm import inflict
from rules.books.fire_and_steel.modifiers import Blow
from rules.books.fire_and_steel.position import Harm, HorseFate
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.books.fire_and_steel.weapons import Armament, CarriedArm
from rules.engine.intents import BRAWL, Brawl
from rules.engine.questions import Answer, Option
from rules.skirmish.actions import FigureAction

_TO_THE_HORSE = {Effect.TWO_WOUNDS: HorseFate.WOUNDED, Effect.DEAD: HorseFate.KILLED}


def blows(table: FireAndSteelTable, figure: Combatant) -> list[FigureAction]:
    """A blow at each opponent and at each opponent's horse, with the likeliest first."""
    actions = []
    for target in contact.opponents(table, figure):
        chance = attempt(table, figure, target).chance_to_wound(table.tables)
        key, detail = f"{BRAWL}-{target.id}", f"{chance:.0%} to wound"
        intent = Brawl(target=target.id)
        option = Option(key, target.name, detail, "Strike…", intent, hits=chance)
        actions.append(FigureAction(option, 0, partial(_strike, table, figure, target, False)))
        if target.mounted:
            label, detail = f"{target.name}'s horse", "It takes two wounds or a kill to tell"
            option = Option(f"{key}-horse", label, detail, "Strike…", intent)
            actions.append(FigureAction(option, 0, partial(_strike, table, figure, target, True)))
    return sorted(actions, key=lambda action: -action.option.hits)


def initiative_key(table: FireAndSteelTable, figure: Combatant) -> str:
    """The key of the modifier that a figure's weapon gives to its initiative."""
    return _initiative_key(_best_arm(table, figure), contact.is_indoors(table, figure))


def attempt(table: FireAndSteelTable, figure: Combatant, target: Combatant) -> Attempt:
    own, theirs = contact.footing(table, figure, target), contact.footing(table, target, figure)
    arm = _best_arm(table, figure)
    return Blow(
        arm.armament if arm else Armament.UNARMED,
        talents.in_hand_to_hand(table.tables, figure, target),
        figure.wounds_felt(table.tables),
        mounted=figure.mounted and not target.mounted,
        outnumbered=len(contact.opponents(table, figure)) > 1,
        shielded=theirs.behind_obstacle,
        above=(own.high and not theirs.high) or (target.prone and not figure.prone),
        surprise=figure.fresh or target.surprised,
    ).attempt(table.tables)


def _best_arm(table: FireAndSteelTable, figure: Combatant) -> CarriedArm | None:
    """What a figure strikes with, or None for bare hands. Between equals, a pistol is spared."""
    confined = contact.is_indoors(table, figure)

    def usable(arm: CarriedArm) -> bool:
        if arm.row.length == "lance":
            return figure.mounted and not confined
        if arm.armament is Armament.PISTOL:
            return arm.ready
        return not arm.thrown and arm.armament is not Armament.UNARMED

    def merit(arm: CarriedArm) -> tuple[int, int, bool]:
        return (
            table.tables.number(f"hand-to-hand.{arm.armament}"),
            table.tables.number(f"initiative.{_initiative_key(arm, confined)}"),
            arm.armament is not Armament.PISTOL,
        )

    return None if figure.peace_bound else max(filter(usable, figure.arms), key=merit, default=None)


def _initiative_key(arm: CarriedArm | None, confined: bool) -> str:
    if arm is None:
        return "other"
    if arm.row.length == "lance":
        return "lance"
    if arm.row.length == "long":
        return "cramped" if confined else "ready"
    return "ready" if arm.armament is Armament.PISTOL else "other"


def _strike(
    table: FireAndSteelTable, figure: Combatant, target: Combatant, at_horse: bool, _: Answer
) -> None:
    arm = _best_arm(table, figure)
    die = partial(table.d6, f"{figure.name} strikes at {target.name}")
    strike = attempt(table, figure, target).roll(table.tables, die)
    weapon = arm.weapon.id if arm else ""
    if arm and arm.armament is Armament.PISTOL:
        arm.reloads = figure.reloads_for(table.tables, arm)
    figure.aim = target.aim = None
    table.tell(
        Attacked(
            strike=strike,
            attacker=figure.id,
            target=target.id,
            weapon=weapon,
            hand_to_hand=True,
            at_horse=at_horse,
        )
    )
    effect, horse = strike.effect, HorseFate.UNHURT
    if at_horse and effect.draws_blood:
        effect, horse = Effect.NO_EFFECT, _TO_THE_HORSE.get(effect, HorseFate.UNHURT)
        table.tell(HorseHit(rider=target.id, fate=horse))
    harm = Harm(
        by=figure.id, target=target.id, weapon=weapon, effect=effect, hand_to_hand=True, horse=horse
    )
    inflict(table, harm)
