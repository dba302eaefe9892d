"""`/map`: looking at maps, and adding your own."""

import discord
from discord import app_commands

from bot.cogs.base import FaroCog
from bot.cogs.fight_options import (
    MapName,
)
from bot.handlers.maps import files
from bot.handlers.maps.finding import MAPS
from rules.maps.compiled import LARGEST
from rules.maps.importing import SMALLEST
from rules.maps.readers.toml_schema import LONGEST_TITLE


class MapsCog(FaroCog):
    group = app_commands.Group(name="map", description="This server's maps")

    @group.command(description="See a map, and get its file or mark it")
    @app_commands.describe(name="Which map")
    async def show(self, interaction: discord.Interaction, name: MapName) -> None:
        await self.run(interaction, files.show, name)

    @group.command(description="Add a map to this server, or replace one of yours")
    @app_commands.describe(
        file="A Universal VTT export, a picture, or a .toml file like those that /map show gives",
        name="What to call an export or a picture",
        width="How many squares wide a plain picture is",
    )
    async def upload(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        name: app_commands.Range[str, 1, LONGEST_TITLE] | None = None,
        width: app_commands.Range[int, SMALLEST, LARGEST] | None = None,
    ) -> None:
        await self.run(interaction, files.upload, file, name, width)

    @group.command(description="Remove a map that you uploaded")
    @app_commands.describe(name="Which map")
    async def remove(self, interaction: discord.Interaction, name: MapName) -> None:
        await self.run(interaction, MAPS.remove, name)
