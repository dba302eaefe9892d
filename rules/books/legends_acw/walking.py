"""Moving one figure across a map, over whatever walls are in its way."""

from rules.books.legends_acw.climbing import climb_along
from rules.books.legends_acw.routes import clear_ends, level_reach
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.ground.events import Dash, Went
from rules.ground.ground import AreaKind, Shift
from rules.ground.survey import Survey


def walk(table: LegendsTable, survey: Survey, figure: Trooper, end: int, inches: float) -> None:
    """Make a figure's move for the turn, round walls if it can. A climb may stop it short."""
    table.rise([figure])
    level = level_reach(survey, figure, inches)
    route = level if end in level.costs else survey.reach(figure, inches)
    moved, stride = figure.moved, figure.stride(table.tables)
    stop = climb_along(table, survey, figure, route.path(end))
    figure.moved = max(figure.moved, round(moved + route.costs[stop] / stride, 6))
    figure.halted = True
    put(survey, figure, stop)
    if figure.prone and table.ground.is_in(figure, AreaKind.DEEP_WATER):
        table.swim(figure)


def go(
    table: LegendsTable, survey: Survey, figure: Trooper, end: int, how: Dash | None = None
) -> None:
    """Walk with all that is left of a figure's move, and tell where it stops."""
    start = survey.node(figure)
    walk(table, survey, figure, end, figure.inches_left(table.tables))
    if survey.node(figure) != start and figure.standing:
        table.tell(went(survey, figure, how))


def go_toward(
    table: LegendsTable, survey: Survey, figure: Trooper, friend: Trooper, how: Dash | None = None
) -> None:
    """Go as near to a friend as a move will take a figure, keeping out of contact with enemies."""
    distances = survey.field.paths.distances(survey.node(friend))
    if ends := clear_ends(survey, figure, figure.inches_left(table.tables)):
        go(table, survey, figure, min(ends, key=lambda node: distances[node]), how)


def put(survey: Survey, figure: Trooper, node: int) -> None:
    """Stand a figure on a node, facing the way that it went."""
    survey.placed.put(figure, node, survey.placed.heading(survey.node(figure), node))


def went(survey: Survey, figure: Trooper, how: Dash | Shift | None) -> Went:
    return Went(figure=figure.id, place=survey.field.describe(survey.node(figure)), how=how)
