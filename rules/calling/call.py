"""The deal, and calling the cards from Kings down."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Self

from rules.calling.events import CallEnded, DealAnnounced, Dealt, Discarded, Played
from rules.calling.specials import special_card
from rules.cards import DECK, Card, Rank, Suit
from rules.deals import SpecialDeal, special_deals
from rules.engine.questions import Answer
from rules.engine.table import Table
from rules.model import State

NEXT = "next"
USUAL_ACE = "ace"
ORDER = tuple(card for card in DECK if card.rank is not Rank.ACE)
"""The places in the call, from the King of Spades to the Deuce of Diamonds."""

_PLACES = {card: place for place, card in enumerate(ORDER)}

OrderReader = Callable[[str], Answer | None]


class Hand(State):
    held: list[Card] = []
    played: list[Card] = []
    count: int = 0
    """How many are held. Everyone knows this, and `deals`."""
    deals: tuple[SpecialDeal, ...] = ()


class Call(State):
    hands: list[Hand] = []
    reached: Card | None = None
    """The last place that was called."""

    def seen_by(self, seat: int | None) -> Self:
        hands = [
            hand if number == seat else hand.model_copy(update={"held": []})
            for number, hand in enumerate(self.hands)
        ]
        return self.model_copy(update={"hands": hands})

    def places_left(self) -> tuple[Card, ...]:
        """What an Ace can still name. That includes the card in play, which it would follow."""
        return ORDER[_PLACES[self.reached] if self.reached else 0 :]

    def place_of(self, card: Card, turn: int, order: OrderReader) -> Card | None:
        """Where a held card comes in the call. None is an Ace that goes next."""
        if card.rank is not Rank.ACE:
            return card
        named = order(ace_topic(card, turn)) or order(USUAL_ACE)
        if named and named.option == NEXT:
            return None
        place = Card.parse(named.option) if named else ORDER[0]
        return place if place in self.places_left() else None

    def summary(self, seat: int) -> str:
        hand = self.hands[seat] if seat < len(self.hands) else Hand()
        played = " ".join(map(str, hand.played))
        return f"{hand.count} in hand" + (f", played {played}" if played else "")


def ace_topic(ace: Card, turn: int) -> str:
    return f"ace-{turn}-{ace.code}"


def deal(table: Table, counts: Mapping[int, int]) -> Call:
    """Deal each seat its number of cards, from a fresh shuffle."""
    position = table.position
    deck = iter(table.shuffle(f"deal {position.turn}", DECK))
    call = Call(hands=[Hand() for _ in position.seats])
    for seat, count in counts.items():
        cards = sorted((next(deck) for _ in range(count)), key=DECK.index)
        call.hands[seat] = Hand(held=cards, count=count, deals=special_deals(cards))
        table.tell(Dealt(seat=seat, cards=tuple(cards)))
        for special in call.hands[seat].deals:
            table.tell(DealAnnounced(seat=seat, deal=special))
    return call


@dataclass(frozen=True, slots=True)
class _Bid:
    seat: int
    card: Card
    place: Card | None

    def precedence(self, reached: Card | None) -> tuple[int, bool, int]:
        place = _PLACES[self.place or reached or ORDER[0]]
        return place, self.card.rank is Rank.ACE, list(Suit).index(self.card.suit)


def call_next(table: Table, call: Call, can_act: Callable[[int], bool]) -> Played | None:
    """Call down to the next card whose holder can use it, or to the end of the turn."""
    while bids := [
        _Bid(seat, card, call.place_of(card, table.position.turn, partial(table.order, seat)))
        for seat, hand in enumerate(call.hands)
        for card in hand.held
    ]:
        bid = min(bids, key=lambda bid: bid.precedence(call.reached))
        hand = call.hands[bid.seat]
        hand.held.remove(bid.card)
        hand.played.append(bid.card)
        hand.count -= 1
        ranks = _move_to(call, bid.place)
        if can_act(bid.seat):
            special = special_card(bid.place)
            played = Played(
                seat=bid.seat, card=bid.card, place=bid.place, ranks=ranks, special=special
            )
            table.tell(played)
            return played
        table.tell(Discarded(seat=bid.seat, card=bid.card, place=bid.place, ranks=ranks))
    if ranks := _move_to(call, ORDER[-1]):
        table.tell(CallEnded(ranks=ranks))
    return None


def _move_to(call: Call, place: Card | None) -> tuple[Rank, ...]:
    """Move the call on, and give the ranks that are called on the way."""
    if place is None:
        return ()
    above = call.reached.rank if call.reached else Rank.ACE
    call.reached = place
    return tuple(Rank(rank) for rank in range(above - 1, place.rank - 1, -1))
