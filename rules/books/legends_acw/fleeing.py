"""The run of henchmen who have failed their test for isolation."""

import math
from collections.abc import Sequence

from rules.books.legends_acw.climbing import WALL, climb_as_stated, wall_in_the_way
from rules.books.legends_acw.events import Ran
from rules.books.legends_acw.flags import flag_bearers
from rules.books.legends_acw.forms import WHO, figures_field, picked
from rules.books.legends_acw.interrupts import TO_THE_FLAG
from rules.books.legends_acw.moves import spend_move
from rules.books.legends_acw.routes import clear_ends
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.walking import go, go_toward
from rules.engine.questions import Answer, Option, Question
from rules.forms import Form
from rules.ground.declared_ground import DeclaredGround
from rules.ground.events import Dash
from rules.ground.naming import NO, TOPIC, YES
from rules.ground.survey import Survey


def flee(table: LegendsTable, figures: Sequence[Trooper]) -> list[Trooper]:
    """Run figures a full move toward their own edge or a flag, and give any who leave."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        return _flee_as_stated(table, ground, figures)
    return [figure for figure in figures if _run(table, ground.survey, figure)]


def _run(table: LegendsTable, survey: Survey, figure: Trooper) -> bool:
    """Run a figure across a map, and say whether it left the table."""
    field, inches = survey.field, figure.inches_left(table.tables)
    here, home = survey.node(figure), table.position.unit_of(figure).home
    assert home is not None
    if bearer := _rallying_point(table, survey, figure, home.squares_from(field, here) + 1):
        go_toward(table, survey, figure, bearer, Dash.AWAY)
        return False
    reach = survey.reach(figure, math.inf)
    edge = min(reach.costs, key=lambda node: home.squares_from(field, node))
    ends = {here, *clear_ends(survey, figure, inches)}
    farthest = next(node for node in reversed(reach.path(edge)) if node in ends)
    go(table, survey, figure, farthest, Dash.AWAY)
    arrived = survey.node(figure) == farthest
    return arrived and field.on_edge(edge) and reach.costs[edge] + 1 <= inches


def _rallying_point(
    table: LegendsTable, survey: Survey, figure: Trooper, to_the_edge: int
) -> Trooper | None:
    """The flag bearer, in sight and nearer than the edge, to whom a figure chooses to run."""
    bearers = table.ground.in_sight(figure, flag_bearers(table, figure))
    bearer = min(bearers, key=lambda other: survey.apart(figure, other), default=None)
    if bearer is None or survey.apart(figure, bearer) >= to_the_edge:
        return None
    prompt = f"{figure.name} must run. To {bearer.name}'s flag?"
    return bearer if table.chooses_to(figure, TO_THE_FLAG, prompt) else None


def _flee_as_stated(
    table: LegendsTable, ground: DeclaredGround, figures: Sequence[Trooper]
) -> list[Trooper]:
    inches = {figure.id: figure.inches_left(table.tables) for figure in figures}
    table.rise(figures)
    for figure in figures:
        spend_move(ground, figure)
    table.tell(Ran(inches=inches, flag_flies=any(flag_bearers(table, f) for f in figures)))
    answer = _ask_who_left(table, figures, wall_in_the_way(figures))
    if answer.option == WALL:
        held_up = climb_as_stated(table, figures, answer)
        if not (figures := [figure for figure in figures if figure.id not in held_up]):
            return []
        answer = _ask_who_left(table, figures)
    if answer.option == YES and len(figures) == 1:
        return list(figures)
    return picked(answer, WHO, figures)


def _ask_who_left(table: LegendsTable, runners: Sequence[Trooper], *others: Option) -> Answer:
    form = Form("Who has left?", (figures_field(WHO, "Pick them all", runners),))
    some = Option(YES, "Name them", form=form) if runners[1:] else Option(YES, runners[0].name)
    prompt, options = "Did that take anybody off the table?", (Option(NO, "Nobody"), some, *others)
    return table.ask(Question(runners[0].seat, TOPIC, prompt, options))
