"""A posse as an .xlsx workbook."""

from rules.campaign.files.faults import at, listed, quoted
from rules.campaign.files.posse_file import PosseFile
from rules.campaign.files.rows import find_header
from rules.campaign.files.sheet import NO_HEADER, read_sheet
from rules.errors import InvalidInputError


def read_xlsx(name: str, content: bytes) -> PosseFile:
    """The posse on the first of the sheets with most of Faro's columns.

    Raises InvalidInputError.
    """
    # Loading openpyxl takes a good part of a second, which start-up should not pay for.
    from rules.campaign.files.workbook import visible_sheets

    sheets = visible_sheets(content)
    headers = {title: header for title, rows in sheets.items() if (header := find_header(rows))}
    if not headers:
        raise InvalidInputError(NO_HEADER)
    chosen = max(headers, key=lambda title: len(headers[title].columns))
    with at(f"Sheet {quoted(chosen)}"):
        posse = read_sheet(name, sheets[chosen])
    if others := [quoted(title) for title in headers if title != chosen]:
        posse.warnings.append(
            f"Faro read the sheet {quoted(chosen)}, and left out {listed(others)}. "
            "To import another sheet, save it as a file of its own."
        )
    return posse
