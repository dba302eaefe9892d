"""A hand laid out on the baize, over a note of what is special about it."""

import io
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw, ImageOps

from bot.art import cards
from bot.art.ink import BLOOD, BRASS, DRAWING, INK, IVORY, PARCHMENT, Face, font, wrap
from rules.cards import Card
from rules.engine.rulebook import HandOfCards, HeldCard

WIDTH = 1080

_TABLE_HEIGHT = 400
_MARGIN = 28
_INDENT = 190
_TITLE_SIZE, _TEXT_SIZE, _LEADING = 44, 42, 50


@dataclass(frozen=True, slots=True)
class _Note:
    card: Card | None
    title: str
    lines: list[str]

    @property
    def height(self) -> int:
        return _LEADING * (1 + len(self.lines)) + 26


def describe_hand(hand: HandOfCards) -> str:
    return ", ".join(held.card.name + " (played)" * held.played for held in hand.cards)


@lru_cache(maxsize=64)
def draw_hand(hand: HandOfCards) -> bytes:
    """A JPEG whose words can be read at the width of a phone."""
    with DRAWING:
        notes = _notes(hand)
        panel = sum(note.height for note in notes) + 2 * _MARGIN if notes else 0
        image = _baize(_TABLE_HEIGHT + panel).copy()
        for place, held in enumerate(hand.cards):
            _lay(image, held, place - (len(hand.cards) - 1) / 2)
        if notes:
            _write(image, notes)
    encoded = io.BytesIO()
    image.save(encoded, "JPEG", quality=88, subsampling=0)
    return encoded.getvalue()


def _notes(hand: HandOfCards) -> list[_Note]:
    entries: list[tuple[Card | None, str, str]] = [
        (held.card, held.title, held.effect) for held in hand.cards if held.title
    ]
    entries += [(None, title, effect) for title, effect in hand.combinations]
    face, width = font(Face.TEXT, _TEXT_SIZE), WIDTH - _INDENT - 2 * _MARGIN
    return [_Note(card, title, wrap(effect, face, width)) for card, title, effect in entries]


@lru_cache(maxsize=4)
def _baize(height: int) -> Image.Image:
    glow = Image.radial_gradient("L").resize((WIDTH, height), Image.Resampling.BILINEAR)
    image = ImageOps.colorize(glow, "#2c7050", "#0f3324")
    ImageDraw.Draw(image).rectangle((8, 8, WIDTH - 9, height - 9), outline=BRASS, width=3)
    return image


def _lay(image: Image.Image, held: HeldCard, offset: float) -> None:
    card = cards.draw_card(held.card).copy()
    if held.played:
        card.paste("#4b5b50", mask=card.getchannel("A").point(lambda alpha: alpha * 6 // 10))
        draw = ImageDraw.Draw(card)
        draw.rectangle((0, 160, cards.WIDTH, 216), INK)
        draw.text((cards.WIDTH / 2, 188), "PLAYED", IVORY, font(Face.POSTER, 36), anchor="mm")
    # Without a clear border to blend into, the turned edges would be jagged.
    card = ImageOps.expand(card, 2).rotate(-offset * 2.5, Image.Resampling.BICUBIC, expand=True)
    left = round(WIDTH / 2 + offset * (cards.WIDTH + 6) - card.width / 2)
    top = round(_TABLE_HEIGHT / 2 - 12 + offset * offset * 4.5 - card.height / 2)
    image.paste("#0b2418", (left + 5, top + 7), card.getchannel("A").point(lambda a: a * 6 // 10))
    image.paste(card, (left, top), card)


def _write(image: Image.Image, notes: list[_Note]) -> None:
    draw = ImageDraw.Draw(image)
    box = (_MARGIN, _TABLE_HEIGHT - 4, WIDTH - _MARGIN, image.height - _MARGIN)
    draw.rounded_rectangle(box, 14, fill=PARCHMENT)
    top = _TABLE_HEIGHT + 22
    for note in notes:
        if note.card:
            colour = cards.suit_colour(note.card.suit)
            draw.text((112, top + 50), note.card.rank.symbol, colour, font(Face.POSTER, 60), "rs")
            pip = cards.draw_pip(note.card.suit, 48)
            image.paste(pip, (118, top + 4), pip)
        else:
            draw.text((110, top + 40), "DEAL", BLOOD, font(Face.POSTER, 38), "ms")
        draw.text((_INDENT, top + 40), note.title, INK, font(Face.POSTER, _TITLE_SIZE), "ls")
        for number, line in enumerate(note.lines, 1):
            at = (_INDENT, top + 40 + number * _LEADING)
            draw.text(at, line, INK, font(Face.TEXT, _TEXT_SIZE), "ls")
        top += note.height
