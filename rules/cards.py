"""The 52 playing cards."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Self

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

from rules.errors import InvalidInputError
from rules.names import echo


class Suit(StrEnum):
    """The suits, in the order in which they are called."""

    SPADES = "S"
    CLUBS = "C"
    HEARTS = "H"
    DIAMONDS = "D"

    @property
    def symbol(self) -> str:
        return "♠♣♥♦"["SCHD".index(self)]


class Rank(IntEnum):
    DEUCE = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def symbol(self) -> str:
        return str(self.value) if self <= Rank.TEN else self.name[0]

    @property
    def plural(self) -> str:
        return self.name.title() + ("es" if self is Rank.SIX else "s")


@dataclass(frozen=True, slots=True)
class Card:
    """A playing card. `str` gives `K♠`; it is stored as its code, `KS`."""

    rank: Rank
    suit: Suit

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read `KS`, `10H`, `TH` or `K♠`, in any case. Raises InvalidInputError otherwise."""
        try:
            return _SPELLINGS[text.strip().upper().removesuffix("\ufe0f")]
        except KeyError:
            raise InvalidInputError(
                f"“{echo(text)}” is not a card. Write its rank and then its suit, as in KS or 10H."
            ) from None

    @property
    def code(self) -> str:
        return self.rank.symbol + self.suit

    @property
    def name(self) -> str:
        return f"{self.rank.name.title()} of {self.suit.name.title()}"

    def __str__(self) -> str:
        return self.rank.symbol + self.suit.symbol

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type[Self], handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda card: card if isinstance(card, Card) else cls.parse(str(card)),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda card: card.code),
        )


DECK = tuple(Card(rank, suit) for rank in reversed(Rank) for suit in Suit)
"""A new deck, Aces first. A shuffle in a fight's record lists places in this order."""

_SPELLINGS = {
    rank + suit: card
    for card in DECK
    for rank in (card.rank.symbol, card.rank.symbol.replace("10", "T"))
    for suit in (card.suit.value, card.suit.symbol)
}
