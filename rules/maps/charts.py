"""Charts: compiled maps as text, which is how a generated or an imported map is kept.

Only Faro writes one, so it is trusted. No upload is ever read as a chart.
"""

import re
from typing import Literal

from rules.documents import Document
from rules.maps.compiled import CompiledMap
from rules.model import Value

_PICTURE = re.compile(r'"picture":"([0-9a-f]+)"')


class Chart(Document, Value):
    format: Literal[1]
    map: CompiledMap


def write(compiled: CompiledMap) -> str:
    return Chart(format=1, map=compiled).model_dump_json(exclude_defaults=True)


def read(text: str) -> CompiledMap:
    return Chart.load(text).map


def is_chart(text: str) -> bool:
    """Whether a map's text is a chart. Any other is TOML, which cannot start with a brace."""
    return text.startswith("{")


def picture_of(text: str) -> str:
    """The hash of any map's picture, or nothing. This is quick, as the map is not parsed."""
    found = _PICTURE.search(text) if is_chart(text) else None
    return found[1] if found else ""
