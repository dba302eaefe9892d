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
from bot.store.posts import Address, Owed
from bot.ui.envelope import seal
from bot.ui.letter import Letter

log = logging.getLogger(__name__)

_FIRST_WAIT = timedelta(seconds=5)
_LONGEST_WAIT = timedelta(hours=1)
_REFUSALS = (400, 403, 404)
_BLOCKED = "Discord blocked a message of mine. Use /game status to see where things stand."


class Code(IntEnum):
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
class _Delay:
    wait: timedelta
    until: datetime


class Courier:
    def __init__(
        self, client: discord.Client, database: Database, abandon: Callable[[int], Awaitable[None]]
    ) -> None:
        """`abandon` is told of a channel that no longer exists."""
        self._abandon = abandon
        self._client = client
        self._database = database
        self._locks = Locks()
        self._delays: dict[Address, _Delay] = {}

    async def deliver(self, addresses: Iterable[Address]) -> None:
        """Try now. What cannot be delivered stays owed."""
        await asyncio.gather(*map(self._empty, set(addresses)))

    async def retry(self) -> None:
        """Try every address that is owed something, unless it failed too lately."""
        async with self._database.reading() as db:
            owed = await posts.addresses(db)
        now = discord.utils.utcnow()
        await self.deliver(
            to for to in owed if to not in self._delays or self._delays[to].until <= now
        )

    async def _empty(self, to: Address) -> None:
        async with self._locks[to]:
            try:
                while owed := await self._next(to):
                    message_id = await self._hand_over(to, owed)
                    async with self._database.transaction() as db:
                        await posts.settle(db, owed, message_id)
            except (discord.HTTPException, aiohttp.ClientError, OSError, DiskError) as error:
                await self._failed(to, error)
            else:
                self._delays.pop(to, None)

    async def _next(self, to: Address) -> Owed | None:
        async with self._database.reading() as db:
            return await posts.next_owed(db, to)

    async def _failed(self, to: Address, error: Exception) -> None:
        code, status = getattr(error, "code", 0), getattr(error, "status", 0)
        if code == Code.UNKNOWN_CHANNEL and not to.direct:
            self._delays.pop(to, None)
            await self._abandon(to.id)
            return
        if to.direct and status in _REFUSALS and code != Code.DMS_TOO_FAST:
            # Refusals count toward a ban of the host's address, so a refused DM is never retried.
            async with self._database.transaction() as db:
                await posts.write_off(db, to)
                await people.set_dms(db, to.id, people.Dms.REFUSED)
            return
        earlier = self._delays.get(to)
        wait = min(earlier.wait * 2, _LONGEST_WAIT) if earlier else _FIRST_WAIT
        self._delays[to] = _Delay(wait, discord.utils.utcnow() + wait)
        log.warning("Could not deliver to %s; trying again in %s: %s", to.id, wait, error)

    async def _hand_over(self, to: Address, owed: Owed) -> int | None:
        channel_id = (
            (await self._client.create_dm(discord.Object(to.id))).id if to.direct else to.id
        )
        channel = self._client.get_partial_messageable(channel_id)
        try:
            return await self._show(channel, owed, owed.letter)
        except discord.HTTPException as error:
            if error.code not in (Code.AUTOMOD, Code.INVALID_BODY, Code.TOO_LARGE):
                raise
            log.warning("Discord rejected a message for %s: %s", to.id, error)
            return await self._show(channel, owed, Letter(content=_BLOCKED))

    async def _show(
        self, channel: discord.PartialMessageable, owed: Owed, letter: Letter | None
    ) -> int | None:
        allowed = self._permissions(channel.id)
        embeds, files = allowed.embed_links, allowed.attach_files
        if owed.message_id:
            message = channel.get_partial_message(owed.message_id)
            try:
                if letter is None:
                    await message.delete()
                else:
                    await message.edit(
                        **await seal(letter, editing=True, embeds=embeds, files=files)
                    )
            except discord.HTTPException as error:
                if error.code not in (
                    Code.UNKNOWN_MESSAGE,
                    Code.THREAD_ARCHIVED,
                    Code.TOO_MANY_EDITS,
                ):
                    raise
            else:
                return owed.message_id
        if letter is None:
            return None
        sealed = await seal(letter, embeds=embeds, files=files)
        return (await channel.send(**sealed, nonce=_nonce(owed))).id

    def _permissions(self, channel_id: int) -> discord.Permissions:
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return channel.permissions_for(channel.guild.me)
        return discord.Permissions.text()


def _nonce(owed: Owed) -> str:
    """Makes a send that is repeated after a crash return the first message."""
    name = f"{owed.game_id} {owed.id} {owed.revision} {owed.message_id}"
    return hashlib.sha256(name.encode()).hexdigest()[:24]
