"""Delivers the messages that are owed: each once, and in order for each address."""

import asyncio
import hashlib
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from bot.locks import Locks
from bot.outbox.courier import Courier
from bot.outbox.errors import NO_CONNECTION, ErrorCode
from bot.store import people, posts
from bot.store.database import Database, DiskError
from bot.store.pictures import Pictures
from bot.store.posts import Address, OwedPost
from bot.ui.message import Message

log = logging.getLogger(__name__)

_FIRST_WAIT = timedelta(seconds=5)
_LONGEST_WAIT = timedelta(hours=1)
_REFUSALS = (400, 403, 404)
_PROBE = Message(content="…")
"""Sent only to learn the id of a message that is to be deleted."""


@dataclass(frozen=True, slots=True)
class _Backoff:
    wait: timedelta
    until: datetime
    code: int


class Outbox:
    """Sends the posts that the database has as owed, and backs off from an address that fails.

    An address gets its new messages one by one, which fixes their order. Edits run beside them,
    so the next controls never wait for an old scene.
    """

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        on_channel_gone: Callable[[int], Awaitable[None]],
    ) -> None:
        """`on_channel_gone` is called with the id of a channel that Discord says is deleted."""
        self.courier = Courier(client, Pictures(database).get)
        self._on_channel_gone = on_channel_gone
        self._database = database
        self._locks = Locks()
        """One for the sends to each address, and one for the edits of each post."""
        self._deliveries = Counter[Address]()
        self._backoffs: dict[Address, _Backoff] = {}
        self._unconfirmed: set[int] = set()
        """The posts whose last send may have arrived, though it was never confirmed."""

    async def recover(self) -> None:
        """Mark all that is owed as unconfirmed, since Faro may have stopped in mid-send.

        Call it once, before any delivery.
        """
        async with self._database.reading() as db:
            self._unconfirmed = set(await posts.all_owed(db))

    async def deliver(self, addresses: Iterable[Address]) -> None:
        """Send what is owed to some addresses. What cannot be delivered stays owed."""
        await asyncio.gather(*map(self._drain, set(addresses)))

    async def overdue(self) -> set[Address]:
        """The addresses that are owed something, and are neither being served nor backing off."""
        async with self._database.reading() as db:
            owed = await posts.all_owed(db)
        now = discord.utils.utcnow()
        resting = {to for to, backoff in self._backoffs.items() if backoff.until > now}
        return set(owed.values()) - resting - self._deliveries.keys()

    def lacks_access(self, to: Address) -> bool:
        """Whether Discord's last word on an address was that Faro cannot see it."""
        return to in self._backoffs and self._backoffs[to].code == ErrorCode.MISSING_ACCESS

    async def _drain(self, to: Address) -> None:
        self._deliveries[to] += 1
        try:
            while await self._deliver_once(to):
                pass
        except (*NO_CONNECTION, OSError, DiskError) as error:
            await self._handle_failure(to, error)
        else:
            self._backoffs.pop(to, None)
        finally:
            self._deliveries -= Counter([to])

    async def _deliver_once(self, to: Address) -> bool:
        """Deliver what is owed at this moment, and say whether there was any."""
        async with self._database.reading() as db:
            unsent, outdated = await posts.owed_to(db, to)
        work = [self._send_all(to)] if unsent else []
        work += [self._edit(to, post_id) for post_id in outdated]
        for failure in await asyncio.gather(*work, return_exceptions=True):
            if failure:
                raise failure
        return bool(work)

    async def _send_all(self, to: Address) -> None:
        async with self._locks[to]:
            while owed := await self._next_unsent(to):
                await self._send(to, owed)
                self._backoffs.pop(to, None)

    async def _next_unsent(self, to: Address) -> OwedPost | None:
        async with self._database.reading() as db:
            return await posts.next_unsent(db, to)

    async def _send(self, to: Address, owed: OwedPost) -> None:
        """Send a post as a new message. The caller must hold the address's lock.

        An earlier revision may have arrived unconfirmed. Sending again with the same nonce then
        returns that message, which is edited.
        """
        outdated, message_id = owed.id in self._unconfirmed and owed.revision > 1, None
        if owed.message or outdated:
            self._unconfirmed.add(owed.id)
            message_id = await self.courier.send(to, owed.message or _PROBE, _nonce(owed))
        if message_id and outdated:
            await self._try_editing(to, message_id, owed)
        await self._mark_delivered(owed, message_id)

    async def _edit(self, to: Address, post_id: int) -> None:
        """Bring a post's message up to date. If its controls are out of reach, send them anew."""
        async with self._locks[post_id]:
            async with self._database.reading() as db:
                owed = await posts.if_owed(db, post_id)
            if owed is None or owed.message_id is None:
                return
            if await self._try_editing(to, owed.message_id, owed) or owed.final:
                await self._mark_delivered(owed, owed.message_id)
                return
            async with self._locks[to]:
                await self._send(to, owed)

    async def _try_editing(self, to: Address, message_id: int, owed: OwedPost) -> bool:
        """False if the message has been deleted, or is live and cannot be edited for now."""
        try:
            await self.courier.edit(to, message_id, owed.message)
        except discord.HTTPException as error:
            worn_out = error.code == ErrorCode.TOO_MANY_EDITS and not owed.final
            if worn_out or error.code == ErrorCode.UNKNOWN_MESSAGE:
                return False
            raise
        return True

    async def _mark_delivered(self, owed: OwedPost, message_id: int | None) -> None:
        async with self._database.transaction() as db:
            await posts.mark_delivered(db, owed, message_id)
        self._unconfirmed.discard(owed.id)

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
        earlier = self._backoffs.get(to)
        wait = min(earlier.wait * 2, _LONGEST_WAIT) if earlier else _FIRST_WAIT
        self._backoffs[to] = _Backoff(wait, discord.utils.utcnow() + wait, code)
        log.warning("Could not deliver to %s; trying again in %s: %s", to.id, wait, error)


def _nonce(owed: OwedPost) -> str:
    """A key that makes Discord answer a repeated send with the first message."""
    name = f"{owed.game_id} {owed.id} {owed.message_id}"
    return hashlib.sha256(name.encode()).hexdigest()[:24]
