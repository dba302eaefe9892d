"""One interaction: who is behind it, and the game or campaign that it is about."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

import discord

from bot.actors import Actor, Place
from bot.campaign import OpenCampaign
from bot.game import Game
from bot.handlers.responder import Responder
from bot.outbox.errors import NO_CONNECTION
from bot.refusals import RefusalError
from bot.services.campaign_change import CampaignChange
from bot.services.campaigns import NoCampaignError
from bot.services.game_change import GameChange
from bot.services.games import GameService
from bot.store import people
from bot.ui import modals
from bot.ui.message import confirmation
from bot.ui.paging import page_named
from bot.ui.routes import SURE, Route
from rules.campaign.campaign import Campaign
from rules.engine.questions import PrivateOrders
from rules.forms import Filled, Form, Values


class Request(Responder):
    """An interaction, as handlers see it.

    `route` is the parsed id of the control that was used. A slash command has none.
    """

    def __init__(self, interaction: discord.Interaction, service: GameService) -> None:
        super().__init__(interaction, service.uplink, service.outbox.courier.backdrops)
        self.service = service
        self._data: Mapping[str, Any] = interaction.data or {}
        self.route = Route.parse(str(self._data.get("custom_id")))
        user = interaction.user
        manages = interaction.permissions.manage_channels
        self.actor = Actor(user.id, user.display_name, str(interaction.id), manages)
        self.game_change: GameChange | None = None
        self.campaign_change: CampaignChange | None = None
        self.ask_in_private = False
        """Whether to put the actor's next private question, once the channel is up to date."""

    @property
    def key(self) -> str:
        """The key in the control's id, which names a question, an order or a posse."""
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
        """The values that were kept from the request which the clicked message replied to."""
        message = self.interaction.message
        origin = message.interaction_metadata if message else None
        return self.service.drafts.get(origin.id, {}) if origin else {}

    def keep_draft(self, values: Mapping[str, Filled]) -> None:
        """Keep values for the controls of this request's `reply` to read as their `draft`."""
        self.service.drafts[self.interaction.id] = values

    def drop_draft(self) -> None:
        """Forget the `draft`, if the clicked message is to go on as a panel with other forms."""
        message = self.interaction.message
        if origin := message and message.interaction_metadata:
            self.service.drafts.pop(origin.id, None)

    async def saved_orders(self) -> PrivateOrders:
        """The standing orders that the actor takes from game to game."""
        async with self.service.database.reading() as db:
            return await people.orders(db, self.actor.user_id)

    async def find_game(self) -> Game | None:
        if self.route and self.route.game:
            return await self.service.game(self.route.game)
        return await self.service.game_in(self.place.channel_id)

    async def game(self, replaying: bool = True) -> Game:
        return await self.service.game(await self._game_id(), replaying)

    async def refereed_fight(self, replaying: bool = True) -> Game:
        """The game. Raises RefusalError unless it has started, and the actor is a referee."""
        game = await self.game(replaying)
        game.require_fight()
        game.require_referee(self.actor)
        return game

    async def _game_id(self) -> int:
        if self.route and self.route.game:
            return self.route.game
        if (game_id := await self.service.game_id_in(self.place.channel_id)) is None:
            raise RefusalError("There is no game in this channel. Open one with /game new.")
        return game_id

    @asynccontextmanager
    async def opening(self, game: Game) -> AsyncIterator[GameChange]:
        """Open a new game. Its messages go out after the reply."""
        async with self.service.opening(game, self.actor) as change:
            yield change
        self.game_change = change

    @asynccontextmanager
    async def changing(self, replaying: bool = True) -> AsyncIterator[GameChange]:
        """Change this request's game. Its messages go out after the reply."""
        async with self.service.changing(await self._game_id(), self.actor, replaying) as change:
            yield change
        self.game_change = change

    async def confirmed(self, question: str, label: str) -> bool:
        """Whether to go ahead with something final. A control asks first; a command does not."""
        if self.route is None or self.item == SURE:
            return True
        await self.show(confirmation(question, self.route, label))
        return False

    async def find_campaign(self) -> OpenCampaign | None:
        return await self.service.campaigns.find(self.place, self.route.game if self.route else 0)

    async def campaign(self) -> OpenCampaign:
        if (campaign := await self.find_campaign()) is None:
            raise NoCampaignError
        return campaign

    @asynccontextmanager
    async def opening_campaign(self, new: Campaign) -> AsyncIterator[CampaignChange]:
        """Begin a campaign here. Its messages go out after the reply."""
        async with self.service.campaigns.opening(self.place, self.actor, new) as change:
            yield change
        self.campaign_change = change

    @asynccontextmanager
    async def changing_campaign(
        self, otherwise: Campaign | None = None
    ) -> AsyncIterator[CampaignChange]:
        """Change this request's campaign, or begin `otherwise` if there is none."""
        campaigns, campaign_id = self.service.campaigns, self.route.game if self.route else 0
        async with campaigns.changing(self.place, self.actor, campaign_id, otherwise) as change:
            yield change
        self.campaign_change = change

    async def open_form(
        self, form: Form, route: Route, given: Mapping[str, Filled] | None = None
    ) -> None:
        """Open a form. After Try again, it is pre-filled with the draft."""
        await super().open_form(form, route, {**(given or {}), **self.draft})

    async def ask_form(
        self, form: Form, route: Route, given: Mapping[str, Filled] | None = None
    ) -> Values | None:
        """Return the values of a submitted form, or else open the form and return None."""
        if self.filled is None:
            await self.open_form(form, route, given)
            return None
        return Values(values=form.read(self.filled))

    async def download(self, file: discord.Attachment) -> bytes:
        self.service.limits.count_upload(self.guild_id, discord.utils.utcnow())
        await self.defer()
        try:
            return await file.read()
        except NO_CONNECTION:
            raise RefusalError("Discord would not give me that file. Send it again.") from None
