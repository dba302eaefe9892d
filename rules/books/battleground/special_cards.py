"""Giving a card's special effect to one figure of the group that it activates."""

from collections.abc import Sequence

from rules.books.battleground.events import Befell, BoonGiven, Fortune
from rules.books.battleground.interrupts import SPECIAL_CARD
from rules.books.battleground.position import Activation, Character
from rules.books.battleground.table import BattlegroundTable
from rules.calling.specials import SpecialCard
from rules.content.catalogue import Kind
from rules.engine.intents import Activate
from rules.engine.position import Posture
from rules.engine.questions import Option, Question
from rules.gunfight.attack_actions import volleys
from rules.gunfight.chores import make_ready
from rules.gunfight.fighter import CarriedArm
from rules.skirmish.arms import Readiness

CURES = (SpecialCard.QUEEN_OF_SPADES, SpecialCard.QUEEN_OF_HEARTS, SpecialCard.SIX)
"""The cards that are of use only to a figure in trouble."""


def give_special_card(
    table: BattlegroundTable, activation: Activation, group: Sequence[Character]
) -> None:
    """Play the activation's special card, if anybody can use it. If not, it is kept for later."""
    special = activation.special
    if special is None:
        return
    takers = [figure for figure in group if gain(table, figure, special)]
    if not takers:
        return
    takers.sort(key=lambda f: (gain(table, f, special), f.figure.grade.level), reverse=True)
    settled = len(takers) == 1 or table.left_to_faro(activation.seat, SPECIAL_CARD)
    taker = takers[0] if settled else _pick_taker(table, special, takers)
    activation.special = None
    _bestow(table, taker, special)


def _pick_taker(
    table: BattlegroundTable, special: SpecialCard, takers: Sequence[Character]
) -> Character:
    """Ask who gets the card. Each option names its figure, so that a queued plan can answer."""
    topic = table.tables.topics["special-cards"]
    prompt = f"{topic.rules[special].name}: {topic.text(special)} Who?"
    options = tuple(Option(f.id, f.name, intent=Activate(figures=(f.id,))) for f in takers)
    answer = table.ask(Question(takers[0].seat, SPECIAL_CARD.topic, prompt, options))
    return table.position.fighter(answer.option)


def gain(table: BattlegroundTable, figure: Character, special: SpecialCard) -> int:
    """How much a figure stands to gain. Nothing means that the card is no use to it."""
    acts = figure.allowance(table.tables) > 0
    match special:
        case SpecialCard.QUEEN_OF_SPADES:
            return len(figure.markers) + figure.hunkered
        case SpecialCard.QUEEN_OF_HEARTS:
            return figure.wounds
        case SpecialCard.SIX:
            return _empty_gun(figure) is not None
        case SpecialCard.SUICIDE_SAM:
            return acts and figure.may_attack
        case SpecialCard.ONE_EYED_JACK:
            return (figure.may_attack and bool(figure.arms)) * (1 + bool(volleys(figure)))
        case SpecialCard.DEUCE:
            repeater = any(can_fire_twice(arm) for arm in figure.arms)
            return (acts and figure.may_attack and repeater) * (1 + bool(volleys(figure)))


def can_fire_twice(arm: CarriedArm) -> bool:
    return not arm.weapon.one_shot and (arm.weapon.is_gun or arm.weapon.kind is Kind.BOW)


def _empty_gun(figure: Character) -> CarriedArm | None:
    return next((arm for arm in figure.arms if arm.readiness is Readiness.EMPTY), None)


def _bestow(table: BattlegroundTable, figure: Character, special: SpecialCard) -> None:
    table.tell(BoonGiven(figure=figure.id, special=special))
    match special:
        case SpecialCard.QUEEN_OF_SPADES:
            table.unmark(figure)
            if figure.hunkered:
                table.pose(figure, Posture.UPRIGHT)
        case SpecialCard.QUEEN_OF_HEARTS:
            figure.wounds -= 1
            table.tell(Befell(figure=figure.id, fortune=Fortune.HEALED))
        case SpecialCard.SIX if arm := _empty_gun(figure):
            make_ready(table, figure, arm)
        case _:
            figure.boon = special
