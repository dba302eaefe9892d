"""The campaign's numbers, and the names that it gives to figures who have none."""

from collections.abc import Iterable

from rules.names import fold
from rules.tables import Tables, read_toml

TABLES = Tables.load("rules.campaign")

_NAMES = read_toml("rules.campaign", "names.toml")


def fresh_name(number: int, taken: Iterable[str]) -> str:
    """A name that nobody has. The lists are of coprime lengths, so every pairing comes up."""
    used = set(map(fold, taken))
    first, last = _NAMES["first"], _NAMES["last"]
    while fold(name := f"{first[number % len(first)]} {last[number % len(last)]}") in used:
        number += 1
    return name
