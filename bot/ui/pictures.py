"""Draws a message's picture, unless Discord has it already."""

import asyncio
import hashlib
import io
import logging
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import discord
from pydantic_core import to_json

from bot.art.board_picture import draw_board
from bot.art.hand import describe_hand, draw_hand
from bot.art.newspaper import draw_front_page
from bot.art.poster import draw_poster
from bot.ui.message import Message
from bot.ui.text import clip
from rules.maps.charts import picture_of

log = logging.getLogger(__name__)

_MAP = "The map. The Map button says in words where everybody is."
_DRAWING_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="drawing")
"""Pictures are drawn one at a time. Queued in the default pool, they would hold up clicks."""

Backdrops = Callable[[str], Awaitable[bytes | None]]
"""Fetches the picture of an imported map by its hash."""


@dataclass(frozen=True, slots=True)
class Upload:
    """A file to attach. A `discord.File` can be sent only once, so each request opens its own."""

    filename: str
    content: bytes
    description: str | None = None

    def open(self) -> discord.File:
        return discord.File(io.BytesIO(self.content), self.filename, description=self.description)


async def picture_in(
    message: Message, attached: Sequence[discord.Attachment], backdrops: Backdrops | None
) -> Upload | discord.Attachment | None:
    """A message's picture. Its file is named for what it shows, which tells if it is `attached`."""
    if (picture := _picture(message)) is None:
        return None
    subject, draw, description = picture
    name = f"faro-{hashlib.sha256(to_json(subject)).hexdigest()[:12]}.jpg"
    if same := discord.utils.get(attached, filename=name):
        return same
    if backdrops and (board := message.board) and (key := picture_of(board.map)):
        draw = partial(draw_board, board, await backdrops(key))
    try:
        drawn = await asyncio.get_running_loop().run_in_executor(_DRAWING_THREAD, draw)
    except Exception:
        # Its words say the same, and a message that cannot be sent would hold up all the rest.
        log.exception("Could not draw a picture")
        return None
    return Upload(name, drawn, description)


def _picture(message: Message) -> tuple[object, Callable[[], bytes], str] | None:
    """What a message's picture shows, a function that draws it, and its alt text."""
    if illustration := message.illustration:
        return illustration, illustration.draw, clip(illustration.describe(), 1024)
    if hand := message.hand:
        return hand, partial(draw_hand, hand), describe_hand(hand)
    if board := message.board:
        return board, partial(draw_board, board), _MAP
    if poster := message.poster:
        return poster, partial(draw_poster, poster), f"A WANTED poster for {poster.name}"
    if page := message.front_page:
        return page, partial(draw_front_page, page), f"{page.masthead}: {page.headline}"
    return None
