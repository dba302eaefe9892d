"""Calling an enemy out."""

from functools import partial

from rules.books.battleground.events import CalledOut, ShowdownAnswered
from rules.books.battleground.interrupts import ACCEPT, REFUSE, SHOWDOWN
from rules.books.battleground.position import Character
from rules.books.battleground.table import BattlegroundTable
from rules.engine.questions import Option, Question
from rules.ground.ground import Line
from rules.gunfight.attack_actions import within_reach
from rules.gunfight.bravery import face_fear
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.firing import Gunplay, Volley
from rules.gunfight.shoot_out import shoot_out
from rules.gunfight.shot import reach
from rules.skirmish.actions import FigureAction, submenu


def showdowns(table: BattlegroundTable, figure: Character) -> list[FigureAction]:
    arm = figure.arm
    if not (figure.may_shoot and arm and arm.can_fire):
        return []
    inches = min(table.tables.number("special-fire.showdown"), reach(table.tables, arm.weapon))
    targets = [enemy for enemy in table.position.enemies(figure) if not enemy.called_out]
    call_out = partial(_call_out, table, figure, Volley(arm))
    actions = within_reach(table, figure, targets, "showdown", inches, call_out)
    option = Option("showdown", "Call a showdown", f"With an enemy in sight within {inches}″")
    return submenu(table, figure, option, f"Who does {figure.name} call out?", actions)


def _call_out(
    table: BattlegroundTable, figure: Character, volley: Volley, target: Gunfighter, inches: float
) -> None:
    table.position.fighter(target.id).called_out = True
    table.tell(CalledOut(figure=figure.id, target=target.id, range=inches))
    line = Line(range=inches)
    reply = Gunplay(target, figure, line, Volley(target.arm)) if target.arm else None
    if reply and reply.possible(table) and _accepts(table, target, figure):
        table.tell(ShowdownAnswered(figure=target.id, accepted=True))
        table.ground.face(target, line, figure)
        table.ground.face(figure, line, target)
        shoot_out(table, Gunplay(figure, target, line, volley), reply)
    else:
        table.tell(ShowdownAnswered(figure=target.id, accepted=False))
        face_fear(table, target, figure)


def _accepts(table: BattlegroundTable, target: Gunfighter, caller: Gunfighter) -> bool:
    outclassed = target.figure.grade.level < caller.figure.grade.level
    question = Question(
        target.seat,
        SHOWDOWN.topic,
        f"Does {target.name} face {caller.name}, or refuse and roll Bravery?",
        (Option(ACCEPT, "Accept"), Option(REFUSE, "Refuse")),
        default=REFUSE if outclassed else ACCEPT,
        interrupt=SHOWDOWN,
    )
    return table.ask(question).option == ACCEPT
