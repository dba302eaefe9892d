"""Reads a posse from a sheet, of CSV or xlsx: a header, and under it one figure a row."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from rules.campaign.files.captions import capitals_stand_out, details_of, is_caption
from rules.campaign.files.columns import COLUMNS, LISTS, LONGEST_HEADING, column_headed
from rules.campaign.files.posse_file import Cells, PosseFile, check_head_count, read_entry
from rules.content.catalogue import Catalogue
from rules.content.cells import is_nothing, squash, visible
from rules.content.faults import quoted, warning
from rules.errors import InvalidInputError

LATEST_HEADER = 50
"""The header is looked for in this many rows, not counting empty ones."""
FORMULA = re.compile(r"'*[=+\-@]")
"""An export puts an apostrophe before any text that starts so, and reading takes one away."""
_FORMULA_IN_NOTES = re.compile(r"""([;\n][\s"]*+)('*+[=+\-@])""")
"""A spreadsheet that splits at semicolons can start a cell there, or on a new line."""
NO_HEADER = (
    "Faro found no column headed “name”. Put a row such as name,class,weapons above the figures, "
    "and save the file as CSV UTF-8 or as .xlsx."
)
_MOST_ROWS, _MOST_COLUMNS, _MOST_CAPTIONS = 2000, 100, 40
_SPREADSHEET_ERRORS = ("#NAME?", "#REF!", "#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#ERROR!")
_FIGURES = ("fighter", "character", "hero", "member", "figure", "unit", "model")
_NAME_HEADINGS = (
    *(f"{word}name" for word in (*_FIGURES, "full")),
    *(word + plural for word in _FIGURES for plural in ("", "s")),
)
"""For the names where no column is headed `name`, the likeliest first."""


@dataclass(frozen=True)
class Row:
    """A row as a spreadsheet numbers it. `cells` has those that are not blank, by their place."""

    number: int
    cells: dict[int, str]
    width: int

    @cached_property
    def columns(self) -> dict[int, str]:
        """The keys of the columns that it would name if it were the header, by their place."""
        columns = {place: key for place, cell in self.cells.items() if (key := column_headed(cell))}
        if "name" not in columns.values():
            backwards = reversed(self.cells.items())
            places = {squash(cell): p for p, cell in backwards if len(cell) <= LONGEST_HEADING}
            if heading := next(filter(places.__contains__, _NAME_HEADINGS), None):
                columns[places[heading]] = "name"
        return columns

    def name_under(self, header: "Row") -> str:
        return next(self.cells.get(p, "") for p, key in header.columns.items() if key == "name")

    def cells_under(self, header: "Row") -> Cells:
        """A cell for each of the header's columns, with those that share a list joined."""
        cells = dict.fromkeys(header.columns.values(), "")
        for place, cell in self.cells.items():
            if (key := header.columns.get(place)) and not (key in LISTS and is_nothing(cell)):
                text = cell.removeprefix("'") if FORMULA.match(cell) else cell
                if key == "notes":
                    text = _FORMULA_IN_NOTES.sub(lambda f: f[1] + f[2].removeprefix("'"), text)
                cells[key] = f"{cells[key]}; {cell}" if cells[key] else text
        return cells

    @property
    def first_cell(self) -> str:
        return self.cells[min(self.cells)]


def as_text(key: str, cell: str) -> str:
    """A column's cell, written so that no spreadsheet takes any part of it for a formula."""
    if key == "notes":
        cell = _FORMULA_IN_NOTES.sub(r"\1'\2", cell)
    return f"'{cell}" if FORMULA.match(cell) else cell


def filled_rows(lines: Iterable[Sequence[str]]) -> Iterator[Row]:
    """The rows with anything in them. Raises InvalidInputError at a cell that is too far out."""
    for number, line in enumerate(lines, start=1):
        if not any(line):
            continue
        cells = {place: cell.strip() for place, cell in enumerate(line) if cell and visible(cell)}
        if not cells:
            continue
        if number > _MOST_ROWS or max(cells) >= _MOST_COLUMNS:
            raise InvalidInputError(
                f"Cell {_letter(max(cells))}{number} is too far out: Faro reads {_MOST_ROWS} rows "
                f"and {_MOST_COLUMNS} columns at most. Copy the figures alone to a new file."
            )
        yield Row(number, cells, len(line))


def find_header(rows: Iterable[Row]) -> Row | None:
    """The row that names most columns, the names among them. A title may say `Fighters` too."""

    def fit(row: Row) -> tuple[int, bool]:
        return len(row.columns), column_headed(row.name_under(row)) == "name"

    headers = [row for row in islice(rows, LATEST_HEADER) if "name" in row.columns.values()]
    return max(headers, key=fit, default=None)


def read_sheet(name: str, rows: Sequence[Row], catalogue: Catalogue) -> PosseFile:
    """Raises InvalidInputError, naming the first row at fault."""
    header = find_header(rows)
    if header is None:
        raise InvalidInputError(NO_HEADER)
    _check_header(header)
    above = rows[: rows.index(header)]
    captions, figures, nameless = _sort_out(header, rows[len(above) + 1 :])
    if len(captions) > _MOST_CAPTIONS:
        raise InvalidInputError(
            f"{len(captions)} rows look like headings or sums, starting with "
            f"{_label(captions[0], header)}. Delete them, or give a class to any that is a figure."
        )
    check_head_count(len(figures))
    for row in (*figures, *nameless):
        if (last := max(row.cells)) > max(header.cells):
            raise InvalidInputError(
                f"Row {row.number} has more cells than the header: {quoted(row.cells[last])} in "
                f"column {_letter(last)} has no heading. Give it one, or put double quotes round "
                "any cell that holds a comma or a semicolon."
            )
    table = {f"Row {row.number}": row.cells_under(header) for row in figures}
    posse = PosseFile.of(name, {at: read_entry(at, table[at], catalogue) for at in table})
    posse.passed_over += [_label(row, header) for row in (*above, *captions)]
    posse.warnings += _warnings(header, above, figures, nameless)
    return posse


def _check_header(header: Row) -> None:
    places: dict[str, int] = {}
    for place, key in header.columns.items():
        if (first := places.setdefault(key, place)) != place and key not in (*LISTS, "notes"):
            raise InvalidInputError(
                f"Row {header.number}: columns {_letter(first)} and {_letter(place)} are both "
                f"the {key} column. Join them, or delete one."
            )


def _sort_out(header: Row, rows: Sequence[Row]) -> tuple[list[Row], list[Row], list[Row]]:
    """The captions, the figures, and the rows with no name or details, as a template has."""
    captions, figures, nameless = [], [], []
    table = [row.cells_under(header) for row in rows]
    capitals = capitals_stand_out(table)
    for row, cells in zip(rows, table, strict=True):
        # A sum's label may stand in any column.
        label = cells["name"] or row.first_cell
        if not (cells["name"] or details_of(cells)):
            nameless.append(row)
        elif _repeats_header(row, header) or is_caption(label, cells, capitals):
            captions.append(row)
        else:
            figures.append(row)
    return captions, figures, nameless


def _repeats_header(row: Row, header: Row) -> bool:
    """Whether a row is the header again. Raises InvalidInputError if it is a different header."""
    is_header = bool(column_headed(row.name_under(header))) and len(row.columns) > 1
    if is_header and row.columns != header.columns:
        raise InvalidInputError(
            f"Row {row.number} is a second header, and differs from row {header.number}. "
            "Put all the figures under one."
        )
    return is_header or row.cells == header.cells


def _warnings(
    header: Row, above: Sequence[Row], figures: Sequence[Row], nameless: Sequence[Row]
) -> Iterator[str]:
    # A title needs no warning, but sorting a sheet can put figures above its header.
    if any(len(row.cells) >= min(2, len(header.cells)) for row in above):
        yield f"Faro took row {header.number} as the header, and left out everything above it."
    used = {place for row in (header, *figures, *nameless) for place in row.cells}
    unread = sorted(used - header.columns.keys())
    prose = [*unread, *(place for place, key in header.columns.items() if key == "notes")]
    notes = (r for r in nameless if any(re.search(r"[^\W\d]", r.cells.get(p, "")) for p in prose))
    labels = (_label(row, header) for row in notes)
    yield from warning("Faro left out these rows, which have no name:", labels)
    headings = (
        quoted(header.cells[place]) if place in header.cells else f"{_letter(place)} (no heading)"
        for place in unread
    )
    yield from warning("Faro left out these columns:", headings, f"It reads {', '.join(COLUMNS)}.")
    for row in figures:
        if (name := row.name_under(header)) in _SPREADSHEET_ERRORS:
            yield f"Row {row.number}: the name {quoted(name)} looks like a spreadsheet's error."


def _label(row: Row, header: Row) -> str:
    return f"{quoted(row.name_under(header) or row.first_cell)} (row {row.number})"


def _letter(place: int) -> str:
    """What a spreadsheet calls a column: A for 0, and AA for 26."""
    before, last = divmod(place, 26)
    return (_letter(before - 1) if before else "") + chr(ord("A") + last)
