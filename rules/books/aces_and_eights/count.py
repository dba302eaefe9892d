"""The running Count: what comes next, and what takes effect when."""

from rules.books.aces_and_eights import (
    brawls,
    dynamite,
    first_count,
    giving_up,
    moving,
    orders,
    when_hit,
)
from rules.books.aces_and_eights.events import (
    Called,
    CountBegan,
    Foiled,
    TargetLost,
    Ticked,
    TimeShort,
)
from rules.books.aces_and_eights.gunplay import Gunplay
from rules.books.aces_and_eights.shooting import fire_together
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act, Task
from rules.books.aces_and_eights.visibility import lights, name_the_light
from rules.engine.position import NOBODY, Status


def step(table: CountTable) -> None:
    """Play the first thing that is owed on this Count, or else go on to a later one."""
    position = table.position
    if not position.turn:
        _open(table)
    elif (side := giving_up.wavering_side(position)) is not None:
        giving_up.roll_bravery(table, side)
    elif thwarted := position.thwarted():
        for figure, task in thwarted:
            _break_off(table, figure, task)
    elif position.interrupted:
        when_hit.think_again(table, position.fighter(position.interrupted.pop(0)))
    elif position.up:
        orders.give_orders(table, position.fighter(position.up))
    elif (ends := position.last_count(table.tables)) and ends != position.warned_of:
        position.warned_of = ends
        table.tell(TimeShort(ends=ends))
    elif idle := next(
        (f for f in position.standing() if f.task is None and f.seat != NOBODY), None
    ):
        position.up, idle.spent = idle.id, 0
        table.tell(Called(count=position.count, figure=idle.id))
    else:
        _count_on(table)


def _break_off(table: CountTable, figure: Shootist, task: Task) -> None:
    _end(table, figure, task)
    table.tell(TargetLost(figure=figure.id, target=task.target))


def _end(table: CountTable, figure: Shootist, task: Task) -> None:
    """Free a figure from its task, with whatever it has had the time to draw in its hand."""
    figure.task = None
    if task.draw and task.draw.due <= table.position.count:
        figure.hold_only(task.draw.guns)


def _open(table: CountTable) -> None:
    """Begin the fight, with the light, hit points and each figure's first Count."""
    position = table.position
    name_the_light(table)
    if not table.begin_turn():
        return
    starts = [
        first_count.roll(table, f)
        for f in position.standing()
        if f.seat != NOBODY and f.task is None
    ]
    for other in (f for f in position.fighters if f.status is Status.CAPTIVE or f.seat == NOBODY):
        table.roll_hit_points(other)
    starts.sort(key=lambda start: start.count)
    light = lights(table.tables)[position.gloom(table.tables)].label
    table.tell(CountBegan(light=light, starts=tuple(starts)))
    for start in starts:
        first_count.gamble(table, start)


def _count_on(table: CountTable) -> None:
    """Jump to the next Count on which anything is due, unless a turn ends first."""
    position = table.position
    movers = [
        (f, f.journey) for f in position.standing() if f.journey and f.under_way(position.count)
    ]
    last = position.turn * table.tables.number("count.turn")
    soonest = min(
        [task.due for _, task in position.agenda()]
        + [journey.arrives for _, journey in movers]
        + [stick.due for stick in position.sticks],
        default=last + 1,
    )
    count = min(soonest, last)
    moving.travel(table, count)
    position.count, before = count, position.count
    if soonest <= last:
        _take_effect(table, [figure for figure, journey in movers if journey.arrives == count])
        return
    table.end_turn()
    if position.result is None:
        table.begin_turn()
    elif before < count:
        table.tell(Ticked(count=count))


def _take_effect(table: CountTable, arriving: list[Shootist]) -> None:
    position = table.position
    due = [(figure, task) for figure, task in position.agenda() if task.due == position.count]
    sticks = [stick for stick in position.sticks if stick.due == position.count]
    if arriving or sticks or not all(task.act.idle for _, task in due):
        table.tell(Ticked(count=position.count))
    for figure, task in due:
        _end(table, figure, task)
    for figure in arriving:
        table.arrive(figure)
    plays = [
        Gunplay(table, figure, position.fighter(task.target), task.volley)
        for figure, task in due
        if task.volley
    ]
    fire_together(table, plays)
    for stick in sticks:
        dynamite.explode(table, stick)
    for figure, task in due:
        if figure.standing and position.result is None:
            _finish(table, figure, task)


def _finish(table: CountTable, figure: Shootist, task: Task) -> None:
    """Carry out a brawl attack or a chore that has fallen due."""
    if task.answer is None:
        return
    if task.act in (Act.BRAWLING, Act.CHARGING):
        brawls.strike(table, figure, task)
        return
    chores = (c for c in orders.all_chores(table, figure) if c.option.key == task.answer.option)
    if chore := next(chores, None):
        chore.finish()
    else:
        table.tell(Foiled(figure=figure.id, act=task.act))
