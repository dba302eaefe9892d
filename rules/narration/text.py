"""Markdown for the story of a fight, in which users' text stays text."""

import re
from collections.abc import Sequence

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


def listed(things: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
