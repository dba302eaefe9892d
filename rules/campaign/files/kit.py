"""Lists of kit as people write them, such as `2x Peacemaker, a horse & dynamite`."""

import re
from collections.abc import Collection, Iterable

from rules.campaign.files.vocabulary import KIT, Vocabulary, parts_of
from rules.names import find, fold

_SPELT = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "pair of": 2, "a pair of": 2}
_NUMBER = r"(?P<count>[1-9][0-9]?)"
_COUNTED = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_NUMBER}(?: ?[x×*] ?| )(?P<name>.+)",
        # A number in brackets needs its x, since it could otherwise be a price.
        rf"(?P<name>.+?) ?\(?[x×*] ?{_NUMBER}\)?",
        rf"(?P<count>{'|'.join(sorted(_SPELT, key=len, reverse=True))}) (?P<name>.+)",
    )
)


def itemise(typed: str) -> list[tuple[str, int]]:
    """What each item in a list is called, with how many there are. Raises InvalidInputError."""
    return [_counted(part) for part in parts_of(typed) if fold(part) != "unarmed"]


def read_items(items: Iterable[tuple[str, int]], stock: Vocabulary[str]) -> list[str]:
    """An id for every single item. Raises InvalidInputError."""
    return [item for name, count in items for item in [stock.read(name)] * count]


def find_kit(typed: str, among: Collection[str], what: str) -> list[str]:
    """Like `read_items`, for a command, where the start of a word will do."""
    items = itemise(typed) or [(typed, 1)]
    return [
        one for name, count in items for one in [find(name, among, KIT.spellings, what)] * count
    ]


def _counted(part: str) -> tuple[str, int]:
    for pattern in _COUNTED:
        if found := pattern.fullmatch(part):
            count = _SPELT.get(fold(found["count"])) or int(found["count"])
            return _singular(found["name"]) if count > 1 else found["name"], count
    return part, 1


def _singular(name: str) -> str:
    """`Sharps` is not a plural."""
    return name if KIT.meanings(name) else re.sub("(?i)s$", "", re.sub("(?i)ves$", "fe", name))
