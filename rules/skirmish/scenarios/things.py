"""A scenario's things: laying them out, and dropping and delivering them."""

import math

from rules.ground.placement import Placement, placement_of
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.conditions import brought
from rules.skirmish.scenarios.events import Feat, Happened, Uncovered
from rules.skirmish.scenarios.objective import Lot
from rules.skirmish.scenarios.places import place_words
from rules.skirmish.scenarios.scenario_table import ScenarioTable
from rules.skirmish.scenarios.schema import Thing
from rules.skirmish.scenarios.whereabouts import all_of, place_on


def lay_out(position: AnySkirmishPosition, thing: Thing) -> None:
    """Add a thing to a first position. One that is carried goes to the last figures in line."""
    lots = [Lot(name=thing.name, hidden=thing.later) for _ in range(thing.count)]
    position.objective.lots += lots
    if placed := placement_of(position):
        _scatter(placed, lots, place_on(position, placed, thing.at or "middle").middle)
    bearers = all_of(position, thing.carried_by) if thing.carried_by else []
    free = [figure for figure in reversed(bearers) if figure.standing and not figure.burden]
    for lot, figure in zip(lots, free, strict=False):
        pick_up(lot, figure)


def pick_up(lot: Lot, figure: AnySkirmisher) -> None:
    lot.carrier, figure.burden = figure.id, lot.name


def is_within_reach(position: AnySkirmishPosition, figure: AnySkirmisher, lot: Lot) -> bool:
    """At an own table, its player is taken at their word."""
    if (placed := placement_of(position)) is None:
        return True
    here, there = placed.node(figure), placed.field.nodes[lot.square]
    return here == there or there in placed.field.paths.neighbours[here]


def uncover(table: ScenarioTable, name: str, finder: AnySkirmisher | None) -> None:
    """Bring a thing out at its place, or if it has none, at its finder's feet."""
    position, place = table.position, table.position.objective.script.thing(name).at
    if not (lots := [lot for lot in position.objective.lots if lot.name == name and lot.hidden]):
        return
    for lot in lots:
        lot.hidden = False
    if (placed := placement_of(position)) and finder and not place:
        _scatter(placed, lots, placed.node(finder))
    table.tell(Uncovered(thing=name, place=lots[0].square or (place and place_words(place))))


def drop_from_the_fallen(table: ScenarioTable) -> None:
    position = table.position
    for lot in position.objective.lots:
        figure = position.fighter(lot.carrier) if lot.carrier and not lot.brought_to else None
        if figure and not figure.standing:
            lot.carrier, figure.burden = None, ""
            if placed := placement_of(position):
                lot.square = placed.stands[figure.id].square
            table.tell(Happened(figure=figure.id, feat=Feat.DROPPED, prize=lot.name))


def deliver(table: ScenarioTable) -> None:
    """One of several like things is left where an event wants it, so another can be fetched."""
    position, objective = table.position, table.position.objective
    for number, event in enumerate(objective.script.events):
        when = event.when
        if (
            when.brings
            and objective.script.thing(when.brings).count > 1
            and objective.is_open(number)
        ):
            for lot in [lot for lot in brought(position, when) if not lot.brought_to]:
                carrier = position.fighter(str(lot.carrier))
                _put_by(position, lot, carrier, when.to)
                table.tell(Happened(figure=carrier.id, feat=Feat.DELIVERED, prize=lot.name))


def carry_off(position: AnySkirmishPosition, figure: AnySkirmisher) -> None:
    """Whatever a figure has leaves the table with it."""
    if lot := position.objective.carried_by(figure.id):
        _put_by(position, lot, figure, "away")


def _put_by(position: AnySkirmishPosition, lot: Lot, carrier: AnySkirmisher, place: str) -> None:
    lot.brought_to, carrier.burden = place, ""
    position.objective.lots.sort(key=lambda each: (not each.brought_to, each is lot))


def _scatter(placed: Placement, lots: list[Lot], middle: int) -> None:
    field = placed.field
    near = [node for node in field.paths.reach(middle, math.inf).costs if node in field.standable]
    for number, lot in enumerate(lots):
        lot.square = field.names[near[number % len(near)]]
