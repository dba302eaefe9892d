"""The shots that a figure can take, and taking one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from rules.books.fire_and_steel import aiming, contact, sight, talents
from rules.books.fire_and_steel.combatant import Combatant, Firing
from rules.books.fire_and_steel.effects import Attempt, Effect
from rules.books.fire_and_steel.events import Attacked, Giveaway, HorseHit
from rules.books.fire_and_steel.harm import inflict
from rules.books.fire_and_steel.modifiers import Shot, is_in_cover, is_obscured
from rules.books.fire_and_steel.position import Harm, HorseFate, Phase
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.books.fire_and_steel.weapons import CarriedArm
from rules.content.catalogue import DYNAMITE
from rules.engine.intents import SHOOT, Shoot
from rules.engine.questions import Answer, Option
from rules.ground.ground import Line, Prospect
from rules.names import counted
from rules.skirmish.actions import FigureAction
from rules.tables import RuleTables


def intent_of(shooter: Combatant, arm: CarriedArm, target: Combatant) -> Shoot:
    """A shot's intent, which names any weapon but the first. Dynamite is a shot like any other."""
    if arm.is_dynamite:
        return Shoot(target=target.id, manner=DYNAMITE)
    plain = arm.weapon.id == shooter.arms[0].weapon.id
    return Shoot(target=target.id, manner="" if plain else arm.name)


def throws_dynamite(option: Option) -> bool:
    return isinstance(option.intent, Shoot) and option.intent.manner == DYNAMITE


@dataclass(frozen=True, slots=True)
class Opening:
    """A possible shot. Its `impulses` include one to lay the Aim marker, if it `aims`."""

    shooter: Combatant
    arm: CarriedArm
    target: Combatant
    prospect: Prospect
    impulses: int
    aims: bool


def openings(table: FireAndSteelTable, shooter: Combatant) -> Iterator[Opening]:
    for arm, cost in _arms(table, shooter):
        reach = arm.row.reach(table.tables)
        for target in table.position.spotted_enemies(shooter) if reach else ():
            aims = table.position.phase is Phase.MOVE and not aiming.in_npoa(table, shooter, target)
            affordable = cost + aims <= shooter.impulses(table.tables)
            if affordable and (prospect := sight.prospect(table, shooter, target, reach)):
                yield Opening(shooter, arm, target, prospect, cost + aims, aims)


def shots(table: FireAndSteelTable, shooter: Combatant) -> Iterator[FigureAction]:
    """The shots that a figure could take, with the likeliest hit first."""
    open_shots = list(openings(table, shooter))
    if table.position.phase is Phase.COMBAT and not shooter.firing.target:
        # The bonus to initiative was for a shot into the NpoA.
        open_shots = [
            o for o in open_shots if aiming.in_npoa(table, shooter, o.target)
        ] or open_shots
    actions = (_action(table, o, name_arm=o.arm is not open_shots[0].arm) for o in open_shots)
    yield from sorted(actions, key=lambda action: -action.option.hits)


def passing_shots(
    table: FireAndSteelTable, shooter: Combatant, mover: Combatant
) -> Iterator[FigureAction]:
    """The shots at an enemy who is crossing the shooter's NpoA. Each names its shooter."""
    for arm, cost in _arms(table, shooter):
        reach = arm.row.reach(table.tables)
        if reach and (prospect := sight.prospect(table, shooter, mover, reach)):
            action = _action(table, Opening(shooter, arm, mover, prospect, cost, aims=False), False)
            key = f"{SHOOT}-{shooter.id}-{mover.id}-{arm.weapon.id}"
            label = f"{mover.name} ({shooter.name}'s {arm.name})"
            yield replace(action, option=replace(action.option, key=key, label=label, cost=cost))


def longest_reach(table: FireAndSteelTable, shooter: Combatant) -> int:
    """The inches that it could fire now, which are 0 if it could not."""
    return max((arm.row.reach(table.tables) for arm, _ in _arms(table, shooter)), default=0)


def _arms(table: FireAndSteelTable, shooter: Combatant) -> list[tuple[CarriedArm, int]]:
    arms = usable_arms(table.tables, shooter, shooter.firing)
    return [] if arms and contact.opponents(table, shooter) else arms


def usable_arms(
    tables: RuleTables, shooter: Combatant, firing: Firing
) -> list[tuple[CarriedArm, int]]:
    """One of each sort of weapon that it could use out of contact, with the cost in impulses."""
    if shooter.peace_bound or shooter.markers:
        return []
    sorts = {}
    for arm in reversed([arm for arm in shooter.carried(tables) if arm.can_fire]):
        if arm.row.is_thrown or not firing.gun:
            sorts[arm.row] = arm, 1
        elif firing.gun == arm.weapon.id and firing.spare:
            sorts[arm.row] = arm, 0
    impulses = shooter.impulses(tables)
    return [(arm, cost) for arm, cost in reversed(sorts.values()) if cost <= impulses]


def _action(table: FireAndSteelTable, opening: Opening, name_arm: bool) -> FigureAction:
    target, arm, line = opening.target, opening.arm, opening.prospect.line
    chance, facts = 0.0, []
    if line:
        chance = _attempt(table, opening, line).chance_to_wound(table.tables)
        cover = "in cover" if is_in_cover(line.cover) else "in the open"
        cover = "partly obscured" if is_obscured(line.cover) else cover
        facts.append(f"{line.range:g}″, {cover}: {chance:.0%} to wound")
    cost = counted(opening.impulses, "impulse") if opening.impulses else "Second shot, free"
    facts.append(f"Aim and fire, {cost}" if opening.aims else cost)
    option = Option(
        f"{SHOOT}-{target.id}-{arm.weapon.id}",
        f"{target.name} ({arm.name})" if name_arm else target.name,
        ". ".join(facts),
        menu="Shoot at…",
        intent=intent_of(opening.shooter, arm, target),
        form=opening.prospect.form,
        settled=line is not None,
        hits=chance / max(opening.impulses, 1),
    )
    return FigureAction(option, opening.impulses, partial(_fire, table, opening))


def _attempt(table: FireAndSteelTable, opening: Opening, line: Line) -> Attempt:
    shooter, target = opening.shooter, opening.target
    # Every shot in the Move phase goes into the NpoA.
    aimed = table.position.phase is Phase.MOVE or aiming.in_npoa(table, shooter, target)
    return Shot(
        opening.arm.weapon,
        line.range,
        talents.in_shooting(table.tables, shooter),
        shooter.wounds,
        changes_of_target(shooter, target),
        is_in_cover(line.cover),
        is_obscured(line.cover),
        surprise=target.fresh and not aimed,
    ).attempt(table.tables)


def changes_of_target(shooter: Combatant, target: Combatant) -> int:
    """The changes of target that a figure will have made in this phase, once it fires at one."""
    return shooter.firing.changes + (shooter.firing.target not in ("", target.id))


def _fire(table: FireAndSteelTable, opening: Opening, answer: Answer) -> None:
    shooter, target, weapon = opening.shooter, opening.target, opening.arm.weapon.id
    line = sight.line_of(table, shooter, target, opening.prospect, answer)
    table.reveal(shooter, why=Giveaway.FIRED)
    if opening.aims:
        aiming.aim_at(table, shooter, target)
    table.ground.face(shooter, line, target)
    attempt = _attempt(table, opening, line)
    shooter.firing.changes, shooter.firing.target = changes_of_target(shooter, target), target.id
    _discharge(table, shooter, opening.arm, target)
    victims = [target]
    if opening.arm.is_dynamite:
        others = [figure for figure in table.position.standing() if figure is not target]
        inches = table.tables.number("shooting.blast")
        victims += table.ground.within(target, others, inches, shooter.seat)
    for victim in victims:
        table.reveal(victim, why=Giveaway.BLAST)
        effect = _roll(table, shooter, victim, weapon, attempt)
        if victim is target:
            luck = table.position.seats[shooter.seat].luck
            luck.count(effect.draws_blood, attempt.chance_to_wound(table.tables))


def _discharge(
    table: FireAndSteelTable, shooter: Combatant, arm: CarriedArm, target: Combatant
) -> None:
    row, firing = arm.row, shooter.firing
    if arm.is_dynamite:
        shooter.dynamite -= 1
    elif row.is_thrown:
        arm.throw(table.square_of(target))
    else:
        firing.spare = (firing.spare if firing.gun else row.shots(table.tables)) - 1
        firing.gun, arm.reloads = arm.weapon.id, row.reloads(table.tables)


def _roll(
    table: FireAndSteelTable, shooter: Combatant, target: Combatant, weapon: str, attempt: Attempt
) -> Effect:
    tables = table.tables
    strike = attempt.roll(tables, partial(table.d6, f"{shooter.name} shoots at {target.name}"))
    table.tell(Attacked(strike=strike, attacker=shooter.id, target=target.id, weapon=weapon))
    short_by = tables.number("attack-effects.morale-test") - strike.throw.total
    near_miss = target.mounted and 0 < short_by <= tables.number("horses.near-miss")
    horse = _stray_at_horse(table, target) if near_miss else HorseFate.UNHURT
    inflict(
        table,
        Harm(by=shooter.id, target=target.id, weapon=weapon, effect=strike.effect, horse=horse),
    )
    return strike.effect


def _stray_at_horse(table: FireAndSteelTable, rider: Combatant) -> HorseFate:
    die = table.d6(f"{rider.name}'s horse")
    hurts = (HorseFate.KILLED, HorseFate.WOUNDED)
    fate = next((f for f in hurts if die >= table.tables.number(f"horses.{f}")), HorseFate.UNHURT)
    table.tell(HorseHit(rider=rider.id, fate=fate, die=die))
    return fate
