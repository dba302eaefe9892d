"""Turns a letter into what discord.py sends, within Discord's limits."""

import asyncio
import io
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import discord

from bot.art.board import draw_board
from bot.art.hand import describe_hand, draw_hand
from bot.art.newspaper import draw_front_page
from bot.art.poster import draw_poster
from bot.ui.letter import Letter, Menu, Row
from bot.ui.text import bold, clip, plain

log = logging.getLogger(__name__)

_PICTURE = "faro.jpg"
_MAP = "The map. The Map button says in words where everybody is."
_EASEL = ThreadPoolExecutor(max_workers=1, thread_name_prefix="easel")
"""Pictures take turns anyway. In the common pool, a queue of them would hold up every click."""


async def seal(
    letter: Letter, *, editing: bool = False, embeds: bool = True, files: bool = True
) -> dict[str, Any]:
    """The keyword arguments that send a letter, or that edit a message into it."""
    attachments = await _files(letter) if files else []
    content, embed = letter.content, None
    if embeds and (letter.title or letter.text):
        embed = discord.Embed(
            title=clip(plain(letter.title), 256),
            description=clip(letter.text, 4096),
            colour=letter.colour,
        )
        if any(file.filename == _PICTURE for file in attachments):
            embed.set_image(url=f"attachment://{_PICTURE}")
    elif letter.title or letter.text:
        heading = letter.title and bold(letter.title)
        content = "\n".join(filter(None, (content, heading, letter.text)))
    if letter.document and not files:
        content += "\nI need the Attach Files permission to attach the file."
    users = [discord.Object(user) for user in letter.pings]
    sealed: dict[str, Any] = {
        "content": clip(content, 2000) or None,
        "embeds": [embed] if embed else [],
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users or False
        ),
        "attachments" if editing else "files": attachments,
    }
    if letter.hushed and not editing:
        sealed["silent"] = True
    if letter.rows or editing:
        sealed["view"] = _view(letter.rows)
    return sealed


def _picture(letter: Letter) -> tuple[Callable[[], bytes], str] | None:
    """How to draw a letter's picture, and what to call it for those who cannot see it."""
    if letter.plate:
        plate = letter.plate.plate()
        return plate.draw, clip(plate.describe(), 1024)
    if letter.hand:
        return partial(draw_hand, letter.hand), describe_hand(letter.hand)
    if letter.board:
        return partial(draw_board, letter.board), _MAP
    if letter.poster:
        return partial(draw_poster, letter.poster), f"A WANTED poster for {letter.poster.name}"
    if page := letter.front_page:
        return partial(draw_front_page, page), f"{page.masthead}: {page.headline}"
    return None


async def _files(letter: Letter) -> list[discord.File]:
    files = []
    if picture := _picture(letter):
        draw, description = picture
        try:
            drawn = io.BytesIO(await asyncio.get_running_loop().run_in_executor(_EASEL, draw))
        except Exception:
            # Its words say the same, and a letter that cannot be sent would hold up all the rest.
            log.exception("Could not draw a picture")
        else:
            files.append(discord.File(drawn, _PICTURE, description=description))
    if letter.document:
        files.append(discord.File(io.BytesIO(letter.document.text.encode()), letter.document.name))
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
