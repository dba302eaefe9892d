"""Turns a file's bytes into text, whichever program saved them."""

import codecs
import re

from rules.campaign.files.faults import HOW_TO_SAVE
from rules.errors import InvalidInputError

_WIDE = ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_BINARY = re.compile("[\0-\x08\x0e-\x1f]")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
"""What copying from a chat leaves behind."""
_MARKS = "\ufeff\x1a"
"""The byte-order mark, and the mark with which DOS programs end a file."""


def decode(content: bytes) -> str:
    """The text, with \\n for every line ending. Raises InvalidInputError if it is not text."""
    text = _wide_text(content) if b"\0" in content else _narrow_text(content)
    if text is None:
        raise InvalidInputError(f"Faro cannot read that kind of file. {HOW_TO_SAVE}")
    return _FENCE.sub("", re.sub(r"\r\n?", "\n", text))


def _narrow_text(content: bytes) -> str | None:
    text = _text_in("utf-8", content)
    if text is None and not content.startswith(codecs.BOM_UTF8):
        return _text_in("cp1252", content)
    return text


def _wide_text(content: bytes) -> str | None:
    """Headings are ASCII, and the wrong width or byte order turns ASCII into something else."""
    texts = [text for encoding in _WIDE if (text := _text_in(encoding, content)) is not None]
    return max(texts, key=lambda text: len(text.encode("ascii", "ignore")), default=None)


def _text_in(encoding: str, content: bytes) -> str | None:
    try:
        text = content.decode(encoding).strip(_MARKS)
    except UnicodeDecodeError:
        return None
    return None if _BINARY.search(text) else text
