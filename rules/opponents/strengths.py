"""The planner as a player, in three strengths. Each weighs plans from its own view alone."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from rules.dice import Dice
from rules.engine.actions import Follow, Reply, SetOrder
from rules.engine.plans import Assignment
from rules.engine.position import Ending
from rules.engine.questions import Answer
from rules.engine.view import View
from rules.maps.layout import Floats
from rules.skirmish.actions import ACTION
from rules.skirmish.book import SkirmishBook
from rules.skirmish.planner.appraisal import Appraisal, Weights
from rules.skirmish.planner.courses import Course, Planner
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
        advice = advice or estimates.routine()
        weighs = advice is None and question.topic == ACTION
        if weighs and (course := self.choose(Planner(estimates), dice)):
            assignment = Assignment(plan=course.plan, figures=(question.figure,))
            if isinstance(book.follow(assignment.working_copy(), view.position, question), Answer):
                return Follow(seat=question.seat, question=view.key, assignment=assignment)
        answer = advice or question.default_answer()
        return Reply(seat=question.seat, question=view.key, answer=answer)

    def choose(self, planner: Planner, dice: Dice) -> Course | None:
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
    """Pays no heed to cover, fires at the nearest, leaves its cards to chance, and may rush in."""

    takes_advice = False

    def choose(self, planner: Planner, dice: Dice) -> Course | None:
        appraisal, rashness = planner.appraisal, planner.estimates.rashness
        if rashness and dice.roll(100) <= 100 * rashness:
            walk = planner.field.paths.distances(appraisal.goal.node)[appraisal.nodes]
            if rush := best_place(planner, -walk, walk < walk[0]):
                return rush
        return super().choose(planner, dice)

    def standing(self, appraisal: Appraisal) -> Floats:
        return appraisal.standing(self.weights, exposure=np.zeros(len(appraisal.nodes)))

    def prizes(self, appraisal: Appraisal) -> Floats:
        return np.asarray(0.8 ** np.arange(len(appraisal.enemies)))


@dataclass(frozen=True)
class Deadeye(Strength):
    """Counts whom each enemy would really shoot at, hits the dangerous first, and can wait."""

    keen = True
    menace: float = 1.5
    """What an enemy's own best salvo adds to the worth of putting it out."""
    wary: float = 0.7
    """How much it fears a charge, beside a salvo that would do the same harm."""
    first_blood: float = 0.3
    """What it adds to the worth of an enemy who has yet to act in this turn."""
    patience: float = 0.25
    """How hard the enemy's pull is felt while time is long and the score is level."""

    def standing(self, appraisal: Appraisal) -> Floats:
        threats = np.maximum(appraisal.threats, self.wary * appraisal.rushes)
        own = threats * appraisal.estimates.worth(appraisal.figure)
        # An enemy's fire goes to each target by how good a target it is.
        share = own / (own + appraisal.threats_to_friends[:, None] + 0.03)
        exposure = (own * share).sum(axis=0) * appraisal.estimates.attention
        weights = replace(self.weights, haste=self.weights.haste * self._urgency(appraisal))
        return appraisal.standing(weights, exposure)

    def prizes(self, appraisal: Appraisal) -> Floats:
        menace = np.maximum(appraisal.threats_to_friends, appraisal.threats[:, 0])
        due = np.array([appraisal.estimates.position.is_due(e) for e in appraisal.enemies])
        urgency = (
            self.menace * (menace - menace.sum() / max(len(menace), 1)) + self.first_blood * due
        )
        return np.asarray(appraisal.prizes * (1 + urgency))

    def _urgency(self, appraisal: Appraisal) -> float:
        """What its haste is multiplied by. A side that would win on time can afford to wait."""
        position = appraisal.estimates.position
        if (
            appraisal.goal.prize
            or appraisal.goal.near_enough <= 1
            or position.objective.script.events
        ):
            return 1
        side = position.side_of(appraisal.figure)
        claims = {s: position.strength(s, Ending.TURN_LIMIT) for s in position.sides_in_play()}
        own, best = claims.pop(side), max(claims.values())
        if own > best:
            return self.patience / 2
        if 2 * position.turn <= position.turn_limit:
            return self.patience
        return 2 if own < best else 1


TENDERFOOT = Tenderfoot(Weights(next_turn=0.5, haste=2), whim=0.7)
SHARP = Strength()
DEADEYE = Deadeye(Weights(next_turn=2))
RECKLESS = Strength(Weights(caution=0.6, haste=2))
WARY = Strength(Weights(caution=1.4, haste=0.7))
"""These two are the manners of a county's gangs."""
