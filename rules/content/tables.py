"""The campaign's numbers, and the names that it gives to figures who have none."""

import itertools
from collections.abc import Iterable, Mapping

from rules.content.catalogue import CATALOGUE, Skill, Weapon
from rules.content.county import library as county
from rules.names import fold
from rules.tables import Entry, Mark, Rule, RuleTables, read_toml


def _load() -> RuleTables:
    """The tables, with the catalogue's prices among them, so that those can be overridden."""
    topics = RuleTables.load("rules.content").topics
    kit, skills = topics["kit"], topics["skill-prices"]
    gains = {
        key: Rule(mark=Mark.HOUSE, name=skill.name, text=f"{skill.gain}.")
        for key, skill in CATALOGUE.skills.items()
    }
    topics["kit"] = kit.model_copy(update={"numbers": _prices(CATALOGUE.weapons) | kit.numbers})
    topics["skill-prices"] = skills.model_copy(
        update={
            "also": (*skills.also, *(skill.name for skill in CATALOGUE.skills.values())),
            "rules": skills.rules | gains,
            "numbers": _prices(CATALOGUE.skills),
        }
    )
    return RuleTables(topics) | county.TABLES


def _prices(wares: Mapping[str, Weapon | Skill]) -> dict[str, Entry]:
    return {key: Entry(mark=Mark.HOUSE, name=w.name, value=w.price) for key, w in wares.items()}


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
