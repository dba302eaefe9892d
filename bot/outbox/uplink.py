"""How fast the host's connection is, going by its last upload."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

_TOO_SLOW = 1.5
"""The seconds beyond which an upload is too great a risk in a first response."""


class Uplink:
    """Says whether an interaction should be acknowledged before its picture is uploaded."""

    def __init__(self) -> None:
        self.slow = False

    @contextmanager
    def timing(self) -> Iterator[None]:
        """Judge the connection by the upload that the block makes."""
        began = time.perf_counter()
        try:
            yield
        finally:
            self.slow = time.perf_counter() - began > _TOO_SLOW
