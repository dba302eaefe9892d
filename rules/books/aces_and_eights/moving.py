"""Moves: to a square on a map, or so many feet at an own table, a little on each Count."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from rules.amounts import Unit
from rules.books.aces_and_eights.gaits import FEET, Gait, Journey, on_the_table
from rules.books.aces_and_eights.modifiers import Modifiers
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act
from rules.dice import Modifier
from rules.engine.intents import MOVE, Move
from rules.engine.position import Posture
from rules.engine.questions import Answer, Option
from rules.errors import IllegalActionError
from rules.forms import Form, Number, Typed
from rules.ground import places
from rules.ground.declared_ground import DeclaredGround
from rules.ground.ground import Cover
from rules.ground.map_ground import MapGround
from rules.ground.survey import Survey
from rules.maps.sight import HIDDEN
from rules.skirmish.actions import FigureAction

_RISING = {Posture.CROUCHING: "stand", Posture.PRONE: "get-up"}
"""The row for standing up from each posture."""
_FAR = "feet"


@dataclass(frozen=True, slots=True)
class Route:
    """A way to go. On a map it has `squares`, each with the inches that it costs to get there."""

    inches: float
    words: str
    squares: tuple[tuple[str, float], ...] = ()


def moves(table: CountTable, figure: Shootist) -> Iterator[FigureAction]:
    if not figure.grip:
        for option in _destinations(table, figure):
            yield FigureAction(option, option.cost, partial(_set_out, table, figure, option))


def cost_of(table: CountTable, figure: Shootist, inches: float) -> Modifiers:
    """The Counts of a move of so many inches, with those of getting up for it."""
    tables, motion = table.tables, figure.chosen_motion(table.tables)
    row = None if motion.gait is Gait.CRAWL else _RISING.get(figure.posture)
    rising = tables.modifiers("postures", {row: 1}) if row else ()
    counts = _counts_over(figure.pace(tables, motion.gait), inches)
    return table.slowed(figure, (*rising, Modifier(name=str(motion), value=counts)))


def _counts_over(pace: float, inches: float) -> int:
    return math.ceil(round(inches * pace, 6))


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
    route = _route_of(table, figure, option, answer)
    pace = figure.pace(tables, motion.gait)

    counts, cost = partial(_counts_over, pace), cost_of(table, figure, route.inches)
    table.measure_afresh(figure)
    figure.journey = None
    table.pose(figure, motion.gait.posture)
    if not figure.standing:
        return
    arrives = table.position.count + table.counts(figure, cost)
    table.begin(figure, Act.MOVING, cost, route.words)
    figure.journey = Journey(
        motion=motion,
        feet=route.inches * FEET,
        pace=pace,
        arrives=arrives,
        halts=arrives + tables.number("gaits.halt") * motion.gait.needs_pulling_up,
        stops=[(at, arrives - counts(route.inches) + counts(far)) for at, far in route.squares],
        facing=places.facing_of(answer),
    )
    if figure.shoots_on_the_move(tables):  # Asked first, as a winded sprinter counts as a runner.
        figure.task = None
    figure.sprinted += counts(route.inches) * (motion.gait is Gait.SPRINT)


def _destinations(table: CountTable, figure: Shootist) -> list[Option]:
    """The options for one move. Those that name a square cost the Counts of travel to it."""
    ground, tables, inches = table.ground, table.tables, figure.stride(table.tables)
    if isinstance(ground, DeclaredGround):
        most = inches * FEET
        hint = f"An inch on the table is {FEET} feet. Difficult ground counts double."
        far = Number(_FAR, "How many feet?", 1, most, most, hint=hint, unit=Unit.FEET)
        return [Option(MOVE, "Move", intent=Move(), form=Form(f"Move {figure.name}", (far,)))]
    survey, pace = ground.survey, figure.pace(tables, figure.chosen_motion(tables).gait)
    costs = survey.reach(figure, inches).costs

    def in_feet(option: Option) -> Option:
        if (node := places.end_of(survey.field, option)) is None:
            assert option.form is not None
            return replace(option, form=_any_square(survey, figure, inches, option.form))
        counts = round(costs[node] * pace)
        detail = f"{counts} Counts. {_outlook(survey, figure, node)}"
        return replace(option, detail=detail, cost=counts)

    return [in_feet(option) for option in ground.destinations(figure, inches, may_advance=True)]


def _route_of(table: CountTable, figure: Shootist, option: Option, answer: Answer) -> Route:
    """The route to one of those destinations."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        inches = answer.number(_FAR) / FEET
        return Route(inches, on_the_table(inches))
    field, reach = ground.field, ground.survey.reach(figure, figure.stride(table.tables))
    end = field.nodes[places.square_of(option, answer)]
    squares = tuple((field.names[node], reach.costs[node]) for node in reach.path(end)[1:])
    return Route(reach.costs[end], f"to {field.describe(end)}", squares)


def _any_square(survey: Survey, figure: Shootist, inches: float, form: Form) -> Form:
    """The map's form for typing a square, with its hint and its refusal put in feet."""
    square, *others = form.fields
    assert isinstance(square, Typed)

    def check(typed: str) -> str:
        node = survey.field.find(typed)
        too_far = node not in survey.reach(figure, inches).costs
        if too_far and (far := survey.reach(figure, math.inf).costs.get(node)):
            raise IllegalActionError(
                f"The shortest way to {survey.field.names[node]} takes {math.ceil(far * FEET)} "
                f"ft, and one order covers {inches * FEET:g} ft. Pick another square."
            )
        return square.check(typed)

    hint = f"Up to {inches * FEET:g} ft, or {inches:g} squares. For a roof, write K12 roof."
    return Form(form.title, (replace(square, check=check, hint=hint), *others))


def _outlook(survey: Survey, figure: Shootist, node: int) -> str:
    """The worst cover that a place has from any enemy, and how near the nearest is."""
    eyes = [(survey.node(enemy), enemy.name) for enemy in survey.position.enemies(figure)]
    if not eyes:
        return "No enemy is on the table"
    (share,) = survey.hidden_from([eye for eye, _ in eyes], [node])
    safety = "out of sight" if share == HIDDEN else Cover.hiding(share).phrase
    inches, nearest = min((survey.field.apart(node, eye), name) for eye, name in eyes)
    return f"{safety.capitalize()}, {inches * FEET:.0f} ft from {nearest}"
