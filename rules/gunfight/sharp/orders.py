"""Choosing a figure's next action, by planning the rest of its activation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from rules.engine.intents import BRAWL, SHOOT, ChangeWeapon
from rules.engine.position import Posture
from rules.engine.questions import Answer, Option, Question
from rules.ground import places
from rules.gunfight.chores import BREAK_FREE, MAKE_READY
from rules.gunfight.events import Chore, Reaction
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.sharp.judgement import Judgement
from rules.maps.layout import Floats, Nodes
from rules.skirmish.actions import DONE
from rules.skirmish.sharp.priorities import obvious

_NEXT_TURN = 0.3
"""What a shot that must wait for the next turn is worth, beside one now."""

Candidate = tuple[float, Answer]


def next_action(
    question: Question, judgement: Judgement, left: int, priorities: Sequence[str] = ()
) -> Answer:
    """`priorities` are the keys of a rulebook's own options, to be taken without weighing."""
    figure = judgement.position.fighter(question.figure)
    # Squares are scored by what can be seen from them, so blind shots are left out here too.
    question = replace(question, options=tuple(o for o in question.options if not o.blind))
    if key := _obvious(question, judgement, figure, priorities):
        return Answer(option=key)
    return max(_candidates(question, judgement, figure, left), key=lambda candidate: candidate[0])[
        1
    ]


def reaction(question: Question) -> Answer:
    """The answer to an interrupt. The defaults are sound, but a snapshot beats a block."""
    if question.offers(Reaction.SNAPSHOT):
        return Answer(option=Reaction.SNAPSHOT)
    return question.default_answer()


def _obvious(
    question: Question, judgement: Judgement, figure: Gunfighter, priorities: Sequence[str]
) -> str | None:
    """The key of an option that needs no weighing."""
    position = judgement.position
    shots = [option for option in question.options if option.verb == SHOOT]
    best = max((option.hits for option in shots), default=0)
    dry = not (figure.arm and figure.arm.can_fire)
    spare = [
        option.key for option in question.options if option.intent == ChangeWeapon(can_fire=True)
    ]
    riding_on = figure.mounted and (
        shots or not judgement.goal(figure).shuts_out(judgement.survey, figure)
    )
    wanted = {
        **dict.fromkeys(priorities, True),
        Posture.UPRIGHT: not riding_on and best < 0.4,
        MAKE_READY: not shots and position.objective.carrier != figure.id,
        **dict.fromkeys(spare, dry),
    }
    return obvious(question, position, wanted)


def _candidates(
    question: Question, judgement: Judgement, figure: Gunfighter, left: int
) -> Iterator[Candidate]:
    """Ways to spend the actions that are left, each with its worth and its first action."""
    survey, field = judgement.survey, judgement.field
    stride = figure.stride(judgement.table.tables) * question.offers(places.TYPED)
    legs = min(left, 2)
    ends = survey.ends(figure, stride * legs, figure.may_attack)
    reach = survey.reach(figure, stride * legs)
    nodes = np.array(ends)
    one_move = int(np.searchsorted([reach.costs[node] for node in ends], stride + 1e-6))
    standing = _standing(judgement, figure, nodes)
    stay, best_nearby = standing[0], standing[:one_move].max()

    yield stay, Answer(option=DONE)
    if question.offers(BREAK_FREE):
        yield stay + 0.1, Answer(option=BREAK_FREE)
    if question.offers(Chore.BREATHE):
        yield stay + 0.05 * figure.blows, Answer(option=Chore.BREATHE)
    for option in question.options:
        if option.verb in (SHOOT, BRAWL):
            each = _attack(judgement, figure, option)
            yield max(each * left + stay, each * (left - 1) + best_nearby), option.answer()
    if question.offers(Chore.AIM) and any(option.verb == SHOOT for option in question.options):
        aimed = judgement.offence(figure, nodes[:1], left, figure.moves)[0]
        yield stay + aimed - 0.01, Answer(option=Chore.AIM)

    worth = standing.copy()
    worth[:one_move] += judgement.offence(figure, nodes[:one_move], left - 1, figure.moves + 1)
    worth[one_move:] += judgement.offence(figure, nodes[one_move:], left - 2, figure.moves + 2)
    first_legs = set(ends[1:one_move])
    for best in np.argsort(-worth[1:], kind="stable")[:3] + 1:
        if way := [node for node in reach.path(ends[best]) if node in first_legs]:
            yield worth[best] - 0.02, places.move_to(field.names[way[-1]])


def _standing(judgement: Judgement, figure: Gunfighter, nodes: Nodes) -> Floats:
    """What it is worth to end an activation on each node."""
    return np.asarray(
        _NEXT_TURN * judgement.offence(figure, nodes, 2, 0)
        - judgement.exposure(figure, nodes)
        - judgement.goal(figure).costs(judgement.field, nodes)
    )


def _attack(judgement: Judgement, figure: Gunfighter, option: Option) -> float:
    target = judgement.position.fighter(option.target)
    if option.verb == BRAWL:
        return judgement.brawl(figure, target)
    return option.hits * judgement.prize(target)
