"""How `sharp` plays `battleground`."""

from rules.books.battleground.activation import GROUP
from rules.books.battleground.interrupts import REROLLS
from rules.books.battleground.position import BattlegroundPosition
from rules.books.battleground.table import BattlegroundTable
from rules.engine.actions import Order
from rules.engine.deeds import ACTION
from rules.engine.questions import Answer, Question
from rules.engine.view import View
from rules.gunfight.events import Reaction
from rules.gunfight.table import REROLL, Stakes
from rules.opponents.sharp.gunfight import cards, orders
from rules.opponents.sharp.gunfight.judgement import Judgement
from rules.opponents.sharp.mind import think


@think.register
def _(position: BattlegroundPosition, view: View) -> Answer | Order:
    question = view.question
    assert question is not None
    judgement = Judgement(BattlegroundTable(position, view.book.tables))
    if question.live_only and (order := cards.name_an_ace(view, judgement)):
        return order
    return _answer(question, judgement)


def _answer(question: Question, judgement: Judgement) -> Answer:
    if question.topic == ACTION:
        return orders.next_action(question, judgement)
    if question.topic == GROUP:
        return cards.pick_group(question, judgement)
    if question.offers(Reaction.SNAPSHOT):
        return Answer(option=Reaction.SNAPSHOT)
    if question.interrupt is REROLLS[Stakes.ATTACK] and judgement.has_a_point_to_spare():
        return Answer(option=REROLL)
    return question.default_answer()
