"""Tells what kind of file a posse has come in, and reads it."""

import re

from rules.campaign.files.csv_file import read_csv
from rules.campaign.files.json_file import read_json
from rules.campaign.files.posse_file import PosseFile
from rules.content.catalogue import CATALOGUE, Catalogue
from rules.content.faults import HOW_TO_SAVE
from rules.errors import InvalidInputError
from rules.figures import LONGEST_NAME, read_name
from rules.text_files import read_text

LARGEST_FILE = 2**20

# A bracket alone is not enough, since a title above a CSV's header may start with one.
_JSON = re.compile(r"""\s*+(?://.*+\s*+)*+(\{["'“/}\s]|\[\s*["\[\]{])""")


def check_size(size: int) -> None:
    """Raises InvalidInputError if a posse file of that many bytes is too large."""
    if size > LARGEST_FILE:
        raise InvalidInputError(
            "A posse file is 1 MiB at most. Copy the figures alone to a new file, and send that."
        )


def read_posse(filename: str, content: bytes, catalogue: Catalogue = CATALOGUE) -> PosseFile:
    """The posse in a CSV, .xlsx or JSON file, whatever its extension says.

    Only the file is checked, not prices or a campaign's limits. Any bytes at all give either
    a posse or an InvalidInputError.
    """
    check_size(len(content))
    name = _posse_name(filename)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise InvalidInputError(
            f"Faro cannot read old .xls files, or workbooks with a password. {HOW_TO_SAVE}"
        )
    if content.startswith(b"PK\x03\x04"):
        # Loading openpyxl takes a good part of a second, which start-up should not pay for.
        from rules.campaign.files.xlsx_file import read_xlsx

        return read_xlsx(name, content, catalogue)
    file = read_text(content, HOW_TO_SAVE)
    if not file.text.strip():
        raise InvalidInputError("That file is empty. Add the figures, and save it again.")
    posse = (read_json if _JSON.match(file.text) else read_csv)(name, file.text, catalogue)
    posse.is_unicode = file.is_unicode
    return posse


def _posse_name(filename: str) -> str:
    words = re.sub(r"\.[A-Za-z]{1,7}$", "", filename).replace("_", " ").split()
    try:
        return read_name(" ".join(words)[:LONGEST_NAME])
    except InvalidInputError:
        return "Imported posse"
