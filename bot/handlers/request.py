"""One interaction: who is behind it, and the game or campaign that it is about."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any, Self

import discord

from bot.game import Actor, Game, Place, RefusalError
from bot.handlers.responder import NO_CONNECTION, Responder
from bot.ledger import Ledger
from bot.master.bookkeeper import NoCampaignError
from bot.master.business import Business
from bot.master.change import Change
from bot.master.master import Master
from bot.ui import modals
from bot.ui.letter import confirmation
from bot.ui.paging import page_named
from bot.ui.routes import SURE, Route
from rules.campaign.campaign import Campaign
from rules.forms import Filled, Form, Values


class Request(Responder):
    """`route` is the id of the control that was used. A slash command has none."""

    def __init__(self, interaction: discord.Interaction, master: Master) -> None:
        super().__init__(interaction)
        self.master = master
        self._data: Mapping[str, Any] = interaction.data or {}
        self.route = Route.parse(str(self._data.get("custom_id")))
        user = interaction.user
        manages = interaction.permissions.manage_channels
        self.actor = Actor(user.id, user.display_name, str(interaction.id), manages)
        self.change_made: Change | None = None
        self.business_done: Business | None = None
        self.afterwards: Callable[[Self], Awaitable[None]] | None = None
        """What is left to say once the bots have played, and the channel has heard of it."""

    @property
    def key(self) -> str:
        return self.route.key if self.route else ""

    @property
    def guild_id(self) -> int:
        return self.interaction.guild_id or 0

    @property
    def place(self) -> Place:
        channel = self.interaction.channel
        parent = channel.parent_id if isinstance(channel, discord.Thread) else None
        return Place(self.guild_id, self.interaction.channel_id or 0, parent)

    @property
    def picked(self) -> str:
        """The option that was picked, if the control is a menu."""
        return str(next(iter(self._data.get("values", ())), ""))

    @property
    def item(self) -> str:
        """The option that was picked from a menu, or else the one that the control stands for."""
        return self.picked or (self.route.item if self.route else "")

    @property
    def page(self) -> int:
        """The page that the control turns to, or else the first."""
        return page_named(self.item) or 0

    @property
    def filled(self) -> dict[str, Filled] | None:
        """The values of the form, if this is one being submitted."""
        if self.interaction.type is not discord.InteractionType.modal_submit:
            return None
        return modals.submitted(self._data["components"])

    @property
    def draft(self) -> Mapping[str, Filled]:
        """What was kept of the request that the clicked message is the answer to."""
        message = self.interaction.message
        origin = message.interaction_metadata if message else None
        return self.master.drafts.get(origin.id) if origin else {}

    def keep_draft(self, values: Mapping[str, Filled]) -> None:
        """For the controls of a `reply` to this request."""
        self.master.drafts.keep(self.interaction.id, values)

    async def find_game(self) -> Game | None:
        if self.route and self.route.game:
            return await self.master.game(self.route.game)
        return await self.master.game_in(self.place.channel_id)

    async def game(self, replaying: bool = True) -> Game:
        return await self.master.game(await self._game_id(), replaying)

    async def _game_id(self) -> int:
        if self.route and self.route.game:
            return self.route.game
        if (game_id := await self.master.game_id_in(self.place.channel_id)) is None:
            raise RefusalError("There is no game in this channel. Open one with /game new.")
        return game_id

    @asynccontextmanager
    async def changing(
        self, new: Game | None = None, replaying: bool = True
    ) -> AsyncIterator[Change]:
        """Change this request's game, or open a new one. The posts go out after the reply."""
        if new:
            manager = self.master.opening(new, self.actor)
        else:
            manager = self.master.changing(await self._game_id(), self.actor, replaying)
        async with manager as change:
            yield change
        self.change_made = change

    async def confirmed(self, question: str, label: str) -> bool:
        """Whether to go ahead with something final. A control asks first; a command does not."""
        if self.route is None or self.item == SURE:
            return True
        await self.show(confirmation(question, self.route, label))
        return False

    async def find_ledger(self) -> Ledger | None:
        return await self.master.bookkeeper.ledger(self.place, self.route.game if self.route else 0)

    async def ledger(self) -> Ledger:
        if (ledger := await self.find_ledger()) is None:
            raise NoCampaignError
        return ledger

    @asynccontextmanager
    async def business(
        self, new: Campaign | None = None, otherwise: Campaign | None = None
    ) -> AsyncIterator[Business]:
        """Change this request's campaign or `otherwise` begin one, or else open a new one."""
        bookkeeper, campaign_id = self.master.bookkeeper, self.route.game if self.route else 0
        if new:
            manager = bookkeeper.opening(self.place, self.actor, new)
        else:
            manager = bookkeeper.changing(self.place, self.actor, campaign_id, otherwise)
        async with manager as business:
            yield business
        self.business_done = business

    async def open_form(
        self, form: Form, route: Route, given: Mapping[str, Filled] | None = None
    ) -> None:
        """After Try again, it is as it was filled in."""
        await super().open_form(form, route, {**(given or {}), **self.draft})

    async def answers(
        self, form: Form, route: Route, given: Mapping[str, Filled] | None = None
    ) -> Values | None:
        """What was filled in on a form, or None if the form has only now been opened."""
        if self.filled is None:
            await self.open_form(form, route, given)
            return None
        return Values(values=form.read(self.filled))

    async def download(self, file: discord.Attachment) -> bytes:
        self.master.limits.count_upload(self.guild_id, discord.utils.utcnow())
        await self.defer()
        try:
            return await file.read()
        except NO_CONNECTION:
            raise RefusalError("Discord would not give me that file. Send it again.") from None
