"""A wanted poster."""

from PIL import Image

from bot.art.ink import BLOOD, DASH, DRAWING, INK, Face, capitals, printable
from bot.art.paper import Sheet
from bot.art.portrait import Likeness, engrave
from bot.art.shapes import PIPS
from bot.art.typeset import (
    Piece,
    bolder,
    boxed,
    display,
    flourish,
    lone_star,
    ornament,
    row,
    rule,
    stack,
    taller,
    trimmed,
)
from rules.cards import Suit
from rules.model import Value

WIDTH = 960

_PAPER = "#f0dcae"
_MEASURE = 800
_MARGIN = 44
_PORTRAIT = 560
_GAP = 24


class Poster(Value):
    name: str
    terms: str
    reward: int
    lines: tuple[str, ...]
    likeness: Likeness
    stamp: str = ""


def draw_poster(poster: Poster) -> bytes:
    """A JPEG whose words can be read at the width of a phone. Its height follows the words."""
    with DRAWING:
        top = stack([_heading(poster.terms), _picture(poster.likeness)], _GAP)
        bill = boxed(stack([top, _particulars(poster)], _GAP), 24, 2, 4, 6)
        stamp = _stamp(poster.stamp) if poster.stamp.strip() else None
    sheet = Sheet((WIDTH, bill.height + 2 * _MARGIN), _PAPER, age=1, seed=poster.name)
    sheet.press(bill, INK, wear=70)
    if stamp:
        # Across the chest, where it hides neither the eyes nor the name.
        _strike(sheet, stamp, foot=_MARGIN + top.height + 46)
    for x in (28, WIDTH - 28):
        for y in (28, sheet.image.height - 28):
            sheet.pierce(x, y)
    return sheet.jpeg()


def _heading(terms: str) -> Piece:
    wanted = display("WANTED", Face.POSTER, _MEASURE, (120, 180))
    words = trimmed(display(capitals(terms), Face.POSTER, _MEASURE - 130, (40, 68)))
    starred = row([lone_star(44), words, lone_star(44)], 20)
    return stack([taller(wanted, 1.25), rule(_MEASURE, 6, 2), starred], 18)


def _picture(likeness: Likeness) -> Piece:
    left, right = _pilaster(Suit.SPADES, Suit.DIAMONDS), _pilaster(Suit.HEARTS, Suit.CLUBS)
    return row([left, boxed(engrave(likeness, _PORTRAIT), 0, 2, 5, 7), right], 40)


def _pilaster(upper: Suit, lower: Suit) -> Piece:
    pips = [ornament(PIPS[upper], 40), lone_star(28), ornament(PIPS[lower], 40)]
    return stack([rule(3, 170), *pips, rule(3, 170)], 20)


def _particulars(poster: Poster) -> Piece:
    pieces = [_name(poster.name), flourish(_MEASURE), _reward(poster.reward)]
    if poster.lines:
        lines = [display(line, Face.TEXT, _MEASURE, (38, 38)) for line in poster.lines]
        pieces += [rule(_MEASURE, 2, 6), stack(lines, 22)]
    return stack(pieces, _GAP)


def _name(name: str) -> Piece:
    if printable(name, Face.POSTER) == DASH:
        name = "Name withheld"
    name = capitals(name)
    sizes, lines = ((52, 104), 1) if len(name) <= 20 else ((44, 76), 2)
    return taller(display(name, Face.POSTER, _MEASURE, sizes, lines), 1.2)


def _reward(dollars: int) -> Piece:
    if not dollars:
        return display("NO REWARD BUT THE THANKS OF THE TOWN", Face.POSTER, _MEASURE, (52, 52))
    amount = trimmed(display(f"${dollars:,}", Face.POSTER, _MEASURE, (72, 116)))
    word = trimmed(display("REWARD", Face.POSTER, _MEASURE, (60, 60)))
    side_by_side = row([amount, word], 30)
    return side_by_side if side_by_side.width <= _MEASURE else stack([word, amount], 12)


def _stamp(words: str) -> Piece:
    lettering = trimmed(display(capitals(words), Face.TEXT, 620, (40, 104)))
    return bolder(boxed(lettering, 18, 2, 7, 7, 4))


def _strike(sheet: Sheet, stamp: Piece, foot: int) -> None:
    # Red cannot be read over black, so the print beneath is faded first.
    fading = Image.new("L", stamp.size, 185)
    for mask, colour, wear in ((fading, _PAPER, 60), (stamp, BLOOD, 130)):
        # Without a clear border to blend into, the turned edges would be jagged.
        aslant = boxed(mask, 2).rotate(9, Image.Resampling.BICUBIC, expand=True)
        sheet.press(aslant, colour, wear, level=foot - aslant.height // 2)
