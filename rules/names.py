"""Finding things by what people type, whatever the quotes, accents or case."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from anyascii import anyascii
from rapidfuzz import fuzz, process

from rules.errors import AmbiguousNameError, InvalidInputError

T = TypeVar("T")
Spellings = Callable[[T], Sequence[str]]
"""Gives the names that a thing answers to, starting with the one to show."""

_SILENT = re.compile("['’‘`´ʼ′\u0300-\u036f]")
_WORDS = re.compile(r"[^\W_]+")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_CLOSE_ENOUGH = 70
_LONGEST_ECHO = 60
_LONGEST_LIST = 8


def fold(name: str) -> str:
    """Reduce a name to its lower-case words, without accents or punctuation.

    Stored map keys and the uniqueness of stored names depend on this, so it must not change.
    """
    plain = _SILENT.sub("", unicodedata.normalize("NFKD", _SILENT.sub("", name))).casefold()
    return " ".join(_WORDS.findall(plain)) or name.strip()


def narrowed(typed: str) -> str:
    """ASCII in place of an East Asian keyboard's full-width characters, one for one.

    Unicode's own normal forms would also turn `6²` into `62`.
    """
    return typed.translate(_FULL_WIDTH)


def on_one_line(typed: str) -> str:
    """Typed text with single spaces, and without whatever cannot be shown."""
    return " ".join("".join(c for c in typed if c.isprintable() or c.isspace()).split())


def echo(typed: str) -> str:
    """Shorten input that is quoted back in an error."""
    return typed if len(typed) <= _LONGEST_ECHO else typed[: _LONGEST_ECHO - 1] + "…"


def counted(number: float, noun: str, plural: str = "") -> str:
    """A number with its noun, such as `1 wound` or `2 wounds`."""
    return f"{number:g} {noun if number == 1 else plural or noun + 's'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def matching(typed: str, things: Iterable[T], spellings: Spellings[T]) -> list[T]:
    """The things with exactly that name, or else those with a word starting as each typed one.

    A name also answers to its spelling in plain letters, such as `soren` for Søren, but that
    never hides a name that matches as it is written.
    """
    wanted = fold(typed)
    folded = [(thing, [fold(name) for name in spellings(thing)]) for thing in things]
    if exact := [thing for thing, names in folded if wanted in names]:
        return exact

    words = {f" {word}" for word in wanted.split()}

    def starts(name: str) -> bool:
        return all(word in f" {name}" for word in words)

    both = [(thing, names, [_romanised(name) for name in names]) for thing, names in folded]
    is_whole_name = any(wanted in plain for _, _, plain in both)
    return [
        thing
        for thing, names, plain in both
        if any(map(starts, names))
        or (wanted in plain if is_whole_name else any(map(starts, plain)))
    ]


def _romanised(folded: str) -> str:
    return folded if folded.isascii() else fold(anyascii(folded))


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
    """A name in plain letters, without a leading "the" that would make unlike names match."""
    return _romanised(fold(name)).removeprefix("the ")


def suggest(typed: str, names: Sequence[str]) -> str:
    """A sentence offering the nearest name, or the first few if none is near."""
    near = process.extractOne(
        echo(typed), names, scorer=fuzz.WRatio, processor=_gist, score_cutoff=_CLOSE_ENOUGH
    )
    if near:
        return f"Did you mean {near[0]}?"
    more = ", …" if len(names) > _LONGEST_LIST else "."
    return f"Choose from {', '.join(names[:_LONGEST_LIST])}{more}" if names else ""
