"""The columns of a posse's sheet: how each is headed, written and read."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from rules.campaign.roster import Member
from rules.content import cells, vocabulary
from rules.content.catalogue import CATALOGUE, Catalogue
from rules.content.vocabulary import GRADES, INJURIES, ROLES, SKILLS, TRAITS, Vocabulary
from rules.figures import (
    LARGEST_COUNT,
    MOST_DYNAMITE,
    MOST_PROFICIENCY,
    PROFICIENCIES,
    Figure,
    read_notes,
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
        cells.check_length(typed)
        copy = member.working_copy()
        self.set(copy, self.read(typed))
        return copy


def _list(field: str, known: Vocabulary[Any], read: Callable[[str], object]) -> Column:
    return Column(field, known.write, read, known.words, several=True)


def _number(field: str, most: int = LARGEST_COUNT) -> Column:
    words = tuple(map(str, range(most + 1))) if most < LARGEST_COUNT else ()
    return Column(field, str, partial(cells.read_number, most=most), words, most=most)


def _yes_or_no(field: str) -> Column:
    return Column(field, lambda _: "yes", cells.read_yes_or_no, ("yes", "no"))


def _weapons(catalogue: Catalogue) -> Column:
    read = partial(vocabulary.read_weapons, catalogue=catalogue)
    return _list("weapons", vocabulary.weapon_words(catalogue), read)


COLUMNS: dict[str, Column] = {
    "name": Column("name", str, cells.read_figure_name),
    "class": Column("grade", GRADES.titles.__getitem__, vocabulary.read_class, GRADES.words),
    "role": _list("roles", ROLES, vocabulary.read_roles),
    "weapons": _weapons(CATALOGUE),
    **{proficiency: _number(proficiency, MOST_PROFICIENCY) for proficiency in PROFICIENCIES},
    "traits": _list("traits", TRAITS, TRAITS.read_once_each),
    "skills": _list("skills", SKILLS, SKILLS.read_once_each),
    "horse": _yes_or_no("horse"),
    "dynamite": _number("dynamite", MOST_DYNAMITE),
    "injuries": _list("injuries", INJURIES, INJURIES.read_once_each),
    **{count: _number(count) for count in ("points", "bounty", "fights")},
    "laid-up": _yes_or_no("laid_up"),
    "notes": Column("notes", str, read_notes),
}
"""As they are outside any campaign."""


def columns_for(catalogue: Catalogue) -> dict[str, Column]:
    """The columns in a campaign, which may have weapons of its own."""
    return COLUMNS | {"weapons": _weapons(catalogue)}


DETAILS: dict[str, Detail] = {
    **COLUMNS,
    "victims": Detail("victims", lambda mentions: str(len(mentions))),
    "felled-by": Detail("felled_by", lambda mentions: str(len(mentions))),
    "advances": Detail("advances", GRADES.write),
    "at-home": _yes_or_no("at_home"),
}
"""The columns, and what only JSON holds."""

ID = "id"
"""The figure's key. It says which figure a row is, and is not a detail that anybody can set."""
EQUIPMENT = "equipment"
"""Weapons, a horse and dynamite in one list. It is read, and never written."""
LISTS = (EQUIPMENT, *(key for key, column in COLUMNS.items() if column.several))
"""A sheet may spread each of these over several columns."""

LONGEST_HEADING = 60
_SYNONYMS = {
    "name": ("names", "figure name", "character name"),
    "class": ("grade",),
    "role": ("roles",),
    "weapons": ("weapon", "gun", "guns", "arms", "armament", "sidearm", "melee", "ranged"),
    "traits": ("trait",),
    "skills": ("skill",),
    "injuries": ("injury", "lasting injuries"),
    "points": ("tombstone points",),
    EQUIPMENT: ("kit", "gear", "wargear", "item", "items", "loadout", "weapons & equipment"),
}
_HEADINGS = {
    cells.squash(heading): key
    for key in (*COLUMNS, ID, EQUIPMENT)
    for heading in (key, *_SYNONYMS.get(key, ()))
}
_ONE_OF_SEVERAL = re.compile(
    r"^(?:main|primary|secondary|first|second|third|other|melee|ranged|\d(?:st|nd|rd|th))|\d$"
)


def column_headed(heading: str) -> str | None:
    """A key in COLUMNS, or ID or EQUIPMENT, whatever the heading's case and punctuation."""
    word = cells.squash(heading) if len(heading.strip()) <= LONGEST_HEADING else ""
    if word in _HEADINGS:
        return _HEADINGS[word]
    key = _HEADINGS.get(_ONE_OF_SEVERAL.sub("", word))
    return key if key in LISTS else None
