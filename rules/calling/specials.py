"""The cards that do more than activate a group."""

from enum import StrEnum

from rules.cards import Card, Rank


class SpecialCard(StrEnum):
    """Each is the key of a rule in a rulebook's `special-cards` topic."""

    QUEEN_OF_SPADES = "queen-of-spades"
    QUEEN_OF_HEARTS = "queen-of-hearts"
    SUICIDE_SAM = "suicide-sam"
    ONE_EYED_JACK = "one-eyed-jack"
    SIX = "six"
    DEUCE = "deuce"


_BY_CARD = {
    Card.parse("QS"): SpecialCard.QUEEN_OF_SPADES,
    Card.parse("QH"): SpecialCard.QUEEN_OF_HEARTS,
    Card.parse("KH"): SpecialCard.SUICIDE_SAM,
    Card.parse("JS"): SpecialCard.ONE_EYED_JACK,
    Card.parse("JH"): SpecialCard.ONE_EYED_JACK,
}
_BY_RANK = {Rank.SIX: SpecialCard.SIX, Rank.DEUCE: SpecialCard.DEUCE}


def special_card(card: Card | None) -> SpecialCard | None:
    return _BY_CARD.get(card) or _BY_RANK.get(card.rank) if card else None
