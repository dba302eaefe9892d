"""The Gambler's skill: changing a card, once in a fight."""

from collections.abc import Iterator

from rules.books.battleground.position import Character
from rules.books.battleground.table import BattlegroundTable
from rules.calling.events import Dealt
from rules.cards import DECK
from rules.content.catalogue import SkillId
from rules.engine.intents import Special
from rules.engine.questions import MORE, Answer, Option
from rules.skirmish.actions import FigureAction

CHANGING_A_CARD = Special(name=SkillId.GAMBLER)


def card_changes(table: BattlegroundTable, figure: Character) -> Iterator[FigureAction]:
    call = table.position.call
    hand = call.hands[figure.seat]

    def change(_: Answer) -> None:
        table.use_up(figure, SkillId.GAMBLER)
        dealt = {card for each in call.hands for card in (*each.held, *each.played)}
        # The whole deck is shuffled, since a count of the cards that are left would be a tell.
        deck = table.shuffle(f"{figure.name} changes a card", DECK)
        fresh = (card for card in deck if card in call.places_left()[1:] and card not in dealt)
        hand.held = sorted([*hand.held[:-1], next(fresh, hand.held[-1])], key=DECK.index)
        table.tell(Dealt(seat=figure.seat, cards=tuple(hand.held)))

    if figure.may_use(SkillId.GAMBLER) and hand.count:
        detail = "Free, once a fight: your lowest card for a fresh one"
        yield FigureAction(
            Option(SkillId.GAMBLER, "Change a card", detail, MORE, CHANGING_A_CARD), 0, change
        )
