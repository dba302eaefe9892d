"""Reads a posse from a sheet: a header, and under it one figure a row."""

import re
from collections.abc import Iterator, Sequence

from rules.campaign.files.captions import is_caption, shouts_stand_out
from rules.campaign.files.cells import is_nothing
from rules.campaign.files.columns import COLUMNS
from rules.campaign.files.entries import read_entry
from rules.campaign.files.faults import listed, quoted
from rules.campaign.files.formulas import unguarded
from rules.campaign.files.headings import ID, LISTS, column_headed
from rules.campaign.files.limits import MOST_CAPTIONS
from rules.campaign.files.posse_file import PosseFile, check_head_count, muster
from rules.campaign.files.rows import Row, find_header, letter_of
from rules.errors import InvalidInputError

NO_HEADER = (
    "Faro found no column headed “name”. Put a row such as name,class,weapons above the figures, "
    "and save the file as CSV UTF-8 or as .xlsx."
)
_WORD = re.compile(r"[^\W\d]")
_SPREADSHEET_ERRORS = ("#NAME?", "#REF!", "#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#ERROR!")


def read_sheet(name: str, rows: Sequence[Row]) -> PosseFile:
    """Raises InvalidInputError, naming the first row at fault."""
    header = find_header(rows)
    if header is None:
        raise InvalidInputError(NO_HEADER)
    _check_for_repeats(header)
    above, below = rows[: rows.index(header)], rows[rows.index(header) + 1 :]
    captions, figures, nameless = _sort_out(header, below)
    if len(captions) > MOST_CAPTIONS:
        raise InvalidInputError(
            f"{len(captions)} rows look like headings or sums, starting with "
            f"{_named(captions[0], header)}. Delete them, or give a class to any that is a figure."
        )
    check_head_count(len(figures))
    for row in (*figures, *nameless):
        _check_width(row, header)
    cells = {f"Row {row.number}": _cells_of(row, header) for row in figures}
    posse = muster(name, {place: read_entry(place, cells[place]) for place in cells})
    posse.passed_over += [_named(row, header) for row in (*above, *captions)]
    posse.warnings += [
        *_rows_left_out(header, above),
        *_notes_left_out(header, nameless),
        *_columns_left_out(header, (*figures, *nameless)),
        *_lost_names(cells),
    ]
    return posse


def _check_for_repeats(header: Row) -> None:
    places: dict[str, int] = {}
    for place, key in header.columns.items():
        if (first := places.setdefault(key, place)) != place and key not in LISTS:
            raise InvalidInputError(
                f"Row {header.number}: columns {letter_of(first)} and {letter_of(place)} are both "
                f"the {key} column. Join them, or delete one."
            )


def _sort_out(header: Row, rows: Sequence[Row]) -> tuple[list[Row], list[Row], list[Row]]:
    """The headings and sums, the figures, and the rest."""
    captions, figures, nameless = [], [], []
    entries = [(row, _cells_of(row, header)) for row in rows]
    shouts = shouts_stand_out(cells for _, cells in entries)
    for row, cells in entries:
        if _is_spare(cells):
            nameless.append(row)
        elif _repeats_header(row, header) or is_caption(_labelled(row, cells), shouts):
            captions.append(row)
        else:
            figures.append(row)
    return captions, figures, nameless


def _cells_of(row: Row, header: Row) -> dict[str, str]:
    """A cell for each of the header's columns, with those that share a list joined."""
    cells = dict.fromkeys(header.columns.values(), "")
    for place, cell in row.cells.items():
        if (key := header.columns.get(place)) and not (key in LISTS and is_nothing(cell)):
            cells[key] = f"{cells[key]}; {cell}" if cells[key] else unguarded(cell)
    return cells


def _is_spare(cells: dict[str, str]) -> bool:
    """A template's spare rows hold numbers, unticked boxes and zeroes, but no name."""
    return not cells["name"] and all(is_nothing(cells[key]) for key in cells if key != ID)


def _labelled(row: Row, cells: dict[str, str]) -> dict[str, str]:
    """A sum's label may stand in any column."""
    return cells | {"name": cells["name"] or _first_cell(row)}


def _repeats_header(row: Row, header: Row) -> bool:
    """Each part of a roster may have the header again, but not another one."""
    if row.cells == header.cells:
        return True
    name = _name_cell(row, header)
    if not (name and column_headed(name) and len(row.columns) > 1):
        return False
    if row.columns != header.columns:
        raise InvalidInputError(
            f"Row {row.number} is a second header, and differs from row {header.number}. "
            "Put all the figures under one."
        )
    return True


def _check_width(row: Row, header: Row) -> None:
    if (last := max(row.cells)) > max(header.cells):
        raise InvalidInputError(
            f"Row {row.number} has more cells than the header: {quoted(row.cells[last])} in column "
            f"{letter_of(last)} has no heading. Give it one, or put double quotes round any cell "
            "that holds a comma or a semicolon."
        )


def _first_cell(row: Row) -> str:
    return row.cells[min(row.cells)]


def _name_cell(row: Row, header: Row) -> str:
    place = next(place for place, key in header.columns.items() if key == "name")
    return row.cells.get(place, "")


def _named(row: Row, header: Row) -> str:
    return f"{quoted(_name_cell(row, header) or _first_cell(row))} (row {row.number})"


def _notes_left_out(header: Row, nameless: Sequence[Row]) -> Iterator[str]:
    notes = [
        _named(row, header)
        for row in nameless
        if any(
            place not in header.columns and _WORD.search(row.cells[place]) for place in row.cells
        )
    ]
    if notes:
        yield f"Faro left out these rows, which have no name: {listed(notes)}."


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
