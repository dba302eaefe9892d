"""A step's dice, answers and orders. Each is recorded, so that the step can be run again."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from rules.engine.fight import Entry, Fight
from rules.engine.lobby import Pace
from rules.engine.questions import ASK, Answer, Question
from rules.errors import RulesError

DrawKind = Literal["roll", "shuffle"]
Drawer = Callable[[str, DrawKind, int, int], tuple[int, ...]]
"""Makes a fresh draw from its label, kind, sides and count."""


class Paused(Exception):  # noqa: N818 - a signal, not an error
    """The step cannot go on until these questions are answered."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self.questions = tuple(replace(q, options=tuple(iter(q.options))) for q in questions)


class DivergedError(Exception):
    """The step no longer runs as it was recorded, because the rules have changed under it."""


class Inputs(ABC):
    """All that a step can take from outside."""

    @abstractmethod
    def draw(self, label: str, kind: DrawKind, sides: int, count: int) -> tuple[int, ...]: ...

    @abstractmethod
    def order(self, seat: int, topic: str) -> Answer | None: ...

    @abstractmethod
    def ask(self, questions: Sequence[Question]) -> list[Answer]:
        """The answers, in the order of the questions. Raises Paused until all are in."""


class StepInputs(Inputs):
    """Feeds a step its record, and adds to the record once that is used up.

    Without a `drawer` it only replays. A `stand_in` may answer a question, and so save a pause.
    """

    def __init__(
        self,
        fight: Fight,
        drawer: Drawer | None,
        stand_in: Callable[[Question], Answer | None] | None = None,
    ) -> None:
        self._stand_in = stand_in
        self._fight = fight
        self._step = fight.step
        self._drawer = drawer
        self._at = 0

    @property
    def replaying(self) -> bool:
        return self._at < len(self._step.record)

    @property
    def used(self) -> bool:
        return self._at > 0

    def draw(self, label: str, kind: DrawKind, sides: int, count: int) -> tuple[int, ...]:
        def fresh(full_label: str) -> Entry:
            for spare in self._step.spare:
                if spare.label == full_label:
                    self._step.spare.remove(spare)
                    return spare
            assert self._drawer is not None
            return Entry(label=full_label, dice=self._drawer(label, kind, sides, count))

        dice = self._next(f"{kind} {count}d{sides} {label}", fresh).dice
        assert dice is not None
        return dice

    def order(self, seat: int, topic: str) -> Answer | None:
        given = self._fight.orders[seat].get(topic)
        return self._next(f"order {seat} {topic}", lambda at: Entry(label=at, answer=given)).answer

    def ask(self, questions: Sequence[Question]) -> list[Answer]:
        standing = [self._without_asking(question) for question in questions]
        asked = [q for q, answer in zip(questions, standing, strict=True) if answer is None]
        if not self.replaying and any(q.seat not in self._step.gathered for q in asked):
            if len(asked) > 1 or not (self._stand_in and (given := self._stand_in(asked[0]))):
                raise Paused(asked)
            self._step.gathered[asked[0].seat] = given
        return [answer or self._answer(q) for q, answer in zip(questions, standing, strict=True)]

    def _without_asking(self, question: Question) -> Answer | None:
        interrupt = question.interrupt
        by_post = self._fight.pace is Pace.POST and question.seat not in self._fight.automatic
        if interrupt is None:
            skipped = question.live_only and by_post and not question.options[0].needs_form
            return question.default_answer() if skipped else None
        order = self.order(question.seat, interrupt.topic)
        wanted = order.option if order else interrupt.initial
        if question.offers(wanted):
            return question.option(wanted).answer()
        return None if wanted == ASK and not by_post else question.default_answer()

    def _answer(self, question: Question) -> Answer:
        seat = question.seat
        entry = self._next(
            f"answer {seat} {question.topic}",
            lambda at: Entry(label=at, answer=self._step.gathered.pop(seat), answered_by=seat),
        )
        assert entry.answer is not None
        try:
            return question.check(entry.answer)
        except RulesError as error:
            raise DivergedError from error

    def _next(self, label: str, fresh: Callable[[str], Entry]) -> Entry:
        if not self.replaying:
            if self._drawer is None:
                raise DivergedError
            self._step.record.append(fresh(label))
        entry = self._step.record[self._at]
        if entry.label != label:
            raise DivergedError
        self._at += 1
        return entry
