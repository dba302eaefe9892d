"""Which of a figure's courses are worth putting before a player, and under which kind."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from rules.maps.layout import Floats
from rules.maps.sight import Flags
from rules.skirmish.planner.appraisal import Weights
from rules.skirmish.planner.courses import HOLDING_FIRE, Course, Planner

MOST_PINS = 7
"""More would widen the picture until its tokens were too small for a phone."""
_MOST_SHOTS = 16
_NO_HOPE, A_FAIR_CHANCE = 0.05, 0.25
_TRIES = 4
"""The best places that are tried in turn, as the way to one may not cut into whole moves."""
_USUAL = Weights()
_FOR_THE_GOAL = Weights(caution=0.5, next_turn=0, haste=2)
_FOR_THE_ENEMY = Weights(haste=2)
_FOR_SHELTER = Weights(caution=20, next_turn=0.5, haste=0.5)
_PLAYING_STYLES = (
    _USUAL,
    Weights(caution=2, next_turn=2, haste=0.25),
    Weights(caution=5, next_turn=2, haste=0.25),
    Weights(caution=0.3),
)
"""Each picks a place, so that a patient player, a wary one and a bold one all find theirs."""
_APART = 2
"""The inches between pins that are listed only for variety."""


@dataclass(frozen=True, slots=True)
class Shortlist:
    """The courses to show. `buttons` has at most one of each kind, always in the same order."""

    buttons: list[Course]
    attacks: list[Course]
    places: list[Course]
    others: list[Course]

    @property
    def courses(self) -> list[Course]:
        return [*self.buttons, *self.attacks, *self.places, *self.others]


def list_courses(planner: Planner) -> Shortlist:
    appraisal = planner.appraisal
    firing_there = appraisal.moved & (appraisal.best_of(appraisal.harm) > 0)
    worth = appraisal.standing(_USUAL) + appraisal.best_of(appraisal.harm)
    stand = next(filter(_has_hope, planner.standing_fire), None)
    move = best_place(planner, worth, firing_there)
    move = move if move and _has_hope(move) else None
    run, *other_runs = _runs(planner, fighting=bool(stand or move))
    moment = next((course for course in planner.errands if planner.gain(course) > 0), None)
    at_the_task = moment and appraisal.goal.task in moment.plan.steps
    going = [*[run] * (not at_the_task), *other_runs * (not (stand or move))]
    buttons = _distinct([stand, move, *going, moment])
    runs = [move, run, *other_runs]
    places = _distinct([*runs, *_places(planner, runs)])[:MOST_PINS]
    brawls = [course for course in planner.errands if course.errand and course.errand.beside]
    attacks = _shots(planner, places) + brawls
    return Shortlist(buttons, attacks, places, [c for c in planner.errands if c not in brawls])


def attack_on(planner: Planner, target: str) -> Course | None:
    """For a figure that is told only to attack: a fair shot, a brawl, or the way to either."""
    appraisal = planner.appraisal
    rows = [row for row, enemy in enumerate(appraisal.enemies) if enemy.id == target]
    harm = appraisal.harm[rows or slice(None)].max(axis=0, initial=0)
    shots = [
        c for c in planner.standing_fire if c.fire and (c.fire.target.id == target or not rows)
    ]
    if shots and shots[0].fire and shots[0].fire.chance >= A_FAIR_CHANCE:
        return shots[0]
    brawls = (c for c in planner.errands if c.errand and c.errand.beside and planner.gain(c) > 0)
    worth = appraisal.standing(Weights(caution=0.5, haste=3)) + harm
    return next(brawls, None) or best_place(planner, worth, worth > -np.inf, target * bool(rows))


def best_place(planner: Planner, worth: Floats, among: Flags, target: str = "") -> Course | None:
    """The course to the place that is worth most, of those that `among` marks."""
    places = np.flatnonzero(among)
    best = places[np.argsort(-worth[places], kind="stable")[:_TRIES]]
    return next(filter(None, (planner.to(int(place), target) for place in best)), None)


def _has_hope(course: Course) -> bool:
    """Whether its shot deserves a button. Any other is still in the menu."""
    return course.fire is not None and course.fire.harm > 0 and course.fire.chance >= _NO_HOPE


def _runs(planner: Planner, fighting: bool) -> list[Course | None]:
    """The best run for the objective or the enemy, and if the figure is exposed, for shelter.

    Shelter comes first only for a figure that has a shot and no objective.
    """
    appraisal = planner.appraisal
    runs = [_FOR_THE_GOAL if appraisal.goal.prize else _FOR_THE_ENEMY]
    if appraisal.exposure[0] > 0:
        runs.insert(0 if fighting and not appraisal.goal.prize else 1, _FOR_SHELTER)
    targets = (HOLDING_FIRE if run is _FOR_THE_GOAL else "" for run in runs)
    return [
        best_place(planner, appraisal.standing(run), appraisal.moved, target)
        for run, target in zip(runs, targets, strict=True)
    ]


def _places(planner: Planner, chosen: list[Course | None]) -> Iterator[Course | None]:
    appraisal, field = planner.appraisal, planner.field
    nodes, moved = appraisal.nodes, appraisal.moved
    chosen = [*chosen, *(best_place(planner, appraisal.worth(w), moved) for w in _PLAYING_STYLES)]
    yield from chosen
    apart = moved.copy()

    def beside_the_others(worth: Floats, among: Flags) -> Course | None:
        for course in filter(None, chosen):
            apart[field.ranges_from(int(nodes[course.place]), nodes) < _APART] = False
        chosen.append(best_place(planner, worth, among * apart))
        return chosen[-1]

    usual, unseen = appraisal.worth(_USUAL), appraisal.seen.sum(axis=0) == 0
    for square in planner.survey.placed.pins.values():
        yield beside_the_others(-field.paths.distances(field.nodes[square])[nodes], moved)
    yield beside_the_others(usual, unseen)
    for enemy in appraisal.enemies[:1]:
        walk = field.paths.distances(planner.survey.node(enemy))[nodes]
        yield beside_the_others(-walk, moved)
    features = np.array([field.features[node] for node in nodes])
    while len(_distinct(chosen)) < MOST_PINS:
        named = ["", *(features[course.place] for course in filter(None, chosen))]
        if (course := beside_the_others(usual, ~np.isin(features, named))) is None:
            return
        yield course


def _shots(planner: Planner, places: list[Course]) -> list[Course]:
    """The best salvo at each target, from a listed place if need be, and then the other ways."""
    appraisal, first, others = planner.appraisal, dict[str, Course](), []
    for course in planner.standing_fire:
        assert course.fire is not None
        if first.setdefault(course.fire.target.id, course) is not course:
            others.append(course)
    for row, enemy in enumerate(appraisal.enemies):
        place = max((c.place for c in places), key=lambda p: appraisal.harm[row, p], default=0)
        if enemy.id not in first and appraisal.harm[row, place]:
            moving = planner.to(place, enemy.id)
            first |= {enemy.id: moving} if moving and moving.fire else {}
    return [*first.values(), *others][:_MOST_SHOTS]


def _distinct(courses: list[Course | None]) -> list[Course]:
    plans = {course.plan.steps: course for course in courses if course}
    return list(plans.values())
