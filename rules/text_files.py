"""The text of an uploaded file, whichever program saved it."""

import re
from dataclasses import dataclass

import chardet

from rules.errors import InvalidInputError

_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
)
_CODE_PAGES = ("cp1252", "cp1251")
"""Western and Cyrillic Windows. With more to choose from, short Western files are misread."""
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
"""What copying from a chat leaves behind."""


@dataclass(frozen=True, slots=True)
class TextFile:
    """A file's text, with \\n for every line ending."""

    text: str
    is_unicode: bool
    """If it is not, its accented letters are a guess, and whoever sent it should check them."""


def read_text(content: bytes, advice: str) -> TextFile:
    """Raises InvalidInputError, ending in `advice`, if the bytes are not text."""
    refusal = InvalidInputError(f"Faro cannot read that kind of file. {advice}")
    encoding = chardet.detect(
        content,
        include_encodings=_UNICODE + _CODE_PAGES,
        max_bytes=len(content) + 1,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise refusal
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        raise refusal from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return TextFile(_FENCE.sub("", text) if "```" in text else text, encoding not in _CODE_PAGES)
