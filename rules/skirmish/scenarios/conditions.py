"""Whether the condition of a scenario's event holds."""

from enum import Enum, auto

from rules.engine.position import NOBODY, Status
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.objective import Lot
from rules.skirmish.scenarios.schema import When
from rules.skirmish.scenarios.whereabouts import all_of, is_one_of, is_there


class Cue(Enum):
    """When the events are being tried."""

    TURN_BEGINS = auto()
    BETWEEN_STEPS = auto()
    TURN_ENDS = auto()


def met(position: AnySkirmishPosition, number: int, cue: Cue) -> list[AnySkirmisher] | None:
    """The figures, if any, by which an open event's condition holds. None if it does not.

    `takes` and `does` are not found here, as they happen by an action.
    """
    objective, turn = position.objective, position.turn
    event, times = objective.script.events[number], objective.times(number)
    when, wanted = event.when, event.when.count or 1
    # A state of things would otherwise hold again at once, and for ever.
    fresh = not times or times[-1].turn < turn or event.leaves
    match when.kind:
        case "turn" if cue is Cue.TURN_BEGINS and when.turn:
            return [] if turn == when.turn or (event.every and turn > when.turn) else None
        case "after" if when.wait is None:
            causes = objective.times(objective.script.number_of(when.after))
            return [] if len(times) < len(causes) else None
        case "after" if cue is Cue.TURN_BEGINS and when.wait:
            since = times or objective.times(objective.script.number_of(when.after))[:1]
            return [] if turn >= since[-1].turn + when.wait else None
        case "reaches" if fresh and len(present := there(position, when)) >= wanted:
            return present
        case "holds" if cue is Cue.TURN_ENDS:
            return _holders(position, when)
        case "brings" if fresh or objective.script.thing(when.brings).count > 1:
            lots = brought(position, when)
            done = len(times) * wanted if objective.script.thing(when.brings).count > 1 else 0
            if len(lots) >= done + wanted:
                return [position.fighter(str(lots[done + wanted - 1].carrier))]
        case "down":
            out, needed = losses(position, when)
            return [] if needed and out >= (len(times) + 1) * needed else None
        case "fires" if fresh and turn:
            shooters = [f for f in all_of(position, when.fires) if f.fired_in == turn]
            return [f for f in shooters if f.standing][:1] or None
    return None


def there(position: AnySkirmishPosition, when: When) -> list[AnySkirmisher]:
    """The standing figures that a condition is about, and that are at its place."""
    figures = (figure for figure in all_of(position, when.by) if figure.standing)
    return [figure for figure in figures if is_there(position, figure, when.place)]


def brought(position: AnySkirmishPosition, when: When) -> list[Lot]:
    """The things that are at a condition's place by the right hands, in the order of arrival."""
    return [
        lot
        for lot in position.objective.lots
        if lot.name == when.brings
        and lot.carrier
        and is_one_of(position, carrier := position.fighter(lot.carrier), when.by)
        and (lot.brought_to == when.to if lot.brought_to else is_there(position, carrier, when.to))
    ]


def losses(position: AnySkirmishPosition, when: When) -> tuple[int, int]:
    """How many of those in `down` are out of the fight, and how many must be."""
    figures = [figure for figure in all_of(position, when.down) if not figure.status.excused]
    to_come = sum(e.count for e in position.cast_to_come() if when.down in (e.name, e.side))
    out = sum(
        position.seats[f.seat].withdrawn if f.status is Status.CAPTIVE else not f.standing
        for f in figures
    )
    return out, when.count or len(figures) + to_come


def _holders(position: AnySkirmishPosition, when: When) -> list[AnySkirmisher] | None:
    present = [f for f in position.standing() if is_there(position, f, when.holds)]
    sides = {position.side_of(figure) for figure in present if figure.seat != NOBODY}
    return (there(position, when) or None) if len(sides) == 1 else None
