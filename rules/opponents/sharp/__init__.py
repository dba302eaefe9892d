"""`sharp`: an opponent for fights on a map. It chooses from its own view, without dice."""

from rules.books.battleground.activation import GROUP
from rules.books.battleground.interrupts import REROLLS
from rules.books.battleground.position import BattlegroundPosition
from rules.books.battleground.table import BattlegroundTable
from rules.dice import Dice
from rules.engine.actions import Order, Reply
from rules.engine.questions import Answer, Question
from rules.engine.view import View
from rules.gunfight.deeds import ACTION
from rules.gunfight.events import Reaction
from rules.gunfight.table import REROLL, Stakes
from rules.opponents.sharp import cards, orders
from rules.opponents.sharp.judgement import Judgement


def decide(view: View, dice: Dice) -> Reply | Order:
    question = view.question
    assert question is not None
    assert isinstance(view.position, BattlegroundPosition)
    judgement = Judgement(BattlegroundTable(view.position, view.book.tables))
    if question.live_only and (order := cards.name_an_ace(view, judgement)):
        return order
    return Reply(seat=question.seat, question=view.key, answer=_answer(question, judgement))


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
