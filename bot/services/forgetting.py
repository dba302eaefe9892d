"""Removing all that is stored about one person."""

import asyncio
from contextlib import suppress

from aiosqlite import Connection

from bot.actors import Actor
from bot.game import Game, Player, Scene
from bot.refusals import RefusalError, RuleFaultError
from bot.services.games import GameService
from bot.services.syncing import sync_games
from bot.store import annals, campaigns, games, people, pictures, posts, uploads
from bot.store.posts import Address
from rules.campaign.forgetting import forget
from rules.engine.actions import Forfeit

_NOBODY = Player(user_id=0, name="A stranger")


async def forget_person(service: GameService, user_id: int, cause: str) -> None:
    """Remove a user from every game and campaign, and delete their settings and uploads.

    It runs no step of a fight. Where one goes on, their seat concedes afterwards.
    """
    async with service.database.transaction() as db:
        open_games = await games.open_involving(db, user_id)
        await games.discard_posts_involving(db, user_id)
        for channel_id in (await campaigns.involving(db, user_id)).values():
            await posts.discard_announcements(db, channel_id)
    for game_id in open_games:
        with suppress(RefusalError):
            try:
                await _remove_from_game(service, game_id, user_id, cause, calling_off=False)
            except RuleFaultError:
                await _remove_from_game(service, game_id, user_id, cause, calling_off=True)
    async with service.database.transaction() as db:
        for campaign_id in await campaigns.involving(db, user_id):
            await _forget_in(db, campaign_id, user_id)
        await games.forget(db, user_id)
        await uploads.forget(db, user_id)
        await pictures.free_unused(db)
        await people.forget(db, user_id)
        await posts.discard(db, Address(user_id, direct=True))
    await sync_games(service, open_games, f"{cause}+forgotten")
    await service.database.truncate_log()


async def _remove_from_game(
    service: GameService, game_id: int, user_id: int, cause: str, calling_off: bool
) -> None:
    async with service.changing(game_id, Actor.faro(cause), replaying=False) as change:
        game, change.forgetting = change.game, user_id
        seat = _vacate(game, user_id)
        deserted = not any(player.user_id for player in (*game.players, game.referee))
        # What has been told may name them, so the game goes on in a new message.
        game.scene = Scene(post=game.next_post(), number=game.scene.number + 1)
        game.story, game.pinged = [], ()
        if game.fight is None:
            if seat is not None:
                del game.players[seat], game.lobby.entrants[seat]
            game.cancelled = deserted or not game.players
        elif not calling_off and seat is not None and await change.would_end_without(seat):
            await change.play(Forfeit(seat=seat))
        elif calling_off or deserted:
            await change.call_off()
    # What is owed may name them too, so it must be out of the file before that is scrubbed.
    await service.outbox.deliver(change.addresses)


def _vacate(game: Game, user_id: int) -> int | None:
    """Empty a user's seats, and give the first of them."""
    seats = game.seats_of(user_id)
    for seat in seats:
        game.players[seat] = _NOBODY
        game.queues.pop(seat, None)
        game.undo_asked_by = None
    game.clicked.pop(user_id, None)
    if game.job and game.job.invited == user_id:
        game.job.invited = 0
    game.offers = {offered: to for offered, to in game.offers.items() if to != user_id}
    if game.referee.user_id == user_id:
        game.referee = next((player for player in game.players if player.user_id), _NOBODY)
    return next(iter(seats), None)


async def _forget_in(db: Connection, campaign_id: int, user_id: int) -> None:
    campaign = await campaigns.load(db, campaign_id)
    assert campaign is not None
    past = await annals.parse(await annals.all_rows(db, campaign_id))
    state, past = await asyncio.to_thread(forget, campaign.state, past, user_id)
    if state.referees or not all(roster.is_rival for roster in state.rosters):
        await campaigns.save(db, campaign_id, state)
        await annals.rewrite(db, campaign_id, past)
    else:
        await campaigns.delete(db, campaign_id)
