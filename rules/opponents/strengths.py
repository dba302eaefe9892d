"""The planner as a player, in three strengths. Each weighs plans from its own view alone."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from rules.dice import Dice
from rules.engine.actions import Follow, Reply, SetOrder
from rules.engine.plans import Assignment
from rules.engine.questions import Answer
from rules.engine.view import View
from rules.maps.layout import Floats
from rules.skirmish.actions import ACTION
from rules.skirmish.book import SkirmishBook
from rules.skirmish.planner.appraisal import Appraisal, Weights
from rules.skirmish.planner.courses import Course, Planner
from rules.skirmish.planner.estimates import AnyEstimates
from rules.skirmish.planner.listing import best_place

Decision = Reply | Follow | SetOrder


@dataclass(frozen=True)
class Strength:
    """A way of weighing plans."""

    weights: Weights = field(default_factory=Weights)
    whim: float = 0
    """The most that chance adds to a plan's worth, in its eyes."""
    takes_advice = True
    """Whether it makes anything of cards, interrupts and orders, or takes their defaults."""
    keen = False

    def decide(self, view: View, dice: Dice) -> Decision:
        question, book = view.question, view.book
        assert question is not None and isinstance(book, SkirmishBook)
        estimates = book.estimates(view.position, question)
        advice = estimates.advice(view, self.keen) if self.takes_advice else None
        if isinstance(advice, SetOrder):
            return advice
        if advice is None and question.topic == ACTION and (course := self.choose(estimates, dice)):
            assignment = Assignment(plan=course.plan, figures=(question.figure,))
            if isinstance(book.follow(assignment.working_copy(), view.position, question), Answer):
                return Follow(seat=question.seat, question=view.key, assignment=assignment)
        answer = advice or question.default_answer()
        return Reply(seat=question.seat, question=view.key, answer=answer)

    def choose(self, estimates: AnyEstimates, dice: Dice) -> Course | None:
        planner = Planner(estimates)
        appraisal = planner.appraisal
        standing, prizes = self.standing(appraisal), self.prizes(appraisal)
        by_id = dict(zip((enemy.id for enemy in appraisal.enemies), prizes, strict=True))

        def worth(course: Course) -> float:
            fire = course.fire
            gain = fire.harm * by_id.get(fire.target.id, 1) if fire else planner.gain(course)
            whim = self.whim * dice.roll(100) / 100 if self.whim else 0
            return float(standing[course.place] + gain + whim)

        return max(filter(None, self.courses(planner, standing, prizes)), key=worth, default=None)

    def courses(
        self, planner: Planner, standing: Floats, prizes: Floats
    ) -> Iterator[Course | None]:
        appraisal = planner.appraisal
        harm = np.maximum(appraisal.harm, appraisal.parting_harm)
        worth = standing + appraisal.best_of(harm, prizes)
        yield from planner.standing_fire
        yield from planner.errands
        yield from (planner.to(int(place)) for place in np.flatnonzero(~appraisal.moved))
        yield best_place(planner, worth, appraisal.moved)

    def standing(self, appraisal: Appraisal) -> Floats:
        """What it is worth to end on each place."""
        return appraisal.standing(self.weights)

    def prizes(self, appraisal: Appraisal) -> Floats:
        """What it is worth to put out each enemy."""
        return appraisal.prizes


class Tenderfoot(Strength):
    """Pays little heed to cover, fires at whoever is nearest, and leaves its cards to chance."""

    takes_advice = False

    def prizes(self, appraisal: Appraisal) -> Floats:
        return np.asarray(0.8 ** np.arange(len(appraisal.enemies)))


class Deadeye(Strength):
    keen = True


TENDERFOOT = Tenderfoot(Weights(caution=0, next_turn=0.5, haste=2), whim=0.3)
SHARP = Strength()
DEADEYE = Deadeye()
