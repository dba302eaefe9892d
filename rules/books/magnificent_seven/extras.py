"""Where the townsfolk and the lawmen start, and how Faro moves them."""

import math
from collections.abc import Sequence

from rules.books.magnificent_seven.events import Flank, Pursued, Wandered
from rules.books.magnificent_seven.position import Character, SevenPosition
from rules.books.magnificent_seven.table import SevenTable
from rules.ground.declared_ground import DeclaredGround
from rules.ground.placement import placement_of
from rules.skirmish.arrivals import bring_on
from rules.skirmish.clock_face import point_at
from rules.skirmish.scenarios.places import nearest_open

_RING = 4
"""How many inches from the middle of the map the townsfolk start."""


def gather(position: SevenPosition, townsfolk: Sequence[Character], indoors: bool) -> None:
    """Bring townsfolk on, in a ring about the middle of the map."""
    placed = placement_of(position)
    for number, figure in enumerate(townsfolk):
        near = None
        if placed:
            plan, angle = placed.field.compiled, math.tau * (number + 0.5) / len(townsfolk)
            x, y = (
                plan.width / 2 + _RING * math.sin(angle),
                plan.height / 2 - _RING * math.cos(angle),
            )
            near = nearest_open(placed.field, x, y, indoors)
        bring_on(position, [figure], near)


def ride_in(position: SevenPosition, lawmen: Sequence[Character], flank: Flank) -> list[Character]:
    """Bring lawmen on at the middle of an edge, and give those for whom there was room."""
    near = None
    if placed := placement_of(position):
        plan = placed.field.compiled
        near = nearest_open(
            placed.field, plan.width / 2, 0 if flank is Flank.NORTH else plan.height
        )
    return bring_on(position, lawmen, near)


def wander(table: SevenTable, figure: Character, inches: int, oclock: int) -> None:
    """Move a figure by a clock whose twelve is the way that it faces."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        ground.forget(figure)
        table.tell(Wandered(figure=figure.id, inches=inches, oclock=oclock))
        return
    centres, facing = ground.field.centres, ground.placed.stands[figure.id].facing
    goal = point_at(ground.field, ground.survey.node(figure), facing, oclock, inches)
    end = min(ground.survey.ends(figure, inches), key=lambda node: math.dist(centres[node], goal))
    ground.walk(figure, end, inches)


def pursue(table: SevenTable, lawman: Character, inches: float, halt: int) -> None:
    """Move toward the nearest enemy, until it is in sight within `halt` inches."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        ground.forget(lawman)
        table.tell(Pursued(figure=lawman.id, inches=inches, halt=halt))
        return
    survey, field = ground.survey, ground.field
    quarry = min(table.position.enemies(lawman), key=lambda enemy: survey.apart(lawman, enemy))
    goal, ends = survey.node(quarry), survey.ends(lawman, inches)
    halts = (n for n in ends if field.apart(n, goal) <= halt and survey.line(lawman, quarry, n))
    nearest = ends[field.paths.distances(goal)[ends].argmin()]
    ground.walk(lawman, next(halts, nearest), inches)
    ground.turn(lawman, quarry)
