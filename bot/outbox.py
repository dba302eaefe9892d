"""Delivers the messages that are owed: in order for each address, and at least once."""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum

import aiohttp
import discord

from bot.locks import Locks
from bot.store import people, posts
from bot.store.database import Database, DiskError
from bot.store.posts import Address, OwedPost
from bot.ui.message import Message
from bot.ui.rendering import render

log = logging.getLogger(__name__)

_FIRST_WAIT = timedelta(seconds=5)
_LONGEST_WAIT = timedelta(hours=1)
_REFUSALS = (400, 403, 404)
_BLOCKED = "Discord blocked a message of mine. Use /game status to see where things stand."
_PROBE = Message(content="…", hushed=True)
"""Sent only to learn the id of a message that is to be deleted."""


class ErrorCode(IntEnum):
    """Discord's error codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    TOO_MANY_EDITS = 30046
    DMS_TOO_FAST = 40003
    TOO_LARGE = 40005
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    AUTOMOD = 200000


@dataclass(frozen=True, slots=True)
class _Backoff:
    wait: timedelta
    until: datetime


class Outbox:
    """Sends the posts that the database has as owed, and backs off from an address that fails."""

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        on_channel_gone: Callable[[int], Awaitable[None]],
    ) -> None:
        """`on_channel_gone` is called with the id of a channel that Discord says is deleted."""
        self._on_channel_gone = on_channel_gone
        self._client = client
        self._database = database
        self._locks = Locks()
        self._backoffs: dict[Address, _Backoff] = {}
        self._unconfirmed: set[Address] = set()
        """The addresses where the last send may have arrived, though it was never confirmed."""

    async def recover(self) -> None:
        """Mark all that is owed as unconfirmed, since Faro may have stopped in mid-send.

        Call it once, before any delivery.
        """
        async with self._database.reading() as db:
            self._unconfirmed = set(await posts.addresses(db))

    async def deliver(self, addresses: Iterable[Address]) -> None:
        """Send what is owed to some addresses. What cannot be delivered stays owed."""
        await asyncio.gather(*map(self._drain, set(addresses)))

    async def retry(self) -> None:
        """Deliver to every address that is owed something and is not backing off."""
        async with self._database.reading() as db:
            owed = await posts.addresses(db)
        now = discord.utils.utcnow()
        await self.deliver(
            to for to in owed if to not in self._backoffs or self._backoffs[to].until <= now
        )

    async def _drain(self, to: Address) -> None:
        async with self._locks[to]:
            try:
                while owed := await self._next_owed(to):
                    message_id = await self._deliver_post(to, owed)
                    async with self._database.transaction() as db:
                        await posts.mark_delivered(db, owed, message_id)
                    self._backoffs.pop(to, None)
                    if owed.message_id is None:
                        self._unconfirmed.discard(to)
            except (discord.HTTPException, aiohttp.ClientError, OSError, DiskError) as error:
                await self._handle_failure(to, error)
            else:
                self._backoffs.pop(to, None)
                self._unconfirmed.discard(to)

    async def _next_owed(self, to: Address) -> OwedPost | None:
        async with self._database.reading() as db:
            return await posts.next_owed(db, to)

    async def _handle_failure(self, to: Address, error: Exception) -> None:
        code, status = getattr(error, "code", 0), getattr(error, "status", 0)
        if code == ErrorCode.UNKNOWN_CHANNEL and not to.direct:
            self._backoffs.pop(to, None)
            await self._on_channel_gone(to.id)
            return
        if to.direct and status in _REFUSALS and code != ErrorCode.DMS_TOO_FAST:
            # Refusals count toward a ban of the host's address, so a refused DM is never retried.
            async with self._database.transaction() as db:
                await posts.discard(db, to)
                await people.set_dms(db, to.id, people.Dms.REFUSED)
            return
        if status not in _REFUSALS:
            self._unconfirmed.add(to)
        earlier = self._backoffs.get(to)
        wait = min(earlier.wait * 2, _LONGEST_WAIT) if earlier else _FIRST_WAIT
        self._backoffs[to] = _Backoff(wait, discord.utils.utcnow() + wait)
        log.warning("Could not deliver to %s; trying again in %s: %s", to.id, wait, error)

    async def _deliver_post(self, to: Address, owed: OwedPost) -> int | None:
        """Deliver a post, or a notice if Discord rejects it, and return the message's id."""
        channel_id = (
            (await self._client.create_dm(discord.Object(to.id))).id if to.direct else to.id
        )
        channel = self._client.get_partial_messageable(channel_id)
        outdated = to in self._unconfirmed and owed.revision > 1
        try:
            return await self._send_or_edit(channel, owed, owed.message, outdated)
        except discord.HTTPException as error:
            if error.code not in (ErrorCode.AUTOMOD, ErrorCode.INVALID_BODY, ErrorCode.TOO_LARGE):
                raise
            log.warning("Discord rejected a message for %s: %s", to.id, error)
            return await self._send_or_edit(channel, owed, Message(content=_BLOCKED), outdated)

    async def _send_or_edit(
        self,
        channel: discord.PartialMessageable,
        owed: OwedPost,
        message: Message | None,
        outdated: bool,
    ) -> int | None:
        """Make the channel show `message`, or nothing if it is None.

        With `outdated`, an earlier revision may have arrived unconfirmed. Sending again with the
        same nonce returns that message, which is then edited.
        """
        if owed.message_id and await self._edit_or_delete(channel, owed.message_id, message):
            return owed.message_id
        if message is None and (owed.message_id or not outdated):
            return None
        allowed = self._permissions(channel.id)
        rendered = await render(
            message or _PROBE, embeds=allowed.embed_links, files=allowed.attach_files
        )
        sent = await channel.send(**rendered, nonce=_nonce(owed))
        if outdated:
            await self._edit_or_delete(channel, sent.id, message)
        return sent.id

    async def _edit_or_delete(
        self, channel: discord.PartialMessageable, message_id: int, message: Message | None
    ) -> bool:
        """Edit a message, or delete it. False if it is gone, or can no longer be changed."""
        sent, allowed = channel.get_partial_message(message_id), self._permissions(channel.id)
        embeds, files = allowed.embed_links, allowed.attach_files
        try:
            if message is None:
                await sent.delete()
            else:
                await sent.edit(**await render(message, editing=True, embeds=embeds, files=files))
        except discord.HTTPException as error:
            if error.code in (
                ErrorCode.UNKNOWN_MESSAGE,
                ErrorCode.THREAD_ARCHIVED,
                ErrorCode.TOO_MANY_EDITS,
            ):
                return False
            raise
        return True

    def _permissions(self, channel_id: int) -> discord.Permissions:
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return channel.permissions_for(channel.guild.me)
        return discord.Permissions.text()


def _nonce(owed: OwedPost) -> str:
    """A key that makes Discord answer a repeated send with the first message."""
    name = f"{owed.game_id} {owed.id} {owed.message_id}"
    return hashlib.sha256(name.encode()).hexdigest()[:24]
