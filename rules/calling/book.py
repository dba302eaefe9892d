"""What the rulebooks that are played with the call have in common."""

from typing import Any, Generic, Self, TypeVar

from pydantic import Field

from rules.calling.call import Call
from rules.calling.hand import ace_plans, holding, usual_ace
from rules.engine.position import F, Position
from rules.engine.questions import Orders, Question
from rules.engine.rulebook import Holding, Rulebook, T
from rules.tables import Tables

TABLES = Tables.load("rules.calling")


class CallingPosition(Position[F], Generic[F]):
    call: Call = Field(default_factory=Call)

    def seen_by(self, seat: int | None) -> Self:
        return super().seen_by(seat).model_copy(update={"call": self.call.seen_by(seat)})


C = TypeVar("C", bound=CallingPosition[Any])


class CallingBook(Rulebook[C, T]):
    """Its tables must have the topics `special-cards` and `special-deals`."""

    deals_hands = True

    def standing_orders(self, seat: int) -> list[Question]:
        return [*super().standing_orders(seat), usual_ace(self.tables, seat)]

    def plans(self, position: C, seat: int, orders: Orders) -> list[Question]:
        return ace_plans(self.tables, position.call, position.turn, seat, orders)

    def hand(self, position: C, seat: int, orders: Orders) -> Holding:
        return holding(self.tables, position.call, position.turn, seat, orders)

    def summary(self, position: C, seat: int) -> str:
        return position.call.summary(seat)
