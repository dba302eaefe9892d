"""Reads a posse from a sheet: a header, and under it one figure a row."""

from collections.abc import Iterator, Sequence

from rules.campaign.files.cells import is_nothing
from rules.campaign.files.columns import COLUMNS
from rules.campaign.files.faults import listed, quoted
from rules.campaign.files.formulas import unguarded
from rules.campaign.files.limits import LONGEST_CELL
from rules.campaign.files.posse_file import PosseFile, check_head_count, muster, read_member
from rules.campaign.files.rows import Row, find_header, letter_of
from rules.errors import InvalidInputError
from rules.names import fold

NO_HEADER = (
    "Faro found no column headed “name”. Put a row such as name,class,weapons above the figures, "
    "and save the file as CSV UTF-8 or as .xlsx."
)
_TOTALS = ("total", "totals", "grand total", "sum")
_SPREADSHEET_ERRORS = ("#NAME?", "#REF!", "#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#ERROR!")


def read_sheet(name: str, rows: Sequence[Row]) -> PosseFile:
    """Raises InvalidInputError, naming the first row at fault."""
    header = find_header(rows)
    if header is None:
        raise InvalidInputError(NO_HEADER)
    _check_for_repeats(header)
    above, below = rows[: rows.index(header)], rows[rows.index(header) + 1 :]
    entries = {f"Row {row.number}": _cells_of(row, header) for row in below}
    figures = {place: cells for place, cells in entries.items() if _is_a_figure(cells)}
    totals = [place for place, cells in figures.items() if _is_a_total(cells)]
    figures = {place: cells for place, cells in figures.items() if place not in totals}
    check_head_count(len(figures))
    members = {place: read_member(place, cells) for place, cells in figures.items()}
    warnings = [
        *_rows_left_out(header, above),
        *([f"Faro left out the totals in {listed(totals).lower()}."] if totals else []),
        *_columns_left_out(header, below),
        *_lost_names(figures),
    ]
    return PosseFile(name, muster(members), warnings)


def _check_for_repeats(header: Row) -> None:
    places: dict[str, int] = {}
    for place, key in header.columns.items():
        if (first := places.setdefault(key, place)) != place:
            raise InvalidInputError(
                f"Row {header.number}: columns {letter_of(first)} and {letter_of(place)} are both "
                f"the {key} column. Join them, or delete one."
            )


def _cells_of(row: Row, header: Row) -> dict[str, str]:
    if (last := max(row.cells)) > max(header.cells):
        raise InvalidInputError(
            f"Row {row.number} has more cells than the header: {quoted(row.cells[last])} in column "
            f"{letter_of(last)} has no heading. Give it one, or put double quotes round any cell "
            "that holds a comma or a semicolon."
        )
    return {
        key: unguarded(row.cells[place])
        for place, key in header.columns.items()
        if place in row.cells
    }


def _is_a_figure(cells: dict[str, str]) -> bool:
    """A template's spare rows hold unticked boxes and zeroes, but no name."""
    return "name" in cells or not all(map(is_nothing, cells.values()))


def _is_a_total(cells: dict[str, str]) -> bool:
    """A figure that is really called Total can show it by having a class."""
    return fold(cells.get("name", "")[:LONGEST_CELL]) in _TOTALS and "class" not in cells


def _rows_left_out(header: Row, above: Sequence[Row]) -> Iterator[str]:
    """A title needs no warning, but sorting a sheet can put figures above its header."""
    if any(len(row.cells) >= min(2, len(header.cells)) for row in above):
        yield f"Faro took row {header.number} as the header, and left out everything above it."


def _columns_left_out(header: Row, below: Sequence[Row]) -> Iterator[str]:
    used = {place for row in (header, *below) for place in row.cells}
    unknown = [
        quoted(header.cells[place]) if place in header.cells else f"{letter_of(place)} (no heading)"
        for place in sorted(used - header.columns.keys())
    ]
    if unknown:
        yield f"Faro left out these columns: {listed(unknown)}. It reads {', '.join(COLUMNS)}."


def _lost_names(figures: dict[str, dict[str, str]]) -> Iterator[str]:
    for place, cells in figures.items():
        if cells["name"] in _SPREADSHEET_ERRORS:
            yield f"{place}: the name {quoted(cells['name'])} looks like a spreadsheet's error."
