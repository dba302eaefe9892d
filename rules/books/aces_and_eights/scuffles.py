"""The 2d6 gunfight's brawls, timed by the Count."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.books.aces_and_eights.chores import Chore
from rules.books.aces_and_eights.events import Foiled
from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act, target_of
from rules.engine.questions import MORE, Answer, Option
from rules.gunfight import events
from rules.gunfight.attack_actions import brawl_option
from rules.gunfight.brawling import brawl, keep_headlock
from rules.gunfight.chores import BREAK_FREE
from rules.gunfight.fighter import Hold
from rules.skirmish.actions import FigureAction


def brawls(table: CountTable, attacker: Shootist) -> Iterator[FigureAction]:
    """A deed for each enemy in reach, and a second without the draw if it would take a blade."""

    def square_up(target: Shootist, blade: int | None, answer: Answer) -> None:
        charging = table.ground.contact(attacker, target, answer).charged
        act = Act.CHARGING if charging else Act.BRAWLING
        guns = () if blade is None else (blade,)
        drawing = () if blade is None else attacker.guns[blade].drawing(table.tables)
        cost = drawing + table.tables.modifiers("scuffles", {"charge": charging, "attack": 1})
        cost, whom = table.slowed(attacker, cost), f"at {target.name}"
        table.begin(attacker, act, cost, whom, order=answer, guns=guns, drawing=drawing)

    blade = attacker.blade_to_draw()
    for target in table.position.enemies(attacker):
        approach = table.ground.approach(attacker, target, _charge(table, attacker))
        if not (approach and _free_to_strike(attacker, target)):
            continue
        option = brawl_option(target, approach)
        if blade is not None:
            detail = f"Draws the {attacker.guns[blade].weapon.name} first. {option.detail}"
            yield FigureAction(replace(option, detail=detail), 0, partial(square_up, target, blade))
            option = replace(option, key=f"{option.key}-bare", label=f"{target.name} (bare-handed)")
        yield FigureAction(option, 0, partial(square_up, target, None))


def strike(table: CountTable, attacker: Shootist, act: Act, order: Answer) -> None:
    """Make a brawl attack that has fallen due."""
    ground, target = table.ground, table.position.fighter(target_of(order))
    charge = _charge(table, attacker) if act is Act.CHARGING else 0
    approach = ground.approach(attacker, target, charge)
    if not (target.standing and approach and _free_to_strike(attacker, target)):
        table.tell(Foiled(figure=attacker.id, act=act))
        return
    contact, blows = ground.contact(attacker, target, order), target.blows
    ground.close_with(attacker, target, charging=contact.charged and not approach.touching)
    table.halt(target)
    keep_headlock(table, attacker)
    if target.standing:
        armed = contact.prop or attacker.wields_a_blade
        brawl(table, attacker, target, replace(contact, prop=armed))
    if target.blows > blows or target.grip:
        table.sting(target)


def recoveries(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    tables = table.tables

    def break_free() -> None:
        if table.check(figure, events.Purpose.BREAK_FREE, tables.number("blows.break-free")):
            table.release(figure)

    def breathe() -> None:
        figure.blows = max(figure.blows - tables.number("scuffles.shed"), 0)
        table.tell(events.ChoreDone(figure=figure.id, chore=events.Chore.BREATHE))

    if figure.grip and figure.grip.hold is not Hold.HOLDER:
        cost = tables.modifiers("scuffles", {"struggle": 1})
        yield Chore(Option(BREAK_FREE, "Break free"), Act.STRUGGLING, cost, break_free)
    if figure.dazed:
        gain = f"Shed {tables.number('scuffles.shed')} blows"
        option = Option(events.Chore.BREATHE, "Get your breath", gain, MORE)
        yield Chore(option, Act.BREATHING, tables.modifiers("scuffles", {"breath": 1}), breathe)


def letting_go(table: CountTable, figure: Shootist) -> Iterator[FigureAction]:
    def let_go(_: Answer) -> None:
        table.release(figure)
        table.tell(events.ChoreDone(figure=figure.id, chore=events.Chore.LET_GO))

    if figure.grip and figure.grip.hold is Hold.HOLDER:
        yield FigureAction(Option(events.Chore.LET_GO, "Let go"), 0, let_go)


def _charge(table: CountTable, figure: Shootist) -> float:
    return 0 if figure.grip or figure.prone else table.tables.number("scuffles.feet") / FEET


def _free_to_strike(attacker: Shootist, target: Shootist) -> bool:
    return attacker.grip is None or attacker.grip.foe == target.id
