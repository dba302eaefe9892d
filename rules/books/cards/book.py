"""The deal, Ready and the call, with nothing between the cards."""

from enum import StrEnum
from fractions import Fraction

from rules.calling import book as calling
from rules.calling.book import CallingBook, CallingPosition
from rules.calling.call import call_next, deal
from rules.calling.groups import GROUPS, form_groups, regroup
from rules.calling.hand import READY, READY_PROMPT
from rules.deals import FULL_HAND
from rules.documents import Json
from rules.engine import rulebook
from rules.engine.events import Note
from rules.engine.lobby import Lobby
from rules.engine.position import Ending, Fighter, Seat
from rules.engine.questions import Answer, Option, PrivateOrders, Question
from rules.engine.table import Table
from rules.names import counted
from rules.narration.text import listed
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
    waiting: dict[int, list[list[str]]] = {}
    """For each seat that has brought a posse, the groups that have yet to act in this turn."""

    def seats_in_play(self) -> list[Seat]:
        """A seat that has brought no posse plays on, beside those that have."""
        return [
            seat
            for seat in self.seats
            if not seat.withdrawn and (self.standing(seat.number) or not self.posse(seat.number))
        ]

    def strength(self, side: int, ending: Ending) -> tuple[Fraction | int, ...]:
        """No side is stronger than another, as only the players know how it went."""
        return ()

    def idle_groups(self, seat: int) -> dict[int, list[Fighter]]:
        """The standing figures of each waiting group that has any, by its place in `waiting`."""
        groups = (
            [figure for figure in self.standing(seat) if figure.id in group]
            for group in self.waiting.get(seat, ())
        )
        return {place: group for place, group in enumerate(groups) if group}

    def can_act(self, seat: int) -> bool:
        playing = any(other.number == seat for other in self.seats_in_play())
        return playing and bool(self.idle_groups(seat) or not self.posse(seat))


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
    calls_posses = True

    def set_up(self, lobby: Lobby) -> CardsPosition:
        fighters = (Fighter(id=key, seat=seat, figure=f) for key, seat, f in lobby.figures())
        return CardsPosition(**lobby.opening(), fighters=tuple(fighters))

    def step(self, table: CardsTable) -> None:
        position = table.position
        seats = [seat.number for seat in position.seats_in_play()]
        match position.phase:
            case Phase.DEAL:
                table.begin_turn()
                position.waiting = {
                    seat: form_groups(posse, table.order(seat, GROUPS))
                    for seat in seats
                    if (posse := position.posse(seat))
                }
                draws = {s: _cards_drawn(position, s, table.order(s, DRAW)) for s in seats}
                position.call = deal(table, draws)
                position.phase = Phase.READY
            case Phase.READY:
                ready = (Option(READY, "Ready"),)
                table.ask_all(
                    [Question(seat, READY, READY_PROMPT, ready, live_only=True) for seat in seats]
                )
                position.phase = Phase.CALL
            case Phase.CALL:
                if played := call_next(table, position.call, position.can_act):
                    position.phase, position.up = Phase.ACTIVATION, played.seat
                else:
                    position.phase = Phase.DEAL
                    table.end_turn()
            case Phase.ACTIVATION:
                if position.can_act(position.up):
                    _activate(table, position.up)
                position.phase = Phase.CALL

    def fight_orders(
        self, position: CardsPosition, seat: int, orders: PrivateOrders
    ) -> list[Question]:
        counts = tuple(
            Option(str(count), counted(count, "card"), menu="Draw…")
            for count in range(_cards_drawn(position, seat, None), 0, -1)
        )
        drawing = str(_cards_drawn(position, seat, orders.get(DRAW)))
        draw = Question(seat, DRAW, "At the next deal, draw", counts, drawing)
        groups = regroup(seat, position.posse(seat), orders.get(GROUPS))
        return [*super().fight_orders(position, seat, orders), draw, *groups]


def _cards_drawn(position: CardsPosition, seat: int, order: Answer | None) -> int:
    """As many as the player asks for, but no more than their posse has groups."""
    most = min(len(position.standing(seat)) or FULL_HAND, FULL_HAND)
    return min(int(order.option), most) if order else most


def _activate(table: CardsTable, seat: int) -> None:
    """Wait while a player acts at their own table. One with a posse says which group it was."""
    names = {
        place: [figure.name for figure in group]
        for place, group in table.position.idle_groups(seat).items()
    }
    if not names:
        prompt = "Activate a group, and press Done when it has acted."
        table.ask_all([Question(seat, "done", prompt, (Option("done", "Done"),))])
        return
    places = {f"group-{place}": place for place in names}
    options = tuple(Option(key, ", ".join(names[place])) for key, place in places.items())
    prompt = "Activate one of these groups, and press its name when it has acted."
    (answer,) = table.ask_all([Question(seat, "group", prompt, options)])
    place = places[answer.option]
    table.position.waiting[seat][place] = []
    table.tell(Note(text=f"{listed(names[place])} acted."))


BOOK = Cards()
