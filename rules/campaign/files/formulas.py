"""Keeps a spreadsheet from running a name as a formula."""

import re

# Apostrophes that a name really starts with are passed over, so that the guard can be undone.
_RISKY = re.compile(r"'*[=+\-@]")


def guarded(name: str) -> str:
    return f"'{name}" if _RISKY.match(name) else name


def unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _RISKY.match(cell) else cell
