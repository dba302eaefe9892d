"""How `sharp` plays `battleground`."""

from rules.books.battleground.activation import GROUP, actions_left
from rules.books.battleground.heroics import BUY_ACTION
from rules.books.battleground.interrupts import REROLLS
from rules.books.battleground.position import BattlegroundPosition
from rules.books.battleground.sharp import cards
from rules.books.battleground.table import BattlegroundTable
from rules.engine.actions import SetOrder
from rules.engine.intents import SHOOT
from rules.engine.questions import Answer, Question
from rules.engine.view import View
from rules.gunfight.sharp import orders
from rules.gunfight.sharp.judgement import Judgement
from rules.gunfight.table import REROLL, Stakes
from rules.skirmish.actions import ACTION
from rules.skirmish.sharp.thinking import think

_WORTH_A_POINT = 0.55


@think.register
def _(position: BattlegroundPosition, view: View) -> Answer | SetOrder:
    question = view.question
    assert question is not None
    if question.live_only and (order := cards.name_an_ace(view, position)):
        return order
    return _answer(question, BattlegroundTable(position, view.book.tables))


def _answer(question: Question, table: BattlegroundTable) -> Answer:
    if question.topic == ACTION:
        return _next_action(question, table)
    if question.topic == GROUP:
        return cards.pick_group(question, table)
    if question.interrupt is REROLLS[Stakes.ATTACK] and _has_a_point_to_spare(question, table):
        return Answer(option=REROLL)
    return orders.reaction(question)


def _next_action(question: Question, table: BattlegroundTable) -> Answer:
    position = table.position
    left = actions_left(table.tables, position.activations[0], position.fighter(question.figure))
    good_shot = any(o.verb == SHOOT and o.hits >= _WORTH_A_POINT for o in question.options)
    buying = left == 1 and good_shot and _has_a_point_to_spare(question, table)
    return orders.next_action(question, Judgement(table), left, [BUY_ACTION] * buying)


def _has_a_point_to_spare(question: Question, table: BattlegroundTable) -> bool:
    """The last Hero Point is kept for when its owner is shot."""
    acting = table.position.acting(table.tables)
    return acting is not None and acting[0].seat == question.seat and acting[0].hero_points > 1
