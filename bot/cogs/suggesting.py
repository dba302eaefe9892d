"""Autocomplete: what is suggested for an option, and how a suggestion is read back."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from itertools import islice

import discord
from discord import app_commands

from bot.cogs.base import LONGEST_NAME, request_for
from bot.handlers.request import Request
from bot.ui.message import MENU_LENGTH
from bot.ui.text import clip
from rules.engine.questions import Option
from rules.errors import RulesError
from rules.forms import Choice
from rules.names import matching

Suggestions = list[app_commands.Choice[str]]
Choices = Iterable[Choice | Option]
_BEFORE_DETAIL = " · "


class Suggested(app_commands.Transformer):
    """A text option that suggests choices. Whatever else is typed is passed on as it is.

    After a paste or a change of channel, Discord sends a suggestion's caption in place of its
    value. That is turned back into the value here, so no handler meets one.
    """

    def __init__(
        self, source: Callable[[Request], Awaitable[Choices]], longest: int = LONGEST_NAME
    ) -> None:
        self._source = source
        self._longest = longest

    @property
    def max_value(self) -> int:
        return self._longest

    async def autocomplete(  # type: ignore[override]  # A text option is only ever sent text.
        self, interaction: discord.Interaction, typed: str, /
    ) -> Suggestions:
        choices = await self._choices(interaction)
        found = await asyncio.to_thread(matching, typed, choices, _spellings)
        return offer((_caption(choice), choice.key) for choice in found)

    async def transform(self, interaction: discord.Interaction, sent: str, /) -> str:
        choices = await self._choices(interaction)
        keys = await asyncio.to_thread(lambda: {c.key for c in choices if _caption(c) == sent})
        return keys.pop() if len(keys) == 1 else sent

    async def given(self, request: Request, option: str) -> str | None:
        """The value that an option of this kind has so far, for suggestions that depend on it."""
        sent = getattr(request.interaction.namespace, option)
        return await self.transform(request.interaction, sent) if sent else None

    async def _choices(self, interaction: discord.Interaction) -> Choices:
        try:
            return await self._source(request_for(interaction))
        except RulesError:
            return ()


class SuggestedAction(Suggested):
    """The same, for a figure's plans and actions, which are slow to list and can be any square."""

    async def autocomplete(self, interaction: discord.Interaction, typed: str, /) -> Suggestions:  # type: ignore[override]
        offered = await super().autocomplete(interaction, typed)
        return offered or offer([(typed, typed)] if typed.strip() else [])

    async def transform(self, interaction: discord.Interaction, sent: str, /) -> str:
        return await super().transform(interaction, sent) if _BEFORE_DETAIL in sent else sent


def offer(pairs: Iterable[tuple[str, str]]) -> Suggestions:
    """Names with their values, cut to what Discord takes."""
    fitting = ((name, value) for name, value in pairs if len(value) <= LONGEST_NAME)
    return [
        app_commands.Choice(name=clip(name, LONGEST_NAME), value=value)
        for name, value in islice(fitting, MENU_LENGTH)
    ]


def _caption(choice: Choice | Option) -> str:
    return clip(_BEFORE_DETAIL.join(filter(None, (choice.label, choice.detail))), LONGEST_NAME)


def _spellings(choice: Choice | Option) -> tuple[str, ...]:
    synonyms = choice.synonyms if isinstance(choice, Choice) else ()
    return (f"{choice.label} {choice.key}", *synonyms)
