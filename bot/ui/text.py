"""Keeping messages inside Discord's limits, and file names safe."""

import re
from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def length(text: str) -> int:
    """The length by Discord's strictest count, in which most emoji are two characters."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip("\\") + "…"


def pages(lines: Iterable[str], most: int) -> list[list[str]]:
    """Split lines into as few pages as will hold them. There is always one page."""
    filled: list[list[str]] = [[]]
    room = most
    for line in (clip(line, most) for line in lines):
        if length(line) > room:
            filled.append([])
            room = most
        filled[-1].append(line)
        room -= length(line) + 1
    return filled


def file_name(name: str, extension: str) -> str:
    """A name that is safe on any system, and reads much like the one given."""
    stem = "_".join(re.findall(r"[^\W_]+", name))
    return f"{stem or 'faro'}.{extension}"


def in_words(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)
