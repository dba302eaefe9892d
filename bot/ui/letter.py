"""A message as plain data, so that it can be stored while it is owed."""

from enum import StrEnum

from bot.ui.routes import Route
from rules.engine.rulebook import Holding
from rules.model import Value

MOST_ROWS = 5
ROW_WIDTH = 5
MENU_LENGTH = 25

BRASS = 0xC8963E
_SIDES = (
    ("🔵", 0x3B82F6),
    ("🔴", 0xDC2626),
    ("🟢", 0x16A34A),
    ("🟡", 0xEAB308),
    ("🟣", 0x9333EA),
    ("🟠", 0xEA580C),
    ("🟤", 0x92400E),
    ("⚪", 0xE5E7EB),
    ("⚫", 0x27272A),
    ("🔷", 0x06B6D4),
)


def badge(side: int) -> str:
    return _SIDES[side - 1][0]


def colour(side: int | None) -> int:
    return BRASS if side is None else _SIDES[side - 1][1]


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

    With a title or a text it is an embed. `hand` is drawn when the letter is sent.
    """

    content: str = ""
    title: str = ""
    text: str = ""
    colour: int = BRASS
    rows: tuple[Row, ...] = ()
    pings: tuple[int, ...] = ()
    hand: Holding | None = None
    document: Document | None = None


class Post(Value):
    """A letter that is owed to a game's channel, or to one user.

    A later post with the same number replaces it, and one with no letter takes it down.
    """

    number: int
    letter: Letter | None
    user_id: int | None = None
    final: bool = True
