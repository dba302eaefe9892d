"""Commands that need no game: dice, the rules, help and privacy."""

import discord
from discord import app_commands

from bot.cogs.base import FaroCog, Name, Text, anywhere, in_dms_too
from bot.cogs.fight_options import (
    RulebookName,
    rulebook_so_far,
)
from bot.cogs.suggesting import Suggestions, offer
from bot.handlers import privacy, tools
from bot.handlers.request import Request
from bot.ui.reference import HELP
from rules.errors import RulesError


class ToolsCog(FaroCog):
    @app_commands.command(description="Roll dice, such as 2d6+3, 4d6kh3, 3d6! or 6d6cs>=5")
    @app_commands.describe(
        dice="What to roll; trailing words are a label",
        label="What the roll is for",
        times="How often to roll it",
        secret="Show it only to you",
    )
    @anywhere
    async def roll(
        self,
        interaction: discord.Interaction,
        dice: Text,
        label: Text = "",
        times: int = 1,
        secret: bool = False,
    ) -> None:
        await self.run(interaction, tools.roll, dice, label, times, secret)

    @app_commands.command(description="Look up a rule, and see where it comes from")
    @app_commands.describe(topic="Any word from the rules", rulebook="By default, this game's")
    @anywhere
    async def rules(
        self,
        interaction: discord.Interaction,
        topic: Name = "",
        rulebook: RulebookName | None = None,
    ) -> None:
        await self.run(interaction, tools.rules, rulebook, topic)

    @app_commands.command(name="help", description="How to get into a fight")
    @in_dms_too
    async def show_help(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, Request.reply, HELP)

    @app_commands.command(name="forget-me", description="Remove all that Faro has stored about you")
    @in_dms_too
    async def forget_me(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, privacy.forget_me)

    @rules.autocomplete("topic")
    async def topics(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        request = self.request(interaction)
        try:
            book = await tools.book_for(request, await rulebook_so_far(request))
        except RulesError:
            return []
        return offer((topic.title, topic.title) for topic in tools.topics(book, typed))
