"""Putting figures under counters."""

from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.events import CountersDealt, CountersLaid
from rules.books.fire_and_steel.table import FireAndSteelTable


def lay_counters(table: FireAndSteelTable) -> None:
    face_to_face = table.scenario.duel or table.scenario.peace
    if face_to_face or not table.tables.number("spotting.hiding"):
        return
    for seat in table.position.seats:
        hiders = [
            f for f in table.position.standing(seat.number) if not (f.horse or f.burden or f.cast)
        ]
        _shuffle(table, seat.number, [figure for figure in hiders if not figure.colours])
        for figure in hiders:
            figure.hidden = True
        if hiders:
            table.tell(CountersDealt(seat=seat.number))
    if any(figure.hidden for figure in table.position.fighters):
        table.tell(CountersLaid(on_map=table.on_map))


def _shuffle(table: FireAndSteelTable, seat: int, counters: list[Combatant]) -> None:
    """Deal figures at random to counters, whose ids and squares follow the roster's order."""
    if len(counters) > 1:
        beneath = [(counter.figure, counter.arms, counter.dynamite) for counter in counters]
        shuffled = table.shuffle(f"the figures under seat {seat}'s counters", beneath)
        for counter, dealt in zip(counters, shuffled, strict=True):
            counter.figure, counter.arms, counter.dynamite = dealt
