"""The go of a figure with morale markers, which can only take cover, run or surrender."""

from collections.abc import Iterator

from rules.books.fire_and_steel import morale, spotting
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.events import Chore
from rules.books.fire_and_steel.orders import give_orders
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.engine.intents import MOVE
from rules.engine.position import Posture, Status
from rules.engine.questions import MORE, Answer, Option
from rules.names import counted
from rules.skirmish.actions import DONE, FigureAction

TO_COVER, RUN_AWAY, SURRENDER = f"{MOVE}-cover", f"{MOVE}-away", "surrender"


def play_shaken(table: FireAndSteelTable, figure: Combatant) -> None:
    if figure.must_quit(table.tables):
        _quit(table, figure)
    else:
        prompt = f"{figure.name} has {counted(figure.markers, 'morale marker')}, and cannot fight."
        give_orders(table, figure, prompt, {"": _deeds(table, figure)})
    figure.halted = True


def _quit(table: FireAndSteelTable, figure: Combatant) -> None:
    # Going to ground must not hold it, or steady fire would keep it on the table for ever.
    figure.halted = False
    enemies, near = table.position.enemies(figure), table.tables.number("morale.surrender")
    if table.ground.company(figure, enemies, near)():
        table.put_out(figure, Status.SURRENDERED)
    elif figure.impulses(table.tables):
        _run_away(table, figure)
    else:
        table.did(figure, Chore.PINNED)


def _deeds(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    cover = table.ground.cover(figure)

    def stay(_: Answer) -> None:
        if cover():
            morale.rally(table, figure)
        else:
            table.did(figure, Chore.COWER)

    def to_cover(_: Answer) -> None:
        table.ground.make_for_cover(figure, _set_off(table, figure))
        spotting.notice(table, figure)

    if not cover.known:
        yield FigureAction(Option(TO_COVER, "Make for cover", verb=MOVE), 0, to_cover)
    yield FigureAction(
        Option(DONE, "Stay put" if cover.known is False else "Stay and rally"), 0, stay
    )
    away = Option(RUN_AWAY, "Run away", "Toward the nearest edge", MORE, MOVE)
    yield FigureAction(away, 0, lambda _: _run_away(table, figure))
    surrender = Option(SURRENDER, "Surrender", "Out of the fight, but alive", MORE)
    yield FigureAction(surrender, 0, lambda _: table.put_out(figure, Status.SURRENDERED))


def _run_away(table: FireAndSteelTable, figure: Combatant) -> None:
    if table.ground.flee(figure, _set_off(table, figure)):
        table.put_out(figure, Status.FLED)
    else:
        spotting.notice(table, figure)


def _set_off(table: FireAndSteelTable, figure: Combatant) -> float:
    """Get a figure to its feet, and say how far it can go."""
    figure.aim = None
    if not figure.mounted:
        figure.posture = Posture.UPRIGHT
    return figure.impulses(table.tables) * figure.stride(table.tables)
