"""The sequence of a turn: the shuffle, the Move phase, spotting and the Combat phase."""

from rules.books.fire_and_steel import combat_phase, morale, move_phase, spotting
from rules.books.fire_and_steel.events import MovesEnded
from rules.books.fire_and_steel.hiding import lay_counters
from rules.books.fire_and_steel.position import Phase
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.engine.position import NOBODY


def step(table: FireAndSteelTable) -> None:
    position = table.position
    broken = [side for side in position.sides_on_the_table() if morale.is_broken(position, side)]
    if broken:
        table.lose_nerve(broken)
    else:
        _PHASES[position.phase](table)


def _hide(table: FireAndSteelTable) -> None:
    lay_counters(table)
    table.position.phase = Phase.SHUFFLE


def _shuffle(table: FireAndSteelTable) -> None:
    position = table.position
    if not table.begin_turn():
        return
    for figure in position.fighters:
        figure.begin_turn()
    position.to_move = table.shuffle(
        "the move order", [f.id for f in position.standing() if f.seat != NOBODY]
    )
    position.phase = Phase.MOVE


def _move(table: FireAndSteelTable) -> None:
    position = table.position
    if position.mover:
        move_phase.play_mover(table, position.fighter(position.mover))
    elif position.to_move:
        move_phase.call_mover(table, position.fighter(position.to_move.pop(0)))
    else:
        table.tell(MovesEnded())
        position.phase = Phase.SPOTTING
        if table.on_a_map:
            spotting.search_the_map(table)
        else:
            position.lookouts = position.sides_on_the_table()


def _spot(table: FireAndSteelTable) -> None:
    position = table.position
    if not position.lookouts:
        position.phase = Phase.COMBAT
        combat_phase.roll_initiative(table)
    elif not spotting.search_the_table(table, position.lookouts[0]):
        position.lookouts.pop(0)


def _combat(table: FireAndSteelTable) -> None:
    position = table.position
    if position.ranks:
        combat_phase.play_rank(table, position.ranks[0])
    else:
        position.phase = Phase.SHUFFLE
        table.end_turn()


_PHASES = {
    Phase.HIDING: _hide,
    Phase.SHUFFLE: _shuffle,
    Phase.MOVE: _move,
    Phase.SPOTTING: _spot,
    Phase.COMBAT: _combat,
}
