"""Cleaning up after deleted channels, and after servers that Faro was removed from."""

from contextlib import suppress
from datetime import timedelta

import discord

from bot.services.games import GameService
from bot.store import departures, games, pictures, posts
from bot.store.posts import Address

KEPT_FOR = timedelta(days=30)


async def leave_server(service: GameService, guild_id: int) -> None:
    """Call a server's games off. Its campaigns and uploads are kept, in case Faro comes back."""
    async with service.database.reading() as db:
        open_games = await games.open_on_server(db, guild_id)
        channels = await departures.channels_in_use(db, guild_id)
    for game_id in open_games:
        await service.call_off(game_id, "removed")
    async with service.database.transaction() as db:
        for channel_id in channels:
            await posts.discard(db, Address(channel_id))
        await departures.note_server(db, guild_id, discord.utils.utcnow())


async def join_server(service: GameService, guild_id: int) -> None:
    async with service.database.transaction() as db:
        await departures.cancel_server(db, guild_id)


async def sweep(service: GameService, client: discord.Client) -> None:
    """Catch up on deletions and removals that Faro missed, and purge those past `KEPT_FOR`."""
    async with service.database.reading() as db:
        servers = await departures.servers(db)
    for guild_id in servers:
        if (guild := client.get_guild(guild_id)) is None:
            await leave_server(service, guild_id)
            continue
        await join_server(service, guild_id)
        if not guild.unavailable:
            await _check_channels(service, guild)
    async with service.database.transaction() as db:
        await departures.purge(db, discord.utils.utcnow() - KEPT_FOR)
        await pictures.free_unused(db)


async def _check_channels(service: GameService, guild: discord.Guild) -> None:
    async with service.database.reading() as db:
        channels = await departures.channels_in_use(db, guild.id)
    for channel_id in channels:
        if guild.get_channel_or_thread(channel_id) is None:
            # An archived thread is not cached either, so Discord must be asked.
            with suppress(discord.Forbidden):
                try:
                    await guild.fetch_channel(channel_id)
                except discord.NotFound:
                    await service.abandon_channel(channel_id)
