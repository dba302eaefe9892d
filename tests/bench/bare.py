"""The least that a durable bot can do for a click: one commit, and an acknowledgement."""

import os
import sys

import aiosqlite
import discord

from tests.wire.launcher import point_at


class Bare(discord.AutoShardedClient):
    async def setup_hook(self):
        self.db = await aiosqlite.connect(os.environ["FARO_DATABASE"])
        await self.db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE clicks (id);"
        )

    async def on_interaction(self, interaction):
        await self.db.execute("INSERT INTO clicks VALUES (?)", (interaction.id,))
        await self.db.commit()
        await interaction.response.defer()


point_at(int(sys.argv[1]))
Bare(intents=discord.Intents(guilds=True)).run(os.environ["FARO_TOKEN"], log_handler=None)
