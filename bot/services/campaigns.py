"""Loads campaigns, and commits changes to them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from aiosqlite import Connection

from bot.actors import Actor, Place
from bot.campaign import OpenCampaign
from bot.game import Game
from bot.limits import Limits
from bot.refusals import RefusalError, RepeatError
from bot.services.campaign_change import CampaignChange
from bot.store import annals, campaigns, posts, recordings
from bot.store.database import Database
from rules.campaign.archive import check_histories, mentions_in
from rules.campaign.campaign import Campaign
from rules.campaign.county.tending import tend


class NoCampaignError(RefusalError):
    def __init__(self) -> None:
        super().__init__(
            "There is no campaign here. Begin one with /posse create or /campaign start."
        )


class CampaignService:
    """Finds campaigns, by id or else by place, and commits changes to them."""

    def __init__(self, database: Database, limits: Limits) -> None:
        self._limits = limits
        self._database = database

    async def find(self, place: Place, campaign_id: int = 0) -> OpenCampaign | None:
        async with self._database.reading() as db:
            row = await campaigns.fetch(db, campaign_id or await campaigns.in_force(db, place))
        return await row.parse() if row else None

    async def for_game(self, game: Game) -> OpenCampaign | None:
        """A game's own campaign, or else the one in force where it is played."""
        if game.tutorial:
            return None
        own = await self.find(game.where, game.campaign_id) if game.campaign_id else None
        return own or await self.find(game.where)

    @asynccontextmanager
    async def changing(
        self, place: Place, actor: Actor, campaign_id: int = 0, otherwise: Campaign | None = None
    ) -> AsyncIterator[CampaignChange]:
        """Unless the block raises, commit the campaign with its annals and announcements.

        If there is none, `otherwise` is begun, in the parent of a thread.
        """
        async with self._database.transaction() as db:
            campaign = await campaigns.load(db, campaign_id or await campaigns.in_force(db, place))
            begun = campaign is None
            if campaign is None:
                if otherwise is None:
                    raise NoCampaignError
                campaign = await _create(db, place, place.parent_id, actor, otherwise)
            async with self._committing(db, campaign, place, actor, begun) as change:
                yield change

    @asynccontextmanager
    async def opening(
        self, place: Place, actor: Actor, new: Campaign
    ) -> AsyncIterator[CampaignChange]:
        """Like `changing`, for a campaign that is to be the place's own."""
        async with self._database.transaction() as db:
            found = await campaigns.load(db, await campaigns.in_force(db, place))
            if found and found.channel_id == place.channel_id:
                raise RefusalError(
                    f"This channel has a campaign already: {found.state.name}. Rename it in "
                    "/campaign settings, remove it with /campaign delete, or use a thread."
                )
            campaign = await _create(db, place, None, actor, new)
            async with self._committing(db, campaign, place, actor, begun=True) as change:
                yield change

    @asynccontextmanager
    async def _committing(
        self, db: Connection, campaign: OpenCampaign, place: Place, actor: Actor, begun: bool
    ) -> AsyncIterator[CampaignChange]:
        if await campaigns.is_logged(db, campaign.id, actor.cause):
            raise RepeatError
        await campaigns.log(db, campaign.id, actor.cause)
        change = CampaignChange(campaign, actor, discord.utils.utcnow(), begun)
        posses, mentions = len(campaign.state.rosters), mentions_in(campaign.state)
        yield change
        if campaign.state.county:
            await asyncio.to_thread(tend, campaign.state)
        if (used := change.recording_to_delete) and not await recordings.delete(db, used):
            raise RepeatError
        if mentions_in(campaign.state) > mentions:
            check_histories(campaign.state)
        await posts.announce(db, place.channel_id, change.messages)
        if change.deleted:
            await campaigns.delete(db, campaign.id)
            return
        if change.fight_to_delete:
            await annals.delete_fight(db, campaign.id, change.fight_to_delete)
        if change.amended_report:
            await annals.amend(db, campaign.id, change.amended_report)
        await campaigns.save(db, campaign.id, campaign.state)
        await annals.add(db, campaign.id, change.annals)
        if begun or len(campaign.state.rosters) > posses:
            self._limits.check_campaigns(*await campaigns.count_on_server(db, place.guild_id))


async def _create(
    db: Connection, place: Place, channel_id: int | None, actor: Actor, state: Campaign
) -> OpenCampaign:
    campaign = OpenCampaign(int(actor.cause), channel_id or place.channel_id, state, frozenset())
    await campaigns.create(db, place.guild_id, campaign)
    return campaign
