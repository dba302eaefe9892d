"""A message as plain data, so that it can be stored while it is owed."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal, Self

import bot.art.books  # noqa: F401 - so that their illustrations can be read back
from bot.art.board import Board
from bot.art.illustrations import AnyIllustration
from bot.art.newspaper import FrontPage
from bot.art.poster import Poster
from bot.ui.routes import SURE, Route
from rules.documents import Document, Json, renamed
from rules.engine.rulebook import HandOfCards
from rules.model import Value
from rules.narration.sides import side_style

MOST_ROWS = 5
ROW_WIDTH = 5
MENU_LENGTH = 25
CONTENT_LENGTH = 2000
EMBED_LENGTH = 4096

BRASS = 0xC8963E


def colour(side: int | None) -> int:
    return BRASS if side is None else side_style(side).colour


class Style(StrEnum):
    PRIMARY = "primary"
    SECONDARY = "secondary"
    SUCCESS = "success"
    DANGER = "danger"


class Button(Value):
    id: str
    label: str
    style: Style = Style.SECONDARY


class Item(Value):
    value: str
    label: str
    detail: str = ""


class Menu(Value):
    id: str
    placeholder: str
    items: tuple[Item, ...]


Row = Menu | tuple[Button, ...]


def button(route: Route, label: str, style: Style = Style.SECONDARY) -> Button:
    return Button(id=str(route), label=label, style=style)


def menu_of(route: Route, placeholder: str, items: Iterable[Item]) -> Menu:
    return Menu(id=str(route), placeholder=placeholder, items=tuple(items))


class TextFile(Value):
    name: str
    text: str


def _to_format_2(old: Json) -> Json:
    """Format 1 named an illustration by its module and class. There was only the one."""
    illustration = (stored := old.get("plate")) and stored["fields"] | {"kind": "shot-clock"}
    board = (stored := old.get("board")) and _board_to_format_2(stored)
    changed = old | {"plate": illustration, "board": board}
    return renamed(changed, plate="illustration", document="file")


def _board_to_format_2(old: Json) -> Json:
    """Format 1 gave a token a name, and its board had no exposure, window or result of a shot."""

    def standing(token: Json) -> Json:
        looks = {key: token[key] for key in ("side", "posture", "wounds") if key in token}
        stand = {key: token[key] for key in ("square", "facing", "active") if key in token}
        return stand | {"token": looks | {"mark": token["name"].removeprefix("? ")[:2]}}

    tokens = old.get("tokens", ())
    return {key: old[key] for key in ("map", "dangers", "aims") if key in old} | {
        "figures": [standing(token) for token in tokens if not token.get("fallen")],
        "fallen": [(token["side"], token["square"]) for token in tokens if token.get("fallen")],
        "objectives": [square for _, square in old.get("pins", ())],
    }


class Message(Document, Value):
    """The words, controls and picture of one Discord message.

    `content` and `text` are Markdown; all other words are shown as they are. It has one picture at
    most, which is drawn when it is sent.
    """

    upgraders = (_to_format_2,)

    format: Literal[2] = 2
    content: str = ""
    title: str = ""
    text: str = ""
    colour: int = BRASS
    rows: tuple[Row, ...] = ()
    pings: tuple[int, ...] = ()
    hushed: bool = False
    hand: HandOfCards | None = None
    board: Board | None = None
    poster: Poster | None = None
    front_page: FrontPage | None = None
    illustration: AnyIllustration | None = None
    file: TextFile | None = None
    earlier: tuple["Message", ...] = ()
    """Scenes to show above it in the same message, each with its own title, text and picture."""

    def with_note(self, note: str) -> Self:
        """The same message, under a line of Markdown."""
        return self.model_copy(update={"content": note})


def confirmation(question: str, route: Route, label: str) -> Message:
    return Message(text=question, rows=((button(route.to(SURE), label, Style.DANGER),),))


class Post(Value):
    """A numbered place for a message, in a game's channel or in one user's DMs.

    A later post with the same number edits the message, and one with no message deletes it. A
    `final` post is never edited again.
    """

    number: int
    message: Message | None
    user_id: int | None = None
    final: bool = True
    workings: dict[int, str] = {}
    """What this change adds to the unabridged story, by the number of the scene."""
