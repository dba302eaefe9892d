"""Orders that a player leaves for later, so that a fight by post need not wait for them."""

from enum import StrEnum

from pydantic import Field

from rules.cards import Card
from rules.engine.view import View
from rules.ground.position import placement_of
from rules.model import State


class Intent(StrEnum):
    ATTACK = "attack"
    SHOOT = "shoot"
    BRAWL = "brawl"
    MOVE = "move"
    ADVANCE = "advance"
    COVER = "cover"
    AIM = "aim"
    RELOAD = "reload"
    SHARP = "sharp"
    HOLD = "hold"

    @property
    def needs_a_map(self) -> bool:
        return self not in (Intent.SHOOT, Intent.BRAWL, Intent.AIM, Intent.RELOAD, Intent.HOLD)


def intents(view: View, first: bool) -> list[Intent]:
    """What can be followed in a fight, as a figure's first action or else as its later ones."""
    on_a_map = placement_of(view.position) is not None
    aims = view.book.can_aim and (first or view.book.aim_lasts)
    return [i for i in Intent if (on_a_map or not i.needs_a_map) and (aims or i is not Intent.AIM)]


class Queued(State):
    """What some figures do with their first action, and then with the rest.

    With no `card` it holds on any, and with no `figures` it holds for all.
    """

    first: Intent
    then: Intent
    target: str = ""
    square: str = ""
    card: Card | None = None
    figures: tuple[str, ...] = ()
    turn: int | None = None
    """The turn that it lapses with. If none is set, that is the one in which it is first used."""
    begun: list[str] = []
    """The figures that are past their first action."""
    aimed: list[str] = []
    """The figures that have aimed under it, which each does only once."""
    spoilt: list[str] = []
    """The figures that could not follow it, and so are back in their player's hands."""


class Queue(State):
    orders: list[Queued] = Field(default=[], repr=False)

    def add(self, order: Queued) -> None:
        """It replaces any order for the same card or for the same figures."""

        def replaced(old: Queued) -> bool:
            same_card = old.card is not None and old.card == order.card
            return same_card or old.figures == order.figures

        self.orders = [order, *(old for old in self.orders if not replaced(old))]

    def current(self, view: View) -> list[Queued]:
        """Those that have not lapsed, with any that holds for all figures last."""
        live = [order for order in self.orders if order.turn in (None, view.position.turn)]
        return sorted(live, key=lambda order: not order.figures)


def card_in_play(view: View) -> Card | None:
    """The last card that the seat has played."""
    return next((held.card for held in reversed(view.hand.cards) if held.played), None)
