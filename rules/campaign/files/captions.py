"""Tells the headings, sums and notes on a roster from its figures."""

import re
from collections.abc import Iterable, Mapping

from rules.campaign.files.cells import is_nothing
from rules.campaign.files.headings import ID
from rules.campaign.files.limits import LONGEST_CELL
from rules.campaign.files.vocabulary import GRADES
from rules.names import fold

_NEVER_NAMES = {
    *("total", "totals", "subtotal", "sum", "cost", "costs", "stash", "treasury", "purse", "funds"),
    *("budget", "balance", "remaining", "spent", "rating", "points", "notes", "note", "roster"),
    *("heroes", "henchmen", "leaders", "followers", "recruits", "reserves", "guns", "characters"),
    *("figures", "fighters", "models", "members", "units", "troops", "officers", "sidekicks"),
    *("infantry", "cavalry", "posse", "gang", "warband", "equipment"),
}
_BESIDE_THEM = {
    *("grand", "sub", "hired", "leading", "cash", "gold", "money", "bank", "dollars", "value"),
    *("worth", "price", "left", "starting", "of", "in", "and", "pts"),
}
"""These make a caption only with a word above or an amount, since a man may be called Cash."""
_LABEL = re.compile(r":(?:\s|$|\d)|\$\s*\d|\d\s*\$")
_RULED = re.compile(r"^(?:# |//)|^[-=*_~#—–]{2,}(?:.*[-=*_~#—–])?$|^\[.*\]$")
_SHORTEST_SHOUT = 4
"""A shorter name in capitals may well be initials."""

Cells = Mapping[str, str]


def is_caption(cells: Cells, shouts_stand_out: bool) -> bool:
    """Whether a row is no figure, though it has a name. Any row with a class is a figure."""
    if GRADES.meanings(cells.get("class", "")[:LONGEST_CELL]):
        return False
    name, details = cells["name"][:LONGEST_CELL], _details(cells)
    words = {word for word in fold(name).split() if word.isalpha()}
    if name.endswith(":") or (words & _NEVER_NAMES and words <= _NEVER_NAMES | _BESIDE_THEM):
        return True
    if any(letter.isalpha() for cell in details for letter in cell[:LONGEST_CELL]):
        return False
    if words and words <= _BESIDE_THEM and re.search(r"\d", "".join([name, *details])):
        return True
    shouted = shouts_stand_out and not details and name.isupper() and len(name) >= _SHORTEST_SHOUT
    return bool(shouted or _LABEL.search(name) or _RULED.search(name))


def shouts_stand_out(rows: Iterable[Cells]) -> bool:
    """Whether the figures have details and small letters, so a row with neither is a heading."""
    names = [cells["name"] for cells in rows if _details(cells)]
    return 2 * sum(name.isupper() for name in names) < len(names)


def _details(cells: Cells) -> list[str]:
    return [cell for key, cell in cells.items() if key not in ("name", ID) and not is_nothing(cell)]
