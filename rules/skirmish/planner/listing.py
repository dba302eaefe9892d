"""Which of a figure's courses are worth putting before a player, and under which kind."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from rules.maps.layout import Floats
from rules.maps.sight import Flags
from rules.skirmish.planner.appraisal import Weights
from rules.skirmish.planner.courses import Course, Planner

MOST_PINS = 7
"""More would widen the picture until its tokens were too small for a phone."""
_MOST_SHOTS = 16
A_FAIR_CHANCE = 0.25
_TRIES = 4
"""The best places that are tried in turn, as the way to one may not cut into whole moves."""
_USUAL = Weights()
_TEMPERS = (_USUAL, Weights(caution=0.3), Weights(caution=2.5), Weights(haste=4, next_turn=2))
"""Each picks a place, so that a bold player and a wary one both find theirs."""
_APART = 2
"""The inches between pins that are listed only for variety."""


@dataclass(frozen=True, slots=True)
class Listing:
    """`buttons` has at most one course of each kind, always in the same order."""

    buttons: list[Course]
    attacks: list[Course]
    places: list[Course]
    others: list[Course]

    @property
    def courses(self) -> list[Course]:
        return [*self.buttons, *self.attacks, *self.places, *self.others]


def list_courses(planner: Planner) -> Listing:
    appraisal = planner.appraisal
    firing_there = appraisal.moved & (appraisal.best_of(appraisal.harm) > 0)
    worth = appraisal.standing(_USUAL) + appraisal.best_of(appraisal.harm)
    stand = next((c for c in planner.standing_fire if c.fire and c.fire.harm > 0), None)
    move = best_place(planner, worth, firing_there)
    move = move if move and move.fire else None
    run = _run(planner, fighting=bool(stand or move))
    moment = next((course for course in planner.errands if planner.gain(course) > 0), None)
    buttons = _distinct([stand, move, run, moment])
    places = _distinct([move, run, *_places(planner, [move, run])])[:MOST_PINS]
    brawls = [course for course in planner.errands if course.errand and course.errand.beside]
    attacks = _shots(planner, places) + brawls
    return Listing(buttons, attacks, places, [c for c in planner.errands if c not in brawls])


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


def _run(planner: Planner, fighting: bool) -> Course | None:
    """For the objective if the figure has one; else for shelter in a fight, or for the enemy."""
    appraisal = planner.appraisal
    if appraisal.goal.prize:
        worth = appraisal.standing(Weights(caution=0.5, next_turn=0, haste=2))
    elif fighting and appraisal.exposure[0] > 0:
        worth = appraisal.standing(Weights(caution=20, next_turn=0.5, haste=0.5))
    else:
        worth = appraisal.standing(Weights(haste=2))
    return best_place(planner, worth, appraisal.moved)


def _places(planner: Planner, chosen: list[Course | None]) -> Iterator[Course | None]:
    appraisal, field = planner.appraisal, planner.field
    nodes, moved = appraisal.nodes, appraisal.moved
    chosen = [*chosen, *(best_place(planner, appraisal.worth(w), moved) for w in _TEMPERS)]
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
