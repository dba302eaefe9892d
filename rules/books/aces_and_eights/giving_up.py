"""A side that has lost half its figures may give up."""

from rules.books.aces_and_eights.events import HOLD_OUT
from rules.books.aces_and_eights.position import CountPosition
from rules.books.aces_and_eights.table import CountTable
from rules.engine.events import Withdrawal
from rules.figures import Role
from rules.gunfight.bravery import steel


def wavering_side(position: CountPosition) -> int | None:
    """A side that owes a Bravery roll, if any does."""
    for side in position.sides_on_the_table():
        out, mustered = position.toll(side)
        if 2 * out >= mustered and out > position.losses_tested.get(side, 0):
            return side
    return None


def roll_bravery(table: CountTable, side: int) -> None:
    """Roll Bravery for a side's leader. If he fails, the side gives up."""
    position = table.position
    position.losses_tested[side], _ = position.toll(side)
    leader = max(
        (figure for figure in position.standing() if position.side_of(figure) == side),
        key=lambda figure: (Role.LEADER in figure.figure.roles, figure.figure.grade.level),
    )
    if not steel(table, leader, HOLD_OUT, table.tables.number("giving-up.need")):
        for seat in position.seats:
            if seat.side == side and not seat.withdrawn:
                table.withdraw(seat.number, Withdrawal.LOST_NERVE)
