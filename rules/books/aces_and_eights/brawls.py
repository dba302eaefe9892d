"""The 2d6 gunfight's brawls, timed by the Count."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.books.aces_and_eights.chores import Chore
from rules.books.aces_and_eights.events import Foiled
from rules.books.aces_and_eights.gaits import FEET
from rules.books.aces_and_eights.modifiers import Modifiers
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act, Task
from rules.engine.questions import MORE, Answer, Option
from rules.gunfight import events
from rules.gunfight.attack_actions import brawl_option
from rules.gunfight.brawling import brawl, keep_headlock
from rules.gunfight.chores import BREAK_FREE, BREAKING_FREE, BREATHING
from rules.gunfight.fighter import Hold
from rules.skirmish.actions import FigureAction
from rules.skirmish.contact import approach, close_with, contact_of


def attacks(table: CountTable, attacker: Shootist) -> Iterator[FigureAction]:
    """An action for each enemy in reach, and a bare-handed one too if the first draws a blade."""

    cost = partial(cost_of, table, attacker)

    def attack(option: Option, target: Shootist, apart: bool, *blades: int) -> FigureAction:
        def begin(answer: Answer) -> None:
            charging = contact_of(table, attacker, target, answer).charged
            act = Act.CHARGING if charging else Act.BRAWLING
            counts, whom = cost(blades, charging), f"at {target.name}"
            table.begin(attacker, act, counts, whom, target=target.id, answer=answer, guns=blades)

        return FigureAction(option, table.counts(attacker, cost(blades, apart)), begin)

    blade = attacker.blade_to_draw()
    for target in filter(attacker.is_free_to_attack, table.position.enemies(attacker)):
        if not (way_in := approach(table, attacker, target, charge_of(table, attacker))):
            continue
        option, apart = brawl_option(target, way_in), not way_in.touching
        if blade is not None:
            detail = f"Draws {attacker.arms[blade].name} first. {option.detail}"
            yield attack(replace(option, detail=detail), target, apart, blade)
            option = replace(option, key=f"{option.key}-bare", label=f"{target.name} (bare-handed)")
        yield attack(option, target, apart)


def cost_of(
    table: CountTable, attacker: Shootist, blades: tuple[int, ...], charging: bool
) -> Modifiers:
    """The Counts of an attack that starts by drawing the weapons at the places `blades`."""
    swing = table.tables.modifiers("scuffles", {"charge": charging, "attack": 1})
    return table.slowed(attacker, attacker.drawing(table.tables, blades) + swing)


def strike(table: CountTable, attacker: Shootist, task: Task) -> None:
    """Make a brawl attack that has fallen due."""
    assert task.answer is not None
    target = table.position.fighter(task.target)
    charge = charge_of(table, attacker) if task.act is Act.CHARGING else 0
    way_in = approach(table, attacker, target, charge)
    if not (target.standing and way_in and attacker.is_free_to_attack(target)):
        table.tell(Foiled(figure=attacker.id, act=task.act))
        return
    contact, blows = contact_of(table, attacker, target, task.answer), target.blows
    close_with(table, attacker, target, charging=contact.charged and not way_in.touching)
    table.halt(target)
    keep_headlock(table, attacker)
    if target.standing:
        brawl(table, attacker, target, contact)
    if target.blows > blows or target.grip:
        table.interrupt(target)


def recoveries(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    """Breaking free of a hold, and shedding blows."""
    tables = table.tables

    def break_free() -> None:
        if table.check(figure, events.Purpose.BREAK_FREE, tables.number("blows.break-free")):
            table.release(figure)

    def breathe() -> None:
        figure.blows = max(figure.blows - tables.number("scuffles.shed"), 0)
        table.tell(events.ChoreDone(figure=figure.id, chore=events.Chore.BREATHE))

    if figure.grip and figure.grip.hold is not Hold.HOLDER:
        cost = tables.modifiers("scuffles", {"struggle": 1})
        option = Option(BREAK_FREE, "Break free", intent=BREAKING_FREE)
        yield Chore(option, Act.STRUGGLING, cost, break_free)
    if figure.dazed:
        gain = f"Shed {tables.number('scuffles.shed')} blows"
        option = Option(events.Chore.BREATHE, "Get your breath", gain, MORE, BREATHING)
        yield Chore(option, Act.BREATHING, tables.modifiers("scuffles", {"breath": 1}), breathe)


def letting_go(table: CountTable, figure: Shootist) -> Iterator[FigureAction]:
    def let_go(_: Answer) -> None:
        table.release(figure)
        table.tell(events.ChoreDone(figure=figure.id, chore=events.Chore.LET_GO))

    if figure.grip and figure.grip.hold is Hold.HOLDER:
        yield FigureAction(Option(events.Chore.LET_GO, "Let go"), 0, let_go)


def charge_of(table: CountTable, figure: Shootist) -> float:
    """The inches that a figure can charge."""
    return 0 if figure.grip or figure.prone else table.tables.number("scuffles.feet") / FEET
