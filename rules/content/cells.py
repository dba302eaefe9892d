"""Cells that hold one value: nothing, a name, yes or no, or a whole number."""

import re
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal

from rapidfuzz import fuzz

from rules.content.faults import bad_value, quoted
from rules.errors import InvalidInputError
from rules.figures import LARGEST_COUNT, LONGEST_NAME, read_name
from rules.names import echo, fold

LONGEST_CELL = 400
"""In a column that Faro reads. People's own notes may be longer."""

_YES = ("yes", "y", "x", "true", "✓", "✔", "☑", "✅")
_NO = ("", "no", "n", "false", "none", "n/a", "-", "–", "—", "−", "☐")
_SPELT = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufe0f\ufeff]")
_PLAIN_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d*)?(?:e[+-]?\d{1,3})?")
_GROUPED_NUMBER = re.compile(r"([+-]?[1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?")


def check_length(typed: str) -> None:
    if len(typed.strip()) > LONGEST_CELL:
        raise InvalidInputError(f"{quoted(typed)} is far too long. Shorten it.")


def visible(typed: str) -> str:
    """A cell without its padding, or the marks of no width that pasting leaves behind."""
    return _INVISIBLE.sub("", typed).strip()


def squash(typed: str) -> str:
    """What `Laid up`, `laid_up` and `LaidUp` have in common."""
    return fold(typed).replace(" ", "")


def nearest(typed: str, words: Iterable[str]) -> str:
    """The word that is most like what was typed, however little that is."""
    return max(words, key=lambda word: fuzz.WRatio(fold(echo(typed)), fold(word)))


def is_nothing(typed: str) -> bool:
    """Whether a cell is blank, or says `none`, `-`, `0` or the like."""
    word = visible(typed).casefold()
    return word in _NO or bool(re.fullmatch(r"\+?0([.,]0+)?", word))


def read_yes_or_no(typed: str) -> bool:
    word = visible(typed).casefold()
    if word in _YES or re.fullmatch(r"\+?1([.,]0+)?", word):
        return True
    if is_nothing(word):
        return False
    denies = nearest(typed, ("yes", "true", "no", "false")) in _NO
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


def read_number(typed: str, most: int = LARGEST_COUNT, money: bool = False) -> int:
    """A whole number from 0 to `most`, as a spreadsheet in any country writes it.

    Raises InvalidInputError, with the nearest one.
    """

    def rounded(number: Decimal) -> int:
        return int(min(max(number, Decimal(0)), Decimal(most)).to_integral_value(ROUND_HALF_UP))

    text = " ".join(visible(typed).casefold().replace("−", "-").split()).replace("$", "").strip()
    if is_nothing(text):
        return 0
    # Money never has three decimal places, so `$1,500` has only its first reading.
    readings = _readings(text)[:1] if money or "$" in typed else _readings(text)
    possible = [number for number in readings if 0 <= number <= most]
    if len(possible) > 1:
        raise InvalidInputError(
            f"{quoted(typed)} could have thousands or decimals. Write {possible[0]:.0f} or "
            f"{rounded(possible[1])}, whichever you mean."
        )
    valid = rounded(next(iter(possible or readings), _hinted_at(text)))
    if possible == [valid]:
        return valid
    if re.fullmatch(r"\d{1,9},\d{2,9}", text) and (joined := int(text.replace(",", ""))) <= most:
        raise InvalidInputError(
            f"{quoted(typed)} is not a whole number. Do you mean {valid} or {joined}?"
        )
    raise bad_value(typed, f"is not a whole number from 0 to {most}", valid)


def _readings(text: str) -> list[Decimal]:
    """What the text may mean: `1,500` is fifteen hundred to some, and one and a half to others."""
    readings = [text] if _PLAIN_NUMBER.fullmatch(text) else []
    if grouped := _GROUPED_NUMBER.fullmatch(text):
        whole, mark, fraction = grouped.groups("")
        readings.insert(0, whole.replace(mark, "") + fraction)
    return [Decimal(reading.replace(",", ".")) for reading in readings]


def _hinted_at(text: str) -> Decimal:
    """The number to suggest for `2 sticks`, `two` or `yes`."""
    if digits := re.search(r"-?\d+", text):
        return Decimal(digits[0])
    return Decimal(_SPELT.index(text) if text in _SPELT else text in _YES)
