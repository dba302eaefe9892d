"""A brawl attack, from the contact reaction to the knock-out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules.content.catalogue import RollKind
from rules.dice import Modifier, total_of
from rules.engine.position import Posture, Status
from rules.ground.ground import ARMS_LENGTH, Line, Shift
from rules.gunfight import fists
from rules.gunfight.bravery import settle_nerves
from rules.gunfight.events import Battered, Gripped, Pool, Purpose, Reaction, Squared, Swung
from rules.gunfight.fighter import Grip, Gunfighter, Hold
from rules.gunfight.firing import Gunplay, Volley, fire
from rules.gunfight.fists import Move, Strike
from rules.gunfight.reactions import react_to_contact
from rules.gunfight.rerolls import REROLL, Reroll, Setback, Stakes, odds_to
from rules.gunfight.shot import hurts
from rules.gunfight.table import GunfightTable
from rules.skirmish.contact import Contact, close_with

_REROLL_BLOCK = "reroll-block"


@dataclass(frozen=True, slots=True)
class _Blow:
    """An attack that has been rolled, and has yet to land."""

    attacker: Gunfighter
    target: Gunfighter
    strike: Strike


def brawl(table: GunfightTable, attacker: Gunfighter, target: Gunfighter, contact: Contact) -> None:
    attacker.aimed = False
    table.tell(Squared(figure=attacker.id, target=target.id))
    snapshot = _snapshot(table, target, attacker, contact)
    match react_to_contact(table, attacker, target, contact, snapshot):
        case Reaction.SNAPSHOT if snapshot:
            fire(table, snapshot)
            table.shift(target, Shift.BACK, table.tables.number("contact.evade"), attacker)
        case Reaction.FIGHT:
            blows = _swing(table, attacker, target, contact), _swing(table, target, attacker)
            for blow in blows:
                _land(table, blow)
        case reaction:
            _land(table, _swing(table, attacker, target, contact, reaction is Reaction.BLOCK))
    settle_nerves(table)


def keep_headlock(table: GunfightTable, holder: Gunfighter) -> None:
    """Deal the blows of a Headlock that has lasted until its holder's activation."""
    if holder.grip and holder.grip.hold is Hold.HOLDER:
        victim = table.position.fighter(holder.grip.foe)
        table.tell(Gripped(figure=holder.id, foe=victim.id, hold=Hold.HOLDER))
        _batter(table, victim, table.tables.row("blows.headlock")[0], holder)
        settle_nerves(table)


def attack_dice(table: GunfightTable, figure: Gunfighter, contact: Contact) -> tuple[Modifier, ...]:
    own = {
        "skullduggery": figure.wields_a_blade or contact.prop,
        "charge": contact.charged,
        "brawn": figure.figure.brawn,
    }
    return _dice(table, figure, RollKind.BRAWL, "brawling", own)


def block_dice(table: GunfightTable, figure: Gunfighter, contact: Contact) -> tuple[Modifier, ...]:
    own = {
        "agility": figure.figure.agility,
        "behind": contact.behind,
    }
    return _dice(table, figure, RollKind.BLOCK, "blocking", own)


def _dice(
    table: GunfightTable, figure: Gunfighter, roll: RollKind, topic: str, own: dict[str, int]
) -> tuple[Modifier, ...]:
    counts = {
        figure.figure.grade.value: 1,
        **own,
        "fresh": not figure.felt_wounds and not figure.blows,
        **hurts(table.tables, figure.felt_wounds),
        "prone": figure.prone,
        "headlock": figure.grip is not None and figure.grip.hold is Hold.HEADLOCK,
    }
    return table.tables.modifiers(topic, counts) + table.extras(figure, roll)


def _snapshot(
    table: GunfightTable, figure: Gunfighter, attacker: Gunfighter, contact: Contact
) -> Gunplay | None:
    if figure.arm is None or not figure.token:
        return None
    line = Line(range=ARMS_LENGTH, turned=contact.behind)
    play = Gunplay(figure, attacker, line, Volley(figure.arm, snapshot=True))
    return play if play.possible(table) else None


def _swing(
    table: GunfightTable,
    attacker: Gunfighter,
    target: Gunfighter,
    contact: Contact | None = None,
    blocked: bool = False,
) -> _Blow:
    contact = contact or Contact()
    attacking = attack_dice(table, attacker, contact) + table.take_edge(attacker)
    blocking = block_dice(table, target, contact) + table.take_edge(target) if blocked else ()

    def roll_attack() -> Pool:
        dice = table.roll(f"{attacker.name} attacks", max(total_of(attacking), 1))
        return Pool(dice=dice, parts=attacking)

    def roll_block() -> Pool:
        dice = table.roll(f"{target.name} blocks", max(total_of(blocking), 0))
        return Pool(dice=dice, parts=blocking)

    attack, block = roll_attack(), roll_block()
    kept: Literal["", "attack", "block"] = ""
    while True:
        strike = fists.strike(table.tables, attack.dice, block.dice, target.prone)
        table.tell(
            Swung(
                figure=attacker.id,
                target=target.id,
                attack=attack,
                block=block if blocked else None,
                strike=strike,
                kept=kept,
            )
        )
        again = _offer_rerolls(table, _Blow(attacker, target, strike), attack, block)
        if again is None:
            return _Blow(attacker, target, strike)
        if again == _REROLL_BLOCK:
            kept, block = "attack", roll_block()
        else:
            kept, attack = "block", roll_attack()


def _offer_rerolls(table: GunfightTable, blow: _Blow, attack: Pool, block: Pool) -> str | None:
    if table.swings_again(blow.attacker, blow.strike):
        return REROLL

    def lands(attacking: Sequence[int], blocking: Sequence[int]) -> bool:
        return bool(fists.strike(table.tables, attacking, blocking, blow.target.prone).blows)

    def attack_odds() -> str:
        chance = fists.chance_that(lambda dice: lands(dice, block.dice), len(attack.dice))
        return odds_to("land a blow", chance)

    def block_odds() -> str:
        chance = fists.chance_that(lambda dice: not lands(attack.dice, dice), len(block.dice))
        return odds_to("stop every blow", chance)

    rerolls = [Reroll(attack_odds, "Re-roll the attack")]
    if block.dice:
        rerolls.append(Reroll(block_odds, "Re-roll the block", _REROLL_BLOCK))
    if blow.strike.blows:
        return table.second_chance([Setback(blow.target, Stakes.HARM)], *rerolls)
    grabbed = [Setback(blow.target)] * bool(blow.strike.moves)
    return table.second_chance([*grabbed, Setback(blow.attacker, Stakes.ATTACK)], *rerolls)


def _land(table: GunfightTable, blow: _Blow) -> None:
    attacker, target, strike = blow.attacker, blow.target, blow.strike
    piledriver = Move.PILEDRIVER in strike.moves
    checks = table.tables.number("knock-outs.piledriver") if piledriver else 1
    _batter(table, target, strike.blows, attacker, checks)
    if piledriver and attacker.standing:
        table.pose(attacker, Posture.PRONE)
    if not target.standing:
        return
    if thrown := piledriver or Move.SHOULDER_THROW in strike.moves:
        table.release(target)
        table.pose(target, Posture.PRONE)
    how = Shift.SPUN if Move.SPINNING_KICK in strike.moves else Shift.BACK
    if target.grip != Grip(foe=attacker.id, hold=Hold.HEADLOCK):
        table.shift(target, how, strike.push, attacker)
    if not (attacker.standing and target.standing):
        return
    if Move.HEADLOCK in strike.moves and not piledriver:
        _seize(table, attacker, target, Hold.HOLDER, Hold.HEADLOCK)
    elif Move.GRAPPLE in strike.moves and not (thrown or strike.push or target.grip):
        _seize(table, attacker, target, Hold.GRAPPLE, Hold.GRAPPLE)


def _seize(
    table: GunfightTable, attacker: Gunfighter, target: Gunfighter, hold: Hold, held: Hold
) -> None:
    if not close_with(table, attacker, target, charging=False):
        return
    table.release(attacker)
    table.release(target)
    attacker.grip, target.grip = Grip(foe=target.id, hold=hold), Grip(foe=attacker.id, hold=held)
    table.tell(Gripped(figure=attacker.id, foe=target.id, hold=hold))


def _batter(
    table: GunfightTable, target: Gunfighter, blows: int, by: Gunfighter, checks: int = 1
) -> None:
    if not blows:
        return
    target.blows += blows
    table.tell(Battered(figure=target.id, blows=blows, total=target.blows))
    need = target.blows + table.tables.number("knock-outs.margin")
    if not all(
        table.check(target, Purpose.CONSCIOUS, need, stakes=Stakes.HARM, foe=by)
        for _ in range(checks)
    ):
        table.put_out(target, Status.KNOCKED_OUT, by)
