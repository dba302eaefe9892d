"""A good player's choices between activations: Aces, special fire, groups and re-rolls."""

from dataclasses import replace
from functools import cache

from rules.books.battleground.activation import GROUP
from rules.books.battleground.interrupts import REROLLS
from rules.books.battleground.position import BattlegroundPosition, Character, SpecialFire
from rules.books.battleground.special_cards import CURES, gain
from rules.books.battleground.special_fire import can_be_marked, marking, special_fire_topic
from rules.books.battleground.table import BattlegroundTable
from rules.engine.actions import SetOrder
from rules.engine.questions import Answer, Option
from rules.engine.view import View
from rules.gunfight.estimates import GunfightEstimates
from rules.gunfight.rerolls import REROLL, Stakes
from rules.skirmish.planner.appraisal import Appraisal


def advise(estimates: GunfightEstimates, view: View, keen: bool) -> Answer | SetOrder | None:
    question, table = estimates.question, estimates.table
    assert isinstance(table, BattlegroundTable)
    position = table.position
    if question.live_only:
        return _name_an_ace(view, position) or _mark_special_fire(estimates, view, position)
    if question.topic == GROUP:
        return _pick_group(estimates, table)
    acting = position.acting(table.tables)
    # The last Hero Point is kept for when its owner is shot.
    spare = acting and acting[0].seat == question.seat and acting[0].hero_points > 1
    return Answer(option=REROLL) if question.interrupt is REROLLS[Stakes.ATTACK] and spare else None


def _name_an_ace(view: View, position: BattlegroundPosition) -> SetOrder | None:
    """Give each Ace the effect that the posse needs most. With no need, it goes first."""
    posse = position.standing(view.seat)
    needs = ["QH"] * any(f.wounds for f in posse) + ["QS"] * any(f.markers for f in posse)
    aces = [order for order in view.fight_orders if order.offers("QH")]
    for ace, card in zip(aces, needs, strict=False):
        if ace.default != card:
            return SetOrder(seat=ace.seat, topic=ace.topic, answer=Answer(option=card))
    return None


def _mark_special_fire(
    estimates: GunfightEstimates, view: View, position: BattlegroundPosition
) -> SetOrder | None:
    """Fanning is only ever a further choice, so all who may be near enough are marked for it."""
    order = view.order(special_fire_topic(position.turn))
    if order is None or order.topic in view.orders:
        return None

    def is_near(figure: Character) -> bool:
        gaps = (estimates.survey.apart(figure, enemy) for enemy in position.enemies(figure))
        return min(gaps, default=99) <= 2 * figure.stride(estimates.tables)

    able = (f for f in position.standing(view.seat) if can_be_marked(f, SpecialFire.FANNING))
    if not (near := [figure.id for figure in able if is_near(figure)]):
        return None
    answer = order.options[0].answer(marking(SpecialFire.FANNING, near))
    return SetOrder(seat=order.seat, topic=order.topic, answer=answer)


def _pick_group(estimates: GunfightEstimates, table: BattlegroundTable) -> Answer:
    """Act first with whoever has most to gain, or most to fear."""
    position, question = table.position, estimates.question
    special = position.activations[0].special

    @cache
    def urgency(key: str) -> float:
        figure = position.fighter(key)
        here = Appraisal(type(estimates)(table, replace(question, figure=figure.id)), staying=True)
        shooting = float(here.best_of(here.harm).max())
        helped = bool(special and gain(table, figure, special))
        card = helped * (0.6 if special in CURES else shooting / 2)
        return shooting + card + float(here.exposure[0]) / 2

    def of_group(option: Option) -> float:
        return sum(urgency(key) for key in option.figures if position.fighter(key).standing)

    return max(question.options, key=of_group).answer()
