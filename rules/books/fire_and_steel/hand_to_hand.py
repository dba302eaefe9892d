"""Blows between figures in contact."""

from functools import partial

from rules.books.fire_and_steel import talents
from rules.books.fire_and_steel.combatant import Arm, Combatant
from rules.books.fire_and_steel.effects import Attempt, Effect
from rules.books.fire_and_steel.events import Attacked, HorseHit
from rules.books.fire_and_steel.harm import inflict
from rules.books.fire_and_steel.modifiers import Blow
from rules.books.fire_and_steel.position import Harm, HorseFate
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.books.fire_and_steel.weapons import LANCE, LONG_WEAPONS, PROFILES, Arms, arms_of
from rules.engine.intents import BRAWL
from rules.engine.questions import Answer, Option
from rules.skirmish.actions import FigureAction

_TO_THE_HORSE = {Effect.TWO_WOUNDS: HorseFate.WOUNDED, Effect.DEAD: HorseFate.KILLED}


def blows(table: FireAndSteelTable, figure: Combatant) -> list[FigureAction]:
    """At each opponent and each opponent's horse, the likeliest first."""
    deeds = []
    for target in table.ground.opponents(figure):
        chance = attempt(table, figure, target).chance_to_wound(table.tables)
        key, detail = f"{BRAWL}-{target.id}", f"{chance:.0%} to wound"
        option = Option(key, target.name, detail, "Strike…", BRAWL, target=target.id, hits=chance)
        deeds.append(FigureAction(option, 0, partial(_strike, table, figure, target, False)))
        if target.mounted:
            label, detail = f"{target.name}'s horse", "It takes two wounds or a kill to tell"
            option = Option(f"{key}-horse", label, detail, "Strike…", BRAWL, target=target.id)
            deeds.append(FigureAction(option, 0, partial(_strike, table, figure, target, True)))
    return sorted(deeds, key=lambda deed: -deed.option.hits)


def readiness(table: FireAndSteelTable, figure: Combatant) -> str:
    """The key of the modifier that its weapon gives to its initiative."""
    return _readiness(_best_arm(table, figure).id, table.ground.is_indoors(figure))


def attempt(table: FireAndSteelTable, figure: Combatant, target: Combatant) -> Attempt:
    own, theirs = table.ground.footing(figure, target), table.ground.footing(target, figure)
    return Blow(
        arms_of(_best_arm(table, figure).id),
        talents.in_hand_to_hand(table.tables, figure),
        figure.wounds,
        mounted=figure.mounted and not target.mounted,
        outnumbered=len(table.ground.opponents(figure)) > 1,
        shielded=theirs.behind_obstacle,
        above=(own.high and not theirs.high) or (target.prone and not figure.prone),
        surprise=figure.fresh or target.surprised,
    ).attempt(table.tables)


def _best_arm(table: FireAndSteelTable, figure: Combatant) -> Arm:
    """Bare hands are an arm with no id. Between equals, steel saves a pistol's load."""
    confined = table.ground.is_indoors(figure)

    def usable(arm: Arm) -> bool:
        arms = arms_of(arm.id)
        if arm.id == LANCE:
            return figure.mounted and not confined
        return arm.ready if arms is Arms.PISTOL else arm.lies is None and arms is not Arms.UNARMED

    def merit(arm: Arm) -> tuple[int, int, bool]:
        return (
            table.tables.number(f"hand-to-hand.{arms_of(arm.id)}"),
            table.tables.number(f"initiative.{_readiness(arm.id, confined)}"),
            arms_of(arm.id) is not Arms.PISTOL,
        )

    arms = [] if figure.peace_bound else filter(usable, figure.arms)
    return max(arms, key=merit, default=Arm(id=""))


def _readiness(weapon: str, confined: bool) -> str:
    if weapon == LANCE:
        return "lance"
    if weapon in LONG_WEAPONS:
        return "cramped" if confined else "ready"
    return "ready" if arms_of(weapon) is Arms.PISTOL else "other"


def _strike(
    table: FireAndSteelTable, figure: Combatant, target: Combatant, at_horse: bool, _: Answer
) -> None:
    arm = _best_arm(table, figure)
    die = partial(table.d6, f"{figure.name} strikes at {target.name}")
    strike = attempt(table, figure, target).roll(table.tables, die)
    if arms_of(arm.id) is Arms.PISTOL:
        arm.reloads = PROFILES[arm.id].reloads(table.tables)
    figure.aim = target.aim = None
    table.tell(
        Attacked(
            strike=strike,
            attacker=figure.id,
            target=target.id,
            weapon=arm.id,
            hand_to_hand=True,
            at_horse=at_horse,
        )
    )
    effect, horse = strike.effect, HorseFate.UNHURT
    if at_horse and effect.draws_blood:
        effect, horse = Effect.NO_EFFECT, _TO_THE_HORSE.get(effect, HorseFate.UNHURT)
        table.tell(HorseHit(rider=target.id, fate=horse))
    harm = Harm(
        by=figure.id, target=target.id, weapon=arm.id, effect=effect, hand_to_hand=True, horse=horse
    )
    inflict(table, harm)
