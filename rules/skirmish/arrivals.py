"""Bringing figures into a fight that has been set up, and finding room for them."""

import math
from collections.abc import Sequence
from typing import TypeVar

from rules.ground.map_ground import MapGround
from rules.ground.placement import Placement
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition

F = TypeVar("F", bound=AnySkirmisher)


def bring_on(position: AnySkirmishPosition, figures: Sequence[F], near: int | None) -> list[F]:
    """Add figures to a fight, and give those for whom there was room.

    On a map they stand as near to the node `near` as they can, facing the middle.
    """
    placed = position.ground
    if isinstance(placed, Placement):
        assert near is not None
        figures = [figure for figure in figures if _stand(placed, figure, near)]
    position.fighters += tuple(figures)
    return list(figures)


def _stand(placed: Placement, figure: AnySkirmisher, near: int) -> bool:
    field = placed.field
    free = field.standable - {field.nodes[stand.square] for stand in placed.stands.values()}
    node = next((node for node in field.paths.reach(near, math.inf).costs if node in free), None)
    if node is not None:
        middle = field.nearest(field.compiled.width / 2, field.compiled.height / 2)
        placed.put(figure, node, placed.heading(node, middle) or (1, 0))
    return node is not None


def make_room(ground: MapGround) -> None:
    """Find a free square for anyone who has come back into the fight on a taken one."""
    survey, taken = ground.survey, set()
    for figure in survey.position.standing():
        if (node := survey.node(figure)) in taken:
            free, nearby = survey.free(figure), ground.field.paths.reach(node, math.inf).costs
            node = next((other for other in nearby if other in free), min(free))
            ground.placed.put(figure, node)
        taken.add(node)
