"""Numbers as people type them: with a decimal comma, a fraction or a unit."""

import re
import unicodedata
from enum import StrEnum
from fractions import Fraction

from rules.errors import InvalidInputError
from rules.names import narrowed


class Unit(StrEnum):
    INCHES = "inches"
    FEET = "feet"
    HOURS = "hours"


_INCH_IN_CM = Fraction("2.54")
_SPELLINGS: dict[Unit, dict[str, Fraction | int]] = {
    Unit.INCHES: {
        r"[\"“”″]|['’‘′´]{2}|in|ins|inch|inches": 1,
        r"cms?|centimet(?:re|er)s?": 1 / _INCH_IN_CM,
        r"mm|millimet(?:re|er)s?": 1 / _INCH_IN_CM / 10,
    },
    Unit.FEET: {r"['’′]|ft|foot|feet": 1},
    Unit.HOURS: {r"h|hrs?|hours?": 1, r"mins?|minutes?": Fraction(1, 60), r"d|days?": 24},
}
"""What may follow a number in each unit, and how many of the unit that is."""

_AMOUNT = re.compile(r"([-+−–]?)\s*([0-9.,/ -]{0,30}[0-9])\s*([^0-9]*?)[.,]?")
_VULGAR = re.compile("[¼-¾⅐-⅞]")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[, ][0-9]{3})+")
_DECIMAL = re.compile(r"[0-9]*[.,]?[0-9]+")
_FRACTION = re.compile(r"(?:([0-9]+)[ -]+)?([0-9]+) ?/ ?([0-9]+)")


def read_amount(typed: str, unit: Unit | None, whole: bool) -> float | None:
    """The number that was typed, or None if it is no number or is in a unit that does not fit.

    A number that is converted to `unit` is rounded to a hundredth. Raises InvalidInputError if a
    comma or point might mark either thousands or decimals.
    """
    found = _AMOUNT.fullmatch(_plain(typed))
    if found is None:
        return None
    sign, digits, suffix = found.groups()
    number, scale = _number(digits, whole), _scale(suffix, unit)
    if number is None or scale is None:
        return None
    size = number if scale == 1 else round(number * scale, 2)
    return float(size if sign in ("", "+") else -size)


def _plain(typed: str) -> str:
    """In lower case with single spaces, and with `7½` as `7 1/2`."""
    text = _VULGAR.sub(lambda found: " " + unicodedata.normalize("NFKC", found[0]), narrowed(typed))
    return " ".join(text.replace("\N{FRACTION SLASH}", "/").lower().split())


def _number(digits: str, whole: bool) -> Fraction | None:
    if whole and _THOUSANDS.fullmatch(digits):
        return Fraction(re.sub("[, ]", "", digits))
    if _DECIMAL.fullmatch(digits):
        decimal = digits.replace(",", ".")
        if _THOUSANDS.fullmatch(digits.replace(".", ",") if whole else digits):
            readings = f"{decimal.replace('.', '')} or {float(decimal):g}"
            raise InvalidInputError(f"“{digits}” can be read in two ways. Write {readings}.")
        return Fraction(decimal)
    # `11/2` is more likely 1½ with its space left out than 5½.
    if (found := _FRACTION.fullmatch(digits)) and int(found[2]) < int(found[3]):
        return int(found[1] or 0) + Fraction(int(found[2]), int(found[3]))
    return None


def _scale(suffix: str, unit: Unit | None) -> Fraction | int | None:
    spellings = {"": 1} | (_SPELLINGS[unit] if unit else {})
    return next((scale for spelt, scale in spellings.items() if re.fullmatch(spelt, suffix)), None)
