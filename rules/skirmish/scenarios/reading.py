"""Reads a scenario's file, with errors that name the place and the nearest valid value."""

from collections.abc import Sequence
from functools import lru_cache

from pydantic_core import ErrorDetails

from rules.documents import Json
from rules.errors import InvalidInputError
from rules.names import echo, suggest
from rules.skirmish.scenarios import schema
from rules.skirmish.scenarios.naming import entry_name, fault, with_names_resolved
from rules.skirmish.scenarios.schema import Scenario, key_of
from rules.skirmish.scenarios.variants import USUAL, for_rulebook, rulebooks_named
from rules.skirmish.scenarios.vetting import check_sense
from rules.toml_files import parse_toml, validated

_PARTS: dict[str, type[schema.Part]] = {
    "sides": schema.Side,
    "cast": schema.Cast,
    "things": schema.Thing,
    "events": schema.Event,
    "when": schema.When,
}
_SAID = {
    "missing": "this is missing; add it",
    "string_type": 'this must be words in quotes, as in "west"',
    "bool_parsing": "this must be true or false",
    "bool_type": "this must be true or false",
    "int_parsing": "this must be a whole number",
    "int_type": "this must be a whole number",
    "int_from_float": "this must be a whole number",
    "less_than_equal": "the most is {le}",
    "greater_than_equal": "the least is {ge}",
    "string_too_long": "this can have {max_length} characters; shorten it",
    "too_long": "there can be {max_length} at most; remove some",
    "too_short": "there must be at least {min_length}; add one",
    "model_type": "this must be a table, as in when = {{ turn = 3 }}",
}


def read_every_variant(text: str, rulebooks: Sequence[str]) -> list[Scenario]:
    """A new scenario as it usually is, and then in each rulebook that its file names.

    Raises InvalidInputError.
    """
    variants = [read_scenario(text)]
    for key in rulebooks_named(parse_toml(text, "scenario")):
        if key not in rulebooks:
            raise fault(echo(key), f"there is no such rulebook. {suggest(key, rulebooks)}")
        try:
            variants.append(read_scenario(text, key))
        except InvalidInputError as error:
            raise InvalidInputError(f"{error} That is so only in {key}.") from None
    return variants


@lru_cache(maxsize=256)
def read_scenario(text: str, rulebook: str = USUAL) -> Scenario:
    """A scenario, shared by every fight that has the same text. Raises InvalidInputError."""
    raw = for_rulebook(parse_toml(text, "scenario"), rulebook)
    scenario = with_names_resolved(validated(Scenario, raw, "scenario", _explain))
    check_sense(scenario)
    return scenario


def _explain(error: ErrorDetails, raw: Json) -> tuple[str, str]:
    return _where(error, raw), _what(error)


def _what(error: ErrorDetails) -> str:
    path = [part for part in error["loc"] if isinstance(part, str)]
    if error["type"] == "extra_forbidden":
        owner = _PARTS[path[-2]] if path[:-1] else Scenario
        keys = [field.alias or name for name, field in owner.model_fields.items()]
        return f"there is no such key. {suggest(path[-1], keys)}"
    if error["type"] == "tuple_type" and path[-1] in _PARTS:
        return f"head each with [[{path[-1]}]], in double brackets"
    if error["type"] in ("int_type", "bool_type", "string_type") and type(error["input"]) is dict:
        return (
            "to differ by rulebook, give a usual value too, as in { usual = 8, legends-acw = 10 }"
        )
    if said := _SAID.get(error["type"]):
        return said.format_map(error.get("ctx", {}))
    return error["msg"].removeprefix("Value error, ")


def _where(error: ErrorDetails, raw: Json) -> str:
    """Such as `cast 2 (Deputy), class`."""
    path = [part for part in error["loc"] if part != "[key]"]
    keys = ".".join(echo(part) for part in path[2:] if isinstance(part, str))
    if len(path) < 2 or not isinstance(number := path[1], int):
        return ".".join(echo(str(part)) for part in path)
    entry = next(value for key, value in raw.items() if key_of(key) == path[0])[number]
    name = entry.get("name") if isinstance(entry, dict) else None
    return entry_name(str(path[0]), number, name if isinstance(name, str) else "", keys)
