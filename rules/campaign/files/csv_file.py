"""A posse as CSV, with commas, semicolons or tabs."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from rules.campaign.files import sheet
from rules.campaign.files.columns import COLUMNS, ID, columns_for
from rules.campaign.files.posse_file import PosseFile
from rules.campaign.roster import Member
from rules.content.catalogue import CATALOGUE, Catalogue
from rules.errors import InvalidInputError

_AFTER_THE_ID = ("skills", "notes")
_HEADER = (*(key for key in COLUMNS if key not in _AFTER_THE_ID), ID, *_AFTER_THE_ID)
"""A column keeps its place from release to release, since people's own sheets refer to it."""
_DELIMITERS = ",;\t"
_DECLARATION = re.compile(r'"?sep=([,;\t|])"?[,;\t ]*\n', re.IGNORECASE)


def write_csv(members: Sequence[Member], catalogue: Catalogue = CATALOGUE) -> str:
    """Every column, after the byte-order mark that tells Excel that the text is UTF-8."""
    file, columns = io.StringIO(), columns_for(catalogue)
    csv.writer(file).writerow(_HEADER)
    for member in members:
        # Where a spreadsheet splits at semicolons, a bare one could start a formula in mid-name.
        writer = csv.writer(file, quoting=csv.QUOTE_ALL) if ";" in member.name else csv.writer(file)
        cells = {key: sheet.as_text(key, column.text(member)) for key, column in columns.items()}
        cells[ID] = str(member.key or "")
        writer.writerow(cells[key] for key in _HEADER)
    return "\ufeff" + file.getvalue()


def read_csv(name: str, text: str, catalogue: Catalogue) -> PosseFile:
    """Raises InvalidInputError. Excel hides a `sep=` line, so that is not counted as a row."""
    if declared := _DECLARATION.match(text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        delimiter = max(_DELIMITERS, key=lambda delimiter: _fit(text, delimiter))
    return sheet.read_sheet(name, list(sheet.filled_rows(_lines(text, delimiter))), catalogue)


def _fit(text: str, delimiter: str) -> tuple[int, int]:
    """How good a header the delimiter gives. Other rows are no guide, since cells hold lists."""
    rows: list[sheet.Row] = []
    with suppress(InvalidInputError):
        # What was read before a fault is kept: the fault is reported if this delimiter wins.
        rows.extend(islice(sheet.filled_rows(_lines(text, delimiter)), sheet.LATEST_HEADER))
    header = sheet.find_header(rows)
    return (len(header.columns), header.width) if header else (0, 0)


def _lines(text: str, delimiter: str) -> Iterator[list[str]]:
    file = io.StringIO(_without_padding(text, delimiter))
    number = 1
    try:
        for line in csv.reader(file, delimiter=delimiter, strict=True):
            yield line
            number += 1
    except csv.Error:
        raise InvalidInputError(
            f"Row {number} has a double quote out of place, or a cell that is far too long. "
            'A cell with quotes in it is written like this: """Lucky"" Lou".'
        ) from None


def _without_padding(text: str, delimiter: str) -> str:
    """Drop the spaces around quoted cells, which the csv module cannot pass over."""
    edge = re.escape(delimiter) + r"\n"
    padding = rf"[^\S{edge}]*+"
    return re.sub(rf'(?<![^{edge}]){padding}("(?:[^"]++|"")*+"){padding}(?![^{edge}])', r"\1", text)
