"""Keeping users' text as text, and keeping messages inside Discord's limits."""

import re
from collections.abc import Iterable, Sequence

_MARKUP = re.compile(r"[\\*_~`|\[\]<]|:(?=//|\w+:)|^[#>-]", re.MULTILINE)
_LIST_NUMBER = re.compile(r"^(\d+)\.(?= )", re.MULTILINE)
_LIVE = re.compile(r"@(?=everyone|here)|discord(?:app)?(?=\.(?:gg|com|gift|new)\b)", re.IGNORECASE)
"""Pings and Discord's own links work even when they are escaped, and so are broken up."""


def plain(text: str) -> str:
    """Escape text, so that Discord shows it as typed, links nowhere and pings nobody."""
    escaped = _LIST_NUMBER.sub(r"\1\\.", _MARKUP.sub(r"\\\g<0>", text))
    return _LIVE.sub("\\g<0>\u200b", escaped)


def bold(text: str) -> str:
    return f"**{plain(text.strip())}**"


def length(text: str) -> int:
    """The length by Discord's strictest count, in which most emoji are two characters."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip("\\") + "…"


def pages(lines: Iterable[str], most: int) -> list[list[str]]:
    """Deal lines out to as few pages as will hold them. There is always one page."""
    filled: list[list[str]] = [[]]
    room = most
    for line in (clip(line, most) for line in lines):
        if length(line) > room:
            filled.append([])
            room = most
        filled[-1].append(line)
        room -= length(line) + 1
    return filled


def listed(things: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def file_name(name: str, extension: str) -> str:
    """A name that is safe on any system, and reads much like the one given."""
    stem = "_".join(re.findall(r"[^\W_]+", name))
    return f"{stem or 'faro'}.{extension}"
