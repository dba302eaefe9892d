"""Opens the zip archive that a workbook is, without trusting what it says of its own size."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from rules.campaign.files.limits import LARGEST_UNPACKED, MOST_PARTS, MOST_TAGS
from rules.errors import InvalidInputError

TOO_LARGE = (
    "That workbook is too large once it is unpacked. "
    "Copy the figures alone to a new workbook, or save their sheet as CSV UTF-8."
)


class _Rationed(BytesIO):
    """A file that can be read only so much, since a workbook may list one part many times."""

    bytes_left = 3 * LARGEST_UNPACKED
    tags_left = MOST_TAGS

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self.bytes_left -= len(chunk)
        self.tags_left -= chunk.count(b"<")
        if min(self.bytes_left, self.tags_left) < 0:
            raise InvalidInputError(TOO_LARGE)
        return chunk


def unpack(content: bytes) -> dict[str, bytes]:
    """The parts by name. Raises InvalidInputError if they are too large, or as zipfile does."""
    with ZipFile(BytesIO(content)) as archive:
        entries = archive.infolist()
        if len(entries) > MOST_PARTS or sum(e.file_size for e in entries) > LARGEST_UNPACKED:
            raise InvalidInputError(TOO_LARGE)
        parts = {}
        for entry in entries:
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile("zipfile cannot limit the output of other methods")
            with archive.open(entry) as part:
                # Unless it is given a size, zipfile inflates everything before it checks anything.
                parts[entry.filename] = part.read(entry.file_size)
    if sum(part.count(b"<") for part in parts.values()) > MOST_TAGS:
        raise InvalidInputError(TOO_LARGE)
    return parts


def repack(parts: dict[str, bytes]) -> BytesIO:
    """An archive that is safe to hand to a library: honest, uncompressed and rationed."""
    file = _Rationed()
    with ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file
