"""The shots that a figure can take, and taking one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from rules.books.fire_and_steel import aiming, contact, sight, talents
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.effects import Attempt
from rules.books.fire_and_steel.events import Attacked, Giveaway, HorseHit
from rules.books.fire_and_steel.harm import inflict
from rules.books.fire_and_steel.modifiers import Shot, is_in_cover, is_obscured
from rules.books.fire_and_steel.position import Harm, HorseFate, Phase
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.books.fire_and_steel.volleys import Volley, volleys
from rules.books.fire_and_steel.weapons import CarriedArm
from rules.content.catalogue import DYNAMITE, SkillId
from rules.engine.intents import SHOOT, Shoot
from rules.engine.questions import SHOOT_AT, Answer, Option
from rules.ground.ground import Line, Prospect
from rules.names import counted
from rules.skirmish.actions import FigureAction
from rules.skirmish.skill_events import SkillUsed


def throws_dynamite(option: Option) -> bool:
    return isinstance(option.intent, Shoot) and option.intent.manner == DYNAMITE


@dataclass(frozen=True, slots=True)
class Opening:
    """A possible shot. Its `impulses` include one to lay the Aim marker, if it `aims`."""

    shooter: Combatant
    volley: Volley
    target: Combatant
    prospect: Prospect
    impulses: int
    aims: bool


def openings(table: FireAndSteelTable, shooter: Combatant) -> Iterator[Opening]:
    for volley in _volleys(table, shooter):
        reach = volley.reach(table.tables)
        for target in table.position.spotted_enemies(shooter):
            aims = table.position.phase is Phase.MOVE and not aiming.in_npoa(table, shooter, target)
            affordable = volley.cost + aims <= shooter.impulses(table.tables)
            if affordable and (prospect := sight.prospect(table, shooter, target, reach)):
                yield Opening(shooter, volley, target, prospect, volley.cost + aims, aims)


def shots(table: FireAndSteelTable, shooter: Combatant) -> Iterator[FigureAction]:
    """The shots that a figure could take, with the likeliest hit first."""
    open_shots = list(openings(table, shooter))
    if table.position.phase is Phase.COMBAT and not shooter.firing.target:
        # The bonus to initiative was for a shot into the NpoA.
        open_shots = [
            o for o in open_shots if aiming.in_npoa(table, shooter, o.target)
        ] or open_shots
    actions = (_action(table, o, name_arm=o.volley is not open_shots[0].volley) for o in open_shots)
    yield from sorted(actions, key=lambda action: -action.option.hits)


def passing_shots(
    table: FireAndSteelTable, shooter: Combatant, mover: Combatant
) -> Iterator[FigureAction]:
    """The shots at an enemy who is crossing the shooter's NpoA. Each names its shooter."""
    for volley in _volleys(table, shooter):
        if prospect := sight.prospect(table, shooter, mover, volley.reach(table.tables)):
            opening = Opening(shooter, volley, mover, prospect, volley.cost, aims=False)
            action = _action(table, opening, name_arm=False)
            key = f"{SHOOT}-{shooter.id}-{mover.id}-{volley.key}"
            whose = f"{shooter.name}," if volley.twin else f"{shooter.name}'s"
            label = f"{mover.name} ({whose} {volley.name})"
            option = replace(action.option, key=key, label=label, cost=volley.cost)
            yield replace(action, option=option)


def longest_reach(table: FireAndSteelTable, shooter: Combatant) -> int:
    """The inches that it could fire now, which are 0 if it could not."""
    return max((volley.reach(table.tables) for volley in _volleys(table, shooter)), default=0)


def _volleys(table: FireAndSteelTable, shooter: Combatant) -> list[Volley]:
    found = volleys(table.tables, shooter, shooter.firing)
    return [] if found and contact.opponents(table, shooter) else found


def _action(table: FireAndSteelTable, opening: Opening, name_arm: bool) -> FigureAction:
    target, volley, line = opening.target, opening.volley, opening.prospect.line
    chances, facts = [], []
    if line:
        chances = [each.chance_to_wound(table.tables) for each in _attempts(table, opening, line)]
        cover = "in cover" if is_in_cover(line.cover) else "in the open"
        cover = "partly obscured" if is_obscured(line.cover) else cover
        shown = " and ".join(f"{chance:.0%}" for chance in chances)
        facts.append(f"{line.range:g}″, {cover}: {shown} to wound")
    cost = counted(opening.impulses, "impulse") if opening.impulses else "Second shot, free"
    facts.append(f"Aim and fire, {cost}" if opening.aims else cost)
    option = Option(
        f"{SHOOT}-{target.id}-{volley.key}",
        f"{target.name} ({volley.name})" if name_arm else target.name,
        ". ".join(facts),
        menu=SHOOT_AT,
        intent=volley.intent(opening.shooter, target),
        form=opening.prospect.form,
        settled=line is not None,
        hits=sum(chances) / max(opening.impulses, 1),
    )
    return FigureAction(option, opening.impulses, partial(_fire, table, opening))


def _attempts(table: FireAndSteelTable, opening: Opening, line: Line) -> list[Attempt]:
    """One for each weapon of the volley."""
    shooter, target = opening.shooter, opening.target
    # Every shot in the Move phase goes into the NpoA.
    aimed = table.position.phase is Phase.MOVE or aiming.in_npoa(table, shooter, target)
    return [
        Shot(
            arm.weapon,
            line.range,
            talents.in_shooting(table.tables, shooter),
            shooter.wounds_felt(table.tables),
            changes_of_target(shooter, target),
            is_in_cover(line.cover),
            is_obscured(line.cover),
            surprise=target.fresh and not aimed,
            knacks=talents.knacks(shooter, opening.volley, target, aimed),
            gloom=table.gloom(),
        ).attempt(table.tables)
        for arm in opening.volley.arms
    ]


def changes_of_target(shooter: Combatant, target: Combatant) -> int:
    """The changes of target that a figure will have made in this phase, once it fires at one."""
    return shooter.firing.changes + (shooter.firing.target not in ("", target.id))


def _fire(table: FireAndSteelTable, opening: Opening, answer: Answer) -> None:
    shooter, target, volley = opening.shooter, opening.target, opening.volley
    line = sight.line_of(table, shooter, target, opening.prospect, answer)
    table.reveal(shooter, why=Giveaway.FIRED)
    if opening.aims:
        aiming.aim_at(table, shooter, target)
    table.ground.face(shooter, line, target)
    attempts = _attempts(table, opening, line)
    shooter.firing.changes, shooter.firing.target = changes_of_target(shooter, target), target.id
    _discharge(table, shooter, volley, target)
    caught = []
    if volley.arm.is_dynamite:
        if shooter.figure.has(SkillId.POWDER_MAN):
            table.tell(SkillUsed(figure=shooter.id, skill=SkillId.POWDER_MAN))
        others = [figure for figure in table.position.standing() if figure is not target]
        inches = table.tables.number("shooting.blast")
        caught = table.ground.within(target, others, inches, shooter.seat)
    table.reveal(target, why=Giveaway.BLAST)
    # Both of a pair are fired before either lands, as the target may then run for cover.
    harms = [
        _roll(table, shooter, target, arm, attempt)
        for arm, attempt in zip(volley.arms, attempts, strict=True)
    ]
    luck = table.position.seats[shooter.seat].luck
    for harm, attempt in zip(harms, attempts, strict=True):
        inflict(table, harm)
        luck.count(harm.effect.draws_blood, attempt.chance_to_wound(table.tables))
    for victim in caught:
        table.reveal(victim, why=Giveaway.BLAST)
        inflict(table, _roll(table, shooter, victim, volley.arm, attempts[0]))


def _discharge(
    table: FireAndSteelTable, shooter: Combatant, volley: Volley, target: Combatant
) -> None:
    arm, firing = volley.arm, shooter.firing
    if arm.is_dynamite:
        shooter.dynamite -= 1
    elif arm.row.is_thrown:
        arm.throw(table.square_of(target))
    else:
        firing.spare = (firing.spare if firing.gun else arm.row.shots(table.tables)) - 1
        firing.gun = arm.weapon.id
        for gun in volley.arms:
            gun.reloads = shooter.reloads_for(table.tables, gun)


def _roll(
    table: FireAndSteelTable,
    shooter: Combatant,
    target: Combatant,
    arm: CarriedArm,
    attempt: Attempt,
) -> Harm:
    """Roll one attack. Its harm is to the target, or to a Bodyguard who steps in."""
    tables, weapon = table.tables, arm.weapon.id
    strike = attempt.roll(tables, partial(table.d6, f"{shooter.name} shoots at {target.name}"))
    table.tell(Attacked(strike=strike, attacker=shooter.id, target=target.id, weapon=weapon))
    short_by = tables.number("attack-effects.morale-test") - strike.throw.total
    near_miss = target.mounted and 0 < short_by <= tables.number("horses.near-miss")
    horse = _stray_at_horse(table, target) if near_miss else HorseFate.UNHURT
    victim = table.shielded(target) if strike.effect.draws_blood and not arm.is_dynamite else target
    return Harm(by=shooter.id, target=victim.id, weapon=weapon, effect=strike.effect, horse=horse)


def _stray_at_horse(table: FireAndSteelTable, rider: Combatant) -> HorseFate:
    die = table.d6(f"{rider.name}'s horse")
    hurts = (HorseFate.KILLED, HorseFate.WOUNDED)
    fate = next((f for f in hurts if die >= table.tables.number(f"horses.{f}")), HorseFate.UNHURT)
    table.tell(HorseHit(rider=rider.id, fate=fate, die=die))
    return fate
