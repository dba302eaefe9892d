"""Turns a Message into what discord.py sends, within Discord's limits."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.ui.message import CONTENT_LENGTH, EMBED_LENGTH, Menu, Message, Row
from bot.ui.pictures import Backdrops, Upload, picture_in
from bot.ui.text import clip, length
from rules.narration.text import bold, plain

_EVERYTHING = discord.Permissions.text()


@dataclass(frozen=True, slots=True)
class Rendered:
    """A message that is ready for Discord. It can be used for more than one request."""

    message: Message
    content: str
    embeds: list[discord.Embed]
    files: list[Upload | discord.Attachment]

    @property
    def uploads(self) -> bool:
        return any(isinstance(file, Upload) for file in self.files)

    def to_send(self) -> dict[str, Any]:
        """The keyword arguments that send it. Only a ping makes a sound."""
        message = self.message
        view = {"view": _view(message.rows)} if message.rows else {}
        return self._arguments("files") | view | {"silent": message.hushed or not message.pings}

    def to_edit(self) -> dict[str, Any]:
        """The keyword arguments that edit another message into it."""
        return self._arguments("attachments") | {"view": _view(self.message.rows)}

    def _arguments(self, files_key: str) -> dict[str, Any]:
        users = [discord.Object(user) for user in self.message.pings]
        return {
            "content": self.content or None,
            "embeds": self.embeds,
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=users or False
            ),
            files_key: [file.open() if isinstance(file, Upload) else file for file in self.files],
        }


async def render(
    message: Message,
    backdrops: Backdrops | None = None,
    attached: Sequence[discord.Attachment] = (),
    allowed: discord.Permissions = _EVERYTHING,
) -> Rendered:
    """Lay a message out, and draw those of its pictures that are not among the `attached`.

    Discord shows a picture small inside an embed, and puts a plain one above any embeds. So a
    message with a picture has its words as plain content, if they fit.
    """
    parts = [*message.earlier, message]
    pictures = [
        await picture_in(p, attached, backdrops) if allowed.attach_files else None for p in parts
    ]
    files = list({picture.filename: picture for picture in pictures if picture}.values())
    content, embeds = message.content, []
    if message.file and allowed.attach_files:
        files.append(Upload(message.file.name, message.file.text.encode()))
    elif message.file:
        content += "\nI need the Attach Files permission to attach the file."

    words = (line for part in parts for line in (part.title and bold(part.title), part.text))
    as_content = "\n".join(filter(None, (content, *words)))
    under_words = pictures[-1] and not message.earlier and length(as_content) <= CONTENT_LENGTH
    if under_words or not allowed.embed_links:
        content = as_content
    else:
        embeds = [
            _embed(part, picture if message.earlier and part.illustration else None)
            for part, picture in zip(parts, pictures, strict=True)
            if part.title or part.text
        ]
    return Rendered(message, clip(content, CONTENT_LENGTH), embeds, files)


def _embed(part: Message, picture: Upload | discord.Attachment | None) -> discord.Embed:
    embed = discord.Embed(
        title=clip(plain(part.title), 256),
        description=clip(part.text, EMBED_LENGTH),
        colour=part.colour,
    )
    return embed.set_image(url=f"attachment://{picture.filename}") if picture else embed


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


def same_controls(message: discord.Message) -> discord.ui.View:
    """A message's controls, for an edit that only clears its menus."""
    view = discord.ui.View.from_message(message, timeout=None)
    view.stop()
    return view


def select_option(
    value: str, label: str, detail: str = "", default: bool = False
) -> discord.SelectOption:
    return discord.SelectOption(
        value=value, label=clip(label, 100), description=clip(detail, 100) or None, default=default
    )
