"""Which column a heading stands for."""

from rules.campaign.files.cells import squash
from rules.campaign.files.columns import COLUMNS
from rules.campaign.files.limits import LONGEST_CELL

_SYNONYMS = {
    "names": "name",
    "figure name": "name",
    "character name": "name",
    "grade": "class",
    "roles": "role",
    "weapon": "weapons",
    "trait": "traits",
    "injury": "injuries",
    "lasting injuries": "injuries",
    "tombstone points": "points",
}
_KEYS = {squash(key): key for key in COLUMNS} | {
    squash(synonym): key for synonym, key in _SYNONYMS.items()
}


def column_headed(heading: str) -> str | None:
    """The key in COLUMNS for a heading, whatever its case and punctuation."""
    return _KEYS.get(squash(heading.strip()[:LONGEST_CELL]))
