"""The server that a kept database speaks of, with the ids that SimCord gave it then."""

from contextlib import asynccontextmanager

import discord

from tests.e2e.driver import open_town

LAST_ID_BEFORE_THE_SERVER = 1456074443980800018


@asynccontextmanager
async def open_world(database, names):
    """A town, and its channels by name.

    Ids are handed out in order, and each command takes some. So the server is made before Faro
    starts, or every new command would shift them.
    """

    def use_up_ids(env):
        while env.create_user("Spare").id < LAST_ID_BEFORE_THE_SERVER:
            pass

    stand_in = discord.Client(intents=discord.Intents(guilds=True))
    async with open_town(database, stand_in, use_up_ids) as town:
        channels = {name: town.guild.create_text_channel(name) for name in names}
        await town.restart()
        yield town, channels
