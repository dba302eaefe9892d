"""Setting out, and getting there."""

import math
from collections.abc import Iterator
from functools import partial

from rules.books.aces_and_eights.columns import Modifiers
from rules.books.aces_and_eights.gaits import FEET, Gait, Journey
from rules.books.aces_and_eights.gunplay import guns_for
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.style import Technique
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act
from rules.dice import Modifier
from rules.engine.position import Posture
from rules.engine.questions import Answer
from rules.skirmish.actions import FigureAction

RISING = {Posture.CROUCHING: "stand", Posture.PRONE: "get-up"}
"""The row for standing up from each posture."""


def moves(table: CountTable, figure: Shootist) -> Iterator[FigureAction]:
    if figure.grip:
        return
    tables = table.tables
    pace = figure.pace(tables, figure.chosen_motion(tables).gait)
    for option in table.ground.routes(figure, figure.stride(tables), pace):
        yield FigureAction(option, 0, partial(_set_out, table, figure))


def travel(table: CountTable, count: int) -> None:
    """Bring every mover to where it is on that Count, which is still to come."""
    for figure in table.position.standing():
        if figure.under_way(table.position.count):
            table.ground.advance(figure, count)


def _set_out(table: CountTable, figure: Shootist, answer: Answer) -> None:
    tables, motion = table.tables, figure.chosen_motion(table.tables)
    route = table.ground.route(figure, figure.stride(tables), answer)
    pace = figure.pace(tables, motion.gait)

    def counts(inches: float) -> int:
        return math.ceil(round(inches * pace, 6))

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
        halts=arrives + tables.number("gaits.halt") * (motion.gait in (Gait.RUN, Gait.SPRINT)),
        stops=[(at, arrives - counts(route.inches) + counts(far)) for at, far in route.squares],
    )
    figure.sprinted += counts(route.inches) * (motion.gait is Gait.SPRINT)
    armed = figure.may_shoot and guns_for(figure, Technique.PLAIN)
    if figure.going.firing and armed and not motion.gait.forbids_shooting:
        figure.task = None


def _get_set(table: CountTable, figure: Shootist, gait: Gait) -> Modifiers:
    """Take the posture that a gait needs, and give what that costs."""
    if gait is Gait.CRAWL:
        table.pose(figure, Posture.PRONE)
    elif row := RISING.get(figure.posture):
        table.pose(figure, Posture.UPRIGHT)
        return table.tables.modifiers("postures", {row: 1})
    return ()
