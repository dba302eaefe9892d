"""The go of a figure with morale markers, which can only take cover, run or surrender."""

import math
from collections.abc import Iterator

from rules.books.fire_and_steel import morale, spotting
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.events import Chore
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.engine.intents import MOVE, Move, TakeCover
from rules.engine.position import Status
from rules.engine.questions import MORE, Option
from rules.ground.declared_ground import DeclaredGround
from rules.ground.events import Dash, TookCover
from rules.names import counted
from rules.skirmish.actions import FigureAction, finishing
from rules.skirmish.forced_moves import flee


def play_shaken(table: FireAndSteelTable, figure: Combatant) -> None:
    if figure.must_quit(table.tables):
        _quit(table, figure)
    else:
        prompt = f"{figure.name} has {counted(figure.markers, 'morale marker')}, and cannot fight."
        table.offer_actions(figure, prompt, {"": _actions(table, figure)})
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


def _actions(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    cover = table.ground.cover(figure)

    def stay() -> None:
        if cover():
            morale.rally(table, figure)
        else:
            table.did(figure, Chore.COWER)

    if not cover.known:
        to_cover = Option(f"{MOVE}-cover", "Make for cover", intent=TakeCover())
        yield FigureAction(to_cover, 0, lambda _: _make_for_cover(table, figure))
    yield finishing(stay, "Stay put" if cover.known is False else "Stay and rally")
    away = Option(f"{MOVE}-away", "Run away", "Toward the nearest edge", MORE, Move())
    yield FigureAction(away, 0, lambda _: _run_away(table, figure))
    surrender = Option("surrender", "Surrender", "Out of the fight, but alive", MORE)
    yield FigureAction(surrender, 0, lambda _: table.put_out(figure, Status.SURRENDERED))


def _make_for_cover(table: FireAndSteelTable, figure: Combatant) -> None:
    """Move a figure toward the nearest cover, even if it is too far to reach."""
    figure.set_off()
    ground, inches = table.ground, figure.inches_left(table.tables)
    if isinstance(ground, DeclaredGround):
        ground.forget(figure)
        table.tell(TookCover(figures=(figure.id,), inches=inches))
    elif covered := ground.survey.in_cover(figure, ground.survey.ends(figure, math.inf)):
        ends = set(ground.survey.ends(figure, inches))
        way = ground.survey.reach(figure, math.inf).path(covered[0])
        ground.walk(figure, [node for node in way if node in ends][-1], inches, Dash.TO_COVER)
        ground.face_after_moving(figure)
    spotting.notice(table, figure)


def _run_away(table: FireAndSteelTable, figure: Combatant) -> None:
    figure.set_off()
    if flee(table, figure, figure.inches_left(table.tables)):
        table.put_out(figure, Status.FLED)
    else:
        spotting.notice(table, figure)
