"""The moves that the rules make for a figure: being driven back, making for cover, and fleeing."""

import math
from collections.abc import Sequence

from rules.engine.position import Fighter
from rules.ground.declared_ground import DeclaredGround
from rules.ground.events import Dash, Fled, Shifted, TookCover, Went
from rules.ground.ground import Cover, Line, Shift, Spot
from rules.ground.map_ground import MapGround
from rules.skirmish.table import SkirmishTable

Source = Fighter | Spot
"""What a figure moves away from."""


def shift(table: SkirmishTable, figure: Fighter, how: Shift, inches: float, source: Source) -> None:
    """Move a figure a short way, without asking."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        _note_shift(ground, figure, how, inches, source)
        table.tell(Shifted(figure=figure.id, how=how, inches=inches))
        return
    survey = ground.survey
    start, eye, ends = survey.node(figure), ground.node_of(source), survey.ends(figure, inches)
    if how in (Shift.BACK, Shift.SPUN):
        end = _straight_back(ground, start, eye, ends)
    else:
        hidden = survey.hidden_from([eye], ends)
        end = ends[hidden.index(max(hidden))]
    x, y = ground.placed.stands[figure.id].facing
    ground.placed.put(figure, end, (-x, -y) if how is Shift.SPUN else None)
    ground.trails.pop(figure.id, None)
    if end != start:
        table.tell(Went(figure=figure.id, place=ground.field.describe(end), how=how))


def _straight_back(ground: MapGround, start: int, source: int, ends: Sequence[int]) -> int:
    """The farthest of some nodes that lies about straight back from a blow."""
    dx, dy = ground.placed.heading(source, start) or (0, 0)

    def back(node: int) -> float:
        x, y = ground.placed.heading(start, node) or (0, 0)
        along, aside = x * dx + y * dy, abs(x * dy - y * dx)
        return along - aside / 2 if along >= aside else -1

    on_roof = ground.field.on_roof
    return max((node for node in ends if on_roof(node) == on_roof(start)), key=back)


def _note_shift(
    ground: DeclaredGround, figure: Fighter, how: Shift, inches: float, source: Source
) -> None:
    """Work out what can still be known of a figure that has been shifted at an own table."""
    said = ground.said
    covered = how is Shift.OUT_OF_SIGHT or said.cover.get(figure.id)
    last = said.sighting(source, figure) if isinstance(source, Fighter) else None
    # An inch or two straight back leaves every line much as it was, so each may still be offered.
    (ground.doubt if how is Shift.BACK else ground.forget)(figure)
    if last and isinstance(source, Fighter):
        if how is Shift.BACK:
            said.state_likely_line(source, figure, Line(range=last.line.range + inches))
        elif how is Shift.OUT_OF_SIGHT:
            said.state_likely_line(source, figure, Line(range=last.line.range, cover=Cover.BLIND))
    if how is Shift.BACK:
        ground.driven_back[figure.id] += inches
    # What stood between him and the shooter still does when he is knocked straight back.
    if covered is not None and how is not Shift.ASIDE:
        said.cover[figure.id] = covered


def can_hide(table: SkirmishTable, figure: Fighter, inches: float, source: Source) -> bool:
    """Whether so short a move may take a figure out of sight."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        return True
    survey, eye = ground.survey, ground.node_of(source)
    return not all(survey.sees(node, eye) for node in survey.ends(figure, inches))


def take_cover(table: SkirmishTable, figures: Sequence[Fighter]) -> None:
    """Send figures to the nearest cover, however far it is."""
    ground = table.ground
    if isinstance(ground, MapGround):
        for figure in figures:
            run_for_cover(table, figure, math.inf)
    elif exposed := [figure for figure in figures if not ground.cover(figure).known]:
        _send_to_cover(ground, exposed, None)


def run_for_cover(table: SkirmishTable, figure: Fighter, inches: float) -> bool:
    """Move a figure to cover if there is any that near, and say whether there was."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        prompt = f"Is there cover within {inches:g} inches of {figure.name}?"
        if found := ground.confirm(figure.seat, prompt, usually=True):
            ground.ran.add(figure.id)
            _send_to_cover(ground, [figure], inches)
        return found
    covered = ground.survey.in_cover(figure, ground.survey.ends(figure, inches))
    if covered:
        ground.walk(figure, covered[0], inches, Dash.TO_COVER)
    return bool(covered)


def _send_to_cover(ground: DeclaredGround, figures: list[Fighter], inches: float | None) -> None:
    for figure in figures:
        ground.forget(figure)
        ground.said.cover[figure.id] = True
    ground.table.tell(TookCover(figures=tuple(figure.id for figure in figures), inches=inches))


def flee(table: SkirmishTable, figure: Fighter, inches: float) -> bool:
    """Move a figure toward the nearest edge, and say whether it left the table."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        ground.ran.add(figure.id)
        ground.forget(figure)
        ground.said.state_saloon(figure, False)
        table.tell(Fled(figure=figure.id, inches=inches))
        return ground.confirm(figure.seat, f"Did that take {figure.name} off the table?")
    reach = ground.survey.reach(figure, math.inf)
    edge = next((node for node in reach.costs if ground.field.on_edge(node)), None)
    if edge is None:
        return False
    if reach.costs[edge] + 1 <= inches:
        ground.placed.put(figure, edge)
        return True
    free = ground.survey.free(figure)
    way = [node for node in reach.path(edge) if node in free and reach.costs[node] <= inches]
    ground.walk(figure, way[-1], math.inf, Dash.AWAY)
    return False
