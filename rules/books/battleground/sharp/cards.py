"""Making the most of a hand: naming Aces, and matching groups to cards."""

import numpy as np

from rules.books.battleground.position import BattlegroundPosition, Character
from rules.books.battleground.special_cards import CURES, gain
from rules.books.battleground.table import BattlegroundTable
from rules.engine.actions import SetOrder
from rules.engine.questions import Answer, Option, Question
from rules.engine.view import View
from rules.gunfight.sharp.judgement import Judgement


def name_an_ace(view: View, position: BattlegroundPosition) -> SetOrder | None:
    """Give each Ace the effect that the posse needs most. With no need, it goes first."""
    assert view.seat is not None
    posse = position.standing(view.seat)
    needs = ["QH"] * any(f.wounds for f in posse) + ["QS"] * any(f.markers for f in posse)
    aces = [plan for plan in view.fight_orders if plan.offers("QH")]
    for ace, card in zip(aces, needs, strict=False):
        if ace.default != card:
            return SetOrder(seat=ace.seat, topic=ace.topic, answer=Answer(option=card))
    return None


def pick_group(question: Question, table: BattlegroundTable) -> Answer:
    """Act first with whoever has most to gain, or most to fear."""
    position, judgement = table.position, Judgement(table)
    special = position.activations[0].special

    def urgency(figure: Character) -> float:
        here = np.array([judgement.survey.node(figure)])
        shooting = float(judgement.offence(figure, here, 2, 0)[0])
        helped = bool(special and gain(table, figure, special))
        card = helped * (0.6 if special in CURES else shooting / 2)
        return shooting + card + float(judgement.exposure(figure, here)[0]) / 2

    def of_group(option: Option) -> float:
        group = map(position.fighter, option.figures)
        return sum(urgency(figure) for figure in group if figure.standing)

    return max(question.options, key=of_group).answer()
