"""The wording that refusals and warnings about a file have in common."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rules.errors import InvalidInputError
from rules.names import echo

HOW_TO_SAVE = "Open it in a spreadsheet, and save it as CSV UTF-8 or as .xlsx."
_MOST_LISTED = 8


def quoted(typed: str) -> str:
    """Part of a file, made short and safe to show on one line."""
    line = echo(" ".join(typed.split()))
    return "“" + "".join(letter if letter.isprintable() else "\ufffd" for letter in line) + "”"


def warning(opening: str, things: Iterable[str], advice: str = "") -> list[str]:
    """One warning that names the first few things, or none if there are no things."""
    names = list(things)
    more = len(names) - _MOST_LISTED
    listed = ", ".join(names[:_MOST_LISTED]) + (f" and {more} more" if more > 0 else "")
    return [f"{opening} {listed}. {advice}".strip()] if names else []


def bad_value(typed: str, fault: str, valid: object) -> InvalidInputError:
    return InvalidInputError(f"{quoted(typed)} {fault}. The nearest valid value is “{valid}”.")


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put a place in the file before any refusal that is raised inside."""
    try:
        yield
    except InvalidInputError as error:
        raise InvalidInputError(f"{place}: {error}") from None
