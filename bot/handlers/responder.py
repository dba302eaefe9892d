"""Answers one interaction inside Discord's three seconds, however long the work takes."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import ParamSpec

import aiohttp
import discord

from bot.game import RefusalError
from bot.ui import modals
from bot.ui.message import Message
from bot.ui.rendering import render
from bot.ui.routes import Route
from rules.forms import Filled, Form

DEFER_AFTER = 2.0
"""The seconds after which an interaction is acknowledged ahead of its answer."""

NO_CONNECTION = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)
P = ParamSpec("P")


class Responder:
    """Sends an interaction's responses, whether or not it has been acknowledged yet."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self._responding = asyncio.Lock()
        self._deferring: asyncio.Task[None] | None = None

    @property
    def in_private(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def reply(self, message: Message, private: bool = True) -> None:
        rendered = await render(message)
        async with self._responding:
            if self.interaction.response.is_done():
                await self.interaction.followup.send(**rendered, ephemeral=private)
            else:
                await self.interaction.response.send_message(**rendered, ephemeral=private)

    async def show(self, message: Message) -> None:
        """Show a private panel, in place of the one that was clicked if there is one."""
        if not self.in_private:
            await self.reply(message)
            return
        rendered = await render(message, editing=True)
        async with self._responding:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**rendered)
            else:
                await self.interaction.response.edit_message(**rendered)

    async def show_panel(
        self, panel: Callable[P, Message], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Like `show`, for a panel whose cost grows with a fight or a campaign."""
        await self.show(await asyncio.to_thread(panel, *args, **kwargs))

    async def done(self, word: str) -> None:
        """Acknowledge a change with a private word, or silently if a public control made it."""
        if self.interaction.message is None or self.in_private:
            await self.show(Message(content=word))
        else:
            await self.defer()

    async def dismiss(self, word: str) -> None:
        """Like `done`, but a private panel that was clicked is deleted."""
        if self.in_private:
            await self.defer()
            await self.interaction.delete_original_response()
        else:
            await self.done(word)

    async def defer(self) -> None:
        """Acknowledge now, and answer later. A command's answer is then private."""
        async with self._responding:
            if not self.interaction.response.is_done():
                commanded = self.interaction.message is None
                await self.interaction.response.defer(ephemeral=commanded, thinking=commanded)

    async def open_form(
        self, form: Form, route: Route, given: Mapping[str, Filled] | None = None
    ) -> None:
        form.check_lengths(given or {})
        async with self._responding:
            if self.interaction.response.is_done():
                raise RefusalError("I was too slow to open the form. Try that again.")
            await self.interaction.response.send_modal(modals.modal(form, route, given or {}))

    @asynccontextmanager
    async def deferring_if_slow(self) -> AsyncIterator[None]:
        """Acknowledge the interaction if the block takes longer than `DEFER_AFTER`."""

        def overdue() -> None:
            self._deferring = asyncio.create_task(self._defer_quietly())

        timer = asyncio.get_running_loop().call_later(DEFER_AFTER, overdue)
        try:
            yield
        finally:
            timer.cancel()
            if self._deferring:
                await self._deferring

    async def _defer_quietly(self) -> None:
        with suppress(*NO_CONNECTION):
            await self.defer()
