"""Sends, edits and deletes single messages, each by the cheapest request that will do."""

import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import discord
from cachetools import LRUCache

from bot.outbox.errors import NO_CONNECTION, ErrorCode
from bot.store.posts import Address
from bot.ui.message import Message
from bot.ui.pictures import Backdrops
from bot.ui.rendering import Rendered, render

log = logging.getLogger(__name__)

_REJECTIONS = (ErrorCode.AUTOMOD, ErrorCode.INVALID_BODY, ErrorCode.TOO_LARGE)
_BLOCKED = Message(
    content="Discord blocked a message of mine. Use /game status to see where things stand."
)

Update = Callable[[Rendered], Awaitable[discord.Message | None]]
"""Edits a clicked message by answering the click, and returns it, or None if it cannot."""


class Courier:
    """Makes the outbox's requests to Discord."""

    def __init__(self, client: discord.Client, backdrops: Backdrops) -> None:
        self._client = client
        self.backdrops = backdrops
        self._clicks: dict[int, Update] = {}
        self._attachments = LRUCache[int, Sequence[discord.Attachment]](maxsize=4096)
        """What each recent message is known to have attached, by its id."""

    @contextmanager
    def answering(self, message_id: int, update: Update) -> Iterator[None]:
        """Within the block, edit a clicked message through the click, which has no rate limit."""
        self._clicks[message_id] = update
        try:
            yield
        finally:
            if self._clicks.get(message_id) is update:
                del self._clicks[message_id]

    def permissions(self, channel_id: int) -> discord.Permissions:
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return channel.permissions_for(channel.guild.me)
        return discord.Permissions.text()

    async def send(self, to: Address, message: Message, nonce: str) -> int:
        """Send a message and return its id. A recent `nonce` gives the earlier one's instead."""
        channel = await self._channel(to)

        async def send(rendered: Rendered) -> discord.Message:
            return await channel.send(**rendered.to_send(), nonce=nonce)

        return await self._show(channel, message, send)

    async def edit(self, to: Address, message_id: int, message: Message | None) -> None:
        """Edit a message, or with None delete it. An archived thread is reopened for that."""
        sent = (await self._channel(to)).get_partial_message(message_id)
        try:
            await self._edit(sent, message)
        except discord.HTTPException as error:
            if error.code != ErrorCode.THREAD_ARCHIVED:
                raise
            await self._reopen(to.id)
            await self._edit(sent, message)

    async def _edit(self, sent: discord.PartialMessage, message: Message | None) -> None:
        # If the edit fails, it is no longer known what the message has.
        attached = self._attachments.pop(sent.id, ())
        if message is not None:
            await self._show(sent.channel, message, partial(self._update, sent), attached)
            return
        await sent.delete()

    async def _update(self, sent: discord.PartialMessage, rendered: Rendered) -> discord.Message:
        if update := self._clicks.get(sent.id):
            try:
                if updated := await update(rendered):
                    return updated
            except NO_CONNECTION as error:
                log.info("Could not edit message %s through its click: %s", sent.id, error)
        return await sent.edit(**rendered.to_edit())

    async def _show(
        self,
        channel: discord.abc.Snowflake,
        message: Message,
        request: Callable[[Rendered], Awaitable[discord.Message]],
        attached: Sequence[discord.Attachment] = (),
    ) -> int:
        """Make a request with a message, or with a notice if Discord rejects that."""
        rendered = await render(message, self.backdrops, attached, self.permissions(channel.id))
        try:
            shown = await request(rendered)
        except discord.HTTPException as error:
            if error.code not in _REJECTIONS:
                raise
            log.warning("Discord rejected a message for %s: %s", channel.id, error)
            shown = await request(await render(_BLOCKED))
        self._attachments[shown.id] = shown.attachments
        return shown.id

    async def _channel(self, to: Address) -> discord.PartialMessageable:
        if not to.direct:
            return self._client.get_partial_messageable(to.id)
        direct = await self._client.create_dm(discord.Object(to.id))
        return self._client.get_partial_messageable(direct.id)

    async def _reopen(self, thread_id: int) -> None:
        thread = await self._client.fetch_channel(thread_id)
        assert isinstance(thread, discord.Thread)
        await thread.edit(archived=False)
