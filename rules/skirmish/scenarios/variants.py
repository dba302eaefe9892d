"""Values of a scenario's file that differ by rulebook, as in `{ usual = 8, legends-acw = 10 }`."""

from collections.abc import Callable

from rules.documents import Json
from rules.skirmish.scenarios.schema import key_of

USUAL = "usual"


def for_rulebook(file: Json, rulebook: str) -> Json:
    """A parsed file, with each such value as it is in one rulebook."""
    return _resolved(file, lambda values: values.get(rulebook, values[USUAL]))


def rulebooks_named(file: Json) -> list[str]:
    named: dict[str, object] = {}
    _resolved(file, named.update)
    return [key for key in named if key != USUAL]


def _resolved(file: Json, pick: Callable[[Json], object]) -> Json:
    def value(given: object) -> object:
        if isinstance(given, dict) and USUAL in map(key_of, given):
            return pick({key_of(key): each for key, each in given.items()})
        return within(given)

    def within(given: object) -> object:
        if isinstance(given, dict):
            return {key: value(each) for key, each in given.items()}
        return list(map(within, given)) if isinstance(given, list) else given

    # A scenario names its own places, and could call one "usual".
    return {
        key: within(given) if key_of(key) in ("places", "elsewhere") else value(given)
        for key, given in file.items()
    }
