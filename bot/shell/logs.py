"""Sets up logging with secrets removed, so that a host can show the log to anybody."""

import logging
import re

_SEED = r"\b[0-9a-f]{64}\b"
_REPLY_TOKEN = r"(?<=\d/)[\w-]{60,}"


class RedactingFormatter(logging.Formatter):
    """Blanks tokens and seeds, also in tracebacks and in the libraries' own messages."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = re.compile(f"{re.escape(token)}|{_SEED}|{_REPLY_TOKEN}")

    def format(self, record: logging.LogRecord) -> str:
        return self._secrets.sub("[secret]", super().format(record))


def set_up(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
