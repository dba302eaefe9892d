"""Choosing a figure's next action, by planning the rest of its impulses."""

from collections.abc import Iterator

import numpy as np

from rules.books.fire_and_steel import aiming, contact
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.events import Chore
from rules.books.fire_and_steel.movement import impulses_for
from rules.books.fire_and_steel.sharp.judgement import Judgement
from rules.books.fire_and_steel.shooting import throws_dynamite
from rules.engine.intents import Brawl, Reload, Shoot
from rules.engine.questions import Answer, Option, Question
from rules.ground import places
from rules.skirmish.actions import DONE
from rules.skirmish.sharp.priorities import obvious

_NEXT_TURN = 0.5
"""What a shot that must wait for the next turn is worth, beside one now."""
_RESTLESS = 0.01

Candidate = tuple[float, Answer]
"""The worth of a way to spend the impulses that are left, and its first action."""


def next_impulse(question: Question, judgement: Judgement, figure: Combatant) -> Answer:
    if key := _obvious(question, judgement, figure):
        return Answer(option=key)
    return max(_candidates(question, judgement, figure), key=lambda candidate: candidate[0])[1]


def best_attack(question: Question, judgement: Judgement, figure: Combatant) -> Option | None:
    """The best shot or blow on offer. A charge is neither, because its blow comes later."""
    position = judgement.position

    def is_wise(option: Option) -> bool:
        target, blast = position.fighter(option.target), judgement.tables.number("shooting.blast")
        own = (figure, *position.friends(figure))
        return not throws_dynamite(option) or all(
            judgement.survey.apart(target, friend) > blast for friend in own
        )

    def merit(option: Option) -> float:
        # An attack that cannot wound may still frighten.
        return (option.hits + 0.01) * judgement.worth(position.fighter(option.target))

    attacks = question.options_to(Shoot) + ([] if position.mover else question.options_to(Brawl))
    return max(filter(is_wise, attacks), key=merit, default=None)


def _obvious(question: Question, judgement: Judgement, figure: Combatant) -> str | None:
    """The key of an option that needs no weighing."""
    position = judgement.position
    busy = position.objective.carrier == figure.id or contact.opponents(judgement.table, figure)
    dry = not (judgement.guns(figure) or busy)
    priorities = {
        Chore.DISMOUNT: judgement.goal(figure).shuts_out(judgement.survey, figure),
        **{option.key: dry for option in question.options if option.intent == Reload(needed=True)},
    }
    return obvious(question, position, priorities)


def _candidates(question: Question, judgement: Judgement, figure: Combatant) -> Iterator[Candidate]:
    survey, tables = judgement.survey, judgement.tables
    left, stride = figure.impulses(tables), figure.stride(tables)
    ends, costs = survey.ends(figure, stride * left), survey.reach(figure, stride * left).costs
    nodes = np.array(ends)
    spare = left - np.array([impulses_for(costs[node], stride) for node in ends])
    offence = judgement.offence(figure, nodes)
    standing = (
        _NEXT_TURN * offence
        - judgement.exposure(figure, nodes)
        - judgement.goal(figure).costs(survey.field, nodes)
    )
    worth = standing + offence * (spare > 0)

    opponents = contact.opponents(judgement.table, figure)
    fights = [standing[0] + judgement.fight(figure, opponent) for opponent in opponents]
    yield max(fights, default=worth[0]), Answer(option=DONE)
    if shot := best_attack(question, judgement, figure):
        target = judgement.position.fighter(shot.target)
        cost = (not aiming.in_npoa(judgement.table, figure, target)) + (not figure.firing.spare)
        # A shot now comes before any answer to it, and leaves an Aim marker for the next turn.
        yield standing[0] + offence[0] * (1.1 + (left > cost)), shot.answer()
    for option in question.options_to(Brawl):
        target = judgement.position.fighter(option.target)
        there = survey.node(target)
        beside = min(range(len(ends)), key=lambda n: survey.field.apart(ends[n], there))
        yield standing[beside] + judgement.fight(figure, target), option.answer()
    if question.offers(places.TYPED):
        best = 1 + int(worth[1:].argmax())
        yield worth[best] - _RESTLESS, places.move_to(survey.field.names[ends[best]])
