"""Bringing figures into a fight that has been set up, and finding room for them."""

import math
from collections.abc import Sequence, Set
from typing import TypeVar

from rules.engine.lobby import Namesakes
from rules.engine.position import NOBODY, Posture
from rules.figures import Figure
from rules.ground.map_ground import MapGround
from rules.ground.placement import Placement
from rules.maps.field import Field
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition
from rules.tables import RuleTables

F = TypeVar("F", bound=AnySkirmisher)


MOST_ARRIVALS = 60
"""The figures that a scenario can bring into one fight, however often its events repeat."""
MOST_FIGHTERS = 480
_NOBODYS_TAG = "z"


def enlisted(
    position: AnySkirmishPosition, tables: RuleTables, seat: int, figures: Sequence[Figure]
) -> list[AnySkirmisher]:
    """New fighters for a seat, each with an id and a name of its own. They are yet to be added."""
    if seat == NOBODY:
        tag = _NOBODYS_TAG
    else:
        tag = position.seats[seat].tag or position.posse(seat)[0].id[0]
    names = Namesakes(fighter.figure.name for fighter in position.fighters)
    fighters = [
        position.fighter_type().enlist(
            tables, f"{tag}{number}", seat, f.but(name=names.distinct(f.name))
        )
        for number, f in enumerate(figures, start=len(position.posse(seat)))
    ]
    for fighter in fighters:
        fighter.peace_bound = position.is_at_peace
    return fighters


def bring_on(position: AnySkirmishPosition, figures: Sequence[F], near: int | None) -> list[F]:
    """Add figures to a fight, and give those for whom there was room.

    On a map they stand as near to the node `near` as they can, facing the middle.
    """
    placed = position.ground
    if isinstance(placed, Placement):
        assert near is not None
        gone = {f.id for f in position.fighters if not f.takes_up_room}
        figures = [figure for figure in figures if _stand(placed, figure, near, gone)]
    position.fighters += tuple(figures)
    return list(figures)


def free_node_near(field: Field, free: Set[int], near: int) -> int | None:
    return next((node for node in field.paths.reach(near, math.inf).costs if node in free), None)


def _stand(placed: Placement, figure: AnySkirmisher, near: int, gone: Set[str]) -> bool:
    field = placed.field
    taken = {field.nodes[stand.square] for key, stand in placed.stands.items() if key not in gone}
    if (node := free_node_near(field, field.standable - taken, near)) is not None:
        middle = field.nearest(field.compiled.width / 2, field.compiled.height / 2)
        placed.put(figure, node, placed.heading(node, middle) or (1, 0))
        if field.buildings[node] and figure.mounted:
            figure.posture = Posture.UPRIGHT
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
