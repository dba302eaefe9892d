"""Uploaded TOML files, such as maps and scenarios, however an editor saved them."""

import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rules.documents import Json
from rules.errors import InvalidInputError
from rules.text_files import TextFile, read_text

LARGEST_FILE = 16 * 1024
MOST_NESTING = 8
LONGEST_WORD = 100
MOST_FAULTS = 5

M = TypeVar("M", bound=BaseModel)
Explainer = Callable[[ErrorDetails, Json], tuple[str, str]]
"""Says where in a parsed file a fault is, and what it is."""

_TEXT = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)
"""TOML's four kinds of string, and its comments."""
_LONG_KEY = re.compile(rf"(?:\.[^.,=\n]*){{{MOST_NESTING}}}")
_LONG_WORD = re.compile(rf"\b\w{{{LONGEST_WORD + 1}}}")
_BRACKET = re.compile(r"[\[\]{}]")


class TomlError(InvalidInputError):
    """The text is not TOML, or is too large or too costly to parse."""


def check_size(size: int, noun: str) -> None:
    if size > LARGEST_FILE:
        raise TomlError(f"A {noun} file is {LARGEST_FILE // 1024} KiB at most. Shorten it.")


def read_toml_text(content: bytes, noun: str) -> TextFile:
    """The text of an upload, which is then cheap to parse. Raises InvalidInputError."""
    check_size(len(content), noun)
    file = read_text(content, f"Save the {noun} as UTF-8 text, in TOML.")
    text = file.text.replace("\xa0", " ")  # Copying from a web page leaves hard spaces.
    _check_cost(text, noun)
    return replace(file, text=text)


def parse_toml(text: str, noun: str) -> Json:
    """Raises TomlError, with the line of the fault."""
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise TomlError(f"That {noun} nests too deeply. Start from one of Faro's.") from None
    except ValueError as error:
        raise TomlError(
            f"That {noun} is not valid TOML: {error}. Check for curly or missing quotes."
        ) from None


def validated(model: type[M], raw: Json, noun: str, explain: Explainer) -> M:
    """A parsed file as a model. Raises InvalidInputError, which lists its first few faults."""
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        said: dict[str, str] = {}
        for fault in _own_faults(error.errors(include_url=False)):
            said.setdefault(*explain(fault, raw))
    raise faulty(noun, said)


def faulty(noun: str, faults: Mapping[str, str]) -> InvalidInputError:
    """The refusal of a file. `faults` gives what is wrong by its place, which may be blank."""
    sentences = [
        f"{where}{': ' * bool(where)}{said}{'.' * (not said.endswith(('.', '?')))}"
        for where, said in faults.items()
    ]
    if len(sentences) == 1:
        return InvalidInputError(f"That {noun} has a fault. {sentences[0]}")
    return InvalidInputError("\n• ".join([f"That {noun} has some faults.", *sentences]))


def _own_faults(faults: list[ErrorDetails]) -> list[ErrorDetails]:
    """Those that are no mere echo of another, with unknown keys first.

    A misspelt key is also a missing one, and a list whose entries are faulty is also too short.
    """
    misspelt = {fault["loc"][:-1] for fault in faults if fault["type"] == "extra_forbidden"}
    holding = {fault["loc"][:end] for fault in faults for end in range(len(fault["loc"]))}
    own = (
        fault
        for fault in faults
        if not (fault["type"] == "missing" and fault["loc"][:-1] in misspelt)
        and not (fault["type"] == "too_short" and fault["loc"] in holding)
    )
    return sorted(own, key=lambda fault: fault["type"] != "extra_forbidden")[:MOST_FAULTS]


def _check_cost(text: str, noun: str) -> None:
    """Refuse TOML that no file needs and that is costly to parse. Raises TomlError.

    tomllib's memory grows with the square of a dotted key's length.
    """
    bare = _TEXT.sub(lambda found: " " + "\n" * found[0].count("\n"), text)
    for found, fault in (
        (_LONG_KEY.search(bare) or _deep_bracket(bare), "nests too deeply"),
        (_LONG_WORD.search(bare), "has too long a number or key"),
    ):
        if found:
            line = bare.count("\n", 0, found.start()) + 1
            raise TomlError(f"That {noun} {fault} at line {line}. Start from one of Faro's.")


def _deep_bracket(bare: str) -> re.Match[str] | None:
    depth = 0
    for found in _BRACKET.finditer(bare):
        depth += 1 if found[0] in "[{" else -1
        if depth > MOST_NESTING:
            return found
    return None
