"""The two tests of Pluck: for an isolated henchman, and for a posse that has lost too many."""

from collections.abc import Iterator

from rules.books.legends_acw.battlefield.battlefield import Straggler
from rules.books.legends_acw.events import Purpose, Routed
from rules.books.legends_acw.position import Activation, Stage, Unit
from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.dice import Modifier, Throw, total_of
from rules.engine.position import Ending, Status
from rules.engine.questions import MORE, Answer, Option
from rules.figures import Role
from rules.skirmish.actions import FigureAction
from rules.tables import RuleTables


def try_the_isolated(table: LegendsTable, activation: Activation) -> None:
    field, henchmen = table.battlefield, _untested(table, activation)
    if not henchmen or _taken_as_linked(table, activation):
        return
    for figure in henchmen:
        figure.tested = True
    runners = [s.figure for s in field.stragglers(henchmen) if not _stands_fast(table, s)]
    for figure in runners:
        # One full move, whatever an earlier shot or a load of loot would allow.
        figure.move_limit = 1
    for figure in field.flee(runners) if runners else ():
        table.put_out(figure, Status.FLED)
    for figure in runners:
        figure.halted = figure.panicked = True


def report_isolation(table: LegendsTable, activation: Activation) -> Iterator[FigureAction]:
    """The way for a player to call for the tests that Faro has passed over at an own table."""

    def report(_: Answer) -> None:
        table.position.units[activation.unit].formed = False
        activation.stage = Stage.NERVE

    unmoved = activation.stage is Stage.MOVE and not activation.begun
    if unmoved and _taken_as_linked(table, activation) and _untested(table, activation):
        detail = "Test henchmen who are out of every hero's reach"
        yield FigureAction(Option("isolated", "Somebody is isolated", detail, MORE), 0, report)


def _untested(table: LegendsTable, activation: Activation) -> list[Trooper]:
    """The henchmen who would have to test now if they were isolated."""
    position, field = table.position, table.battlefield
    if len(position.units[activation.unit].founders) == 1:
        return []
    return [
        figure
        for figure in position.present(activation.members)
        if not (figure.is_hero or figure.tested or figure.halted or field.foes(figure))
    ]


def _taken_as_linked(table: LegendsTable, activation: Activation) -> bool:
    """Whether the players are spared the question. A map is always measured."""
    unit = table.position.units[activation.unit]
    led = any(figure.is_hero for figure in table.position.present(unit.members))
    return led and unit.formed and not table.battlefield.measures


def _stands_fast(table: LegendsTable, straggler: Straggler) -> bool:
    figure, tables = straggler.figure, table.tables
    near = tables.modifiers("isolation", {"friends": straggler.friends, "enemy": straggler.enemy})
    modifiers = _own_pluck(tables, figure) + _colours(tables, straggler.flag) + near
    throw = Throw(dice=table.roll(f"{figure.name} {Purpose.ISOLATED}", 2), modifiers=modifiers)
    return table.check(figure, Purpose.ISOLATED, tables.number("pluck.need"), throw)


def try_the_mauled(table: LegendsTable) -> None:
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
    lost, borne = len(unit.founders) - len(left), unit.losses_borne
    unit.losses_borne = lost
    if not left or lost <= borne or 100 * lost <= tables.number("rout.losses") * len(unit.founders):
        return True
    leader, need = left[0], tables.number("pluck.need")
    dice, modifiers = table.roll(f"{leader.name} {Purpose.ROUT}", 2), _own_pluck(tables, leader)

    def in_doubt() -> bool:
        """Players are not asked to measure for a test that is passed already."""
        return table.battlefield.measures or sum(dice) + total_of(modifiers) < need

    if not leader.is_hero and in_doubt() and (hero := table.battlefield.mentor(leader)):
        lent = Modifier(name=f"{hero.name}'s Pluck", value=total_of(_own_pluck(tables, hero)))
        modifiers = max(modifiers, (lent,), key=total_of)
    if in_doubt():
        modifiers += _colours(tables, table.battlefield.flag_over(leader))
    return table.check(leader, Purpose.ROUT, need, Throw(dice=dice, modifiers=modifiers))


def _own_pluck(tables: RuleTables, figure: Trooper) -> tuple[Modifier, ...]:
    nerves = {"bad-nerves": Injury.BAD_NERVES in figure.figure.injuries}
    pluck = Modifier(name="Pluck", value=figure.profile(tables).pluck)
    return (pluck, *tables.modifiers("lasting-injuries", nerves))


def _colours(tables: RuleTables, flag: Role | None) -> tuple[Modifier, ...]:
    return tables.modifiers("flags", {flag: 1} if flag else {})
