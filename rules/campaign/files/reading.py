"""Tells what kind of file a posse has come in, and reads it."""

import re

from rules.campaign.files.csv_file import read_csv
from rules.campaign.files.faults import HOW_TO_SAVE
from rules.campaign.files.json_file import read_json
from rules.campaign.files.limits import check_size
from rules.campaign.files.posse_file import PosseFile
from rules.campaign.files.xlsx_file import read_xlsx
from rules.campaign.roster import read_name
from rules.errors import InvalidInputError
from rules.figures import LONGEST_NAME
from rules.text_files import read_text

_UNNAMED = "Imported posse"
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OPEN_DOCUMENT = b"mimetypeapplication/vnd.oasis.opendocument"
# A bracket alone is not enough, since a title above a CSV's header may start with one.
_JSON = re.compile(r"""\s*+(?://.*+\s*+)*+(\{["'“/}\s]|\[\s*["\[\]{])""")


def read_posse(filename: str, content: bytes) -> PosseFile:
    """The posse in a CSV, .xlsx or JSON file, whatever its extension says.

    Only the file is checked, not prices or a campaign's limits. Any bytes at all give either
    a posse or an InvalidInputError.
    """
    check_size(len(content))
    _check_for_other_spreadsheets(content)
    name = _named_after(filename)
    if content.startswith(_ZIP):
        return read_xlsx(name, content)
    file = read_text(content, HOW_TO_SAVE)
    if not file.text.strip():
        raise InvalidInputError("That file is empty. Add the figures, and save it again.")
    posse = (read_json if _JSON.match(file.text) else read_csv)(name, file.text)
    posse.is_unicode = file.is_unicode
    return posse


def _check_for_other_spreadsheets(content: bytes) -> None:
    if content.startswith(_OLD_OFFICE):
        raise InvalidInputError(
            f"Faro cannot read old .xls files, or workbooks with a password. {HOW_TO_SAVE}"
        )
    if content.startswith(_ZIP) and _OPEN_DOCUMENT in content[:100]:
        raise InvalidInputError(f"Faro cannot read .ods files. {HOW_TO_SAVE}")


def _named_after(filename: str) -> str:
    stem = re.sub(r"\.[A-Za-z]{1,7}$", "", filename)
    words = " ".join(stem.replace("_", " ").split())
    try:
        return read_name(words[:LONGEST_NAME])
    except InvalidInputError:
        return _UNNAMED
