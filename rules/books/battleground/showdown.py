"""Calling an enemy out."""

from functools import partial

from rules.books.battleground.events import CalledOut, ShowdownAnswered
from rules.books.battleground.interrupts import ACCEPT, REFUSE, SHOWDOWN
from rules.books.battleground.position import Character
from rules.books.battleground.table import BattlegroundTable
from rules.engine.intents import Special
from rules.engine.questions import Option
from rules.ground.ground import Line
from rules.gunfight.attack_actions import within_reach
from rules.gunfight.bravery import face_fear
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.firing import Gunplay, Volley
from rules.gunfight.shoot_out import shoot_out
from rules.gunfight.shot import reach
from rules.skirmish.actions import FigureAction, submenu

SHOWDOWN_NAME = "showdown"


def showdowns(table: BattlegroundTable, figure: Character) -> list[FigureAction]:
    if not (figure.arm and (inches := _reach(table, figure))):
        return []
    targets = [enemy for enemy in table.position.enemies(figure) if not enemy.called_out]
    call_out = partial(_call_out, table, figure, Volley(figure.arm))
    intent = Special(name=SHOWDOWN_NAME)
    actions = within_reach(table, figure, targets, SHOWDOWN_NAME, inches, call_out, intent)
    detail = f"With an enemy in sight within {inches}″"
    option = Option(SHOWDOWN_NAME, "Call a showdown", detail, intent=intent)
    return submenu(table, figure, option, f"Who does {figure.name} call out?", actions)


def showdown_targets(table: BattlegroundTable, figure: Character) -> list[tuple[Character, float]]:
    """The enemies that a figure is known to be able to call out, each with its range."""
    inches = _reach(table, figure)
    enemies = (e for e in table.position.enemies(figure) if inches and not e.called_out)
    prospects = ((enemy, table.ground.prospect(figure, enemy, inches)) for enemy in enemies)
    return [(enemy, found.line.range) for enemy, found in prospects if found and found.line]


def _reach(table: BattlegroundTable, figure: Character) -> int:
    """The inches within which a figure can call a showdown, which are 0 if it cannot."""
    arm = figure.arm
    if not (figure.may_shoot and arm and arm.can_fire):
        return 0
    return min(table.tables.number("special-fire.showdown"), reach(table.tables, arm.weapon))


def _call_out(
    table: BattlegroundTable, figure: Character, volley: Volley, target: Gunfighter, inches: float
) -> None:
    table.position.fighter(target.id).called_out = True
    table.tell(CalledOut(figure=figure.id, target=target.id, range=inches))
    line = Line(range=inches)
    reply = (
        Gunplay(target, figure, line, Volley(target.arm), in_the_open=True) if target.arm else None
    )
    if reply and reply.possible(table) and _accepts(table, target, figure):
        table.tell(ShowdownAnswered(figure=target.id, accepted=True))
        table.ground.face(target, line, figure)
        table.ground.face(figure, line, target)
        shoot_out(table, Gunplay(figure, target, line, volley, in_the_open=True), reply)
    else:
        table.tell(ShowdownAnswered(figure=target.id, accepted=False))
        face_fear(table, target, figure)


def _accepts(table: BattlegroundTable, target: Gunfighter, caller: Gunfighter) -> bool:
    outclassed = target.figure.grade.level < caller.figure.grade.level
    question = SHOWDOWN.question(
        target.seat,
        f"Does {target.name} face {caller.name}, or refuse and roll Bravery?",
        (
            Option(ACCEPT, "Accept", "a shoot-out, with no cover for either"),
            Option(REFUSE, "Refuse", "no shots, but a Bravery roll"),
        ),
        default=REFUSE if outclassed else ACCEPT,
    )
    return table.ask(question).option == ACCEPT
