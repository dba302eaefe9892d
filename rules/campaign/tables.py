"""The campaign's numbers, and the names that it gives to figures who have none."""

import itertools
from collections.abc import Iterable

from rules.names import fold
from rules.tables import RuleTables, read_toml

TABLES = RuleTables.load("rules.campaign")

_NAMES = read_toml("rules.campaign", "names.toml")


def fresh_name(number: int, taken: Iterable[str]) -> str:
    """A name that nobody has, with a number after it once every pairing is taken."""
    used = set(map(fold, taken))
    first, last = _NAMES["first"], _NAMES["last"]
    # The lists are of coprime lengths, so every pairing comes up.
    names = (
        f"{first[place % len(first)]} {last[place % len(last)]}{suffix}"
        for suffix in itertools.chain([""], (f" {lap}" for lap in itertools.count(2)))
        for place in range(number, number + len(first) * len(last))
    )
    return next(name for name in names if fold(name) not in used)
