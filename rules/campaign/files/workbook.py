"""The text in an .xlsx workbook's cells. This is the only module that needs openpyxl."""

from collections.abc import Iterable, Iterator
from contextlib import closing

from defusedxml.ElementTree import fromstring
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from rules.campaign.files.archive import TOO_LARGE, repack, unpack
from rules.campaign.files.faults import HOW_TO_SAVE, at, quoted
from rules.campaign.files.rows import Row, filled_rows
from rules.errors import InvalidInputError

_CELLS_AND_LETTERS = 2_000_000
"""Enough for one sheet that is formatted down to its last row, which is the 1,048,576th."""


class _Scribe:
    """Copies out only so much, since a few bytes can stand for vast gaps or repeat a long text."""

    def __init__(self) -> None:
        self._left = _CELLS_AND_LETTERS

    def lines(self, rows: Iterable[tuple[object, ...]]) -> Iterator[list[str]]:
        for values in rows:
            self._spend(1 + len(values))
            yield ["" if value is None else self._text(value) for value in values]

    def _text(self, value: object) -> str:
        text = str(value)
        self._spend(len(text))
        return unescape(text)

    def _spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise InvalidInputError(TOO_LARGE)


def visible_sheets(content: bytes) -> dict[str, list[Row]]:
    """The rows of each sheet, by its title. Raises InvalidInputError."""
    try:
        parts = unpack(content)
        _check_formulas(parts)
        return _sheets(parts)
    except InvalidInputError:
        raise
    except Exception as error:
        # zipfile and openpyxl meet a damaged file with errors of almost every type.
        if isinstance(error.__cause__, InvalidInputError):
            raise error.__cause__ from None
        raise InvalidInputError(
            f"That file is damaged, or is not an .xlsx workbook. {HOW_TO_SAVE}"
        ) from None


def _sheets(parts: dict[str, bytes]) -> dict[str, list[Row]]:
    scribe = _Scribe()
    sheets = {}
    book = load_workbook(repack(parts), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # The range that a sheet declares is often wrong, in either direction.
                sheet.reset_dimensions()
                with at(f"Sheet {quoted(sheet.title)}"):
                    sheets[sheet.title] = list(filled_rows(scribe.lines(sheet.values)))
    return sheets


def _check_formulas(parts: dict[str, bytes]) -> None:
    """A script saves formulas without their values, and openpyxl would read those as blanks."""
    for name, part in parts.items():
        if not name.startswith("xl/worksheets/sheet") or b"f>" not in part:
            continue
        for cell in fromstring(part).iterfind(".//{*}c[{*}f]"):
            if not cell.findtext("{*}v") and cell.get("t") not in ("str", "inlineStr"):
                raise InvalidInputError(
                    f"The formula in cell {quoted(cell.get('r', ''))} was saved without its "
                    f"value. {HOW_TO_SAVE}"
                )
