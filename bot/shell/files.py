"""Reading a file that was named on the command line."""

from pathlib import Path

from rules.errors import InvalidInputError


def read_file(path: Path, largest: int) -> bytes:
    """Read a file up to one byte past `largest`, which is enough for a reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise InvalidInputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
