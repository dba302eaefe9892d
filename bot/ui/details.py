"""A scene in full, with the working of every roll, and the button that shows it."""

from collections.abc import Sequence

from bot.game import Game
from bot.ui.choices import in_rows
from bot.ui.message import Button, Message, button
from bot.ui.paging import page_of_lines
from bot.ui.routes import Route, Verb


def details_button(game: Game) -> Button | None:
    """The button for the game's newest message, if that has left anything out."""
    route = Route(Verb.DETAILS, game.id, str(game.scene.number))
    return button(route, "Details") if game.scene.abridged else None


def details_panel(route: Route, lines: Sequence[str], number: int) -> Message:
    page = page_of_lines(lines, number)
    return Message(
        title=page.titled("The scene in full"),
        text="\n".join(page.entries).strip(),
        rows=tuple(in_rows(page.buttons(route))),
    )
