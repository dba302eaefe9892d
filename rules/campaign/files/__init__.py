"""Posse files: read from CSV, xlsx and JSON, and written as CSV and JSON.

Each kind of file is turned into the text of every figure's cells, and `read_entry` reads those.
"""

from rules.campaign.files.columns import COLUMNS, DETAILS, Column, columns_for
from rules.campaign.files.csv_file import write_csv
from rules.campaign.files.json_file import write_json
from rules.campaign.files.posse_file import Entry, PosseFile
from rules.campaign.files.reading import LARGEST_FILE, check_size, read_posse
from rules.content.vocabulary import find_kit

__all__ = [
    "COLUMNS",
    "DETAILS",
    "LARGEST_FILE",
    "Column",
    "Entry",
    "PosseFile",
    "check_size",
    "columns_for",
    "find_kit",
    "read_posse",
    "write_csv",
    "write_json",
]
