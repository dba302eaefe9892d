"""Giving a figure its orders."""

from collections.abc import Iterator

from rules.books.aces_and_eights import brawls, chores
from rules.books.aces_and_eights.chores import Chore
from rules.books.aces_and_eights.dynamite import throws
from rules.books.aces_and_eights.moving import moves
from rules.books.aces_and_eights.preferences import preferences
from rules.books.aces_and_eights.shooting import shots
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act, Task
from rules.books.aces_and_eights.weapon_chores import aim_option, weapon_chores
from rules.engine.events import Note
from rules.engine.intents import BRAWL, MOVE, SHOOT, Finish
from rules.engine.questions import MORE, Answer, Option
from rules.skirmish.actions import DONE, FigureAction, perform

_DUE_SHOWN = 4


def give_orders(table: CountTable, figure: Shootist) -> None:
    """Ask for one order. A figure stays up until it has been set to something that takes time."""
    position = table.position
    actions = {SHOOT: shots(table, figure), "": _on_the_way(table, figure)}
    if not figure.under_way(position.count):
        actions |= {
            MOVE: moves(table, figure),
            BRAWL: brawls.attacks(table, figure),
            "": _at_a_stand(table, figure),
        }
    due = [f"{other.name} on {task.due} ({task.act})" for other, task in position.agenda()]
    lines = [
        f"What does {figure.name} do?",
        ", ".join(figure.condition()),
        *[f"Due: {', '.join(due[:_DUE_SHOWN])}"] * bool(due),
    ]
    if ends := position.last_count(table.tables):
        lines.append(f"Time runs out on Count {ends}.")
    perform(table, figure, "\n".join(lines), actions, DONE)
    if figure.task:
        position.up = None


def all_chores(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    yield from brawls.recoveries(table, figure)
    if figure.grip is None:
        yield from chores.errands(table, figure)
        yield from chores.postures(table, figure)
        yield from throws(table, figure)
        yield from weapon_chores(table, figure)


def _at_a_stand(table: CountTable, figure: Shootist) -> Iterator[FigureAction]:
    """The actions of a figure that is not on the move, apart from attacks and moves."""

    def waiting(option: Option, counts: int) -> FigureAction:
        def wait(_: Answer) -> None:
            figure.task = Task(act=Act.WAITING, due=table.position.count + counts)
            table.tell(Note(text=f"{figure.name} waits until Count {figure.task.due}."))

        return FigureAction(option, counts, wait)

    long, short = table.tables.number("count.wait"), table.tables.number("count.pause")
    if figure.covering and (target := table.position.fighter(figure.covering)).standing:
        weapon = next(gun.name for gun in figure.arms if gun.drawn)
        label = f"Keep {weapon} on {target.name}"
        detail = f"Wait {long} Counts, or until {target.name} makes a move"
        yield waiting(aim_option(target, label, detail), long)
    yield from (chore.action(table, figure) for chore in all_chores(table, figure))
    yield from chores.dive(table, figure)
    yield from brawls.letting_go(table, figure)
    yield from preferences(table, figure)
    yield waiting(Option(DONE, f"Wait {long} Counts", intent=Finish()), long)
    yield waiting(Option("pause", f"Wait only {short} Counts", "", MORE, Finish()), short)
    yield from table.measuring_again(figure)


def _on_the_way(table: CountTable, figure: Shootist) -> Iterator[FigureAction]:
    """The actions of a figure that is on the move, apart from shots."""
    assert figure.journey is not None
    arrives = figure.journey.arrives

    def press_on(_: Answer) -> None:
        figure.task = Task(act=Act.MOVING, due=arrives)

    yield from preferences(table, figure)
    option = Option(DONE, "Just keep moving", intent=Finish())
    yield FigureAction(option, arrives - table.position.count, press_on)
    yield FigureAction(Option("halt", "Halt"), 0, lambda _: table.halt(figure))
    yield from chores.dive(table, figure)
