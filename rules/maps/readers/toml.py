"""Reads Faro's own map files, with errors that name the place."""

import re
import tomllib
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.errors import InvalidInputError
from rules.maps.compiled import CompiledMap, Landmark
from rules.maps.readers.toml_schema import Building, MapSpec
from rules.maps.terrain import Piece
from rules.names import echo, suggest

MOST_NESTING = 8
LONGEST_WORD = 100

_TEXT = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)
"""TOML's four kinds of string, and its comments."""
_LONG_KEY = re.compile(rf"(?:\.[^.,=\n]*){{{MOST_NESTING}}}")
_LONG_WORD = re.compile(rf"\b\w{{{LONGEST_WORD + 1}}}")
_BRACKET = re.compile(r"[\[\]{}]")
_KEYS = [*MapSpec.model_fields, *Building.model_fields]


def read(text: str) -> CompiledMap:
    """Compile a map file. Raises InvalidInputError."""
    try:
        raw = tomllib.loads(text)
        spec = MapSpec.model_validate(raw)
    except RecursionError:
        raise InvalidInputError("That map nests too deeply. Start from one of Faro's.") from None
    except ValidationError as error:
        worst = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise InvalidInputError(f"That map has a fault. {_explain(worst, raw)}") from None
    except ValueError as error:
        raise InvalidInputError(
            f"That map is not valid TOML: {error}. Check for curly or missing quotes."
        ) from None
    return spec.compile()


def _explain(fault: ErrorDetails, raw: dict[str, Any]) -> str:
    path = [part for part in fault["loc"] if part != "[key]"]
    said = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "extra_forbidden":
        said = f"there is no such setting. {suggest(str(path[-1]), _KEYS)}"
    elif "[key]" in fault["loc"]:
        known = list(Piece if path[0] == "pieces" else Landmark)
        said = f"there is no such kind. {suggest(str(path[-1]), known)}"
    elif fault["type"] == "missing":
        said = "this is missing; add it"
    elif fault["type"] == "tuple_type" and path == ["buildings"]:
        said = "head each building with [[buildings]], in double brackets"
    elif fault["type"] == "tuple_type":
        said = 'this must be a list, as in ["K12"]'
    elif fault["type"] in ("string_too_short", "string_pattern_mismatch"):
        said = "this must be a word or two, on one line"
    if path[:1] == ["buildings"] and len(path) > 1 and isinstance(path[1], int):
        building = raw["buildings"][path[1]]
        name = building.get("name") if isinstance(building, dict) else None
        named = isinstance(name, str) and name.strip()
        path[:2] = [f"building {named or path[1] + 1}"]
    place = ".".join(echo(part) for part in path if isinstance(part, str))
    return (f"{place}: {said}" if place else said).rstrip(".") + "." * (not said.endswith("?"))


def check_cost(text: str) -> None:
    """Refuse TOML that no map needs and that is costly to parse. Raises InvalidInputError.

    tomllib's memory grows with the square of a dotted key's length.
    """
    bare = _TEXT.sub(lambda found: " " + "\n" * found[0].count("\n"), text)
    for found, fault in (
        (_LONG_KEY.search(bare) or _deep_bracket(bare), "nests too deeply"),
        (_LONG_WORD.search(bare), "has too long a number or key"),
    ):
        if found:
            line = bare.count("\n", 0, found.start()) + 1
            raise InvalidInputError(f"That map {fault} at line {line}. Start from one of Faro's.")


def _deep_bracket(bare: str) -> re.Match[str] | None:
    depth = 0
    for found in _BRACKET.finditer(bare):
        depth += 1 if found[0] in "[{" else -1
        if depth > MOST_NESTING:
            return found
    return None
