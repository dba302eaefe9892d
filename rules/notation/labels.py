"""The words that trail a roll. A number among them is a label only where it is marked as one."""

import re
import unicodedata

from rules.errors import InvalidInputError
from rules.names import echo

EXAMPLES = "Try 2d6+3, 4d6kh3, 3d6!, 6d6cs>=5 or 2d6 for room 12."

_MARKED = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<(?:[@#]|a?:)[^<>\s]*>|(?:#|\bfor\b).*",
    re.IGNORECASE | re.DOTALL,
)
"""Anything in brackets, a mention or a custom emoji, and all that follows `#` or `for`."""
_DICE = r"\b[0-9]*d(?:[0-9]+\b|%)"
_SIGN = r"[-+−–*×/÷]"
_UNCOUNTED = re.compile(
    rf"(?<!\w){_SIGN}\s*[0-9]+(?:d[0-9]+)?|{_DICE}"
    r"|\b(?:adv|dis|(?:dis)?advantage)\b|^explod(?:e|ing)$",
    re.IGNORECASE,
)
_CHOOSING = re.compile(
    r"(keep|drop)\s+(?:the\s+)?(?:(high(?:est)?|best)|(low(?:est)?|worst)|(?=[0-9]))\b\s*([0-9]*)",
    re.IGNORECASE,
)
_DROPPING = re.compile(r"d([0-9]+)", re.IGNORECASE)
_TARGET = re.compile(r"([0-9]+)\s*\+|(?:tn?|vs\.?|dc|=>)\s*([0-9]+)", re.IGNORECASE)
_ANOTHER = re.compile(
    rf"(?:[;&]|,(?![0-9]+$)|and|plus|(minus))?\s*((?:{_DICE}|[0-9]+$).*)", re.IGNORECASE | re.DOTALL
)
_WORDS = re.compile(rf"\(?([^\W\d]+(?:[ '’-][^\W\d]+)*)\)?(?=\s+{_SIGN}|\s*$)")
_MODIFIER = re.compile(rf"\s{_SIGN}\s*d?[0-9]", re.IGNORECASE)


def unmarked(text: str) -> str:
    """The text with spaces in place of whatever is marked as a label."""
    return _MARKED.sub(lambda found: " " * len(found[0]), text)


def check_label(notation: str, tail: str) -> None:
    """Raises InvalidInputError, with the likely spelling, if the tail may be part of the roll."""
    bare = unmarked(tail)
    has_number = any(unicodedata.category(character).startswith("N") for character in bare)
    if has_number or re.search(_DICE, bare, re.IGNORECASE) or _CHOOSING.match(tail.strip()):
        label = tail.strip()
        advice = [_respelt(notation, tail)]
        if tail[0].isspace() and label[0].isalnum():
            advice.append(f"For a label, write “{notation} for {label}”.")
        how = " ".join(filter(None, advice)) or EXAMPLES
        raise InvalidInputError(f"I cannot tell what “{echo(label)}” does to the roll. {how}")


def label_hint(label: str) -> str:
    """A warning, if a label holds something that looks like part of the roll."""
    found = _UNCOUNTED.search(label)
    return f"“{echo(found[0])}” is in the label, so it does not count." if found else ""


def _respelt(notation: str, tail: str) -> str:
    """A sentence that gives the notation for what the tail seems to mean, if it can be guessed."""
    words = tail.strip()
    if found := _CHOOSING.match(words):
        verb, high, low, count = found.groups()
        keeps = verb.lower() == "keep"
        operation = ("k" if keeps else "d") + ("h" if high or (keeps and not low) else "l")
        return f"To {verb.lower()} dice, write “{notation}{operation}{count or 1}”."
    if found := _DROPPING.fullmatch(tail):
        return f"To drop the lowest, write “{notation}dl{found[1]}”."
    if found := _TARGET.fullmatch(words):
        target = found[1] or found[2]
        total = f"To test the total, write “{notation}>={target}”."
        count = f"To count the dice that reach {target}, write “{notation}cs>={target}”. "
        return count + total if re.fullmatch(_DICE, notation, re.IGNORECASE) else total
    if found := _ANOTHER.fullmatch(words):
        sign = "-" if found[1] else "+"
        return f"For one total, write “{notation} {sign} {found[2]}”; for two, roll twice."
    if _MODIFIER.search(unmarked(tail)):
        modifiers, *label = re.split(r"(?=\s(?:#|for\b))", words, maxsplit=1)
        bracketed = _WORDS.sub(r"[\1]", modifiers) + "".join(label)
        return f"To count it, put the words in square brackets: “{notation} {bracketed}”."
    return ""
