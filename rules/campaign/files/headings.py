"""Which column a heading stands for."""

import re
from collections.abc import Mapping

from rules.campaign.files.cells import squash
from rules.campaign.files.columns import COLUMNS

ID = "id"
"""The figure's key. It says which figure a row is, and is not a detail that anybody can set."""
EQUIPMENT = "equipment"
"""Weapons, a horse and dynamite in one list. It is read, and never written."""
LISTS = (EQUIPMENT, *(key for key, column in COLUMNS.items() if column.several))
"""A sheet may spread each of these over several columns."""

_LONGEST_HEADING = 60
_SYNONYMS = {
    "name": ("names", "figure name", "character name"),
    "class": ("grade",),
    "role": ("roles",),
    "weapons": ("weapon", "gun", "guns", "arms", "armament", "sidearm", "melee", "ranged"),
    "traits": ("trait",),
    "injuries": ("injury", "lasting injuries"),
    "points": ("tombstone points",),
    EQUIPMENT: ("kit", "gear", "wargear", "item", "items", "loadout", "weapons & equipment"),
}
_KEYS = {
    squash(heading): key
    for key in (*COLUMNS, ID, EQUIPMENT)
    for heading in (key, *_SYNONYMS.get(key, ()))
}
_ONE_OF_SEVERAL = re.compile(
    r"^(?:main|primary|secondary|first|second|third|other|melee|ranged|\d(?:st|nd|rd|th))|\d$"
)
_FIGURES = ("fighter", "character", "hero", "member", "figure", "unit", "model")
_STAND_INS = (
    *(f"{word}name" for word in (*_FIGURES, "full")),
    *(word + plural for word in _FIGURES for plural in ("", "s")),
)
"""Headings for the names where no column is headed `name`, the likeliest first."""


def column_headed(heading: str) -> str | None:
    """A key in COLUMNS, or ID or EQUIPMENT, whatever the heading's case and punctuation."""
    return _key_for(_squashed(heading))


def columns_headed(headings: Mapping[int, str]) -> dict[int, str]:
    """The keys of those that Faro reads, by their places in a row."""
    squashed = {place: _squashed(heading) for place, heading in headings.items()}
    columns = {place: key for place, word in squashed.items() if (key := _key_for(word))}
    stand_ins = [place for place, word in squashed.items() if word in _STAND_INS]
    if stand_ins and "name" not in columns.values():
        columns[min(stand_ins, key=lambda place: _STAND_INS.index(squashed[place]))] = "name"
    return columns


def _squashed(heading: str) -> str:
    return squash(heading) if len(heading.strip()) <= _LONGEST_HEADING else ""


def _key_for(word: str) -> str | None:
    if key := _KEYS.get(word):
        return key
    key = _KEYS.get(_ONE_OF_SEVERAL.sub("", word))
    return key if key in LISTS else None
