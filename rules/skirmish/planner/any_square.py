"""The plan for a square that a player types, at any distance."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from rules.engine.intents import Move
from rules.engine.plans import Offer, OutOfReachError, Plan
from rules.engine.questions import Option
from rules.errors import IllegalActionError
from rules.forms import Form, Typed, Values
from rules.ground import places
from rules.maps.compiled import Building
from rules.names import find
from rules.skirmish.planner.courses import Planner
from rules.skirmish.planner.listing import best_place
from rules.skirmish.planner.offering import GO_TO, Offering


def offers(offering: Offering, planner: Planner) -> Iterator[Offer]:
    field, figure = planner.field, planner.figure
    if not planner.appraisal.moved.any():
        return
    square = Typed(
        places.SQUARE,
        "Which square?",
        lambda typed: field.names[_find(planner, typed)],
        [field.names[node] for node in planner.appraisal.nodes[planner.appraisal.moved]],
        f"Now on {field.names[planner.appraisal.here]}. Write K12, K12 roof, or a building's name.",
    )
    option = Option(places.TYPED, "Any other square…", "Type its name", GO_TO, Move())
    form = Form(f"Move {figure.name}", (square, places.FACING_FIELD))
    yield offering.with_form(option, form, partial(_plan, planner))


def _find(planner: Planner, typed: str) -> int:
    """The node of a square, or of the nearest free spot in a building. Raises RulesError."""
    field, here = planner.field, planner.appraisal.here
    if not field.compiled.buildings or _is_a_square(typed):
        return field.find(typed)
    building = find(typed, field.compiled.buildings, _spellings, "building")
    walk = field.paths.distances(here)
    free = planner.survey.free(planner.figure) - {here}
    spots = [node for node in sorted(free) if field.buildings[node] is building]
    if not spots:
        raise IllegalActionError(f"There is no room in the {building.name}. Pick a square.")
    return min(spots, key=lambda node: (field.on_roof(node), walk[node]))


def _spellings(building: Building) -> tuple[str, ...]:
    return (building.name, f"the {building.name}")


def _is_a_square(typed: str) -> bool:
    """Whether it is meant for one, as it has a number, or no more than a column's letters."""
    return any(map(str.isdigit, typed)) or len(typed.strip()) <= 2


def _plan(planner: Planner, values: Values) -> Plan:
    """Just the moves, as few as will do. The player is asked about any actions that are left."""
    appraisal, node = planner.appraisal, planner.field.nodes[values.choice(places.SQUARE)]
    for place in np.flatnonzero(appraisal.moved & (appraisal.nodes == node)):
        if moves := planner.moves_to(appraisal.stretches[place], node):
            last = moves[-1].model_copy(update={"facing": places.facing_of(values)})
            return Plan(steps=(*moves[:-1], last), then=None, exact=True)
    raise _refusal(planner, node)


def _refusal(planner: Planner, node: int) -> IllegalActionError:
    appraisal, field, estimates = planner.appraisal, planner.field, planner.estimates
    inches = max(stretch.moves * stretch.inches for stretch, _ in appraisal.parts)
    uneven = f"The way to {field.names[node]} does not divide into whole moves."
    why = places.why_not(planner.survey, planner.figure, inches, node, estimates.span) or (
        uneven if _is_cut_short(planner, node) else estimates.why_barred(planner.figure)
    )
    walk = field.paths.distances(node)[appraisal.nodes]
    if (course := best_place(planner, -walk, appraisal.moved & (walk < walk[0]))) is None:
        return IllegalActionError(f"{why} Pick another square.")
    return OutOfReachError(why, field.names[appraisal.nodes[course.place]])


def _is_cut_short(planner: Planner, node: int) -> bool:
    """Whether a node is within its inches, but each move must stop before it has used them all."""
    appraisal = planner.appraisal
    stretches = [appraisal.stretches[place] for place in np.flatnonzero(appraisal.nodes == node)]
    legs = (planner.survey.legs(each.after, node, each.inches, each.moves) for each in stretches)
    return bool(stretches) and not any(legs)
