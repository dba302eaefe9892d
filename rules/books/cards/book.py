"""The deal, Ready and the call, with nothing between the cards."""

from enum import StrEnum

from rules.calling import book as calling
from rules.calling.book import CallingBook, CallingPosition
from rules.calling.call import call_next, deal
from rules.calling.hand import READY, READY_PROMPT
from rules.deals import FULL_HAND
from rules.documents import Json
from rules.engine import rulebook
from rules.engine.lobby import Lobby
from rules.engine.position import Fighter
from rules.engine.questions import Option, PrivateOrders, Question
from rules.engine.table import Table
from rules.names import counted
from rules.tables import RuleTables

DRAW = "draw"


class Phase(StrEnum):
    DEAL = "deal"
    READY = "ready"
    CALL = "call"
    ACTIVATION = "activation"


def _to_format_2(old: Json) -> Json:
    """Only a skirmish has a side that is `favoured`."""
    return {field: value for field, value in old.items() if field != "favoured"}


class CardsPosition(CallingPosition[Fighter]):
    upgraders = (_to_format_2,)

    format: int = 2
    phase: Phase = Phase.DEAL
    up: int = 0
    """The seat whose card was played last."""


class CardsTable(Table):
    position: CardsPosition


class Cards(CallingBook[CardsPosition, CardsTable]):
    id = "cards"
    title = "Cards only"
    blurb = "Faro deals and calls; you bring the charts"
    tables = RuleTables.load("rules.books.cards") | calling.TABLES | rulebook.TABLES
    position_type = CardsPosition
    table_type = CardsTable
    uses_posses = False

    def set_up(self, lobby: Lobby) -> CardsPosition:
        return CardsPosition(**lobby.opening())

    def step(self, table: CardsTable) -> None:
        position = table.position
        seats = [seat.number for seat in position.seats_in_play()]
        match position.phase:
            case Phase.DEAL:
                table.begin_turn()
                position.call = deal(table, {seat: _cards_drawn(table, seat) for seat in seats})
                position.phase = Phase.READY
            case Phase.READY:
                ready = (Option(READY, "Ready"),)
                table.ask_all(
                    [Question(seat, READY, READY_PROMPT, ready, live_only=True) for seat in seats]
                )
                position.phase = Phase.CALL
            case Phase.CALL:
                if played := call_next(table, position.call, seats.__contains__):
                    position.phase, position.up = Phase.ACTIVATION, played.seat
                else:
                    position.phase = Phase.DEAL
                    table.end_turn()
            case Phase.ACTIVATION:
                if position.up in seats:
                    prompt = "Activate a group, and press Done when it has acted."
                    table.ask_all(
                        [Question(position.up, "done", prompt, (Option("done", "Done"),))]
                    )
                position.phase = Phase.CALL

    def fight_orders(
        self, position: CardsPosition, seat: int, orders: PrivateOrders
    ) -> list[Question]:
        counts = tuple(
            Option(str(count), counted(count, "card"), menu="Draw…")
            for count in range(FULL_HAND, 0, -1)
        )
        drawing = orders[DRAW].option if DRAW in orders else counts[0].key
        draw = Question(seat, DRAW, "At the next deal, draw", counts, drawing)
        return [*super().fight_orders(position, seat, orders), draw]


def _cards_drawn(table: Table, seat: int) -> int:
    order = table.order(seat, DRAW)
    return int(order.option) if order else FULL_HAND


BOOK = Cards()
