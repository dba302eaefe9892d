"""`/map`: looking at maps, and adding your own."""

import discord
from discord import app_commands

from bot.cogs.base import FaroCog
from bot.cogs.fight_options import (
    MapName,
)
from bot.handlers import maps


class MapsCog(FaroCog):
    group = app_commands.Group(name="map", description="This server's maps")

    @group.command(description="See a map, and get its file")
    @app_commands.describe(name="Which map")
    async def show(self, interaction: discord.Interaction, name: MapName) -> None:
        await self.run(interaction, maps.show, name)

    @group.command(description="Add a map to this server, or replace one of yours")
    @app_commands.describe(file="A .toml file, like the ones that /map show gives")
    async def upload(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        await self.run(interaction, maps.upload, file)

    @group.command(description="Remove a map that you uploaded")
    @app_commands.describe(name="Which map")
    async def remove(self, interaction: discord.Interaction, name: MapName) -> None:
        await self.run(interaction, maps.MAPS.remove, name)
