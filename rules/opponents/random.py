"""A player that does anything legal, for finding faults in the rules."""

from rules.dice import Dice, pick
from rules.engine.actions import Reply, SetOrder
from rules.engine.view import View

_ORDERS_ONE_TIME_IN = 12


def decide(view: View, dice: Dice) -> Reply | SetOrder:
    question = view.question
    assert question is not None
    gives_an_order = dice.roll(_ORDERS_ONE_TIME_IN) == 1
    if gives_an_order and (orders := view.fight_orders or view.standing_orders):
        order = pick(orders, dice)
        return SetOrder(seat=order.seat, topic=order.topic, answer=order.sample(dice))
    return Reply(seat=question.seat, question=view.key, answer=question.sample(dice))
