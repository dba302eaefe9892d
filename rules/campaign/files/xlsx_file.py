"""A posse as an .xlsx workbook, read at a cost that is bounded whatever the file claims."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from defusedxml.ElementTree import fromstring
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from rules.campaign.files.posse_file import PosseFile
from rules.campaign.files.sheet import NO_HEADER, Row, filled_rows, find_header, read_sheet
from rules.content.catalogue import Catalogue
from rules.content.faults import HOW_TO_SAVE, at, quoted, warning
from rules.errors import InvalidInputError

_MOST_PARTS = 200
_LARGEST_UNPACKED = 4 * 2**20
_MOST_TAGS = 200_000
"""The time that XML takes to read goes by these, not by its bytes."""
_MOST_CELLS_AND_LETTERS = 2_000_000
"""Enough for one sheet that is formatted down to its last row, which is the 1,048,576th."""


def read_xlsx(name: str, content: bytes, catalogue: Catalogue) -> PosseFile:
    """The posse on the first visible sheet that has most columns. Raises InvalidInputError."""
    if b"mimetypeapplication/vnd.oasis.opendocument" in content[:100]:
        raise InvalidInputError(f"Faro cannot read .ods files. {HOW_TO_SAVE}")
    try:
        sheets = dict(_visible_sheets(_unpack(content)))
    except Exception as error:
        # A damaged file raises errors of almost every type, and openpyxl wraps ours in its own.
        ours = next((e for e in (error, error.__cause__) if isinstance(e, InvalidInputError)), None)
        damaged = f"That file is damaged, or is not an .xlsx workbook. {HOW_TO_SAVE}"
        raise ours or InvalidInputError(damaged) from None
    headers = {title: header for title, rows in sheets.items() if (header := find_header(rows))}
    if not headers:
        raise InvalidInputError(NO_HEADER)
    chosen = max(headers, key=lambda title: len(headers[title].columns))
    with at(f"Sheet {quoted(chosen)}"):
        posse = read_sheet(name, sheets[chosen], catalogue)
    posse.warnings += warning(
        f"Faro read the sheet {quoted(chosen)}, and left out",
        (quoted(title) for title in headers if title != chosen),
        "To import another sheet, save it as a file of its own.",
    )
    return posse


class _Budget:
    """An amount of work, past which the workbook is refused."""

    def __init__(self, most: int) -> None:
        self._left = most

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise InvalidInputError(
                "That workbook is too large once it is unpacked. "
                "Copy the figures alone to a new workbook, or save their sheet as CSV UTF-8."
            )


class _BoundedFile(BytesIO):
    """A file that can be read only so much, since a workbook may list one part many times."""

    def __init__(self) -> None:
        super().__init__()
        self._bytes, self._tags = _Budget(3 * _LARGEST_UNPACKED), _Budget(_MOST_TAGS)

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self._bytes.spend(len(chunk))
        self._tags.spend(chunk.count(b"<"))
        return chunk


def _unpack(content: bytes) -> _BoundedFile:
    """An uncompressed copy of the zip archive, which is safe to hand to openpyxl."""
    copy, tags = _BoundedFile(), _Budget(_MOST_TAGS)
    with ZipFile(BytesIO(content)) as archive, ZipFile(copy, "w") as unpacked:
        entries = archive.infolist()
        _Budget(_MOST_PARTS).spend(len(entries))
        _Budget(_LARGEST_UNPACKED).spend(sum(entry.file_size for entry in entries))
        for name, entry in {entry.filename: entry for entry in entries}.items():
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile("zipfile cannot limit the output of other methods")
            with archive.open(entry) as file:
                # Unless it is given a size, zipfile inflates everything before it checks anything.
                part = file.read(entry.file_size)
            tags.spend(part.count(b"<"))
            if name.startswith("xl/worksheets/sheet") and b"f>" in part:
                _check_formulas(part)
            unpacked.writestr(name, part)
    return copy


def _check_formulas(sheet: bytes) -> None:
    """Refuse a formula that a script saved without its value, which openpyxl reads as a blank."""
    for cell in fromstring(sheet).iterfind(".//{*}c[{*}f]"):
        if not cell.findtext("{*}v") and cell.get("t") not in ("str", "inlineStr"):
            raise InvalidInputError(
                f"The formula in cell {quoted(cell.get('r', ''))} was saved without its value. "
                f"{HOW_TO_SAVE}"
            )


def _visible_sheets(file: BytesIO) -> Iterator[tuple[str, list[Row]]]:
    budget = _Budget(_MOST_CELLS_AND_LETTERS)
    with closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # The range that a sheet declares is often wrong, in either direction.
                sheet.reset_dimensions()
                with at(f"Sheet {quoted(sheet.title)}"):
                    yield sheet.title, list(filled_rows(_lines(sheet.values, budget)))


def _lines(rows: Iterable[tuple[object, ...]], budget: _Budget) -> Iterator[list[str]]:
    """The text of each row. A few bytes can stand for a vast gap, or repeat a long text."""
    for values in rows:
        line = ["" if value is None else str(value) for value in values]
        budget.spend(1 + len(line) + sum(map(len, line)))
        yield [cell and unescape(cell) for cell in line]
