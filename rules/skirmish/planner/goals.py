"""Where each figure ought to be heading."""

from dataclasses import dataclass

import numpy as np

from rules.engine.position import Fighter
from rules.ground.survey import Survey
from rules.maps.field import Field
from rules.maps.layout import Floats, Nodes
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.getaways import WAY_OUT

_RUNNERS = 2
_LONGEST_WALK = 200


@dataclass(frozen=True, slots=True)
class Goal:
    """Every inch of walking from `node`, beyond `near_enough`, costs `pull`."""

    node: int
    pull: float
    near_enough: float = 0
    prize: str = ""
    """What the scenario calls the place, if it is not just where an enemy stands."""

    def costs(self, field: Field, nodes: Nodes) -> Floats:
        walk = np.minimum(field.paths.distances(self.node)[nodes], _LONGEST_WALK)
        return np.asarray(self.pull * np.maximum(walk - self.near_enough, 0))


def goal_of(position: AnySkirmishPosition, survey: Survey, figure: Fighter, reach: float) -> Goal:
    """`reach` is how far it can shoot, or 0 if it must close in."""
    pins = {name: survey.field.nodes[square] for name, square in survey.placed.pins.items()}
    way_out = pins.pop(WAY_OUT, None)
    carrier = position.objective.carrier and position.fighter(position.objective.carrier)
    urgency = 1 + position.turn / 3
    if way_out is not None and position.side_of(figure) == position.sides[0]:
        if carrier is figure:
            return Goal(way_out, 0.12 * urgency, 1, WAY_OUT)
        for name, prize in pins.items():
            if figure.id in _runners(survey, figure, prize):
                return Goal(prize, 0.05 * urgency, 1, name)
    quarry = carrier if carrier and position.side_of(carrier) != position.side_of(figure) else None
    enemy = quarry or min(position.enemies(figure), key=lambda other: survey.apart(figure, other))
    near_enough = min(reach / 3, 8) if reach else 1
    return Goal(survey.node(enemy), (0.012 if reach else 0.04) * urgency, near_enough)


def _runners(survey: Survey, figure: Fighter, prize: int) -> list[str]:
    """The figures of a side that are best placed to go for the prize."""
    walk = survey.field.paths.distances(prize)
    side = [figure, *survey.position.friends(figure)]
    side.sort(key=lambda f: (f.mounted, walk[survey.node(f)], f.id))
    return [runner.id for runner in side[:_RUNNERS]]
