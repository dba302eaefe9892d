"""How much a posse file may hold. Each limit is far beyond what forty figures need."""

from rules.errors import InvalidInputError

MIB = 1024 * 1024
LARGEST_FILE = MIB
LARGEST_UNPACKED = 4 * MIB
MOST_PARTS = 200
"""The files that are zipped into one workbook."""
MOST_TAGS = 200_000
"""In a workbook's XML. The time that it takes to read goes by these, not by its bytes."""
MOST_ROWS = 2000
MOST_COLUMNS = 100
LONGEST_CELL = 400
"""In a column that Faro reads. People's own notes may be longer."""
LONGEST_LIST = 20
"""The things in one cell."""
MOST_CAPTIONS = 40
"""The headings and sums among a sheet's figures. The reply names every one."""


def check_size(size: int) -> None:
    """Raises InvalidInputError if a posse file of that many bytes is too large."""
    if size > LARGEST_FILE:
        raise InvalidInputError(
            f"A posse file is {LARGEST_FILE // MIB} MiB at most. "
            "Copy the figures alone to a new file, and send that."
        )
