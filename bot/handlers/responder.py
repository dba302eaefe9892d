"""Answers one interaction inside Discord's three seconds, however long the work takes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import partial
from typing import ParamSpec, TypeVar

import discord

from bot.outbox.errors import NO_CONNECTION
from bot.outbox.uplink import Uplink
from bot.refusals import RefusalError
from bot.ui import modals
from bot.ui.message import Message
from bot.ui.pictures import Backdrops
from bot.ui.rendering import Rendered, render, same_controls
from bot.ui.routes import Route
from rules.forms import Filled, Form

DEFER_AFTER = 2.0
"""The seconds after which an interaction is acknowledged ahead of its answer."""

_Kind = discord.InteractionResponseType
_ABOUT_THE_CLICKED = (None, _Kind.deferred_message_update, _Kind.message_update)
"""After these first responses, the interaction's own message is the one that was clicked."""

P = ParamSpec("P")
T = TypeVar("T")


class Responder:
    """Sends an interaction's responses, whether or not it has been acknowledged yet."""

    def __init__(
        self, interaction: discord.Interaction, uplink: Uplink, backdrops: Backdrops
    ) -> None:
        self.interaction = interaction
        self._response = interaction.response
        self._uplink = uplink
        self._backdrops = backdrops
        self._due = asyncio.get_running_loop().time() + DEFER_AFTER
        self._responding = asyncio.Lock()
        self._deferring: asyncio.Task[None] | None = None
        self._thinking_in_private: bool | None = None
        """Whether the “is thinking” message is private. None if there is no such message."""
        self._last_word: Callable[[], Awaitable[None]] | None = None
        self._picked_in_private = self.in_private and "values" in (interaction.data or {})
        """Whether a private menu still shows its pick, and so will not send the same again."""

    @property
    def in_private(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def reply(self, message: Message, private: bool = True) -> None:
        rendered = await render(message, self._backdrops)
        async with self._responding:
            await self._clear_private_menu()
            send = partial(self._response.send_message, **rendered.to_send(), ephemeral=private)
            if await self._respond_first(send, rendered, private):
                return
            thinking, self._thinking_in_private = self._thinking_in_private, None
            if thinking == private:
                await self._edit_original(rendered)
                return
            if thinking is not None:
                await self.interaction.edit_original_response(content="Here it is.")
            await self.interaction.followup.send(**rendered.to_send(), ephemeral=private)

    async def show(self, message: Message) -> None:
        """Show a private panel, in place of the one that was clicked if there is one."""
        clicked = self.interaction.message
        if not (clicked and self.in_private and self._response.type in _ABOUT_THE_CLICKED):
            await self.reply(message)
            return
        await self.update(await render(message, self._backdrops, clicked.attachments))

    async def show_panel(
        self, panel: Callable[P, Message], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Like `show`, for a panel whose cost grows with a fight or a campaign."""
        await self.show(await asyncio.to_thread(panel, *args, **kwargs))

    async def update(self, rendered: Rendered) -> discord.Message | None:
        """Edit the clicked message and return it, or None if the click had another answer."""
        async with self._responding:
            if self._response.type not in _ABOUT_THE_CLICKED:
                return None
            self._picked_in_private = False
            edit = partial(self._response.edit_message, **rendered.to_edit())
            if answer := await self._respond_first(edit, rendered):
                return answer.resource if isinstance(answer.resource, discord.Message) else None
            return await self._edit_original(rendered)

    def done(self, word: str) -> None:
        """Set the private reply that `sign_off` sends, unless a public control was used."""
        if self.interaction.message is None or self.in_private:
            self._last_word = partial(self.show, Message(content=word))

    def dismiss(self, word: str) -> None:
        """Like `done`, but a private panel that was clicked is deleted."""
        if self.in_private:
            self._last_word = self._delete_panel
        else:
            self.done(word)

    async def sign_off(self) -> None:
        """Carry out `done` or `dismiss`, and leave no private menu stuck on its pick."""
        if self._last_word:
            await self._last_word()
        async with self._responding:
            await self._clear_private_menu()

    async def defer(self) -> None:
        """Acknowledge now, and answer later. A command's answer is then private."""
        async with self._responding:
            await self._defer(private=True)

    async def open_form(
        self, form: Form, route: Route, given: Mapping[str, Filled] | None = None
    ) -> None:
        form.check_lengths(given or {})
        async with self._responding:
            if self._response.is_done():
                raise RefusalError("I was too slow to open the form. Try that again.")
            await self._response.send_modal(
                modals.modal(form, route.once(self.interaction.id), given or {})
            )

    @asynccontextmanager
    async def deferring_if_slow(self) -> AsyncIterator[None]:
        """Acknowledge the interaction if the block takes longer than `DEFER_AFTER`."""

        def overdue() -> None:
            self._deferring = asyncio.create_task(self._defer_quietly())

        timer = asyncio.get_running_loop().call_at(self._due, overdue)
        try:
            yield
        finally:
            timer.cancel()
            if self._deferring:
                await self._deferring

    async def _respond_first(
        self, respond: Callable[[], Awaitable[T]], rendered: Rendered, private: bool = True
    ) -> T | None:
        """Make the first response, or return None with the interaction acknowledged instead.

        An upload that would overrun the deadline is given up, to be made again afterwards.
        """
        if self._response.is_done():
            return None
        if not rendered.uploads:
            return await respond()
        if not self._uplink.slow:
            with suppress(TimeoutError), self._uplink.timing():
                async with asyncio.timeout_at(self._due):
                    return await respond()
        await self._defer(private)
        return None

    async def _edit_original(self, rendered: Rendered) -> discord.Message:
        with self._uplink.timing() if rendered.uploads else nullcontext():
            return await self.interaction.edit_original_response(**rendered.to_edit())

    async def _defer(self, private: bool) -> None:
        if self._response.is_done():
            return
        commanded = self.interaction.message is None
        await self._response.defer(ephemeral=commanded and private, thinking=commanded)
        self._thinking_in_private = private if commanded else None

    async def _defer_quietly(self) -> None:
        with suppress(*NO_CONNECTION):
            await self.defer()

    async def _delete_panel(self) -> None:
        self._picked_in_private = False
        await self.defer()
        await self.interaction.delete_original_response()

    async def _clear_private_menu(self) -> None:
        if not (self._picked_in_private and self.interaction.message):
            return
        self._picked_in_private, view = False, same_controls(self.interaction.message)
        if self._response.is_done():
            with suppress(discord.NotFound):
                await self.interaction.edit_original_response(view=view)
        else:
            await self._response.edit_message(view=view)
