"""Courses: whole activations on a map, each with the exact facts about it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from rules.engine.intents import Brawl, Intent, Move, Shoot
from rules.engine.plans import Plan
from rules.engine.questions import Option
from rules.ground.ground import Line
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.planner.appraisal import Appraisal, gain_along, reach_of
from rules.skirmish.planner.errands import errands_of
from rules.skirmish.planner.estimates import AnyEstimates, Errand, Salvo, Stretch
from rules.skirmish.planner.matching import match

_CHARGES = 3
"""The nearest enemies at which a run and then a charge is considered."""
HOLDING_FIRE = "nobody"
"""As a target, it asks for a course with no shot."""
_TARGETS = 3
"""The best targets from a place, to which the exact line is measured."""


@dataclass(frozen=True, slots=True)
class Fire:
    """A salvo at a target along a line, with the chance of its first shot."""

    target: AnySkirmisher
    salvo: Salvo
    line: Line | None
    chance: float
    harm: float
    parting: bool = False
    """Whether it is fired before the figure moves."""


@dataclass(frozen=True, slots=True)
class Course:
    """A plan, the place of the appraisal where it ends, and what it does on the way."""

    plan: Plan
    place: int = 0
    fire: Fire | None = None
    errand: Errand | None = None


class Planner:
    """Makes the courses of the figure that is being given its orders."""

    def __init__(self, estimates: AnyEstimates) -> None:
        self.estimates = estimates
        self.question = estimates.question
        self.appraisal = Appraisal(estimates)
        self.survey, self.field = estimates.survey, estimates.survey.field
        self.figure = estimates.figure
        self._courses: dict[tuple[int, str], Course | None] = {}

    def gain(self, course: Course) -> float:
        """The worth of the shot or the errand that a course has on its way."""
        if course.fire:
            return course.fire.harm * self.estimates.worth(course.fire.target)
        return course.errand.worth if course.errand else 0

    @cached_property
    def standing_fire(self) -> list[Course]:
        """Every salvo at every target from where the figure is, the most harmful first."""
        places = np.flatnonzero(~self.appraisal.moved).tolist()
        courses = [
            self._course(place, self.appraisal.stretches[place].first, fire)
            for place in places
            for target in self.appraisal.enemies
            for fire in self._fires(self.appraisal.stretches[place].after, target, None)
        ]
        courses = [course for course in courses if self._can_begin(course)]
        planned = {step for course in courses for step in course.plan.steps}
        courses += [
            self._course(0, (), self._as_offered(option))
            for option in self.question.options_to(Shoot)
            if option.intent not in planned and not option.needs_form and option.target
        ]
        return sorted(courses, key=lambda c: self.appraisal.costs[c.place] - self.gain(c))

    @cached_property
    def errands(self) -> list[Course]:
        """Brawls, scenario tasks and whatever else the moment allows, the most pressing first."""
        courses = [self._errand(errand, ()) for errand in errands_of(self.estimates)]
        return sorted([*courses, *self._runs_to_a_charge()], key=lambda c: -self.gain(c))

    def to(self, place: int, target: str = "") -> Course | None:
        """The course to a place, with the best salvo on the way: at `target`, if one is named."""
        if (place, target) not in self._courses:
            self._courses[place, target] = self._to(place, target)
        return self._courses[place, target]

    def moves_to(self, stretch: Stretch[Any], node: int) -> tuple[Intent, ...] | None:
        """A stretch's steps to a node. None if its way cannot be cut into that many moves."""
        way = self.survey.legs(stretch.after, node, stretch.inches, stretch.moves)
        if way is None or not self.estimates.allows(stretch.after, way):
            return None
        return (*stretch.first, *(Move(to=self.field.names[end]) for end in way))

    def _to(self, place: int, target: str) -> Course | None:
        appraisal = self.appraisal
        stretch, node = appraisal.stretches[place], int(appraisal.nodes[place])
        if (moves := self.moves_to(stretch, node)) is None:
            return None
        goal = appraisal.goal
        if goal.task and node in goal.there and moves:
            course = Course(Plan(steps=(*moves, goal.task), then=None, exact=True), place)
            return course if self._can_begin(course) else None
        fires: list[Fire] = []
        for row in self._likely_targets(place, target):
            enemy = appraisal.enemies[row]
            if appraisal.harm[row, place]:
                fires += self._fires(stretch.after, enemy, node if stretch.moves else None)
            if stretch.before and appraisal.parting_harm[row, place]:
                fires += self._fires(stretch.before, enemy, None, parting=True)
        fires.sort(key=lambda fire: -fire.harm * self.estimates.worth(fire.target))
        hopeful = [*(fire for fire in fires if fire.harm > 0), None]
        return next(filter(self._can_begin, (self._course(place, moves, f) for f in hopeful)), None)

    def _likely_targets(self, place: int, target: str) -> list[int]:
        """The rows of the enemies that are best to fire at on the way, or of the one named."""
        appraisal = self.appraisal
        if target:
            return [row for row, enemy in enumerate(appraisal.enemies) if enemy.id == target]
        harm = np.maximum(appraisal.harm[:, place], appraisal.parting_harm[:, place])
        return sorted(np.argsort(-harm * appraisal.prizes, kind="stable")[:_TARGETS].tolist())

    def _fires(
        self,
        shooter: AnySkirmisher,
        target: AnySkirmisher,
        node: int | None,
        parting: bool = False,
    ) -> Iterator[Fire]:
        """The salvos at a target from a node that the figure moves to, or else from its own."""
        tables = self.estimates.tables
        if (line := self.estimates.line(shooter, target, node)) is None:
            return
        if parting:
            salvos = self.estimates.parting_salvos(shooter, target)
        else:
            salvos = self.estimates.salvos_along(shooter, target, line, node)
        for salvo in salvos:
            if line.range <= reach_of(salvo, tables):
                harm = gain_along(tables, salvo, line)
                chance = salvo.shots[0].odds(tables, line).chance
                yield Fire(target, salvo, line, chance, harm, parting)

    def _as_offered(self, option: Option) -> Fire:
        """A shot that the question offers, and that the estimates have no salvo for."""
        shot = option.intent
        assert isinstance(shot, Shoot)
        salvo = Salvo(f"fire ({shot.manner}) at" if shot.manner else "fire at", (shot,), ())
        chance, harm = option.hits * max(option.cost, 1), 0 if option.blind else option.hits / 2
        return Fire(self.estimates.position.fighter(option.target), salvo, None, chance, harm)

    def _course(self, place: int, moves: tuple[Intent, ...], fire: Fire | None) -> Course:
        shots = fire.salvo.steps if fire else ()
        steps = (*shots, *moves) if fire and fire.parting else (*moves, *shots)
        return Course(Plan(steps=steps, then=self.estimates.afterwards, exact=True), place, fire)

    def _errand(self, errand: Errand, moves: tuple[Intent, ...]) -> Course:
        place = 0
        if errand.beside:
            there = self.survey.node(self.estimates.position.fighter(errand.beside))
            place = int(self.field.ranges_from(there, self.appraisal.nodes).argmin())
        plan = Plan(steps=(*moves, *errand.steps), then=errand.then, exact=True)
        return Course(plan, place, errand=errand)

    def _runs_to_a_charge(self) -> Iterator[Course]:
        """For an enemy that is too far to charge at once, the shortest run that gets in range."""
        near = {option.target for option in self.question.options_to(Brawl)}
        for enemy in self.appraisal.enemies[:_CHARGES]:
            if enemy.id not in near and (course := self._run_at(enemy)):
                yield course

    def _run_at(self, enemy: AnySkirmisher) -> Course | None:
        for stretch, nodes in self.appraisal.parts:
            charge, run = self.estimates.charge(stretch.after), stretch.moves * stretch.inches
            end = charge and self.survey.charge_square(stretch.after, enemy, run + charge)
            if not (end and (stretch.moves or stretch.first)):
                continue
            reach = self.survey.reach(stretch.after, run + charge)
            starts = [node for node in reach.path(end) if node in nodes]
            if starts and reach.costs[end] - reach.costs[starts[-1]] <= charge:
                moves = self.moves_to(stretch, starts[-1])
                if moves and (brawl := self.estimates.brawl(stretch.after, enemy)):
                    course = self._errand(replace(brawl, label=f"Run in. {brawl.label}"), moves)
                    return course if self._can_begin(course) else None
        return None

    def _can_begin(self, course: Course) -> bool:
        return not course.plan.steps or match(self.question, course.plan.steps[0]) is not None
