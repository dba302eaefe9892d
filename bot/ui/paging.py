"""Long panels, a page at a time. Asking for a page past the end gives the last."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.ui.message import Button, button
from bot.ui.routes import Route
from bot.ui.text import pages

T = TypeVar("T")

_PAGE = "#"
_LENGTH = 3000


def page_item(number: int, of: str = "") -> str:
    """The item of a control that opens a page. `of` names the list, where a route has two."""
    return f"{of}{_PAGE}{number}"


def page_named(item: str, of: str = "") -> int | None:
    number = item.removeprefix(of + _PAGE)
    return int(number) if item.startswith(of + _PAGE) and number.isdecimal() else None


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    """One page of a longer list. Pages are numbered from 0."""

    entries: Sequence[T]
    number: int
    last: int

    def titled(self, title: str) -> str:
        return f"{title} (page {self.number + 1} of {self.last + 1})" if self.last else title

    def buttons(self, route: Route, of: str = "") -> list[Button]:
        turns = {"Previous": self.number - 1, "Next": self.number + 1}
        return [
            button(route.to(page_item(number, of)), label)
            for label, number in turns.items()
            if 0 <= number <= self.last
        ]


def page_of_entries(entries: Sequence[T], number: int, size: int) -> Page[T]:
    last = max(len(entries) - 1, 0) // size
    number = min(number, last)
    return Page(entries[number * size :][:size], number, last)


def page_of_lines(lines: Iterable[str], number: int, length: int = _LENGTH) -> Page[str]:
    filled = pages(lines, length)
    number = min(number, len(filled) - 1)
    return Page(filled[number], number, len(filled) - 1)
