"""A message as plain data, so that it can be stored while it is owed."""

from enum import StrEnum

from bot.art.board import Board
from bot.art.sides import livery
from bot.ui.routes import Route
from rules.engine.rulebook import Holding
from rules.model import Value

MOST_ROWS = 5
ROW_WIDTH = 5
MENU_LENGTH = 25

BRASS = 0xC8963E


def badge(side: int) -> str:
    return livery(side).badge


def colour(side: int | None) -> int:
    return BRASS if side is None else livery(side).colour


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


class Document(Value):
    name: str
    text: str


class Letter(Value):
    """`content` and `text` are Markdown; all other words are shown as they are.

    With a title or a text it is an embed. Its `hand` or `board` is drawn when the letter is sent.
    """

    content: str = ""
    title: str = ""
    text: str = ""
    colour: int = BRASS
    rows: tuple[Row, ...] = ()
    pings: tuple[int, ...] = ()
    hand: Holding | None = None
    board: Board | None = None
    document: Document | None = None


class Post(Value):
    """A letter that is owed to a game's channel, or to one user.

    A later post with the same number replaces it, and one with no letter takes it down.
    """

    number: int
    letter: Letter | None
    user_id: int | None = None
    final: bool = True
