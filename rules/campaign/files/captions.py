"""Tells a roster's captions, which are its headings, sums and notes, from its figures."""

import re
from collections.abc import Iterable

from rules.campaign.files.columns import ID
from rules.campaign.files.posse_file import Cells
from rules.content.cells import LONGEST_CELL, is_nothing
from rules.content.vocabulary import GRADES
from rules.names import fold

_NEVER_NAMES = {
    *("total", "totals", "subtotal", "sum", "cost", "costs", "stash", "treasury", "purse", "funds"),
    *("budget", "balance", "remaining", "spent", "rating", "points", "notes", "note", "roster"),
    *("heroes", "henchmen", "leaders", "followers", "recruits", "reserves", "guns", "characters"),
    *("figures", "fighters", "models", "members", "units", "troops", "officers", "sidekicks"),
    *("infantry", "cavalry", "posse", "gang", "warband", "equipment"),
}
_MAYBE_NAMES = {
    *("grand", "sub", "hired", "leading", "cash", "gold", "money", "bank", "dollars", "value"),
    *("worth", "price", "left", "starting", "of", "in", "and", "pts"),
}
"""These make a caption only with a word above or an amount, since a man may be called Cash."""
_LABEL = re.compile(r":(?:\s|$|\d)|\$\s*\d|\d\s*\$")
_RULED = re.compile(r"^(?:# |//)|^[-=*_~#—–]{2,}(?:.*[-=*_~#—–])?$|^\[.*\]$")
_LONGEST_INITIALS = 3


def is_caption(name: str, cells: Cells, capitals_stand_out: bool) -> bool:
    """Whether a row is no figure, though it has a name. Any row with a class is a figure."""
    if GRADES.meanings(cells.get("class", "")[:LONGEST_CELL]):
        return False
    name, details = name[:LONGEST_CELL], details_of(cells)
    words = {word for word in fold(name).split() if word.isalpha()}
    if name.endswith(":") or (words & _NEVER_NAMES and words <= _NEVER_NAMES | _MAYBE_NAMES):
        return True
    if any(letter.isalpha() for cell in details for letter in cell[:LONGEST_CELL]):
        return False
    if words and words <= _MAYBE_NAMES and re.search(r"\d", "".join([name, *details])):
        return True
    if capitals_stand_out and not details and name.isupper() and len(name) > _LONGEST_INITIALS:
        return True
    return bool(_LABEL.search(name) or _RULED.search(name))


def capitals_stand_out(rows: Iterable[Cells]) -> bool:
    """Whether the figures have details and small letters, so a row with neither is a heading."""
    names = [cells["name"] for cells in rows if details_of(cells)]
    return 2 * sum(name.isupper() for name in names) < len(names)


def details_of(cells: Cells) -> list[str]:
    """The cells that say something about a figure, apart from its name, id and notes."""
    telling = (cell for key, cell in cells.items() if key not in ("name", "notes", ID))
    return [cell for cell in telling if not is_nothing(cell)]
