"""The columns of a posse's sheet: how each is written, and how it is read back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from rules.campaign.files.cells import check_length, is_nothing, read_figure_name, read_yes_or_no
from rules.campaign.files.faults import bad_value
from rules.campaign.files.kit import itemise, read_items
from rules.campaign.files.numbers import read_number
from rules.campaign.files.vocabulary import GRADES, INJURIES, ROLES, TRAITS, WEAPONS, Id, Vocabulary
from rules.campaign.roster import Member, read_roles
from rules.errors import InvalidInputError
from rules.figures import (
    LARGEST_COUNT,
    MOST_DYNAMITE,
    MOST_PROFICIENCY,
    MOST_WEAPONS,
    PROFICIENCIES,
    RIVAL_ROLES,
    Figure,
    Grade,
    Role,
)


@dataclass(frozen=True)
class Detail:
    """One thing that a posse file says about a figure."""

    field: str
    """The field of the figure, or else of the member, that it shows."""
    write: Callable[[Any], str]

    def value(self, member: Member) -> object:
        return getattr(member.figure if self.field in Figure.model_fields else member, self.field)

    def text(self, member: Member) -> str:
        """The cell as people would write it, which is empty for none, no and 0."""
        return self.write(value) if (value := self.value(member)) else ""

    def set(self, member: Member, value: object) -> None:
        if self.field in Figure.model_fields:
            member.figure = member.figure.but(**{self.field: value})
        else:
            setattr(member, self.field, value)


@dataclass(frozen=True)
class Column(Detail):
    """A detail that fits in a cell, and so can be typed."""

    read: Callable[[str], object]
    words: tuple[str, ...] = ()
    """What may be typed in it, where that can be listed."""
    several: bool = False
    """Whether a cell holds a list."""
    most: int | None = None
    """The largest number, if a cell holds a number."""

    def amended(self, member: Member, typed: str) -> Member:
        """A copy with this cell changed. Raises InvalidInputError, with the nearest value."""
        check_length(typed)
        copy = member.working_copy()
        self.set(copy, self.read(typed))
        return copy


def _read_class(typed: str) -> Grade:
    return Grade.GREENHORN if is_nothing(typed) else GRADES.read(typed)


def _read_roles(typed: str) -> tuple[Role, ...]:
    roles = ROLES.read_list(typed)
    try:
        return read_roles(roles)
    except InvalidInputError:
        held = [[role for role in rivals if role in roles] for rivals in RIVAL_ROLES]
        clash = next(" and ".join(ROLES.titles[role] for role in h) for h in held if len(h) > 1)
        kept = set(roles).difference(*(rivals[1:] for rivals in held))
        fault = f"has {clash}, and a figure can have only one of those"
        raise bad_value(typed, fault, ROLES.write(read_roles(kept))) from None


def _read_weapons(typed: str) -> tuple[str, ...]:
    weapons = tuple(read_items(itemise(typed), WEAPONS))
    if len(weapons) > MOST_WEAPONS:
        carried = WEAPONS.write(weapons[:MOST_WEAPONS])
        raise bad_value(typed, f"is more than {MOST_WEAPONS} weapons", carried)
    return weapons


def _read_once_each(vocabulary: Vocabulary[Id], typed: str) -> tuple[Id, ...]:
    things = vocabulary.read_list(typed)
    if len(distinct := dict.fromkeys(things)) < len(things):
        raise bad_value(typed, f"repeats {vocabulary.noun}", vocabulary.write(distinct))
    return things


def _list(field: str, vocabulary: Vocabulary[Id], read: Callable[[str], tuple[Id, ...]]) -> Column:
    return Column(field, vocabulary.write, read, vocabulary.words, several=True)


def _number(field: str, most: int) -> Column:
    words = tuple(map(str, range(most + 1)))
    return Column(field, str, partial(read_number, most=most), words, most=most)


def _count(field: str) -> Column:
    return Column(field, str, partial(read_number, most=LARGEST_COUNT), most=LARGEST_COUNT)


def _yes_or_no(field: str) -> Column:
    return Column(field, lambda _: "yes", read_yes_or_no, ("yes", "no"))


COLUMNS: dict[str, Column] = {
    "name": Column("name", str, read_figure_name),
    "class": Column("grade", GRADES.titles.__getitem__, _read_class, GRADES.words),
    "role": _list("roles", ROLES, _read_roles),
    "weapons": _list("weapons", WEAPONS, _read_weapons),
    **{proficiency: _number(proficiency, MOST_PROFICIENCY) for proficiency in PROFICIENCIES},
    "traits": _list("traits", TRAITS, partial(_read_once_each, TRAITS)),
    "horse": _yes_or_no("horse"),
    "dynamite": _number("dynamite", MOST_DYNAMITE),
    "injuries": _list("injuries", INJURIES, partial(_read_once_each, INJURIES)),
    "points": _count("points"),
    "bounty": _count("bounty"),
    "fights": _count("fights"),
    "laid-up": _yes_or_no("laid_up"),
}
JSON_ONLY: dict[str, Detail] = {
    "victims": Detail("victims", lambda mentions: str(len(mentions))),
    "felled-by": Detail("felled_by", lambda mentions: str(len(mentions))),
    "advances": Detail("advances", GRADES.write),
    "at-home": _yes_or_no("at_home"),
}
DETAILS: dict[str, Detail] = {**COLUMNS, **JSON_ONLY}
