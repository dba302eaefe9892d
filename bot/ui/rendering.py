"""Turns a Message into what discord.py sends, within Discord's limits."""

import asyncio
import io
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import discord

from bot.art.board_picture import draw_board
from bot.art.hand import describe_hand, draw_hand
from bot.art.newspaper import draw_front_page
from bot.art.poster import draw_poster
from bot.ui.message import Menu, Message, Row
from bot.ui.text import clip
from rules.narration.text import bold, plain

log = logging.getLogger(__name__)

_PICTURE = "faro.jpg"
_MAP = "The map. The Map button says in words where everybody is."
_DRAWING_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="drawing")
"""Pictures are drawn one at a time. Queued in the default pool, they would hold up clicks."""


async def render(
    message: Message, *, editing: bool = False, embeds: bool = True, files: bool = True
) -> dict[str, Any]:
    """The keyword arguments that send a message, or that edit another into it."""
    attachments = await _files(message) if files else []
    content, embed = message.content, None
    if embeds and (message.title or message.text):
        embed = discord.Embed(
            title=clip(plain(message.title), 256),
            description=clip(message.text, 4096),
            colour=message.colour,
        )
        if any(file.filename == _PICTURE for file in attachments):
            embed.set_image(url=f"attachment://{_PICTURE}")
    elif message.title or message.text:
        heading = message.title and bold(message.title)
        content = "\n".join(filter(None, (content, heading, message.text)))
    if message.file and not files:
        content += "\nI need the Attach Files permission to attach the file."
    users = [discord.Object(user) for user in message.pings]
    rendered: dict[str, Any] = {
        "content": clip(content, 2000) or None,
        "embeds": [embed] if embed else [],
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users or False
        ),
        "attachments" if editing else "files": attachments,
    }
    if message.hushed and not editing:
        rendered["silent"] = True
    if message.rows or editing:
        rendered["view"] = _view(message.rows)
    return rendered


def _picture(message: Message) -> tuple[Callable[[], bytes], str] | None:
    """A function that draws a message's picture, and the picture's alt text."""
    if illustration := message.illustration:
        return illustration.draw, clip(illustration.describe(), 1024)
    if message.hand:
        return partial(draw_hand, message.hand), describe_hand(message.hand)
    if message.board:
        return partial(draw_board, message.board), _MAP
    if message.poster:
        return partial(draw_poster, message.poster), f"A WANTED poster for {message.poster.name}"
    if page := message.front_page:
        return partial(draw_front_page, page), f"{page.masthead}: {page.headline}"
    return None


async def _files(message: Message) -> list[discord.File]:
    files = []
    if picture := _picture(message):
        draw, description = picture
        try:
            drawn = io.BytesIO(
                await asyncio.get_running_loop().run_in_executor(_DRAWING_THREAD, draw)
            )
        except Exception:
            # Its words say the same, and a message that cannot be sent would hold up all the rest.
            log.exception("Could not draw a picture")
        else:
            files.append(discord.File(drawn, _PICTURE, description=description))
    if message.file:
        files.append(discord.File(io.BytesIO(message.file.text.encode()), message.file.name))
    return files


def _view(rows: tuple[Row, ...]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        if isinstance(row, Menu):
            options = [select_option(item.value, item.label, item.detail) for item in row.items]
            placeholder = clip(row.placeholder, 150)
            view.add_item(
                discord.ui.Select(
                    custom_id=row.id, placeholder=placeholder, options=options, row=number
                )
            )
            continue
        for button in row:
            style, label = discord.ButtonStyle[button.style], clip(button.label, 80)
            view.add_item(
                discord.ui.Button(custom_id=button.id, label=label, style=style, row=number)
            )
    # Clicks are routed by id alone. A stopped view is one that discord.py does not keep.
    view.stop()
    return view


def select_option(
    value: str, label: str, detail: str = "", default: bool = False
) -> discord.SelectOption:
    return discord.SelectOption(
        value=value, label=clip(label, 100), description=clip(detail, 100) or None, default=default
    )
