"""Moves and charges. Each is paid for as it goes, because fire from an Aim marker may stop it."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from rules.books.fire_and_steel import aiming, contact, forms, passing, spotting
from rules.books.fire_and_steel.combatant import Combatant, Footing
from rules.books.fire_and_steel.events import Chore, Marched
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.engine.intents import BRAWL, MOVE, Brawl, Move
from rules.engine.questions import MORE, Answer, Option
from rules.forms import Form
from rules.ground import places
from rules.ground.declared_ground import DeclaredGround
from rules.ground.events import Dash
from rules.ground.forms import CHARGE, HOW
from rules.ground.ground import AreaKind
from rules.ground.map_ground import MapGround
from rules.ground.survey import Survey
from rules.names import counted
from rules.skirmish.actions import FigureAction
from rules.skirmish.contact import close_with

_MOST_PLACES = 18
_ROUNDING = 1e-6


def impulses_for(inches: float, stride: float) -> int:
    return math.ceil(inches / stride - _ROUNDING)


def moves(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    """The moves that a figure's impulses could pay for."""
    if not figure.impulses(table.tables):
        return
    if isinstance(ground := table.ground, MapGround):
        yield from _measured_moves(table, ground, figure)
    else:
        yield from _declared_moves(table, ground, figure)


def charges(table: FireAndSteelTable, figure: Combatant) -> Iterator[FigureAction]:
    """The charges that a figure could make. One that is not stopped ends its go."""

    def finish() -> None:
        if not passing.is_stopped(figure):
            table.position.mover = None

    if not figure.impulses(table.tables):
        return
    ground, opponents = table.ground, contact.opponents(table, figure)
    for target in (e for e in table.position.spotted_enemies(figure) if e not in opponents):
        if isinstance(ground, MapGround):
            charge = _measured_charge(table, ground, figure, target)
        else:
            charge = _declared_charge(table, ground, figure, target)
        if charge:
            yield charge.then(finish)


def _action(
    table: FireAndSteelTable,
    figure: Combatant,
    option: Option,
    cost: int,
    go: Callable[[Answer], None],
) -> FigureAction:
    """A move, with all that comes before and after it. One that has a form may cost more."""

    def move(answer: Answer) -> None:
        figure.set_off()
        go(answer)
        was_a_counter = figure.hidden
        if figure.standing:
            spotting.notice(table, figure)
        if was_a_counter:
            passing.offer_shots(table, figure, passing.covering(table, figure))

    return FigureAction(option, cost, move, pays_as_it_goes=True)


def _charge_option(target: Combatant, detail: str, form: Form | None = None) -> Option:
    intent = Brawl(target=target.id)
    return Option(f"{BRAWL}-{target.id}", target.name, detail, "Charge…", intent, form)


# On a map


def _measured_moves(
    table: FireAndSteelTable, ground: MapGround, figure: Combatant
) -> Iterator[FigureAction]:
    def go(option: Option, answer: Answer) -> None:
        _walk(table, ground, figure, ground.field.nodes[places.square_of(option, answer)])
        if not passing.is_stopped(figure):
            ground.face_after_moving(figure, places.facing_of(answer))

    stride, impulses = figure.stride(table.tables), figure.impulses(table.tables)
    costs = ground.survey.reach(figure, stride * impulses).costs
    by_key: dict[str, Option] = {}
    # The longest moves come first, so that a crowded menu keeps the ways forward.
    for strides in range(impulses, 0, -1):
        for option in ground.destinations(figure, stride * strides, may_advance=True):
            by_key.setdefault(option.key, option)
    anywhere = by_key.pop(places.TYPED, None)
    priced = [
        (impulses_for(costs[end], stride), option)
        for option in list(by_key.values())[:_MOST_PLACES]
        if (end := places.end_of(ground.field, option)) is not None
    ]
    for cost, option in sorted(priced, key=lambda pair: pair[0]):
        shown = places.at_a_price(option, counted(cost, "impulse"))
        yield _action(table, figure, shown, cost, partial(go, option))
    if anywhere:
        yield _action(table, figure, anywhere, 1, partial(go, anywhere))


def charge_end(survey: Survey, figure: Combatant, target: Combatant) -> int | None:
    """The node in contact that is cheapest to get to. Between equals, one with no obstacle."""
    stride, inches = figure.stride(survey.tables), figure.inches_left(survey.tables)
    if survey.apart(figure, target) > inches + 2:
        return None
    there = survey.node(target)
    near = contact.within_reach(survey.field, there)
    ends = [node for node in survey.ends(figure, inches)[1:] if node in near]
    if not ends:
        return None
    costs = survey.reach(figure, inches).costs
    across = contact.across_obstacles(survey.field, there)
    return min(ends, key=lambda node: (impulses_for(costs[node], stride), node in across))


def _measured_charge(
    table: FireAndSteelTable, ground: MapGround, figure: Combatant, target: Combatant
) -> FigureAction | None:
    if (end := charge_end(ground.survey, figure, target)) is None:
        return None

    def go(_: Answer) -> None:
        _walk(table, ground, figure, end, Dash.CHARGE)
        if not passing.is_stopped(figure):
            ground.turn(figure, target)

    costs = ground.survey.reach(figure, figure.inches_left(table.tables)).costs
    cost = impulses_for(costs[end], figure.stride(table.tables))
    detail = f"{counted(cost, 'impulse')}, and fight in the Combat phase"
    return _action(table, figure, _charge_option(target, detail), cost, go)


def _walk(
    table: FireAndSteelTable,
    ground: MapGround,
    figure: Combatant,
    end: int,
    how: Dash | None = None,
) -> None:
    """Move a figure to a node, with a pause wherever an enemy may fire at it."""
    stride, inches = figure.stride(table.tables), figure.inches_left(table.tables)
    reach = ground.survey.reach(figure, inches)
    path = reach.path(end)
    figure.crossed += [
        enemy.id
        for enemy in table.position.enemies(figure)
        if any(aiming.covers(ground, enemy, node) for node in path)
    ]
    watchers, paid = passing.watchers_along(table, ground, figure, path), 0
    for node in (node for node in path if node in watchers or node == end):
        ground.walk(figure, node, inches, how if node == end else None)
        cost = impulses_for(reach.costs[node], stride)
        figure.pay_for_move(cost - paid)
        paid = cost
        passing.offer_shots(table, figure, watchers.get(node, []))
        if passing.is_stopped(figure):
            return


# At an own table


def _declared_moves(
    table: FireAndSteelTable, ground: DeclaredGround, figure: Combatant
) -> Iterator[FigureAction]:
    def march(impulses: int, _: Answer) -> None:
        good, bad = (impulses * figure.stride(table.tables, rough) for rough in (False, True))
        table.tell(Marched(figure=figure.id, inches=good, in_bad_terrain=bad))
        _go(table, ground, figure, impulses)

    def cross(_: Answer) -> None:
        table.did(figure, Chore.CROSS)
        _go(table, ground, figure, 1)

    for cost in range(1, figure.impulses(table.tables) + 1):
        move = Move(inches=figure.stride(table.tables) * cost)
        label = f"Move {move.inches:g}″"
        option = Option(f"{MOVE}-{cost}", label, counted(cost, "impulse"), intent=move)
        yield _action(table, figure, option, cost, partial(march, cost))
    option = Option(f"{MOVE}-over", "Cross an obstacle", "1 impulse", MORE, Move())
    yield _action(table, figure, option, 1, cross)


def _declared_charge(
    table: FireAndSteelTable, ground: DeclaredGround, figure: Combatant, target: Combatant
) -> FigureAction | None:
    def go(answer: Answer) -> None:
        if charging := answer.choice(HOW) == CHARGE:
            if passing.able_to_fire(table, figure):
                table.did(figure, Chore.START_CHARGE, target)
            _go(table, ground, figure, answer.whole(forms.IMPULSES))
            if passing.is_stopped(figure):
                return
        else:
            table.did(figure, Chore.ENGAGE, target)
        close_with(table, figure, target, charging)
        own, theirs = forms.read_footings(answer)
        figure.footings[target.id], target.footings[figure.id] = own, theirs
        figure.footing = target.footing = Footing(indoors=own.indoors)

    stride, impulses = figure.stride(table.tables), figure.impulses(table.tables)
    if ground.is_near(figure, target, stride * impulses + 1) is False:
        return None
    indoors = target.footing.indoors or bool(ground.is_in(target, AreaKind.SALOON))
    form = forms.charge_form(target, stride, impulses, indoors)
    option = _charge_option(target, "And fight in the Combat phase", form)
    return _action(table, figure, option, 1, go)


def _go(table: FireAndSteelTable, ground: DeclaredGround, figure: Combatant, impulses: int) -> None:
    """Pay for a move. Faro cannot see how far one got if it is stopped, and counts one impulse."""
    watchers = passing.able_to_fire(table, figure)
    ground.forget(figure)
    figure.pay_for_move(1)
    passing.offer_shots(table, figure, watchers)
    if not passing.is_stopped(figure):
        # Whatever was stated for those shots was of a place that it has left.
        ground.forget(figure)
        figure.pay_for_move(impulses - 1)
