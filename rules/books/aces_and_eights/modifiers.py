"""Modifiers from one column of a table, and the Counts that traits add."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from rules.content.catalogue import RollKind
from rules.dice import Modifier
from rules.figures import Figure
from rules.tables import RuleTables

Modifiers = tuple[Modifier, ...]


def column(tables: RuleTables, topic: str, keys: Iterable[str], place: int) -> Modifiers:
    """One column of some rows, each taken as often as it is named. Zeros are left out."""
    return _column(tables, topic, tuple(keys), place)


@lru_cache(maxsize=1024)
def _column(tables: RuleTables, topic: str, keys: tuple[str, ...], place: int) -> Modifiers:
    rows = ((tables.entries[f"{topic}.{key}"], times) for key, times in Counter(keys).items())
    return tuple(
        Modifier(name=row.name, value=row.values[place] * times)
        for row, times in rows
        if row.values[place]
    )


def trait_counts(tables: RuleTables, figure: Figure, roll: RollKind, topic: str) -> Modifiers:
    """The Counts that a figure's traits and injuries add to those of a topic.

    Fewer Counts are better, so a modifier that the catalogue gives to `roll` changes its sign.
    """
    from_catalogue = tables.trait_modifiers(figure, roll, topic)
    return (
        *tables.trait_modifiers(figure, "counts", topic),
        *(Modifier(name=modifier.name, value=-modifier.value) for modifier in from_catalogue),
    )
