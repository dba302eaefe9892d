"""The Pluck test of a posse that has lost too many."""

from rules.books.legends_acw.events import Purpose, Routed
from rules.books.legends_acw.flags import flag_bonus, flag_over
from rules.books.legends_acw.pluck import hero_in_reach
from rules.books.legends_acw.position import Unit
from rules.books.legends_acw.table import LegendsTable
from rules.dice import Modifier, Throw, total_of
from rules.engine.position import Ending, Status


def check_for_routs(table: LegendsTable) -> None:
    """Every posse tests before any runs, so that no seat gains by its place."""
    position = table.position
    broken = [unit for unit in position.units if not _holds(table, unit)]
    for unit in broken:
        table.tell(Routed(posse=unit.name))
        for figure in position.present(unit.founders):
            table.put_out(figure, Status.FLED)
    if not position.sides_in_play():
        table.finish(Ending.ALL_BROKE)


def _holds(table: LegendsTable, unit: Unit) -> bool:
    tables, left = table.tables, table.position.present(unit.founders)
    unit.founders = [k for k in unit.founders if not table.position.fighter(k).status.excused]
    lost, borne = len(unit.founders) - len(left), unit.losses_borne
    unit.losses_borne = lost
    if not left or lost <= borne or 100 * lost <= tables.number("rout.losses") * len(unit.founders):
        return True
    leader, need = left[0], tables.number("pluck.need")
    dice, modifiers = table.roll(f"{leader.name} {Purpose.ROUT}", 2), leader.own_pluck(tables)

    def in_doubt() -> bool:
        """Players are not asked to measure for a test that is passed already."""
        return table.on_a_map or sum(dice) + total_of(modifiers) < need

    if not leader.is_hero and in_doubt() and (hero := hero_in_reach(table, leader)):
        lent = Modifier(name=f"{hero.name}'s Pluck", value=total_of(hero.own_pluck(tables)))
        modifiers = max(modifiers, (lent,), key=total_of)
    if in_doubt():
        modifiers += flag_bonus(tables, flag_over(table, leader))
    return table.check(leader, Purpose.ROUT, need, Throw(dice=dice, modifiers=modifiers))
