"""Moves, which are ordered whole and then made a little on each Count."""

import math
from collections.abc import Iterator
from functools import partial

from rules.books.aces_and_eights.gaits import FEET, Gait, Journey
from rules.books.aces_and_eights.modifiers import Modifiers
from rules.books.aces_and_eights.routes import destinations, route_of
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act
from rules.dice import Modifier
from rules.engine.position import Posture
from rules.engine.questions import Answer, Option
from rules.ground.map_ground import MapGround
from rules.skirmish.actions import FigureAction

_RISING = {Posture.CROUCHING: "stand", Posture.PRONE: "get-up"}
"""The row for standing up from each posture."""


def moves(table: CountTable, figure: Shootist) -> Iterator[FigureAction]:
    if not figure.grip:
        for option in destinations(table, figure):
            yield FigureAction(option, option.cost, partial(_set_out, table, figure, option))


def travel(table: CountTable, count: int) -> None:
    """Bring every mover to where it is on that Count, which is still to come."""
    for figure in table.position.standing():
        if figure.journey and figure.under_way(table.position.count):
            if isinstance(table.ground, MapGround):
                _advance(table.ground, figure, figure.journey, count)
            else:
                table.ground.forget(figure)


def _advance(ground: MapGround, figure: Shootist, journey: Journey, count: int) -> None:
    """Put a figure on the last free square that it has reached."""
    passed = [ground.field.nodes[square] for square, when in journey.stops if when <= count]
    journey.stops = journey.stops[len(passed) :]
    free = ground.survey.free(figure) if passed else ()
    if ends := [node for node in passed if node in free]:
        heading = ground.placed.heading(ground.survey.node(figure), ends[-1])
        ground.placed.put(figure, ends[-1], heading)


def _set_out(table: CountTable, figure: Shootist, option: Option, answer: Answer) -> None:
    tables, motion = table.tables, figure.chosen_motion(table.tables)
    route = route_of(table, figure, option, answer)
    pace = figure.pace(tables, motion.gait)

    def counts(inches: float) -> int:
        return math.ceil(round(inches * pace, 6))

    table.measure_afresh(figure)
    figure.journey = None
    rising = _get_set(table, figure, motion.gait)
    if not figure.standing:
        return
    cost = table.slowed(figure, (*rising, Modifier(name=str(motion), value=counts(route.inches))))
    arrives = table.position.count + table.counts(figure, cost)
    table.begin(figure, Act.MOVING, cost, route.words)
    figure.journey = Journey(
        motion=motion,
        feet=route.inches * FEET,
        pace=pace,
        arrives=arrives,
        halts=arrives + tables.number("gaits.halt") * motion.gait.needs_pulling_up,
        stops=[(at, arrives - counts(route.inches) + counts(far)) for at, far in route.squares],
    )
    figure.sprinted += counts(route.inches) * (motion.gait is Gait.SPRINT)
    armed = figure.may_shoot and figure.guns_for()
    if figure.going.firing and armed and not motion.gait.forbids_shooting:
        figure.task = None


def _get_set(table: CountTable, figure: Shootist, gait: Gait) -> Modifiers:
    """Take the posture that a gait needs, and give what that costs."""
    if gait is Gait.CRAWL:
        table.pose(figure, Posture.PRONE)
    elif row := _RISING.get(figure.posture):
        table.pose(figure, Posture.UPRIGHT)
        return table.tables.modifiers("postures", {row: 1})
    return ()
