"""A scene in full, with the working of every roll, and the button that shows it."""

import re
from collections.abc import Sequence

from bot.game import Passage
from bot.ui.choices import in_rows
from bot.ui.message import Button, Message, button
from bot.ui.paging import page_of_lines
from bot.ui.routes import Route, Verb


def details_button(game_id: int, passages: Sequence[Passage]) -> Button | None:
    """The button for a message, if any of its passages has left anything out."""
    if not any(passage.abridged for passage in passages):
        return None
    scenes = f"{passages[0].number}-{passages[-1].number}"
    return button(Route(Verb.DETAILS, game_id, scenes), "Details")


def scenes_in(route: Route) -> range:
    """The numbers of the scenes that a Details button is for."""
    found = re.fullmatch(r"([0-9]{1,9})-([0-9]{1,9})", route.key)
    return range(int(found[1]), int(found[2]) + 1) if found else range(0)


def details_panel(route: Route, lines: Sequence[str], number: int) -> Message:
    page = page_of_lines(lines, number)
    return Message(
        title=page.titled("The scene in full"),
        text="\n".join(page.entries).strip(),
        rows=tuple(in_rows(page.buttons(route))),
    )
