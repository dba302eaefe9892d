"""A message as plain data, so that it can be stored while it is owed."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from bot.art.board import Board
from bot.art.newspaper import FrontPage
from bot.art.plates import FiledPlate
from bot.art.poster import Poster
from bot.art.sides import livery
from bot.ui.routes import SURE, Route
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


def menu_of(route: Route, placeholder: str, items: Iterable[Item]) -> Menu:
    return Menu(id=str(route), placeholder=placeholder, items=tuple(items))


class Document(Value):
    name: str
    text: str


class Letter(Value):
    """`content` and `text` are Markdown; all other words are shown as they are.

    With a title or a text it is an embed. It has one picture at most, drawn when it is sent.
    """

    content: str = ""
    title: str = ""
    text: str = ""
    colour: int = BRASS
    rows: tuple[Row, ...] = ()
    pings: tuple[int, ...] = ()
    hushed: bool = False
    hand: Holding | None = None
    board: Board | None = None
    poster: Poster | None = None
    front_page: FrontPage | None = None
    plate: FiledPlate | None = None
    document: Document | None = None

    def noting(self, note: str) -> Self:
        """The same letter, under a line of Markdown."""
        return self.model_copy(update={"content": note})


def confirmation(question: str, route: Route, label: str) -> Letter:
    return Letter(text=question, rows=((button(route.to(SURE), label, Style.DANGER),),))


class Post(Value):
    """A letter that is owed to a game's channel, or to one user.

    A later post with the same number replaces it, and one with no letter takes it down.
    """

    number: int
    letter: Letter | None
    user_id: int | None = None
    final: bool = True
