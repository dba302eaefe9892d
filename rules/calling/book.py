"""What the rulebooks that are played with the call have in common."""

from typing import Any, Generic, Self, TypeVar

from pydantic import Field

from rules.calling.call import Call
from rules.calling.hand import ace_orders, holding, usual_ace
from rules.engine.position import F, Position
from rules.engine.questions import PrivateOrders, Question
from rules.engine.rulebook import HandOfCards, Rulebook, T
from rules.tables import RuleTables

TABLES = RuleTables.load("rules.calling")


class CallingPosition(Position[F], Generic[F]):
    call: Call = Field(default_factory=Call)

    def seen_by(self, seat: int | None) -> Self:
        return super().seen_by(seat).model_copy(update={"call": self.call.seen_by(seat)})


C = TypeVar("C", bound=CallingPosition[Any])


class CallingBook(Rulebook[C, T]):
    """A rulebook with the call. Its tables need the topics `special-cards` and `special-deals`."""

    deals_hands = True

    def standing_orders(self, seat: int) -> list[Question]:
        return [*super().standing_orders(seat), usual_ace(self.tables, seat)]

    def fight_orders(self, position: C, seat: int, orders: PrivateOrders) -> list[Question]:
        return ace_orders(self.tables, position.call, position.turn, seat, orders)

    def hand(self, position: C, seat: int, orders: PrivateOrders) -> HandOfCards:
        return holding(self.tables, position.call, position.turn, seat, orders)

    def summary(self, position: C, seat: int) -> str:
        return position.call.summary(seat)
