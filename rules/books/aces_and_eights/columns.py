"""Modifiers from the tables whose rows give both a cost in Counts and an accuracy."""

from collections import Counter
from collections.abc import Iterable

from rules.dice import Modifier
from rules.tables import RuleTables

Modifiers = tuple[Modifier, ...]


def column(tables: RuleTables, topic: str, keys: Iterable[str], place: int) -> Modifiers:
    """One column of some rows, each taken as often as it is named. Zeros are left out."""
    rows = ((tables.entries[f"{topic}.{key}"], times) for key, times in Counter(keys).items())
    return tuple(
        Modifier(name=row.name, value=row.values[place] * times)
        for row, times in rows
        if row.values[place]
    )
