"""The Wrap Test, by which a side that has lost half its figures may lose the fight."""

import math

from rules.books.magnificent_seven.events import TO_FIGHT_ON, WrapCalled, WrapFaced
from rules.books.magnificent_seven.position import Character, SevenPosition
from rules.books.magnificent_seven.table import SevenTable
from rules.dice import total_of
from rules.figures import Role
from rules.gunfight.bravery import own_modifiers, steel
from rules.gunfight.fighter import Temper


def wrap_up(table: SevenTable) -> None:
    """Make any Wrap Tests, and end the turn."""
    position = table.position
    if tested := [
        side for side in position.sides_on_the_table() if _beyond_half(position, side) >= 0
    ]:
        table.tell(WrapCalled())
    broken = [side for side in tested if not _fights_on(table, side)]
    if broken:
        table.lose_nerve(broken)
    if not (position.result or position.is_one_sided):
        table.end_turn()


def _beyond_half(position: SevenPosition, side: int) -> int:
    losses, size = position.toll(side)
    return losses - math.ceil(size / 2)


def _fights_on(table: SevenTable, side: int) -> bool:
    def authority(figure: Character) -> tuple[bool, bool, int]:
        bravery = total_of(own_modifiers(table, figure))
        return Role.LEADER in figure.figure.roles, figure.temper is Temper.DAUNTLESS, bravery

    position, tables = table.position, table.tables
    losses, size = position.toll(side)
    table.tell(WrapFaced(side=side, losses=losses, size=size))
    leader = max((figure for figure in position.cast(side) if figure.standing), key=authority)
    penalty = tables.modifiers("wrap", {"losses": _beyond_half(position, side)})
    return steel(table, leader, TO_FIGHT_ON, tables.number("wrap.need"), penalty)
