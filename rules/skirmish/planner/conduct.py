"""Plays a figure of a scenario's that no player commands."""

from rules.engine.questions import Answer
from rules.skirmish.actions import ACTION
from rules.skirmish.planner.appraisal import Weights
from rules.skirmish.planner.courses import Course, Planner
from rules.skirmish.planner.estimates import AnyEstimates
from rules.skirmish.planner.listing import best_place
from rules.skirmish.planner.matching import match
from rules.skirmish.scenarios.schema import Conduct

_WEIGHTS = {
    Conduct.FIGHTS: Weights(haste=1.5),
    Conduct.HOLDS: Weights(),
    Conduct.FLEES: Weights(next_turn=0, haste=8),
}


def answer(estimates: AnyEstimates) -> Answer:
    """The first step of the figure's best course. It thinks again after each."""
    question = estimates.question
    if question.interrupt or question.topic != ACTION:
        return question.default_answer()
    if routine := estimates.routine():
        return routine
    for course in _courses(Planner(estimates), estimates.figure.acts):
        if not course.plan.steps:
            break
        found = match(question, course.plan.steps[0])
        if found and not found.opens_a_menu and (first := found.answer()):
            return first
    return question.default_answer()


def _courses(planner: Planner, conduct: Conduct) -> list[Course]:
    """Those that suit it, the best first."""
    appraisal, weights = planner.appraisal, _WEIGHTS[conduct]
    standing = appraisal.standing(weights)
    courses = [*planner.standing_fire, *planner.errands, planner.to(0)]
    if conduct is not Conduct.HOLDS:
        courses.append(best_place(planner, appraisal.worth(weights), appraisal.moved))
    suited = [
        c for c in courses if c and not (conduct is Conduct.HOLDS and appraisal.moved[c.place])
    ]
    return sorted(suited, key=lambda course: -standing[course.place] - planner.gain(course))
