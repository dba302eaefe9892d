"""Runs one step from the stored position and its record."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass

from rules.engine.events import Event
from rules.engine.fight import Checkpoint, Fight
from rules.engine.position import AnyPosition, Ending
from rules.engine.questions import Answer, Question
from rules.engine.rulebook import AnyRulebook
from rules.engine.step_inputs import DivergedError, Drawer, Paused, StepInputs
from rules.engine.table import Table

MOST_STEPS = 100_000


@dataclass(frozen=True, slots=True)
class Moment:
    """As far as a step got. With no questions, it ran to its end."""

    position: AnyPosition
    events: list[Event]
    questions: tuple[Question, ...]

    @property
    def digest(self) -> str:
        told = [type(event).__name__ + event.model_dump_json() for event in self.events]
        asked = [f"{question.seat} {question.topic}" for question in self.questions]
        return hashlib.sha256("\n".join(told + asked).encode()).hexdigest()[:16]


def lay_table(
    book: AnyRulebook, fight: Fight, inputs: StepInputs, position: AnyPosition | None = None
) -> Table:
    working_copy = position or book.read_position(fight.position)
    table: Table = book.table_type(working_copy, book.tables, inputs)
    return table


def run_step(
    book: AnyRulebook,
    fight: Fight,
    drawer: Drawer | None,
    position: AnyPosition | None = None,
    stand_in: Callable[[Moment], Answer | None] | None = None,
) -> Moment:
    """Run a fight's step from its top, until it ends or pauses.

    `position` is a working copy to use up, where the caller has one that equals the stored.

    `stand_in` is shown each lone question before the step would pause for it.
    A step that tells nothing and takes nothing from outside runs straight on into the next.
    """

    def consult(question: Question) -> Answer | None:
        return stand_in(Moment(table.position, table.events, (question,))) if stand_in else None

    inputs = StepInputs(fight, drawer, consult)
    table = lay_table(book, fight, inputs, position)
    try:
        for _ in range(MOST_STEPS):
            if table.position.result or table.events or inputs.used:
                return Moment(table.position, table.events, ())
            if table.position.is_one_sided:
                table.finish(Ending.LAST_SIDE)
            else:
                book.step(table)
    except Paused as pause:
        return Moment(table.position, table.events, pause.questions)
    raise RuntimeError(f"{book.id} takes step after step and does nothing")


def replay(book: AnyRulebook, fight: Fight) -> Moment:
    """The moment at which a fight is paused. Raises DivergedError if it is not as announced."""
    moment = run_step(book, fight, drawer=None)
    step = fight.step
    if step.digest:
        as_announced = moment.digest == step.digest
    else:
        as_announced = bool(moment.questions) and len(moment.events) == step.told
    if not (fight.over or as_announced):
        raise DivergedError
    return moment


def at_rest(book: AnyRulebook, fight: Fight) -> Moment:
    """The moment before the paused step, which is read without running any rules."""
    return Moment(book.read_position(fight.position), [], ())


def checkpoint(fight: Fight) -> Checkpoint | None:
    """The start of the paused step, if anyone has decided anything in it."""
    step = fight.step
    answers = [(e.answered_by, e.answer) for e in step.record] + list(step.gathered.items())
    seats = {seat for seat, answer in answers if seat is not None and answer and not answer.planned}
    if not (seats := seats.difference(fight.automatic)):
        return None
    return step.checkpoint(tuple(sorted(seats)))


def undo_point(fight: Fight) -> Checkpoint | None:
    """Where undo would go back to."""
    if fight.over:
        return None
    return checkpoint(fight) or (fight.checkpoints[-1] if fight.checkpoints else None)
