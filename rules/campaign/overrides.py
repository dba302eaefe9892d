"""A campaign's own values for the rules' numbers. Each change says what it did, for the log."""

import re

from rules.campaign.campaign import CAMPAIGN_SCOPE, Campaign
from rules.content.tables import TABLES
from rules.engine.rulebook import AnyRulebook
from rules.errors import InvalidInputError
from rules.names import echo, find, fold
from rules.tables import Numbers, RuleTables

_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:[,\s][0-9]{3})+")
_USUAL = ("", "usual", "default", "reset")


def label(tables: RuleTables, path: str) -> str:
    """What people call the number at a path: its topic's title and its own name."""
    return f"{tables.topics[path.partition('.')[0]].title}: {tables.entries[path].name}"


def written(numbers: Numbers) -> str:
    return str(numbers) if isinstance(numbers, int) else " ".join(map(str, numbers))


def override(campaign: Campaign, book: AnyRulebook, number: str, typed: str) -> str:
    """Change one of a rulebook's numbers or of the campaign's, or with `usual`, put it back."""
    tables = book.tables | TABLES
    path = number
    if path not in tables.entries:
        path = find(number, tables.entries, lambda one: (label(tables, one), one), "number")
    usual = tables.entries[path].value
    value = usual if fold(typed) in _USUAL else _read_numbers(typed, row=isinstance(usual, tuple))
    return set_number(campaign, None if path in TABLES.entries else book, path, value)


def set_number(campaign: Campaign, book: AnyRulebook | None, path: str, value: Numbers) -> str:
    """Override a number in a rulebook, or with no rulebook, one of the campaign's own."""
    scope, tables = (book.id, book.tables) if book else (CAMPAIGN_SCOPE, TABLES)
    usual, old = tables.entries[path].value, campaign.overrides.get(scope, {})
    new = {key: kept for key, kept in (old | {path: value}).items() if key != path or kept != usual}
    tables.check(new)
    campaign.overrides = {
        key: own for key, own in (campaign.overrides | {scope: new}).items() if own
    }
    where = f" in {book.title}" if book else ""
    was = written(old.get(path, usual))
    return f"changed “{label(tables, path)}”{where} from {was} to {written(value)}"


def _read_numbers(typed: str, row: bool) -> Numbers:
    text = typed.replace("−", "-").replace("$", "").strip()
    if not row and _THOUSANDS.fullmatch(text):
        text = re.sub(r"[,\s]", "", text)
    if re.search(r"[0-9],0[0-9]", text):
        raise InvalidInputError(
            f"“{echo(typed)}” could be read in two ways. Write whole numbers without commas, "
            "and a row with spaces between."
        )
    words = re.split(r"[\s,/;]+", text)
    if not all(re.fullmatch(r"[-+]?[0-9]{1,9}", word) for word in words):
        raise InvalidInputError(
            f"“{echo(typed)}” is not a whole number. Give one, or a row with spaces between, "
            "or “usual” to put it back."
        )
    numbers = tuple(map(int, words))
    return numbers if row or len(numbers) > 1 else numbers[0]
