"""Where each figure ought to be heading."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from rules.engine.intents import Intent, Interact
from rules.ground.survey import Survey
from rules.maps.field import Field
from rules.maps.layout import Floats, Nodes
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.places import place_words
from rules.skirmish.scenarios.schema import Conduct
from rules.skirmish.scenarios.tasks import intent_to_do, intent_to_take, may_do, may_take, wanted_by
from rules.skirmish.scenarios.whereabouts import is_one_of, place_on

_RUNNERS = 2
_LONGEST_WALK = 200
_HOMEWARD, _ON_AN_ERRAND, _TO_HOLD = 0.12, 0.05, 0.035
"""The pull on a figure that can score by getting there, on one that fetches, and on a garrison."""
_A_WIN, _A_STEP = 5, 0.5


@dataclass(frozen=True, slots=True)
class Goal:
    """Every inch of walking from `node`, beyond `near_enough`, costs `pull`."""

    node: int
    pull: float
    near_enough: float = 0
    prize: str = ""
    """What the scenario calls the place, if it is not just where an enemy stands."""
    there: frozenset[int] = frozenset()
    """The nodes that count as being at that place."""
    bonus: float = 0
    """What it is worth to end on one of them."""
    task: Intent | None = None
    """What is to be done there."""

    @property
    def is_the_way_out(self) -> bool:
        return self.bonus >= _A_WIN

    def costs(self, field: Field, nodes: Nodes) -> Floats:
        walk = np.minimum(field.paths.distances(self.node)[nodes], _LONGEST_WALK)
        return np.asarray(self.pull * np.maximum(walk - self.near_enough, 0))


def goal_of(
    position: AnySkirmishPosition, survey: Survey, figure: AnySkirmisher, reach: float
) -> Goal:
    """`reach` is how far it can shoot, or 0 if it must close in."""
    urgency, enemies = 1 + position.turn / 3, position.enemies(figure)
    if goal := _objective_of(position, survey, figure):
        return replace(goal, pull=goal.pull * urgency)
    if not enemies:
        return Goal(survey.node(figure), 0)
    if figure.acts is Conduct.FLEES:
        ranges = np.min([survey.field.ranges_from(survey.node(e)) for e in enemies], axis=0)
        walk = survey.field.paths.distances(survey.node(figure))
        safest = max(sorted(survey.field.standable), key=lambda node: ranges[node] - walk[node] / 2)
        return Goal(safest, _ON_AN_ERRAND)
    enemy = min(enemies, key=lambda e: (not position.is_prized(e), survey.apart(figure, e)))
    near_enough = min(reach / 3, 8) if reach else 1
    return Goal(survey.node(enemy), (0.012 if reach else 0.04) * urgency, near_enough)


def _objective_of(
    position: AnySkirmishPosition, survey: Survey, figure: AnySkirmisher
) -> Goal | None:
    """Each of a side's jobs goes to those who are best placed for it, the most pressing first."""
    if not position.objective.script.events:
        return None
    offers = [
        (
            (-goal.pull, f.mounted, survey.field.paths.distances(goal.node)[survey.node(f)], f.id),
            f,
            goal,
            hands,
        )
        for f in (figure, *position.friends(figure))
        if f.acts is not Conduct.HOLDS
        for goal, hands in _jobs(position, survey, f)
    ]
    busy, staffed = set(), Counter[object]()
    for _, runner, goal, hands in sorted(offers, key=lambda offer: offer[0]):
        if runner.id not in busy and staffed[goal.prize, goal.task] < hands:
            if runner is figure:
                return goal
            busy.add(runner.id)
            staffed[goal.prize, goal.task] += 1
    return None


def _jobs(
    position: AnySkirmishPosition, survey: Survey, figure: AnySkirmisher
) -> Iterator[tuple[Goal, float]]:
    """Where a figure could be of use, each with how many of its side are wanted there."""
    objective, field, wanted = position.objective, survey.field, wanted_by(position, figure)
    for number, event in enumerate(objective.script.events):
        when = event.when
        if not (when.place and objective.is_open(number)):
            continue
        place = place_on(position, survey.placed, when.place)
        walk = field.paths.distances(survey.node(figure))
        nearest = min(place.nodes & field.standable or [place.middle], key=lambda n: (walk[n], n))
        goal = Goal(nearest, _ON_AN_ERRAND, 1, place_words(when.place), place.there, _A_STEP)
        if when.holds and event.is_an_objective:
            yield replace(goal, pull=_TO_HOLD), 2 * _RUNNERS
        if number not in wanted or not is_one_of(position, figure, when.by):
            continue
        if when.does:
            goal = replace(goal, task=intent_to_do(position, figure, number))
        personal = when.thing or when.by == figure.cast != ""
        if (
            when.holds
            or when.thing not in ("", figure.burden)
            or (when.does and not may_do(position, figure, number))
        ):
            continue
        if personal or event.leaves:
            yield replace(goal, pull=_HOMEWARD, bonus=_A_WIN), math.inf
        else:
            yield goal, max((when.count or 0) * bool(when.reaches) + 1, _RUNNERS)
    loose = [lot for lot in objective.lots if may_take(position, figure, lot)]
    for lot in loose:
        if isinstance(task := intent_to_take(position, figure, lot.name), Interact):
            node = field.nodes[lot.square]
            there = frozenset([node, *field.paths.neighbours[node]])
            name = lot.name if len(loose) == 1 else f"{lot.name} at {lot.square}"
            yield (
                Goal(node, _ON_AN_ERRAND, 1, name, there, _A_STEP, task),
                1 if len(loose) > 1 else _RUNNERS,
            )
