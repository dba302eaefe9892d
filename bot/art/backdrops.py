"""Uploaded pictures: checking one before it is decoded, and scaling it to lie under a map."""

import hashlib
import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

import webp
from PIL import ExifTags, Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from rules.errors import InvalidInputError

MOST_PIXELS = 50_000_000
FINEST = 70
"""The most pixels to a square that any picture of a map shows."""
LONGEST_SIDE = 2880
"""In pixels, of the picture of a whole map that is kept."""
_BAND = 64
_BARE_GROUND = "#ead3a0"
_PNG, _JPEG = b"\x89PNG", b"\xff\xd8\xff"
_SIDEWAYS = (5, 6, 7, 8)
"""The EXIF orientations that swap a picture's width and height."""


@dataclass(frozen=True)
class Backdrop:
    """A picture of exactly a map's squares, as a JPEG."""

    content: bytes

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(self.content).hexdigest()


def is_picture(content: bytes) -> bool:
    return content.startswith((_PNG, _JPEG)) or content[8:12] == b"WEBP"


def kept_scale(width: int, height: int) -> int:
    """The pixels to a square at which a map of so many squares is kept."""
    return min(FINEST, LONGEST_SIDE // max(width, height))


def size_of(content: bytes) -> tuple[int, int]:
    """The width and height of a picture, the right way up, from its header alone.

    Raises InvalidInputError for one that is too large to decode.
    """
    with _refusing_damage(content):
        if content.startswith(_JPEG):
            image = JpegImageFile(io.BytesIO(content))
            is_sideways = image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS
            width, height = image.size[::-1] if is_sideways else image.size
        elif content.startswith(_PNG):
            width, height = PngImageFile(io.BytesIO(content)).size
        else:
            header = webp.WebPDecoderConfig.new()
            header.read_features(webp.WebPData.from_buffer(content))
            width, height = header.input.width, header.input.height
    if width * height > MOST_PIXELS:
        raise InvalidInputError(
            f"That picture is {width:,} by {height:,} pixels, and Faro takes "
            f"{MOST_PIXELS // 10**6} million in all. Shrink it; {FINEST} to a square is plenty."
        )
    return width, height


def fitted(content: bytes, extent: tuple[float, float], table: tuple[int, int]) -> Backdrop:
    """A picture that spans `extent` squares, scaled and then cut or padded to whole ones."""
    width, _ = size_of(content)
    scale = min(kept_scale(*table), max(round(width / extent[0]), 1))
    size = round(extent[0] * scale), round(extent[1] * scale)
    board = Image.new("RGB", (table[0] * scale, table[1] * scale), _BARE_GROUND)
    with _refusing_damage(content):
        image = _decoded(content, size)
        for top in range(0, size[1], _BAND):
            band = _band(image, size, top, min(top + _BAND, size[1]))
            board.paste(band, (0, top), band)
    board.save(encoded := io.BytesIO(), "JPEG", quality=85)
    return Backdrop(encoded.getvalue())


def _band(image: Image.Image, size: tuple[int, int], top: int, bottom: int) -> Image.Image:
    """Some rows of a picture at another size. Converting it all at once would copy it twice."""
    start, end = (row * image.height / size[1] for row in (top, bottom))
    rows = image.crop((0, math.floor(start), image.width, math.ceil(end)))
    if rows.mode == "I;16":
        rows = rows.point(lambda grey: grey / 256)
    box = 0, start % 1, image.width, end - math.floor(start)
    return rows.convert("RGBA").resize((size[0], bottom - top), Image.Resampling.HAMMING, box)


def _decoded(content: bytes, size: tuple[int, int]) -> Image.Image:
    if content.startswith(_PNG):
        return PngImageFile(io.BytesIO(content))
    if content.startswith(_JPEG):
        image = JpegImageFile(io.BytesIO(content))
        image.draft(None, (max(size), max(size)))
        ImageOps.exif_transpose(image, in_place=True)
        return image
    # Pillow would make four copies of a WebP, and keep every other thread waiting meanwhile.
    return Image.fromarray(webp.WebPData.from_buffer(content).decode())


@contextmanager
def _refusing_damage(content: bytes) -> Iterator[None]:
    try:
        yield
    except (OSError, SyntaxError, ValueError, webp.WebPError):
        raise InvalidInputError(
            f"That picture, of {len(content):,} bytes, is damaged or is of a kind that Faro "
            "cannot read. Save it again as a still PNG, JPEG or WebP."
        ) from None
