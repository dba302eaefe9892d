"""Where each figure ought to be heading."""

from dataclasses import dataclass

from rules.books.battleground.position import Character
from rules.engine.position import Posture
from rules.gunfight.shot import reach
from rules.opponents.sharp.judgement import Judgement
from rules.scenarios.getaways import WAY_OUT

_RUNNERS = 2


@dataclass(frozen=True, slots=True)
class Goal:
    """Every inch of walking from `node`, beyond `near_enough`, costs `pull`."""

    node: int
    pull: float
    near_enough: float = 0


def goal_of(judgement: Judgement, figure: Character) -> Goal:
    position, survey = judgement.position, judgement.survey
    pins = {name: judgement.field.nodes[square] for name, square in survey.placed.pins.items()}
    way_out = pins.pop(WAY_OUT, None)
    carrier = position.objective.carrier and position.fighter(position.objective.carrier)
    urgency = 1 + position.turn / 3
    if way_out is not None and position.side_of(figure) == position.sides[0]:
        if carrier is figure:
            return Goal(way_out, 0.12 * urgency, 1)
        for prize in pins.values():
            if figure.id in _runners(judgement, figure, prize):
                return Goal(prize, 0.05 * urgency, 1)
    quarry = carrier if carrier and position.side_of(carrier) != position.side_of(figure) else None
    enemy = quarry or min(position.enemies(figure), key=lambda other: survey.apart(figure, other))
    arm = figure.arm
    armed = figure.may_shoot and arm and arm.weapon.row
    near_enough = min(reach(judgement.table.tables, arm.weapon) / 3, 8) if armed and arm else 1
    return Goal(survey.node(enemy), (0.012 if armed else 0.04) * urgency, near_enough)


def _runners(judgement: Judgement, figure: Character, prize: int) -> list[str]:
    """The figures of a side that are best placed to go for the prize."""
    walk = judgement.field.paths.distances(prize)
    side = [figure, *judgement.position.friends(figure)]
    side.sort(key=lambda f: (f.posture is Posture.MOUNTED, walk[judgement.survey.node(f)], f.id))
    return [runner.id for runner in side[:_RUNNERS]]
