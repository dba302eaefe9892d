"""The front page of a frontier newspaper."""

from bot.art.ink import DRAWING, INK, Face, capitals
from bot.art.paper import Sheet
from bot.art.portrait import Likeness, engrave
from bot.art.typeset import (
    Piece,
    bolder,
    boxed,
    display,
    flourish,
    lone_star,
    prose,
    row,
    rule,
    stack,
    taller,
    trimmed,
)
from rules.model import Value

WIDTH = 1080

_MARGIN = 50
_MEASURE = WIDTH - 2 * _MARGIN
_PORTRAIT = 380
_GUTTER = 20
_NOTICE_FRAME = (16, 2, 3, 4)
_SHORT_NOTICE = 130
"""The most characters that read well in a box half as wide as the page."""


class FrontPage(Value):
    masthead: str
    dateline: str
    headline: str
    deck: str
    story: tuple[str, ...]
    notices: tuple[tuple[str, str], ...] = ()
    likeness: Likeness | None = None
    caption: str = ""


def draw_front_page(page: FrontPage) -> bytes:
    """A JPEG whose words can be read at the width of a phone. Its height follows the words."""
    with DRAWING:
        story = prose(page.story, 40, _MEASURE, _picture(page))
        foot = _notices(page.notices) if page.notices else rule(_MEASURE, 2, 6)
        forme = stack([_masthead(page), _headlines(page), story, foot], 28)
    sheet = Sheet((WIDTH, forme.height + 2 * _MARGIN), "#f3e9d0", age=0.55, seed=page.headline)
    sheet.press(forme, INK, wear=45)
    return sheet.jpeg()


def _masthead(page: FrontPage) -> Piece:
    lines = 1 if len(page.masthead) <= 28 else 2
    title = trimmed(display(page.masthead, Face.POSTER, _MEASURE - 110, (48, 92), lines))
    dateline = display(capitals(page.dateline), Face.TEXT, _MEASURE, (28, 32))
    starred = row([lone_star(40), taller(title, 1.35), lone_star(40)], 15)
    return stack([starred, rule(_MEASURE, 7, 2), dateline, rule(_MEASURE, 2, 7)], 14)


def _headlines(page: FrontPage) -> Piece:
    lines = 2 if len(page.headline) <= 50 else 3 if len(page.headline) <= 85 else 4
    headline = display(capitals(page.headline), Face.TEXT, _MEASURE, (52, 108), lines)
    deck = display(page.deck, Face.POSTER, _MEASURE, (38, 46), lines=2)
    return stack([taller(bolder(headline), 1.25), flourish(520), deck, rule(_MEASURE, 2)], 22)


def _picture(page: FrontPage) -> Piece | None:
    if page.likeness is None:
        return None
    portrait = boxed(engrave(page.likeness, _PORTRAIT), 0, 2, 4, 4)
    caption = display(page.caption, Face.POSTER, portrait.width, (28, 32), lines=2)
    return stack([portrait, caption], 14)


def _notices(notices: tuple[tuple[str, str], ...]) -> Piece:
    """The notices in boxes, one to a row, or two if both are short."""
    rows, waiting = [], list(notices)
    while waiting:
        paired = all(len(text) <= _SHORT_NOTICE for _, text in waiting[:2])
        count = 2 if paired else 1
        rows.append(_notice_row(waiting[:count]))
        del waiting[:count]
    return stack(rows, _GUTTER)


def _notice_row(notices: list[tuple[str, str]]) -> Piece:
    width = (_MEASURE + _GUTTER) // len(notices) - _GUTTER - 2 * sum(_NOTICE_FRAME)
    pieces = [_notice(heading, text, width) for heading, text in notices]
    height = max(piece.height for piece in pieces)
    boxes = [boxed(piece.crop((0, 0, width, height)), *_NOTICE_FRAME) for piece in pieces]
    return row(boxes, _GUTTER)


def _notice(heading: str, text: str, width: int) -> Piece:
    title = display(capitals(heading), Face.POSTER, width, (32, 40))
    return stack([title, rule(120, 2), display(text, Face.TEXT, width, (36, 36))], 12)
