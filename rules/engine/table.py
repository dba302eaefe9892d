"""What a step works on: a working copy of the position, and its dice and answers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from rules.engine.events import Event, SideOut, TurnBegan, WentOut, Withdrawal, Withdrew
from rules.engine.position import NOBODY, AnyPosition, Ending, Fall, Fighter, Status
from rules.engine.questions import Answer, Question
from rules.engine.step_inputs import Inputs
from rules.tables import RuleTables

T = TypeVar("T")


class Table:
    """The context of a step, which may change the position but must take all else from here.

    A step is run again from its top whenever an answer arrives, and must then do just the same.
    """

    position: AnyPosition
    tells_turns = True

    def __init__(
        self, position: AnyPosition, tables: RuleTables, inputs: Inputs | None = None
    ) -> None:
        """Without `inputs`, it can be read, but it cannot roll or ask."""
        self.position = position
        self.tables = tables
        self.events: list[Event] = []
        self._step_inputs = inputs

    @property
    def _inputs(self) -> Inputs:
        assert self._step_inputs is not None
        return self._step_inputs

    def roll(self, label: str, count: int, sides: int = 6) -> tuple[int, ...]:
        return self._inputs.draw(label, "roll", sides, count) if count else ()

    def shuffle(self, label: str, things: Sequence[T]) -> list[T]:
        places = self._inputs.draw(label, "shuffle", len(things), len(things))
        return [things[place - 1] for place in places]

    def pick(self, label: str, things: Sequence[T]) -> T:
        return things[self.roll(label, 1, len(things))[0] - 1] if len(things) > 1 else things[0]

    def ask(self, question: Question) -> Answer:
        """Ask one seat, unless there is only one answer."""
        if len(question.options) == 1 and not question.options[0].needs_form:
            return question.default_answer()
        return self.ask_all([question])[0]

    def ask_all(self, questions: Sequence[Question]) -> list[Answer]:
        """Ask several seats at once, a question each, and wait for them all.

        A figure that nobody plays takes the default.
        """
        asked = iter(self._inputs.ask([q for q in questions if q.seat != NOBODY]))
        return [q.default_answer() if q.seat == NOBODY else next(asked) for q in questions]

    def witness(self, seat: int) -> int:
        """Who to ask about a figure on the table: its player, or else anybody who is playing."""
        if seat != NOBODY:
            return seat
        return next((other.number for other in self.position.seats_in_play()), 0)

    def order(self, seat: int, topic: str) -> Answer | None:
        """A seat's private order, if it has given one."""
        return self._inputs.order(seat, topic)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def put_out(
        self, fighter: Fighter, status: Status, by: Fighter | None = None, weapon: str = ""
    ) -> None:
        order = 1 + max((f.fall.order for f in self.position.fighters if f.fall), default=0)
        fighter.fall = Fall(turn=self.position.turn, order=order, weapon=weapon)
        with self.counting_sides():
            fighter.status, fighter.hidden = status, False
            fighter.put_out_by = by.id if by else None
            self.tell(WentOut(figure=fighter.id, status=status))

    def withdraw(self, seat: int, why: Withdrawal) -> None:
        with self.counting_sides():
            self.position.seats[seat].withdrawn = True
            self.position.seats[seat].expecting &= why is not Withdrawal.CONCEDED
            for fighter in self.position.standing(seat):
                fighter.status = Status.WITHDRAWN
            self.tell(Withdrew(seat=seat, why=why))

    @contextmanager
    def counting_sides(self) -> Iterator[None]:
        """Tell the table if the block makes this turn the last, by putting a first side out."""
        was_cut_short = self.position.is_cut_short
        yield
        if self.position.is_cut_short and not (was_cut_short or self.position.is_one_sided):
            self.tell(SideOut())

    def begin_turn(self) -> bool:
        """Begin the next turn, and say whether the fight goes on into it."""
        self.position.turn += 1
        if self.tells_turns:
            self.tell(TurnBegan(turn=self.position.turn, limit=self.position.turn_limit))
        return True

    def end_turn(self) -> None:
        """End the fight if this turn was its last."""
        position = self.position
        if position.is_cut_short:
            self.finish(Ending.FIRST_OUT)
        elif position.turn >= position.turn_limit:
            self.finish(Ending.TURN_LIMIT)

    def finish(self, ending: Ending) -> None:
        """End the fight, in favour of the strongest side if there is one."""
        position = self.position
        strengths = {side: position.strength(side, ending) for side in position.contenders()}
        best = [side for side in strengths if strengths[side] == max(strengths.values())]
        decided = len(best) == 1 and ending is not Ending.CALLED_OFF
        position.conclude(ending, best[0] if decided else None)
