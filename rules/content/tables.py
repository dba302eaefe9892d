"""The campaign's numbers, and the names that it gives to figures who have none."""

import itertools
from collections.abc import Iterable

from rules.content.catalogue import CATALOGUE
from rules.names import fold
from rules.tables import Entry, Mark, RuleTables, read_toml


def _load() -> RuleTables:
    """The tables, with each weapon's price from the catalogue, so that it can be overridden."""
    topics = RuleTables.load("rules.content").topics
    prices = {
        key: Entry(mark=Mark.HOUSE, name=weapon.name, value=weapon.price)
        for key, weapon in CATALOGUE.weapons.items()
    }
    kit = topics["kit"].model_copy(update={"numbers": prices | topics["kit"].numbers})
    return RuleTables(topics | {"kit": kit})


TABLES = _load()

_NAMES = read_toml("rules.content", "names.toml")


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
