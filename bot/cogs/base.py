"""What the cogs share."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from itertools import islice
from typing import Concatenate, ParamSpec

import discord
from discord import app_commands
from discord.ext import commands

from bot.handlers.lifecycle import handling
from bot.handlers.request import Request
from bot.services.games import GameService
from bot.ui.message import MENU_LENGTH
from bot.ui.text import clip
from rules.engine.questions import Option
from rules.forms import Choice
from rules.names import matching
from rules.rulebooks import RULEBOOKS

P = ParamSpec("P")

Suggestions = list[app_commands.Choice[str]]
Name = app_commands.Range[str, None, 100]
"""A text option that names one thing. It is as long as a value that autocomplete can offer."""
Text = app_commands.Range[str, None, 500]
"""Any other text option. Discord refuses what is longer, as it is typed."""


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


async def suggest(typed: str, choices: Iterable[Choice | Option]) -> Suggestions:
    """The choices that match what has been typed so far. They are listed in a thread."""
    found = await asyncio.to_thread(matching, typed, choices, _spellings)
    return offer((f"{c.label} · {c.detail}" if c.detail else c.label, c.key) for c in found)


def _spellings(choice: Choice | Option) -> tuple[str, ...]:
    synonyms = choice.synonyms if isinstance(choice, Choice) else ()
    return (f"{choice.label} {choice.key}", *synonyms)


def offer(pairs: Iterable[tuple[str, str]]) -> Suggestions:
    """Names with their values, cut to what Discord takes."""
    fitting = islice(((name, value) for name, value in pairs if len(value) <= 100), MENU_LENGTH)
    return [app_commands.Choice(name=clip(name, 100), value=value) for name, value in fitting]


async def rulebooks(interaction: discord.Interaction, typed: str) -> Suggestions:
    return await suggest(typed, [Choice(b.id, b.title, b.blurb) for b in RULEBOOKS.values()])
