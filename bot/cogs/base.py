"""What the cogs share."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.handlers.lifecycle import handling
from bot.handlers.request import Request
from bot.services.games import GameService

P = ParamSpec("P")
T = TypeVar("T")

LONGEST_NAME, LONGEST_TEXT = 100, 500
Name = app_commands.Range[str, None, LONGEST_NAME]
"""A text option that names one thing. It is as long as a value that autocomplete can offer."""
Text = app_commands.Range[str, None, LONGEST_TEXT]
"""Any other text option. Discord refuses what is longer, as it is typed."""


def anywhere(command: T) -> T:
    """Offer a command to a person who has installed Faro, in any server or DM."""
    installed = app_commands.allowed_installs(guilds=True, users=True)(command)
    return app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(installed)


def in_dms_too(command: T) -> T:
    """Offer a command in Faro's own DMs, as well as in its servers."""
    return app_commands.allowed_contexts(guilds=True, dms=True)(command)


class FaroCog(commands.Cog):
    def __init__(self, service: GameService) -> None:
        self.service = service

    def request(self, interaction: discord.Interaction) -> Request:
        return Request(interaction, self.service)

    async def run(
        self,
        interaction: discord.Interaction,
        handler: Callable[Concatenate[Request, P], Awaitable[None]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        request = self.request(interaction)
        async with handling(request):
            self.service.limits.count_command(interaction.user.id, discord.utils.utcnow())
            await handler(request, *args, **kwargs)


def request_for(interaction: discord.Interaction) -> Request:
    """The request of a command that is still being typed, or whose options are being read."""
    assert isinstance(interaction.command, app_commands.Command)
    assert isinstance(interaction.command.binding, FaroCog)
    return interaction.command.binding.request(interaction)
