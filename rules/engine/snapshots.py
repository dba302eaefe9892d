"""Positions as JSON, and the few changes that turn one into another."""

from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import JsonValue

Snapshot = dict[str, Any]
"""A position as JSON, which only its rulebook can read."""

Path = tuple[str | int, ...]
Patch = tuple[tuple[Path, Any], ...]


def patch_between(start: Snapshot, end: Snapshot) -> Patch:
    return tuple(_differences(start, end, ()))


def patched(start: Snapshot, patch: Iterable[tuple[Path, JsonValue]]) -> Snapshot:
    """`start` with a patch applied. It is left as it was, and shares whatever did not change."""
    end: Any = start
    for path, value in patch:
        end = _replaced(end, path, value)
    return dict(end)


def _differences(start: JsonValue, end: JsonValue, path: Path) -> Iterator[tuple[Path, JsonValue]]:
    if isinstance(start, dict) and isinstance(end, dict) and list(start) == list(end):
        for key, value in end.items():
            if value != start[key]:
                yield from _differences(start[key], value, (*path, key))
    elif isinstance(start, list) and isinstance(end, list) and len(start) == len(end):
        for place, (old, new) in enumerate(zip(start, end, strict=True)):
            if old != new:
                yield from _differences(old, new, (*path, place))
    else:
        yield path, end


def _replaced(whole: Any, path: Path, value: JsonValue) -> JsonValue:  # noqa: ANN401 - any JSON
    if not path:
        return value
    copy = whole.copy()
    copy[path[0]] = _replaced(whole[path[0]], path[1:], value)
    changed: JsonValue = copy
    return changed
