"""The simplest cells: empty ones, names, and yes or no."""

import re

from rules.campaign.files.faults import bad_value, nearest, quoted
from rules.campaign.files.limits import LONGEST_CELL
from rules.campaign.roster import read_name
from rules.errors import InvalidInputError
from rules.figures import LONGEST_NAME
from rules.names import fold

YES = ("yes", "y", "x", "true", "✓", "✔", "☑", "✅")
NO = ("no", "n", "false", "none", "n/a", "-", "–", "—", "−", "☐")

_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufe0f\ufeff]")
_BIT = re.compile(r"\+?([01])(?:[.,]0+)?")


def check_length(typed: str) -> None:
    if len(typed.strip()) > LONGEST_CELL:
        raise InvalidInputError(f"{quoted(typed)} is far too long. Shorten it.")


def visible(typed: str) -> str:
    """A cell without its padding, or the marks of no width that pasting leaves behind."""
    return _INVISIBLE.sub("", typed).strip()


def squash(typed: str) -> str:
    """What `Laid up`, `laid_up` and `LaidUp` have in common."""
    return fold(typed).replace(" ", "")


def is_nothing(typed: str) -> bool:
    """Whether a cell is blank, or says `none`, `-`, `0` or the like."""
    return _plain(typed) in ("", "0", *NO)


def read_yes_or_no(typed: str) -> bool:
    if is_nothing(typed):
        return False
    if _plain(typed) in ("1", *YES):
        return True
    denies = nearest(typed, ("yes", "true", "no", "false")) in NO
    raise bad_value(typed, "is neither yes nor no", "no" if denies else "yes")


def read_figure_name(typed: str) -> str:
    """What `read_name` gives, but a refusal offers a name that would do."""
    name = " ".join(typed.split())
    shown = "".join(filter(str.isprintable, name))[:LONGEST_NAME].strip()
    if shown and len(name) > LONGEST_NAME:
        raise bad_value(name, f"is over {LONGEST_NAME} characters", shown)
    if shown and re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", name):
        raise bad_value(name, "has a character that cannot be shown", shown)
    return read_name(name)


def _plain(typed: str) -> str:
    word = visible(typed).casefold()
    return bit[1] if (bit := _BIT.fullmatch(word)) else word
