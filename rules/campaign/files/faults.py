"""The wording that refusals and warnings about a file have in common."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rapidfuzz import fuzz

from rules.errors import InvalidInputError
from rules.names import echo, fold

HOW_TO_SAVE = "Open it in a spreadsheet, and save it as CSV UTF-8 or as .xlsx."
_LONGEST_LIST = 8


def quoted(typed: str) -> str:
    """Part of a file, made short and safe to show on one line."""
    line = echo(" ".join(typed.split()))
    return "“" + "".join(letter if letter.isprintable() else "\ufffd" for letter in line) + "”"


def listed(things: Sequence[str]) -> str:
    more = len(things) - _LONGEST_LIST
    return ", ".join(things[:_LONGEST_LIST]) + (f" and {more} more" if more > 0 else "")


def nearest(typed: str, words: Sequence[str]) -> str:
    """The word that is most like what was typed, however little that is."""
    wanted = fold(echo(typed))
    return max(words, key=lambda word: fuzz.WRatio(wanted, fold(word)))


def bad_value(typed: str, fault: str, valid: object) -> InvalidInputError:
    return InvalidInputError(f"{quoted(typed)} {fault}. The nearest valid value is “{valid}”.")


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put a place in the file before any refusal that is raised inside."""
    try:
        yield
    except InvalidInputError as error:
        raise InvalidInputError(f"{place}: {error}") from None
