"""The server that a kept database speaks of. SimCord gives it the same ids each time."""

from contextlib import asynccontextmanager

from tests.e2e.driver import open_town


@asynccontextmanager
async def open_world(database, names):
    """A town, and its channels by name."""
    async with open_town(database) as town:
        yield town, {name: town.guild.create_text_channel(name) for name in names}
