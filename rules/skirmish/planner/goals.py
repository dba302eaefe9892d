"""Where each figure ought to be heading."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from rules.engine.intents import Intent, Interact
from rules.ground.survey import Survey
from rules.maps.field import Field
from rules.maps.layout import Floats, Nodes
from rules.narration.text import sentence
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.places import place_words
from rules.skirmish.scenarios.schema import Conduct
from rules.skirmish.scenarios.tasks import intent_to_do, intent_to_take, may_do, may_take, wanted_by
from rules.skirmish.scenarios.upkeep import pin_of
from rules.skirmish.scenarios.whereabouts import is_one_of, place_on

_RUNNERS, _GUARDS = 2, 3
_LONGEST_WALK = 200
_HOMEWARD, _ON_AN_ERRAND, _TO_HOLD = 0.12, 0.05, 0.035
"""The pull on a figure that can score by getting there, on one that fetches, and on a garrison."""
_TO_GUARD, _A_GUARDS_BEAT = 0.02, 3
"""The pull on a figure that keeps the enemy from a place, and the inches that it may stray."""
_A_WATCHER = 4
"""The inches that a hunted figure will go to be out of one enemy's sight."""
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
    deed: str = ""
    """What is to be done there, and the same in words."""

    @property
    def is_the_way_out(self) -> bool:
        return self.bonus >= _A_WIN

    def costs(self, field: Field, nodes: Nodes) -> Floats:
        walk = np.minimum(field.paths.distances(self.node)[nodes], _LONGEST_WALK)
        return np.asarray(self.pull * np.maximum(walk - self.near_enough, 0))


class Job(NamedTuple):
    """A goal, and how many of a side are wanted there."""

    goal: Goal
    hands: float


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
    if figure.cast and position.is_prized(figure) and not figure.burden:
        return Goal(_hiding_place(survey, figure, enemies), _HOMEWARD)
    enemy = min(enemies, key=lambda e: (not position.is_prized(e), survey.apart(figure, e)))
    near_enough = min(reach / 3, 8) if reach else 1
    return Goal(survey.node(enemy), (0.012 if reach else 0.04) * urgency, near_enough)


def _hiding_place(survey: Survey, figure: AnySkirmisher, enemies: Sequence[AnySkirmisher]) -> int:
    """Where one on whom the fight hangs can lie low, until it has somewhere to go."""
    field = survey.field
    seen = np.sum([field.sight.outlook(survey.node(enemy)).seen for enemy in enemies], axis=0)
    badness = field.paths.distances(survey.node(figure)) + _A_WATCHER * seen
    return min(sorted(survey.free(figure) | {survey.node(figure)}), key=lambda n: badness[n])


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


def _jobs(position: AnySkirmishPosition, survey: Survey, figure: AnySkirmisher) -> Iterator[Job]:
    """Where a figure could be of use."""
    objective, wanted = position.objective, wanted_by(position, figure)
    events = {n: e for n, e in enumerate(objective.script.events) if objective.is_open(n)}
    side = objective.name_of(position.side_of(figure))
    clocks = {event.win for event in events.values() if event.when.turn and event.win}
    posts = {e.when.holds for e in events.values() if e.when.holds and e.is_an_objective}
    for number, event in events.items():
        if not (when := event.when).place:
            continue
        goal = _goal_at(position, survey, figure, when.place)
        if when.holds in posts:
            garrison = math.ceil((len(position.friends(figure)) + 1) / len(posts))
            yield Job(replace(goal, pull=_TO_HOLD), garrison)
        elif number in wanted and is_one_of(position, figure, when.by):
            yield from _bringing_about(position, figure, number, goal, bool(clocks - {side}))
        elif side in clocks and (event.free or event.reveal):
            beat = replace(goal, pull=_TO_GUARD, near_enough=_A_GUARDS_BEAT, bonus=0)
            yield Job(beat, math.inf if event.free else _GUARDS)
    yield from _fetching(position, survey, figure)


def _goal_at(position: AnySkirmishPosition, survey: Survey, figure: AnySkirmisher, at: str) -> Goal:
    field, place = survey.field, place_on(position, survey.placed, at)
    walk = field.paths.distances(survey.node(figure))
    nearest = min(place.nodes & field.standable or [place.middle], key=lambda n: (walk[n], n))
    return Goal(nearest, _ON_AN_ERRAND, 1, place_words(at), place.there, _A_STEP)


def _bringing_about(
    position: AnySkirmishPosition, figure: AnySkirmisher, number: int, goal: Goal, hurried: bool
) -> Iterator[Job]:
    """The job of making an event happen at its place, if a figure can and should.

    Money alone is not worth a figure. A side is `hurried` if the clock is against it.
    """
    event = position.objective.script.events[number]
    when = event.when
    if event.pay and not (event.win or event.score):
        return
    if when.holds or when.thing not in ("", figure.burden):
        return
    if when.does:
        if not may_do(position, figure, number):
            return
        deed = sentence(when.does)
        goal = replace(goal, task=intent_to_do(position, figure, number), deed=deed)
    if when.thing or when.by == figure.cast != "" or event.leaves:
        yield Job(replace(goal, pull=_HOMEWARD, bonus=_A_WIN), math.inf)
    elif hurried and event.free:
        yield Job(goal, math.inf)
    elif when.reaches:
        yield Job(goal, (when.count or 1) + 1)
    else:
        yield Job(goal, _RUNNERS if when.roll or when.lock or when.count or event.win else 1)


def _fetching(
    position: AnySkirmishPosition, survey: Survey, figure: AnySkirmisher
) -> Iterator[Job]:
    loose = [lot for lot in position.objective.lots if may_take(position, figure, lot)]
    for lot in loose:
        if isinstance(task := intent_to_take(position, figure, lot.name), Interact):
            node = survey.field.nodes[lot.square]
            there = frozenset([node, *survey.field.paths.neighbours[node]])
            goal = Goal(node, _ON_AN_ERRAND, 1, pin_of(position, lot), there, _A_STEP, task)
            yield Job(replace(goal, deed=f"Take {lot.name}"), 1 if len(loose) > 1 else _RUNNERS)
