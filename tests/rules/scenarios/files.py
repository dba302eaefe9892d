"""Scenario files for tests."""

import tomllib
from functools import cache
from pathlib import Path

import tomlkit

from rules.skirmish.scenarios.library import SCRIPTS
from rules.skirmish.scenarios.variants import USUAL, for_rulebook

WATER_RIGHTS = (Path(__file__).parent / "water-rights.toml").read_text(encoding="utf-8")


@cache
def as_usual(key):
    """A shipped scenario's file, without the numbers that are tuned for each rulebook."""
    return tomlkit.dumps(for_rulebook(tomllib.loads(SCRIPTS[key]), USUAL))


def script(*events, cast="", things="", reds="", blues="", top=""):
    """Reds against Blues, with each part as the inside of an inline table."""

    def tables(*insides):
        return "[" + ", ".join(f"{{ {inside} }}" for inside in insides if inside) + "]"

    sides = tables(f'name = "Reds"{reds and ", "}{reds}', f'name = "Blues"{blues and ", "}{blues}')
    return f"""name = "Trial"
{top}
places = {{ well = "M12", yard = "K10:L11" }}
sides = {sides}
cast = {tables(cast)}
things = {tables(things)}
events = {tables(*events)}
"""
