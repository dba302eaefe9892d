"""Flags: whom they serve, and from how far."""

from dataclasses import dataclass

from rules.books.legends_acw.table import LegendsTable
from rules.books.legends_acw.trooper import Trooper
from rules.dice import Modifier
from rules.figures import Role
from rules.tables import RuleTables

_FLAGS = (Role.NATIONAL_FLAG, Role.UNIT_FLAG)


@dataclass(frozen=True, slots=True)
class Flag:
    """A kind of flag, with those who carry one and the inches within which it serves."""

    role: Role
    bearers: list[Trooper]
    reach: int


def flags_for(table: LegendsTable, figure: Trooper) -> list[Flag]:
    """The kinds of flag that would serve a figure if they were near enough, the best first."""
    friends = [figure, *table.position.friends(figure)]
    served = {
        Role.NATIONAL_FLAG: (friends, "flags.national-reach"),
        Role.UNIT_FLAG: (list(filter(figure.rides_with, friends)), "flags.unit-reach"),
    }
    flags = [
        Flag(role, bearers, table.tables.number(reach))
        for role, (among, reach) in served.items()
        if (bearers := [other for other in among if role in other.figure.roles])
    ]
    return sorted(flags, key=lambda flag: -table.tables.number(f"flags.{flag.role}"))


def flag_over(table: LegendsTable, figure: Trooper) -> Role | None:
    """The best flag that serves a figure where it stands. At an own table this may ask."""
    for flag in flags_for(table, figure):
        bears_it = flag.role in figure.figure.roles
        if bears_it or table.ground.company(figure, flag.bearers, flag.reach)():
            return flag.role
    return None


def flag_bearers(table: LegendsTable, figure: Trooper) -> list[Trooper]:
    """A figure's friends who carry a flag of any kind."""
    friends = table.position.friends(figure)
    return [friend for friend in friends if any(role in friend.figure.roles for role in _FLAGS)]


def flag_bonus(tables: RuleTables, flag: Role | None) -> tuple[Modifier, ...]:
    """What a flag adds to Pluck."""
    return tables.modifiers("flags", {flag: 1} if flag else {})
