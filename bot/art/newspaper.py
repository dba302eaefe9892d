"""The front page of a frontier newspaper."""

import io

from PIL import Image, ImageDraw

from bot.art.ink import DRAWING, INK, PARCHMENT, Face, font
from bot.art.portrait import Likeness
from rules.model import Value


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
    image = Image.new("RGB", (960, 200), PARCHMENT)
    with DRAWING:
        ImageDraw.Draw(image).text((480, 100), page.headline, INK, font(Face.POSTER, 60), "mm")
    encoded = io.BytesIO()
    image.save(encoded, "JPEG")
    return encoded.getvalue()
