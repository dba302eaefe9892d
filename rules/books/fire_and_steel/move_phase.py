"""A figure's go in the Move phase, one deed to a step."""

from collections.abc import Iterable, Iterator
from functools import partial

from rules.books.fire_and_steel import passing, spotting
from rules.books.fire_and_steel.aiming import aims
from rules.books.fire_and_steel.battlefield import Leg
from rules.books.fire_and_steel.chores import chores
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.events import Activated, Chore, Waited
from rules.books.fire_and_steel.orders import give_orders
from rules.books.fire_and_steel.shaken import play_shaken
from rules.books.fire_and_steel.shooting import openings, shots
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.engine.intents import BRAWL, MOVE, SHOOT
from rules.engine.position import Posture
from rules.engine.questions import Answer, Option
from rules.names import counted
from rules.skirmish.actions import DONE, FigureAction


def call_mover(table: FireAndSteelTable, figure: Combatant) -> None:
    if figure.standing and (figure.impulses(table.tables) or figure.must_quit(table.tables)):
        table.position.mover = figure.id
        table.tell(Activated(figure=figure.id))
        spotting.notice(table, figure)


def play_mover(table: FireAndSteelTable, figure: Combatant) -> None:
    impulses = figure.impulses(table.tables)
    may_act = impulses or figure.must_quit(table.tables) or any(openings(table, figure))
    if not (figure.standing and may_act):
        table.position.mover = None
    elif figure.markers:
        play_shaken(table, figure)
        table.position.mover = None
    else:
        deeds = {
            SHOOT: shots(table, figure),
            MOVE: _moves(table, figure),
            BRAWL: _charges(table, figure),
            "": _others(table, figure),
        }
        give_orders(table, figure, f"{figure.name} has {counted(impulses, 'impulse')}.", deeds)


def _moves(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    def move(answer: Answer) -> None:
        _go(table, figure, table.ground.march(figure, answer, passing.watches(table, figure)))

    if figure.impulses(table.tables):
        yield from (FigureAction(option, 0, move) for option in table.ground.marches(figure))


def _charges(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    def charge(target: Combatant, answer: Answer) -> None:
        watches = passing.watches(table, figure)
        _go(table, figure, table.ground.charge(figure, target, answer, watches))
        if not passing.is_stopped(figure):
            table.position.mover = None

    opponents = table.ground.opponents(figure)
    for target in table.position.spotted_enemies(figure) if figure.impulses(table.tables) else ():
        if target not in opponents and (option := table.ground.charge_at(figure, target)):
            yield FigureAction(option, 0, partial(charge, target))


def _go(table: FireAndSteelTable, figure: Combatant, legs: Iterable[Leg]) -> None:
    """Make a move, as far as fire from the enemy's Aim markers lets it go."""
    figure.aim = None
    if not figure.mounted:
        figure.posture = Posture.UPRIGHT
    for leg in legs:
        figure.spent += leg.impulses
        figure.moves += leg.impulses
        passing.offer_shots(table, figure, leg.watchers)
        if passing.is_stopped(figure):
            break
    was_a_counter = figure.hidden
    if figure.standing:
        spotting.notice(table, figure)
    if was_a_counter:
        passing.offer_shots(table, figure, passing.covering(table, figure))


def _others(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    impulses = figure.impulses(table.tables)

    def finish(_: Answer) -> None:
        table.position.mover = None
        if impulses:
            table.tell(Waited(figure=figure.id, saved=impulses))

    def lie_low(_: Answer) -> None:
        figure.halted = True
        table.did(figure, Chore.LIE_LOW)

    if impulses:
        yield from table.tasks(figure)
        yield from aims(table, figure)
        yield from chores(table, figure)
    yield from spotting.plain_view(table, figure)
    yield from table.upkeep(figure)
    yield FigureAction(Option(DONE, "Wait for Combat" if impulses else "Done"), 0, finish)
    if figure.hidden:
        # A waiting counter is asked to fire whether or not it could, which this saves.
        yield FigureAction(Option(Chore.LIE_LOW, "Lie low this turn"), 0, lie_low)
