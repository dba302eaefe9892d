"""Reads Faro's own map files, with errors that name the place."""

from pydantic_core import ErrorDetails

from rules.documents import Json
from rules.maps.compiled import CompiledMap, Landmark
from rules.maps.readers.toml_schema import Building, MapSpec
from rules.maps.terrain import Piece
from rules.names import echo, suggest
from rules.toml_files import parse_toml, validated

_KEYS = [*MapSpec.model_fields, *Building.model_fields]


def read(text: str) -> CompiledMap:
    """Compile a map file. Raises InvalidInputError."""
    return validated(MapSpec, parse_toml(text, "map"), "map", _explain).compile()


def _explain(fault: ErrorDetails, raw: Json) -> tuple[str, str]:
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
    return ".".join(echo(part) for part in path if isinstance(part, str)), said
