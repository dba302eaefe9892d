"""Whole numbers, as spreadsheets in any country write them."""

import re
from decimal import ROUND_HALF_UP, Decimal

from rules.campaign.files.cells import YES, is_nothing, visible
from rules.campaign.files.faults import bad_value, quoted
from rules.errors import InvalidInputError

_PLAIN = re.compile(r"[+-]?\d+(?:[.,]\d*)?(?:e[+-]?\d{1,3})?")
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?")
_STRAY_COMMA = re.compile(r"\d{1,9},\d{2,9}")
_SIGNED = re.compile(r"[$\s]*+([-+−–—])[$\s]*+(\d.*)")
_SPELT = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def read_number(typed: str, most: int, money: bool = False) -> int:
    """A whole number from 0 to `most`. Raises InvalidInputError, with the nearest one."""
    text = " ".join(visible(typed).casefold().replace("−", "-").split())
    bare = text.replace("$", "").strip()
    if is_nothing(bare):
        return 0
    readings = _readings(bare)
    if money or "$" in text:
        # Money never has three decimal places.
        readings = readings[:1]
    possible = [number for number in readings if 0 <= number <= most]
    if len(possible) > 1:
        raise InvalidInputError(
            f"{quoted(typed)} could have thousands or decimals. Write {possible[0]:.0f} or "
            f"{_rounded(possible[1], most)}, whichever you mean."
        )
    number = next(iter(possible or readings), None)
    if number is not None and number == _rounded(number, most):
        return int(number)
    valid = _rounded(_gist(bare) if number is None else number, most)
    if _STRAY_COMMA.fullmatch(bare) and (joined := int(bare.replace(",", ""))) <= most:
        raise InvalidInputError(
            f"{quoted(typed)} is not a whole number. Do you mean {valid} or {joined}?"
        )
    raise bad_value(typed, f"is not a whole number from 0 to {most}", valid)


def read_adjusted(typed: str, now: int, most: int, money: bool = False) -> int:
    """A number to replace `now`: `20` is twenty, `+20` is twenty more and `-20` is twenty less."""
    signed = _SIGNED.fullmatch(visible(typed))
    if signed is None:
        return read_number(typed, most, money)
    step = read_number(signed[2], most, money or "$" in typed)
    number = now + step if signed[1] == "+" else now - step
    if not 0 <= number <= max(most, now):
        raise InvalidInputError(
            f"{quoted(typed)} would take it from {now} to {number}. Keep it from 0 to {most}."
        )
    return number


def _readings(text: str) -> list[Decimal]:
    """What the text may mean: `1,500` is fifteen hundred to some, and one and a half to others."""
    readings = []
    if grouped := _GROUPED.fullmatch(text):
        whole, mark, fraction = grouped.groups("")
        readings.append(whole.replace(mark, "") + fraction)
    if _PLAIN.fullmatch(text):
        readings.append(text)
    return [Decimal(reading.replace(",", ".")) for reading in readings]


def _gist(text: str) -> Decimal:
    """The number that `2 sticks`, `two` or `yes` hints at."""
    if digits := re.search(r"-?\d+", text):
        return Decimal(digits[0])
    return Decimal(_SPELT.index(text) if text in _SPELT else text in YES)


def _rounded(number: Decimal, most: int) -> int:
    within = min(max(number, Decimal(0)), Decimal(most))
    return int(within.to_integral_value(ROUND_HALF_UP))
