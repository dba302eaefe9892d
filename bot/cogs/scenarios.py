"""`/scenario`: looking at scenarios, and adding your own."""

import discord
from discord import app_commands

from bot.cogs.base import FaroCog, Text
from bot.cogs.fight_options import ScenarioName
from bot.handlers import scenarios


class ScenariosCog(FaroCog):
    group = app_commands.Group(name="scenario", description="This server's scenarios")

    @group.command(description="See how a scenario is won, and get its file")
    @app_commands.describe(name="Which scenario")
    async def show(self, interaction: discord.Interaction, name: ScenarioName) -> None:
        await self.run(interaction, scenarios.show, name)

    @group.command(description="Add a scenario to this server, or replace one of yours")
    @app_commands.describe(file="A .toml file, like the ones that /scenario show gives")
    async def upload(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        await self.run(interaction, scenarios.upload, file)

    @group.command(description="Referee: get this fight, as you have staged it, as a file")
    @app_commands.describe(name="What to call it")
    async def save(
        self, interaction: discord.Interaction, name: Text = scenarios.USUAL_NAME
    ) -> None:
        await self.run(interaction, scenarios.save, name)

    @group.command(description="Remove a scenario that you uploaded")
    @app_commands.describe(name="Which scenario")
    async def remove(self, interaction: discord.Interaction, name: ScenarioName) -> None:
        await self.run(interaction, scenarios.UPLOADED.remove, name)
