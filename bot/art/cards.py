"""One playing card."""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw

from bot.art.courts import COURTS, EYE_PATCH, SUIT
from bot.art.ink import BLOOD, BRASS, INK, IVORY, PARCHMENT, Face, font
from bot.art.shapes import PIPS, Point, oval, smoothed, stamp, star
from rules.cards import Card, Rank, Suit

WIDTH, HEIGHT = 196, 300

_SCALE = 3

_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [(x, y) for x in (-1, 1) for y in (-1, -1 / 3, 1 / 3, 1)]
_LAYOUTS: dict[int, Sequence[Point]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def suit_colour(suit: Suit) -> str:
    return BLOOD if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK


@cache
def draw_card(card: Card) -> Image.Image:
    """The face of a card. The picture is cached and shared, so copy it before drawing on it."""
    width, height = WIDTH * _SCALE, HEIGHT * _SCALE
    image = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(image)
    colour, pip = suit_colour(card.suit), PIPS[card.suit]
    draw.rounded_rectangle((0, 0, width - 1, height - 1), 48, fill=IVORY)
    draw.rounded_rectangle((20, 20, width - 21, height - 21), 32, outline=BRASS, width=5)
    draw.text((52, 208), card.rank.symbol, colour, font(Face.POSTER, 210), anchor="ls")
    stamp(draw, pip, (width - 124, 130), 76, colour)
    draw.line((52, 246, width - 52, 246), BRASS, 5)
    centre = (width / 2, 565)
    if card.rank is Rank.ACE:
        stamp(draw, [star(16, 0.8)], centre, 245, BRASS)
        stamp(draw, [oval(0, 0, 1)], centre, 185, PARCHMENT)
        stamp(draw, pip, centre, 135, colour)
    elif card.rank in COURTS:
        draw.rounded_rectangle((52, 276, width - 52, height - 52), 24, fill=PARCHMENT)
        one_eyed = card.rank is Rank.JACK and card.suit in (Suit.SPADES, Suit.HEARTS)
        for fill, shape in COURTS[card.rank] + [EYE_PATCH] * one_eyed:
            stamp(draw, shape, (width / 2, 573), 220, colour if fill == SUIT else fill)
    else:
        size = 78 if card.rank <= Rank.SIX else 60
        for x, y in _LAYOUTS[card.rank]:
            stamp(draw, pip, (centre[0] + x * 140, centre[1] + y * 205), size, colour)
    return smoothed(image, _SCALE)


@cache
def draw_pip(suit: Suit, size: int) -> Image.Image:
    half = size * _SCALE / 2
    image = Image.new("RGBA", (size * _SCALE, size * _SCALE))
    stamp(ImageDraw.Draw(image), PIPS[suit], (half, half), half * 0.96, suit_colour(suit))
    return smoothed(image, _SCALE)
