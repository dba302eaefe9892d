"""Figures that act one after another, each action a step of its own."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain

from rules.engine.intents import BRAWL, MOVE, SHOOT, Activate
from rules.engine.position import Posture
from rules.engine.questions import MORE, Answer, Option
from rules.gunfight.attack_actions import brawls
from rules.gunfight.brawling import keep_headlock
from rules.gunfight.chores import chores, moves
from rules.gunfight.events import Activated
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.table import GunfightTable
from rules.model import State
from rules.names import counted
from rules.skirmish.actions import DONE, FREE, FigureAction, finishing, perform


class Lineup(State):
    waiting: list[str] | None = None
    """Those still to act, the current one first. None until it is known who they are."""
    begun: bool = False
    """Whether the current figure has started."""
    then_prone: bool = False


def play_figure(
    table: GunfightTable, lineup: Lineup, figure: Gunfighter, actions: int, act: Callable[[], None]
) -> None:
    """Open the current figure's activation, let it `act` on the actions it has left, or end it."""
    if figure.standing and not lineup.begun:
        lineup.begun = True
        why = "" if actions > 0 else figure.why_idle
        table.tell(Activated(figure=figure.id, actions=actions, why=why))
        keep_headlock(table, figure)
    elif figure.standing and actions > 0:
        act()
    else:
        _finish(table, lineup, figure)


def give_orders(
    table: GunfightTable,
    lineup: Lineup,
    figure: Gunfighter,
    actions: int,
    shots: Iterable[FigureAction],
    others: Iterable[FigureAction],
) -> None:
    """Ask for one action, and carry it out. `others` are those that the sheet does not have."""
    prompt = f"{figure.name} has {counted(actions, 'action')} left."
    if condition := ", ".join(figure.condition()):
        prompt += f"\n{condition}"
    by_verb = {
        SHOOT: shots,
        BRAWL: brawls(table, figure),
        MOVE: moves(table, figure),
        "": chain(chores(table, figure, actions), others, _arrangements(table, lineup, figure)),
    }
    perform(table, figure, prompt, by_verb, DONE)


def _arrangements(
    table: GunfightTable, lineup: Lineup, figure: Gunfighter
) -> Iterator[FigureAction]:
    """The actions that arrange the activation itself."""
    waiting = lineup.waiting or []

    def hand_over(other: str, _: Answer) -> None:
        waiting.insert(0, waiting.pop(waiting.index(other)))
        lineup.begun = lineup.then_prone = False

    def drop_afterwards(_: Answer) -> None:
        lineup.then_prone = True

    # A Headlock has dealt its blows already, and would deal them again after a hand-over.
    if not figure.spent and not figure.grip:
        for other in map(table.position.fighter, waiting[1:]):
            if other.standing and other.seat == figure.seat:
                option = Option(
                    f"first-{other.id}",
                    f"Let {other.name} go first",
                    FREE,
                    MORE,
                    Activate(figures=(other.id,)),
                )
                yield FigureAction(option, 0, partial(hand_over, other.id))
    if figure.posture in (Posture.UPRIGHT, Posture.CROUCHING) and not lineup.then_prone:
        option = Option("then-prone", "Drop prone after the last action", FREE, MORE)
        yield FigureAction(option, 0, drop_afterwards)
    yield finishing(partial(_finish, table, lineup, figure))


def _finish(table: GunfightTable, lineup: Lineup, figure: Gunfighter) -> None:
    if lineup.then_prone and figure.standing:
        table.pose(figure, Posture.PRONE)
    figure.rest()
    lineup.waiting = (lineup.waiting or [])[1:]
    lineup.begun = lineup.then_prone = False
