"""Channels that were deleted, and servers that Faro was removed from."""

from datetime import datetime

from aiosqlite import Connection

from bot.store.uploads import Kind

_NOTE = "INSERT OR IGNORE INTO departures (kind, id, since) VALUES (?, ?, ?)"
_CHANNELS = "SELECT id FROM departures WHERE kind = 'channel' AND since <= :before"
_SERVERS = "SELECT id FROM departures WHERE kind = 'server' AND since <= :before"


async def note_channel(db: Connection, channel_id: int, now: datetime) -> None:
    await db.execute(_NOTE, ("channel", channel_id, now.timestamp()))


async def note_server(db: Connection, guild_id: int, now: datetime) -> None:
    await db.execute(_NOTE, ("server", guild_id, now.timestamp()))


async def cancel_server(db: Connection, guild_id: int) -> None:
    await db.execute("DELETE FROM departures WHERE kind = 'server' AND id = ?", (guild_id,))


async def servers(db: Connection) -> list[int]:
    """Every server that has anything stored."""
    rows = await db.execute_fetchall(
        """SELECT guild_id FROM campaigns UNION SELECT guild_id FROM games
        UNION SELECT guild_id FROM maps UNION SELECT guild_id FROM scenarios"""
    )
    return [guild_id for (guild_id,) in rows]


async def channels_in_use(db: Connection, guild_id: int) -> list[int]:
    """A server's channels that have a campaign or an open game, and are not known to be gone."""
    rows = await db.execute_fetchall(
        """SELECT channel_id FROM campaigns WHERE guild_id = :guild
        UNION SELECT channel_id FROM games WHERE guild_id = :guild AND open
        EXCEPT SELECT id FROM departures WHERE kind = 'channel'""",
        {"guild": guild_id},
    )
    return [channel_id for (channel_id,) in rows]


async def purge(db: Connection, before: datetime) -> None:
    """Delete all that belongs to places that were gone by some time."""
    when = {"before": before.timestamp()}
    gone = f"channel_id IN ({_CHANNELS}) OR guild_id IN ({_SERVERS})"
    await db.execute(
        f"""DELETE FROM games WHERE {gone}
        OR NOT open AND campaign_id IN (SELECT id FROM campaigns WHERE {gone})""",
        when,
    )
    await db.execute(f"DELETE FROM campaigns WHERE {gone}", when)
    for kind in Kind:
        await db.execute(f"DELETE FROM {kind} WHERE guild_id IN ({_SERVERS})", when)
    await db.execute("DELETE FROM departures WHERE since <= :before", when)
