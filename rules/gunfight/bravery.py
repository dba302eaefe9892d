"""Bravery rolls, and running away."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.content.catalogue import RollKind
from rules.dice import Modifier, Throw, total_of
from rules.engine.events import Checked
from rules.engine.position import Posture, Status
from rules.figures import Grade, Role
from rules.ground.ground import Fact
from rules.gunfight.events import BraveryRolled, Nerve, Tempered
from rules.gunfight.fighter import Gunfighter, Temper
from rules.gunfight.rerolls import Reroll, Setback, Stakes, odds_to_pass
from rules.gunfight.shot import hurts
from rules.gunfight.table import GunfightTable
from rules.skirmish.forced_moves import flee, run_for_cover


def settle_nerves(table: GunfightTable) -> None:
    """After an attack, test everyone it wounded and everyone who saw a friend fall."""
    owing = [figure for figure, _ in table.wounded]
    foes = {figure.id: by for figure, by in table.wounded}
    mourned: dict[str, str] = {}
    for fallen in table.fallen:
        friends = [
            friend
            for friend in table.position.friends(fallen)
            if friend.heeds_bravery and friend.id not in table.tested and friend not in owing
        ]
        if friends:
            inches = table.tables.number("bravery.friend-inches")
            near = table.ground.within(fallen, friends, inches, fallen.seat)
            owing += near
            mourned |= {friend.id: fallen.id for friend in near}
    table.wounded, table.fallen = [], []
    for figure in owing:
        if figure.id not in table.tested:
            table.tested.add(figure.id)
            face_fear(table, figure, foes.get(figure.id), mourned.get(figure.id, ""))


def face_fear(
    table: GunfightTable, figure: Gunfighter, foe: Gunfighter | None = None, fallen: str = ""
) -> None:
    """Roll Bravery, and carry out the result.

    `foe` is whoever frightened the figure, and `fallen` the id of a friend whose fall did.
    """
    if not figure.heeds_bravery:
        return
    extras = table.take_edge(figure)
    on_success = [Setback(foe)] if foe and foe in table.position.enemies(figure) else []
    while True:
        throw = _roll(table, figure, "Bravery", extras, lambda total: _nerve(table, total))
        nerve = _nerve(table, throw.total)
        table.tell(BraveryRolled(figure=figure.id, throw=throw, nerve=nerve, fallen=fallen))
        passed = nerve is Nerve.JUST_DANDY
        odds = partial(_odds, table, figure, throw, table.tables.number("bravery.just-dandy"))
        setbacks = on_success if passed else [Setback(figure, Stakes.HARM)]
        if not table.second_chance(setbacks, Reroll(odds)):
            break
    if throw.double in (1, 6):
        _temper(table, figure, Temper.DAUNTLESS if throw.double == 6 else Temper.YELLOW_BELLY)
    if nerve is Nerve.HIGHTAIL_IT and table.loses_nerve(figure, leaving=True):
        table.put_out(figure, Status.FLED)
    elif nerve in (Nerve.LICKETY_SPLIT, Nerve.SCOOT_TO_COVER) and table.loses_nerve(figure):
        _give_ground(table, figure, nerve)


def steel(
    table: GunfightTable,
    figure: Gunfighter,
    purpose: str,
    need: int,
    extras: tuple[Modifier, ...] = (),
    setbacks: Sequence[Setback] = (),
) -> bool:
    """Roll Bravery for a target number, where failing does the figure no harm of itself.

    `setbacks` are those that a failure brings.
    """
    if figure.temper is Temper.DAUNTLESS:
        table.tell(Tempered(figure=figure.id, temper=figure.temper))
        return True
    extras += table.take_edge(figure)
    while True:
        throw = _roll(table, figure, purpose, extras, lambda total: total >= need)
        table.tell(Checked(figure=figure.id, purpose=purpose, throw=throw, need=need))
        odds = partial(_odds, table, figure, throw, need)
        if throw.total >= need or not table.second_chance(setbacks, Reroll(odds)):
            break
    if throw.double == 6:
        _temper(table, figure, Temper.DAUNTLESS)
    return throw.total >= need


def own_modifiers(table: GunfightTable, figure: Gunfighter) -> tuple[Modifier, ...]:
    """The Bravery modifiers that do not depend on where a figure stands."""
    counts = {
        figure.figure.grade.value: 1,
        **hurts(table.tables, figure.felt_wounds),
        "yellow-belly": figure.temper is Temper.YELLOW_BELLY,
    }
    return table.tables.modifiers("bravery", counts) + table.extras(figure, RollKind.NERVE)


def _roll(
    table: GunfightTable,
    figure: Gunfighter,
    purpose: str,
    extras: tuple[Modifier, ...],
    judge: Callable[[int], object],
) -> Throw:
    """Roll first, and then find out about the ground only as far as it can change the result."""
    dice = table.roll(f"{figure.name} {purpose}", 2)
    modifiers = own_modifiers(table, figure) + extras
    comforts = _comforts(table, figure)
    modifiers += table.tables.modifiers("bravery", {k: 1 for k, f in comforts.items() if f.known})
    unknown = [key for key, fact in comforts.items() if fact.known is None]
    while unknown:
        total = sum(dice) + total_of(modifiers)
        at_best = total + total_of(table.tables.modifiers("bravery", dict.fromkeys(unknown, 1)))
        if judge(total) == judge(at_best):
            break
        key = unknown.pop(0)
        modifiers += table.tables.modifiers("bravery", {key: _comforts(table, figure)[key]()})
    return Throw(dice=dice, modifiers=modifiers)


def _odds(table: GunfightTable, figure: Gunfighter, throw: Throw, need: int) -> str:
    """At an own table, a comfort that nobody has been asked about could only help."""
    unasked = any(fact.known is None for fact in _comforts(table, figure).values())
    return odds_to_pass(throw, need) + ", or better" * unasked


def _comforts(table: GunfightTable, figure: Gunfighter) -> dict[str, Fact]:
    """The Bravery modifiers that depend on where a figure stands, which may not be known yet."""
    ground, inches = table.ground, table.tables.number
    friends = table.position.friends(figure)
    leaders = [f for f in friends if f.seat == figure.seat and Role.LEADER in f.figure.roles]
    comforts = {} if figure.hunkered else {"cover": ground.cover(figure)}
    comforts["leader"] = ground.company(figure, leaders, inches("bravery.leader-inches"))
    if figure.figure.grade is Grade.GREENHORN:
        betters = [f for f in friends if f.figure.grade is not Grade.GREENHORN]
        comforts["company"] = ground.company(figure, betters, inches("bravery.company-inches"))
    return comforts


def _nerve(table: GunfightTable, total: int) -> Nerve:
    lowest = table.tables.number
    if total >= lowest("bravery.just-dandy"):
        return Nerve.JUST_DANDY
    if total >= lowest("bravery.scoot"):
        return Nerve.SCOOT_TO_COVER
    return Nerve.LICKETY_SPLIT if total >= lowest("bravery.lickety-split") else Nerve.HIGHTAIL_IT


def _temper(table: GunfightTable, figure: Gunfighter, temper: Temper) -> None:
    figure.temper = temper
    table.tell(Tempered(figure=figure.id, temper=temper))


def _give_ground(table: GunfightTable, figure: Gunfighter, nerve: Nerve) -> None:
    ground, inches = table.ground, table.tables.number
    table.release(figure)
    figure.aimed = False
    scooting = nerve is Nerve.SCOOT_TO_COVER
    if scooting and ground.cover(figure)():
        lower = Posture.PRONE if figure.crouching or figure.prone else Posture.CROUCHING
        table.pose(figure, lower, hunkered=True)
        return
    if not figure.mounted:
        table.pose(figure, Posture.UPRIGHT)
    if scooting and run_for_cover(table, figure, inches("bravery.scoot-inches")):
        return
    if flee(table, figure, inches("bravery.lickety-inches")):
        table.put_out(figure, Status.FLED)
