"""Loads campaigns, and commits changes to them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.game import Actor, Place, RefusalError, RepeatError
from bot.ledger import Ledger
from bot.limits import Limits
from bot.master.business import Business
from bot.store import annals, campaigns, posts
from bot.store.database import Database
from bot.store.statements import Reader, Transaction
from rules.campaign.campaign import Campaign

NO_CAMPAIGN = "There is no campaign here. Begin one with /posse create or /campaign start."


class Bookkeeper:
    """A campaign is found by its id where a control gives one, and otherwise by its place."""

    def __init__(self, database: Database, limits: Limits) -> None:
        self._limits = limits
        self._database = database

    async def ledger(self, place: Place, campaign_id: int = 0) -> Ledger | None:
        async with self._database.reading() as db:
            return await _find(db, place, campaign_id)

    @asynccontextmanager
    async def changing(
        self, place: Place, actor: Actor, campaign_id: int = 0, otherwise: Campaign | None = None
    ) -> AsyncIterator[Business]:
        """Unless the block raises, commit the campaign with its annals and announcements.

        If there is none, `otherwise` is begun, in the parent of a thread.
        """
        async with self._database.transaction() as db:
            ledger = await _find(db, place, campaign_id)
            begun = ledger is None
            if ledger is None:
                if otherwise is None:
                    raise RefusalError(NO_CAMPAIGN)
                ledger = _begin(db, place, place.parent_id, actor, otherwise)
            async with self._committing(db, ledger, place, actor, begun) as business:
                yield business

    @asynccontextmanager
    async def opening(self, place: Place, actor: Actor, new: Campaign) -> AsyncIterator[Business]:
        """Like `changing`, for a campaign that is to be the place's own."""
        async with self._database.transaction() as db:
            found = await campaigns.in_force(db, place)
            if found and found.channel_id == place.channel_id:
                raise RefusalError(
                    f"This channel has a campaign already: {found.campaign.name}. Rename it in "
                    "/campaign settings, remove it with /campaign delete, or use a thread."
                )
            ledger = _begin(db, place, None, actor, new)
            async with self._committing(db, ledger, place, actor, begun=True) as business:
                yield business

    @asynccontextmanager
    async def _committing(
        self, db: Transaction, ledger: Ledger, place: Place, actor: Actor, begun: bool
    ) -> AsyncIterator[Business]:
        if await campaigns.is_logged(db, ledger.id, actor.cause):
            raise RepeatError
        campaigns.log(db, ledger.id, actor.cause)
        business = Business(ledger, actor, discord.utils.utcnow(), begun)
        posses = len(ledger.campaign.rosters)
        yield business
        posts.announce(db, place.channel_id, business.letters)
        if business.deleted:
            campaigns.delete(db, ledger.id)
            return
        if business.struck_out:
            annals.strike_out(db, ledger.id, business.struck_out)
        campaigns.save(db, ledger.id, ledger.campaign)
        annals.add(db, ledger.id, business.annals)
        if begun or len(ledger.campaign.rosters) > posses:
            self._limits.check_campaigns(*await campaigns.census(db, place.guild_id))


async def _find(db: Reader, place: Place, campaign_id: int) -> Ledger | None:
    return await (campaigns.load(db, campaign_id) if campaign_id else campaigns.in_force(db, place))


def _begin(
    db: Transaction, place: Place, channel_id: int | None, actor: Actor, campaign: Campaign
) -> Ledger:
    ledger = Ledger(int(actor.cause), channel_id or place.channel_id, campaign, frozenset())
    campaigns.create(db, place.guild_id, ledger)
    return ledger
