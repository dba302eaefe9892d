"""Brings a scenario's own figures on."""

from collections.abc import Sequence

from rules.engine.position import NOBODY, Status
from rules.figures import Figure
from rules.ground.placement import Placement
from rules.skirmish.arrivals import MOST_ARRIVALS, bring_on, enlisted
from rules.skirmish.fighter import AnySkirmisher
from rules.skirmish.position import AnySkirmishPosition
from rules.skirmish.scenarios.deployment import start_of
from rules.skirmish.scenarios.events import Entered
from rules.skirmish.scenarios.places import place_words
from rules.skirmish.scenarios.scenario_table import ScenarioTable
from rules.skirmish.scenarios.schema import Cast
from rules.skirmish.scenarios.whereabouts import place_on
from rules.tables import RuleTables

FAROS_BAND = 99
"""The `band` of the figures that Faro plays, which keeps them apart from a player's posse."""


def seat_for(position: AnySkirmishPosition, entry: Cast) -> int | None:
    """The seat that an entry's figures belong to, or None if their side takes no part."""
    if not entry.side:
        return NOBODY
    side = position.objective.sides.get(entry.side)
    team = [s for s in position.seats if s.side == side and (s.expecting or not s.withdrawn)]
    return min(team, key=lambda seat: seat.withdrawn).number if team else None


def add_cast(
    position: AnySkirmishPosition,
    tables: RuleTables,
    entry: Cast,
    played_by: tuple[int, Figure] | None = None,
) -> list[AnySkirmisher]:
    """Put an entry's figures into a position, as far as there is room for them.

    `played_by` is a seat, with a figure of its own that takes the part.
    """
    if (seat := seat_for(position, entry)) is None:
        return []
    side = position.objective.sides.get(entry.side)
    against = sum(1 + len(s.allies) for s in position.seats if s.side != side and not s.guest)
    room = MOST_ARRIVALS - sum(bool(fighter.cast) for fighter in position.fighters)
    count = min(entry.count * (against if entry.per_posse else 1), room)
    figure = entry.figure.but(band=FAROS_BAND) if entry.acts else entry.figure
    seat, figure = played_by or (seat, figure)
    fighters = enlisted(position, tables, seat, [figure] * count)
    for fighter in fighters:
        fighter.cast, fighter.acts = entry.name, entry.acts
        fighter.status = Status.CAPTIVE if entry.held else Status.STANDING
    return stand_at(position, tables, fighters, entry.at)


def stand_at(
    position: AnySkirmishPosition, tables: RuleTables, fighters: list[AnySkirmisher], place: str
) -> list[AnySkirmisher]:
    """Add fighters of one seat at a place, or with none, where their side starts."""
    ground = position.ground
    if not isinstance(ground, Placement):
        ground.places |= {fighter.id: [place] for fighter in fighters}
        return bring_on(position, fighters, None)
    if place or not fighters:
        return bring_on(position, fighters, place_on(position, ground, place or "middle").middle)
    return bring_on(position, fighters, start_of(position, tables, position.side_of(fighters[0])))


def enter(table: ScenarioTable, entry: Cast) -> None:
    position = table.position
    place = entry.at or position.objective.script.start_named(entry.side)
    announce(table, add_cast(position, table.tables, entry), place)


def announce(
    table: ScenarioTable, fighters: Sequence[AnySkirmisher], place: str, by_ruling: bool = False
) -> None:
    """Tell the rulebook and the table of figures that have just been added for one seat."""
    if not fighters:
        return
    position, first = table.position, fighters[0]
    if first.seat != NOBODY:
        position.seats[first.seat].withdrawn = False
        for other in position.team(position.side_of(first)):
            other.written_off = not other.takes_up_room
    table.welcome(fighters)
    ground = position.ground
    where = ground.field.describe(ground.node(first)) if isinstance(ground, Placement) else ""
    table.tell(
        Entered(
            figures=tuple(fighter.id for fighter in fighters),
            place=where or (place and place_words(place)),
            late=first.standing and first.seat != NOBODY and not position.is_due(first),
            by_ruling=by_ruling,
        )
    )
