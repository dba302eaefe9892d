"""Bringing open games up to date with a campaign that has changed."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from bot.actors import Actor
from bot.refusals import RefusalError
from bot.services.campaign_change import CampaignChange
from bot.services.game_change import GameChange
from bot.services.games import GameService
from bot.services.seating import attach_to_campaign, bring_own_posse, sync_with_campaign


async def sync_games(
    service: GameService,
    game_ids: Iterable[int],
    cause: str,
    campaign_change: CampaignChange | None = None,
) -> None:
    """Commit and show each game anew, in step with its campaign."""
    for game_id in game_ids:
        with suppress(RefusalError):
            async with service.changing(game_id, Actor.faro(cause)) as change:
                if change.game.fight:
                    sync_with_campaign(change.game, await service.campaigns.for_game(change.game))
                elif campaign_change:
                    await _update_lobby(service, change, campaign_change)
            service.follow_up(change)


async def _update_lobby(
    service: GameService, change: GameChange, campaign_change: CampaignChange
) -> None:
    """Move a lobby into a campaign that its referee began, and seat the actor's posse."""
    game = change.game
    if campaign_change.begun and campaign_change.actor.user_id == game.referee.user_id:
        change.campaign = await service.campaigns.find(game.where)
        await asyncio.to_thread(attach_to_campaign, game, change.campaign)
    if (seat := game.seat_of(campaign_change.actor)) is not None:
        bring_own_posse(game, seat, change.campaign)
