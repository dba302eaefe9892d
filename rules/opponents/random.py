"""A player that does anything legal, for finding faults in the rules."""

from rules.dice import Dice, pick
from rules.engine.actions import Reply, SetOrder
from rules.engine.view import View

_ORDERS_ONE_TIME_IN = 12


def decide(view: View, dice: Dice) -> Reply | SetOrder:
    question = view.question
    assert question is not None
    if dice.roll(_ORDERS_ONE_TIME_IN) == 1 and (plans := view.fight_orders or view.standing_orders):
        plan = pick(plans, dice)
        return SetOrder(seat=plan.seat, topic=plan.topic, answer=plan.sample(dice))
    return Reply(seat=question.seat, question=view.key, answer=question.sample(dice))
