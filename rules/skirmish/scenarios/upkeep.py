"""What a position shows of its scenario, beside the objective: its pins, and who is expected."""

from rules.ground.placement import placement_of
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.cast import seat_for
from rules.skirmish.scenarios.objective import Lot
from rules.skirmish.scenarios.places import place_words
from rules.skirmish.scenarios.whereabouts import place_on


def keep_up(position: AnySkirmishPosition) -> None:
    expecting = {seat_for(position, entry) for entry in position.cast_to_come()}
    for seat in position.seats:
        seat.expecting = seat.number in expecting
    if (placed := placement_of(position)) is None:
        return
    objective, names = position.objective, placed.field.names
    events = (e for n, e in enumerate(objective.script.events) if objective.is_possible(n))
    places = (event.when.place for event in events if event.when.place and not event.is_a_surprise)
    placed.pins = {place_words(p): names[place_on(position, placed, p).middle] for p in places}
    for lot in objective.lots:
        if lot.is_loose:
            placed.pins[pin_of(position, lot)] = lot.square


def pin_of(position: AnySkirmishPosition, lot: Lot) -> str:
    """What a thing that lies on a map is called there."""
    alike = position.objective.script.thing(lot.name).count > 1
    return f"{lot.name} at {lot.square}" if alike else lot.name
