"""What happens to the cards."""

from rules.calling.specials import SpecialCard
from rules.cards import Card, Rank
from rules.deals import SpecialDeal
from rules.engine.events import Event


class Dealt(Event):
    seat: int
    cards: tuple[Card, ...]

    @property
    def secret_to(self) -> int:
        return self.seat


class DealAnnounced(Event):
    seat: int
    deal: SpecialDeal


class Shown(Event):
    """A card is turned up when the call reaches it.

    `place` is the card that it counts as: itself, what an Ace names, or None for an Ace played as
    "next". `ranks` are those called on the way, the last of which is its own.
    """

    reveals = True

    seat: int
    card: Card
    place: Card | None
    ranks: tuple[Rank, ...]


class Played(Shown):
    opens_scene = True

    special: SpecialCard | None


class Discarded(Shown):
    """Its holder has nothing left to activate."""


class CallEnded(Event):
    """The last ranks, which nobody held."""

    ranks: tuple[Rank, ...]
