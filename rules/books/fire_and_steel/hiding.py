"""Putting figures under counters."""

from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.events import CountersDealt, CountersLaid
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.content.catalogue import SkillId
from rules.ground.placement import Placement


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
        table.tell(CountersLaid(on_map=table.on_a_map))


def _shuffle(table: FireAndSteelTable, seat: int, counters: list[Combatant]) -> None:
    """Deal figures at random to counters, whose ids and squares follow the roster's order."""
    if len(counters) > 1:
        ahead = _scouts(counters)
        beneath = [(counter.figure, counter.arms, counter.dynamite) for counter in counters]
        shuffled = table.shuffle(f"the figures under seat {seat}'s counters", beneath)
        for counter, dealt in zip(counters, shuffled, strict=True):
            counter.figure, counter.arms, counter.dynamite = dealt
        if isinstance(placed := table.position.ground, Placement):
            _keep_ahead(placed, ahead, _scouts(counters))


def _scouts(counters: list[Combatant]) -> list[str]:
    return [counter.id for counter in counters if counter.figure.has(SkillId.SCOUT)]


def _keep_ahead(placed: Placement, ahead: list[str], scouts: list[str]) -> None:
    """The counters that Scouts were dealt to change places with those that stand ahead."""
    stands = placed.stands
    coming = [key for key in scouts if key not in ahead]
    going = [key for key in ahead if key not in scouts]
    for one, other in zip(coming, going, strict=True):
        stands[one], stands[other] = stands[other], stands[one]
