"""The rows of a sheet, whichever kind of file they came from, and the header among them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from string import ascii_uppercase

from rules.campaign.files.cells import visible
from rules.campaign.files.headings import column_headed, columns_headed
from rules.campaign.files.limits import MOST_COLUMNS, MOST_ROWS
from rules.errors import InvalidInputError

LATEST_HEADER = 50
"""The header is looked for in this many rows, not counting empty ones."""


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it."""
    cells: dict[int, str]
    """Those that are not blank, by their place from the left."""
    width: int
    """With the blank cells."""

    @cached_property
    def columns(self) -> dict[int, str]:
        """The columns that it would name, if it were the header."""
        return columns_headed(self.cells)

    @property
    def is_plainly_named(self) -> bool:
        """Whether it says `name`, and not only `fighter` or the like, as a title might."""
        return any(column_headed(self.cells[place]) == "name" for place in self.columns)


def letter_of(place: int) -> str:
    """What a spreadsheet calls a column: A for 0, and AA for 26."""
    before, last = divmod(place, len(ascii_uppercase))
    return (letter_of(before - 1) if before else "") + ascii_uppercase[last]


def filled_rows(lines: Iterable[Sequence[str]]) -> Iterator[Row]:
    """The rows with anything in them. Raises InvalidInputError at a cell that is too far out."""
    for number, line in enumerate(lines, start=1):
        if not any(line):
            continue
        cells = {place: cell.strip() for place, cell in enumerate(line) if cell and visible(cell)}
        if not cells:
            continue
        if number > MOST_ROWS or max(cells) >= MOST_COLUMNS:
            raise InvalidInputError(
                f"Cell {letter_of(max(cells))}{number} is too far out: Faro reads {MOST_ROWS} rows "
                f"and {MOST_COLUMNS} columns at most. Copy the figures alone to a new file."
            )
        yield Row(number, cells, len(line))


def find_header(rows: Iterable[Row]) -> Row | None:
    """The row that names most columns, `name` among them. A title may well say `Name:` too."""
    headers = [row for row in islice(rows, LATEST_HEADER) if "name" in row.columns.values()]
    return max(headers, key=lambda row: (len(row.columns), row.is_plainly_named), default=None)
