"""Bringing open games up to date with a campaign that has changed."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from bot.game import Actor, RefusalError
from bot.services.campaign_change import CampaignChange
from bot.services.game_change import GameChange
from bot.services.games import GameService
from bot.services.seating import bring_own_posse, move_into, sync_with_campaign


async def refresh(
    service: GameService,
    game_ids: Iterable[int],
    cause: str,
    business: CampaignChange | None = None,
) -> None:
    for game_id in game_ids:
        with suppress(RefusalError):
            async with service.changing(game_id, Actor.faro(cause)) as change:
                if change.game.fight:
                    sync_with_campaign(change.game, await service.campaigns.ledger_of(change.game))
                elif business:
                    await _follow(service, change, business)
            await service.follow_up(change)


async def _follow(service: GameService, change: GameChange, business: CampaignChange) -> None:
    """A lobby follows its own referee into a new campaign, and a seat takes its player's posse."""
    game = change.game
    if business.begun and business.actor.user_id == game.referee.user_id:
        change.ledger = await service.campaigns.ledger(game.where)
        await asyncio.to_thread(move_into, game, change.ledger)
    if (seat := game.seat_of(business.actor)) is not None:
        bring_own_posse(game, seat, change.ledger)
