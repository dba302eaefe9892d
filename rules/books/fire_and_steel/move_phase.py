"""A figure's go in the Move phase, one action to a step."""

from collections.abc import Iterator

from rules.books.fire_and_steel import aiming, movement, spotting
from rules.books.fire_and_steel.chores import chores, saddle
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.events import Activated, Chore, Waited
from rules.books.fire_and_steel.shaken import play_shaken
from rules.books.fire_and_steel.shooting import openings, shots
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.engine.intents import BRAWL, MOVE, SHOOT, Special
from rules.engine.questions import Answer, Option
from rules.names import counted
from rules.skirmish.actions import FigureAction, finishing

LYING_LOW = Special(name=Chore.LIE_LOW.value)


def call_mover(table: FireAndSteelTable, figure: Combatant) -> None:
    if figure.standing and (figure.impulses(table.tables) or figure.must_quit(table.tables)):
        table.position.mover = figure.id
        quitting = figure.must_quit(table.tables) and not figure.hidden
        table.tell(Activated(figure=figure.id, must_quit=quitting))
        spotting.notice(table, figure)


def play_mover(table: FireAndSteelTable, figure: Combatant) -> None:
    impulses = figure.impulses(table.tables)
    may_act = (
        impulses
        or figure.must_quit(table.tables)
        or any(openings(table, figure))
        or saddle(table, figure)
    )
    if not (figure.standing and may_act):
        table.position.mover = None
    elif figure.markers:
        play_shaken(table, figure)
        table.position.mover = None
    else:
        actions = {
            SHOOT: shots(table, figure),
            MOVE: movement.moves(table, figure),
            BRAWL: movement.charges(table, figure),
            "": _others(table, figure),
        }
        table.offer_actions(figure, f"{figure.name} has {counted(impulses, 'impulse')}.", actions)


def _others(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    impulses = figure.impulses(table.tables)

    def finish() -> None:
        table.position.mover = None
        if impulses:
            table.tell(Waited(figure=figure.id, saved=impulses))

    def lie_low(_: Answer) -> None:
        figure.halted = True
        table.did(figure, Chore.LIE_LOW)

    if impulses:
        yield from table.tasks(figure)
        yield from aiming.aims(table, figure)
        yield from chores(table, figure)
    else:
        yield from saddle(table, figure)
    yield from spotting.plain_view(table, figure)
    yield from table.measuring_again(figure)
    yield from aiming.restating_npoa(table, figure)
    yield finishing(finish, "Wait for Combat" if impulses else "Done")
    if figure.hidden:
        # A waiting counter is asked to fire whether or not it could, which this saves.
        yield FigureAction(Option(Chore.LIE_LOW, "Lie low this turn", intent=LYING_LOW), 0, lie_low)
