"""Who can hearten a figure: the flags and the heroes, and from how far."""

from dataclasses import dataclass

from rules.books.legends_acw.position import LegendsPosition
from rules.books.legends_acw.profiles import Rank
from rules.books.legends_acw.trooper import Trooper
from rules.figures import Role
from rules.tables import RuleTables

FLAGS = (Role.NATIONAL_FLAG, Role.UNIT_FLAG)


@dataclass(frozen=True, slots=True)
class Flag:
    role: Role
    bearers: list[Trooper]
    reach: int


def flags_for(position: LegendsPosition, tables: RuleTables, figure: Trooper) -> list[Flag]:
    """The kinds of flag that would serve a figure if they were near enough, the best first."""
    friends = [figure, *position.friends(figure)]
    served = {
        Role.NATIONAL_FLAG: (friends, "flags.national-reach"),
        Role.UNIT_FLAG: (list(filter(figure.rides_with, friends)), "flags.unit-reach"),
    }
    flags = [
        Flag(role, bearers, tables.number(reach))
        for role, (among, reach) in served.items()
        if (bearers := [other for other in among if role in other.figure.roles])
    ]
    return sorted(flags, key=lambda flag: -tables.number(f"flags.{flag.role}"))


def flags_flying(position: LegendsPosition, figure: Trooper) -> list[Trooper]:
    """The friends who carry a flag of any kind."""
    return [f for f in position.friends(figure) if any(role in f.figure.roles for role in FLAGS)]


def heroes_for(position: LegendsPosition, figure: Trooper) -> list[Trooper]:
    return [friend for friend in position.friends(figure) if friend.is_hero]


def precedence(figure: Trooper, hero: Trooper) -> tuple[int, bool]:
    """Sorts heroes into the order in which a henchman must look to them, distance apart."""
    return -hero.rank, not hero.rides_with(figure)


def voice(tables: RuleTables, hero: Trooper) -> int:
    """How far a hero's Pluck reaches."""
    return tables.number("pluck.major" if hero.rank is Rank.MAJOR else "pluck.officer")
