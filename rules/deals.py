"""The poker hands that Battleground rewards or punishes."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from rules.cards import Card, Rank
from rules.errors import InvalidInputError

FULL_HAND = 5


class SpecialDeal(StrEnum):
    PAIR = "pair"
    TWO_PAIRS = "two-pairs"
    THREE_OF_A_KIND = "three-of-a-kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FOUR_OF_A_KIND = "four-of-a-kind"
    ROYAL_FLUSH = "royal-flush"
    DEAD_MANS_HAND = "dead-mans-hand"


_DEAD_MANS_CARDS = frozenset(map(Card.parse, ("AS", "AC", "8S", "8C")))
_ACE_LOW = frozenset({Rank.ACE, Rank.DEUCE, Rank.THREE, Rank.FOUR, Rank.FIVE})
_BY_MATCHES: dict[tuple[int, ...], tuple[SpecialDeal, ...]] = {
    (4,): (SpecialDeal.FOUR_OF_A_KIND,),
    (3, 2): (SpecialDeal.THREE_OF_A_KIND, SpecialDeal.PAIR),
    (3,): (SpecialDeal.THREE_OF_A_KIND,),
    (2, 2): (SpecialDeal.TWO_PAIRS,),
    (2,): (SpecialDeal.PAIR,),
}


def special_deals(cards: Iterable[Card]) -> tuple[SpecialDeal, ...]:
    """The special deals in a hand, in which an Ace is only an Ace.

    Raises InvalidInputError for a repeated card, or for more than five.
    """
    dealt = list(cards)
    hand = set(dealt)
    if len(dealt) > FULL_HAND or len(hand) < len(dealt):
        raise InvalidInputError("A hand is at most five cards, all different.")
    if hand >= _DEAD_MANS_CARDS:
        return (SpecialDeal.DEAD_MANS_HAND,)
    ranks = Counter(card.rank for card in hand)
    if matches := tuple(sorted((n for n in ranks.values() if n > 1), reverse=True)):
        return _BY_MATCHES[matches]
    if len(hand) < FULL_HAND:
        return ()
    flush = len({card.suit for card in hand}) == 1
    if flush and min(ranks) is Rank.TEN:
        return (SpecialDeal.ROYAL_FLUSH, SpecialDeal.FLUSH)
    straight = max(ranks) - min(ranks) == FULL_HAND - 1 or ranks.keys() == _ACE_LOW
    return (SpecialDeal.STRAIGHT,) * straight + (SpecialDeal.FLUSH,) * flush
