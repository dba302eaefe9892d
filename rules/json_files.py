"""Reads a JSON file of Faro's own making, at a cost that is bounded whatever it holds."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from rules.errors import InvalidInputError
from rules.names import echo
from rules.text_files import read_text

_BYTES_A_VALUE = 8
"""The fewest, on average, in a file of the largest size. Faro writes about twelve."""
_BYTES_AN_OBJECT = 30
"""Likewise for each object. Faro writes about seventy."""
_LONGEST_RUN = 100_000
_MOST_FIELDS = 1000
_LONGEST_TEXT = 1000
_LONGEST_LIST = 200
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class JsonFile:
    """A kind of file, with its bounds. Its models should fail fast in every list of objects."""

    noun: str
    advice: str
    largest: int
    """In bytes."""
    long_lists: Mapping[str, int]
    """The fields that may list more than usual, each with its bound."""
    long_texts: Mapping[str, int] = field(default_factory=dict)

    def check_size(self, size: int) -> None:
        if size > self.largest:
            most = self.largest // 2**20
            raise InvalidInputError(f"A {self.noun} is {most} MiB at most. {self.advice}")

    def parse(self, content: bytes) -> dict[str, Any]:
        """The file's top-level object, not yet validated. Raises InvalidInputError."""
        self.check_size(len(content))
        file = read_text(content, self.advice)
        if not file.is_unicode:
            raise InvalidInputError(f"That is not a text file in Unicode. {self.advice}")
        values, objects = file.text.count(",") + file.text.count("["), file.text.count("{")
        if max(values * _BYTES_A_VALUE, objects * _BYTES_AN_OBJECT) > self.largest:
            raise self.refusal("the file", "it holds too many values")
        if _has_a_long_run(file.text):
            raise self.refusal("the file", "one part of it is far too long")
        try:
            parsed = json.loads(file.text, object_pairs_hook=self._checked)
        except InvalidInputError:
            raise
        except RecursionError:
            raise self.refusal("the file", "it nests too deeply") from None
        except ValueError as error:
            raise self.refusal("the file", str(error)) from None
        if not isinstance(parsed, dict):
            raise self.refusal("the file", "it should be an object")
        return parsed

    def refusal(self, place: str, fault: str) -> InvalidInputError:
        said = f"{echo(place)}: {fault[:200]}".encode(errors="replace").decode()
        return InvalidInputError(f"That is not a {self.noun} ({said}). {self.advice}")

    def invalid(self, error: ValidationError, *within: str | int) -> InvalidInputError:
        """A refusal that names the first fault."""
        first = error.errors(include_url=False, include_input=False)[0]
        place = ".".join(map(str, (*within, *first["loc"])))
        return self.refusal(place or "the file", first["msg"].removeprefix("Value error, "))

    def _checked(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(pairs) > _MOST_FIELDS:
            raise self.refusal("the file", f"an object has over {_MOST_FIELDS} fields")
        fields = dict(pairs)
        if len(fields) < len(pairs):
            ((twice, _),) = Counter(key for key, _ in pairs).most_common(1)
            raise self.refusal(twice, "it is given twice")
        for key, value in pairs:
            if type(value) is str:
                most = self.long_texts.get(key, _LONGEST_TEXT)
                if len(value) > most or (not value.isascii() and _SURROGATE.search(value)):
                    raise self.refusal(key, f"it should be text of {most} letters at most")
            elif type(value) is list and len(value) > self.long_lists.get(key, _LONGEST_LIST):
                most = self.long_lists.get(key, _LONGEST_LIST)
                raise self.refusal(key, f"it lists over {most:,} things")
        return fields


def _has_a_long_run(text: str) -> bool:
    """Whether the text goes on for long without closing an object.

    Bounds are checked as each object closes, and until then no other thread can run.
    """
    ends = range(_LONGEST_RUN, len(text), _LONGEST_RUN)
    return any("}" not in text[end - _LONGEST_RUN : end] for end in ends)
