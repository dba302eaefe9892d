"""Posse files: read from CSV, xlsx and JSON, and written as CSV and JSON."""

from rules.campaign.files.columns import COLUMNS, DETAILS, Column
from rules.campaign.files.csv_file import write_csv
from rules.campaign.files.entries import Entry
from rules.campaign.files.json_file import write_json
from rules.campaign.files.kit import find_kit
from rules.campaign.files.limits import LARGEST_FILE, check_size
from rules.campaign.files.numbers import read_adjusted
from rules.campaign.files.posse_file import PosseFile
from rules.campaign.files.reading import read_posse

__all__ = [
    "COLUMNS",
    "DETAILS",
    "LARGEST_FILE",
    "Column",
    "Entry",
    "PosseFile",
    "check_size",
    "find_kit",
    "read_adjusted",
    "read_posse",
    "write_csv",
    "write_json",
]
