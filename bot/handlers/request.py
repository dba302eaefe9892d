"""One interaction: who is behind it, what it is about, and what becomes of its errors."""

import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord

from bot.game import Actor, Game, Place, RefusalError
from bot.handlers.permissions import cannot_post
from bot.handlers.responder import NO_CONNECTION, Responder
from bot.ledger import Ledger
from bot.master.bookkeeper import NO_CAMPAIGN
from bot.master.business import Business
from bot.master.change import Change
from bot.master.master import Master
from bot.master.opponents import let_opponents_play
from bot.store import games, people
from bot.store.database import DiskError
from bot.store.posts import Address
from bot.ui import modals
from bot.ui.letter import Letter, button
from bot.ui.panels import present_moment
from bot.ui.routes import Route
from bot.ui.text import plain
from rules.campaign.campaign import Campaign
from rules.errors import RulesError, StaleQuestionError
from rules.forms import Filled, Form, Values

log = logging.getLogger(__name__)

_CLOSED_DMS = "Your DMs are closed to me, so I will stop trying. **My hand** shows your cards here."
_NO_ROOM = (
    "My disk is full or failing, so nothing was changed. Tell your host, and try again later."
)
_FAULT = (
    "Something went wrong on my side. Use /game status to see where things stand, "
    "and tell your host if it happens again."
)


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
        self._seen: Game | None = None
        self._change: Change | None = None
        self._business: Business | None = None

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
    def filled(self) -> dict[str, Filled] | None:
        """The values of the form, if this is one being submitted."""
        if self.interaction.type is not discord.InteractionType.modal_submit:
            return None
        return modals.submitted(self._data["components"])

    async def find_game(self) -> Game | None:
        if self.route and self.route.game:
            self._seen = await self.master.game(self.route.game)
        else:
            self._seen = await self.master.game_in(self.interaction.channel_id or 0)
        return self._seen

    async def game(self) -> Game:
        if (game := await self.find_game()) is None:
            raise RefusalError("There is no game in this channel. Open one with /game new.")
        return game

    @asynccontextmanager
    async def changing(self, new: Game | None = None) -> AsyncIterator[Change]:
        """Change this request's game, or open a new one. The posts go out after the reply."""
        if new:
            manager = self.master.opening(new, self.actor)
        else:
            game_id = self.route.game if self.route else (self._seen or await self.game()).id
            manager = self.master.changing(game_id, self.actor, self._seen)
        async with manager as change:
            yield change
        self._change = change

    async def find_ledger(self) -> Ledger | None:
        return await self.master.bookkeeper.ledger(self.place, self.route.game if self.route else 0)

    async def ledger(self) -> Ledger:
        if (ledger := await self.find_ledger()) is None:
            raise RefusalError(NO_CAMPAIGN)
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
        self._business = business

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

    @asynccontextmanager
    async def handling(self) -> AsyncIterator[None]:
        """The one error handler: every request gets an answer, and what is owed goes out."""
        async with self.master.busy():
            try:
                async with self.in_time(), self._explaining():
                    yield
            except NO_CONNECTION as error:
                log.warning("Could not answer interaction %s: %s", self.interaction.id, error)
            if change := self._change:
                if change.opponents_awaited():
                    await let_opponents_play(self.master, change.game.id, self.actor.cause)
                await self.master.courier.deliver(change.addresses)
                await self._warn()
            if business := self._business:
                await self._spread_the_news(business)

    @asynccontextmanager
    async def _explaining(self) -> AsyncIterator[None]:
        try:
            yield
        except RulesError as refusal:
            await self.reply(await self._explain(refusal))
        except DiskError as error:
            log.error("%s", error)
            await self.reply(Letter(content=_NO_ROOM))
        except NO_CONNECTION:
            raise
        except Exception:
            log.exception("Could not handle interaction %s", self.interaction.id)
            await self.reply(Letter(content=_FAULT))

    async def _spread_the_news(self, business: Business) -> None:
        channel_id = self.place.channel_id
        await self.master.courier.deliver([Address(channel_id)])
        async with self.master.database.reading() as db:
            affected = await games.open_under(db, business.ledger.id, channel_id)
        await self.master.refresh(affected, self.actor.cause)

    async def _explain(self, refusal: RulesError) -> Letter:
        if isinstance(refusal, StaleQuestionError):
            with suppress(RefusalError):
                game = await self.game()
                return present_moment(game, game.view(game.seat_of(self.actor)))
        again = (
            self.route
            and self.filled is not None
            and not isinstance(refusal, RefusalError | StaleQuestionError)
        )
        rows = ((button(self.route, "Try again"),),) if again and self.route else ()
        return Letter(content=plain(str(refusal)), rows=rows)

    async def _warn(self) -> None:
        """Tell the actor, in private, of whatever keeps Faro's messages from arriving."""
        warnings = [cannot_post(self.interaction)]
        async with self.master.database.reading() as db:
            dms = await people.dms(db, self.actor.user_id)
        if dms is people.Dms.REFUSED:
            async with self.master.database.transaction() as db:
                people.set_dms(db, self.actor.user_id, people.Dms.CLOSED)
            warnings.append(_CLOSED_DMS)
        if content := "\n".join(filter(None, warnings)):
            with suppress(*NO_CONNECTION):
                await self.reply(Letter(content=content))
