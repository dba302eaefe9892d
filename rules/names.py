"""Finding things by what people type, whatever the quotes, accents or case."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rapidfuzz import fuzz, process

from rules.errors import AmbiguousNameError, InvalidInputError

T = TypeVar("T")
Spellings = Callable[[T], Sequence[str]]
"""Gives the names that a thing answers to, starting with the one to show."""

_SILENT = re.compile("['’‘`´ʼ′\u0300-\u036f]")
_WORDS = re.compile(r"[^\W_]+")
_CLOSE_ENOUGH = 70
_LONGEST_ECHO = 60
_LONGEST_LIST = 8


def fold(name: str) -> str:
    """Reduce a name to its lower-case words, without accents or punctuation."""
    plain = _SILENT.sub("", unicodedata.normalize("NFKD", _SILENT.sub("", name))).casefold()
    return " ".join(_WORDS.findall(plain)) or name.strip()


def echo(typed: str) -> str:
    """Shorten input that is quoted back in an error."""
    return typed if len(typed) <= _LONGEST_ECHO else typed[: _LONGEST_ECHO - 1] + "…"


def counted(number: float, noun: str, plural: str = "") -> str:
    """A number with its noun, such as `1 wound` or `2 wounds`."""
    return f"{number:g} {noun if number == 1 else plural or noun + 's'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def matching(typed: str, things: Iterable[T], spellings: Spellings[T]) -> list[T]:
    """The things with exactly that name, or else those with a word starting as each typed one."""
    wanted = fold(typed)
    folded = [(thing, [fold(name) for name in spellings(thing)]) for thing in things]
    exact = [thing for thing, names in folded if wanted in names]
    return exact or [
        thing
        for thing, names in folded
        if any(all(f" {word}" in f" {name}" for word in wanted.split()) for name in names)
    ]


def find(typed: str, things: Iterable[T], spellings: Spellings[T], what: str) -> T:
    """The one thing that `typed` names.

    Raises AmbiguousNameError if several match, and InvalidInputError if none does.
    """
    things = list(things)
    found = matching(typed, things, spellings) if typed.strip() else []
    if len(found) == 1:
        return found[0]
    if found:
        raise AmbiguousNameError(echo(typed), [spellings(thing)[0] for thing in found])
    advice = suggest(typed, [spellings(thing)[0] for thing in things])
    raise InvalidInputError(f"There is no {what} called “{echo(typed)}”. {advice}".strip())


def _gist(name: str) -> str:
    """Or any two names with a "the" would be near each other."""
    return fold(name).removeprefix("the ")


def suggest(typed: str, names: Sequence[str]) -> str:
    """A sentence offering the nearest name, or the first few if none is near."""
    near = process.extractOne(
        echo(typed), names, scorer=fuzz.WRatio, processor=_gist, score_cutoff=_CLOSE_ENOUGH
    )
    if near:
        return f"Did you mean {near[0]}?"
    more = ", …" if len(names) > _LONGEST_LIST else "."
    return f"Choose from {', '.join(names[:_LONGEST_LIST])}{more}" if names else ""
