"""The one place that decides what a player may see."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from rules.engine.corrections import corrections
from rules.engine.events import Event
from rules.engine.fight import Fight
from rules.engine.lobby import Lobby, Pace
from rules.engine.plans import Offers
from rules.engine.position import AnyPosition
from rules.engine.questions import PrivateOrders, Question
from rules.engine.record import commitment_to
from rules.engine.rulebook import AnyRulebook, HandOfCards
from rules.engine.steps import Moment, replay, undo_point


class UndoTerms(Enum):
    NOTHING_TO_UNDO = auto()
    FREE = auto()
    """The last decision was this seat's own, and nothing has been rolled or revealed since."""
    NEEDS_CONSENT = auto()


@dataclass(frozen=True)
class View:
    """A fight as one seat sees it, or as an onlooker does when `seat` is None."""

    book: AnyRulebook
    seat: int | None
    position: AnyPosition
    pace: Pace
    orders: PrivateOrders
    key: int = 0
    """The number of the open questions, which an answer must quote."""
    questions: tuple[Question, ...] = ()
    """Those still unanswered. Another seat's private question has no options."""
    events: tuple[Event, ...] = ()
    undo: UndoTerms = UndoTerms.NOTHING_TO_UNDO
    commitment: str = ""

    @property
    def awaited(self) -> tuple[int, ...]:
        return tuple(question.seat for question in self.questions)

    @property
    def question(self) -> Question | None:
        return next((q for q in self.questions if q.seat == self.seat), None)

    @cached_property
    def offers(self) -> Offers | None:
        """The plans for the one open question. A public one has the same plans for everybody."""
        if len(self.questions) != 1 or not (question := self.questions[0]).options:
            return None
        audience = self.seat if question.private else None
        return self.book.offers(self.position.seen_by(audience), question)

    @cached_property
    def hand(self) -> HandOfCards:
        return (
            HandOfCards()
            if self.seat is None
            else self.book.hand(self.position, self.seat, self.orders)
        )

    @cached_property
    def fight_orders(self) -> list[Question]:
        if self.seat is None or self.position.result or self.position.seats[self.seat].withdrawn:
            return []
        return self.book.fight_orders(self.position, self.seat, self.orders)

    @cached_property
    def standing_orders(self) -> list[Question]:
        return [] if self.seat is None else self.book.standing_orders(self.seat)

    @cached_property
    def corrections(self) -> Question:
        return corrections(self.position)

    def order(self, topic: str) -> Question | None:
        """The question that sets a private order, if that order can be given now."""
        return next((q for q in self.fight_orders + self.standing_orders if q.topic == topic), None)


def look(
    book: AnyRulebook,
    fight: Fight,
    seat: int | None,
    events: Sequence[Event] = (),
    moment: Moment | None = None,
) -> View:
    """What a seat may see of a fight and of some of its events.

    `moment` saves a replay where the caller has it already.
    """
    moment = moment or replay(book, fight)
    return View(
        book=book,
        seat=seat,
        position=moment.position.seen_by(seat),
        pace=fight.pace,
        orders={} if seat is None else fight.orders[seat],
        key=fight.question,
        questions=tuple(
            replace(q, options=(), default="", aside="") if q.private and q.seat != seat else q
            for q in moment.questions
            if q.seat not in fight.step.gathered
        ),
        events=tuple(event for event in events if event.secret_to in (None, seat)),
        undo=_undo_terms(fight, seat),
        commitment=commitment_to(fight.seed),
    )


def look_ahead(book: AnyRulebook, lobby: Lobby, seat: int | None) -> View:
    """What a seat sees of a fight that has not started."""
    orders = {} if seat is None else lobby.entrants[seat].orders
    return View(book, seat, book.set_up(lobby).seen_by(seat), lobby.pace, orders)


def _undo_terms(fight: Fight, seat: int | None) -> UndoTerms:
    point = undo_point(fight)
    if point is None:
        return UndoTerms.NOTHING_TO_UNDO
    unseen = (point.first_draw, point.first_reveal) == (fight.draws, fight.reveals)
    return UndoTerms.FREE if unseen and point.seats == (seat,) else UndoTerms.NEEDS_CONSENT
