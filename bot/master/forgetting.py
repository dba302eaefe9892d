"""Removing all that is stored about one person."""

from contextlib import suppress

from bot.game import Actor, Game, Player, RefusalError
from bot.master.change import Change
from bot.master.master import Master
from bot.master.opponents import let_opponents_play
from bot.store import annals, campaigns, games, maps, people, posts
from bot.store.posts import Address
from bot.store.statements import Transaction
from rules.campaign.forgetting import forget
from rules.engine.actions import CallOff, Concede

_NOBODY = Player(user_id=0, name="A stranger")


async def forget_person(master: Master, user_id: int, cause: str) -> None:
    async with master.database.reading() as db:
        open_games = await games.open_naming(db, user_id)
    for game_id in open_games:
        with suppress(RefusalError):
            async with master.changing(game_id, Actor.faro(cause)) as change:
                await _take_out(change, user_id)
            await let_opponents_play(master, change)
            await master.courier.deliver(change.addresses)
    async with master.database.transaction() as db:
        for campaign_id in await campaigns.naming(db, user_id):
            await _forget_in(db, campaign_id, user_id)
        games.forget(db, user_id)
        maps.forget(db, user_id)
        people.forget(db, user_id)
        posts.write_off(db, Address(user_id, direct=True))
    await master.refresh(open_games, f"{cause}+forgotten")
    await master.database.wipe_the_deleted()


async def _take_out(change: Change, user_id: int) -> None:
    game = change.game
    seat = _vacate(game, user_id)
    deserted = not any(player.user_id for player in (*game.players, game.referee))
    if game.fight is None:
        game.cancelled = deserted
        if seat is not None:
            del game.players[seat], game.lobby.entrants[seat]
        return
    change.afresh = True
    if seat is not None and not change.view(seat).position.seats[seat].withdrawn:
        await change.play(Concede(seat=seat))
    if deserted and game.open:
        await change.play(CallOff())
    if seat is not None:
        # An undo would hand the seat back to nobody.
        game.fight.checkpoints.clear()


def _vacate(game: Game, user_id: int) -> int | None:
    seat = next((n for n, player in enumerate(game.players) if player.user_id == user_id), None)
    if seat is not None:
        game.players[seat] = _NOBODY
        game.queues.pop(seat, None)
    game.offers = {offered: to for offered, to in game.offers.items() if to != user_id}
    if game.referee.user_id == user_id:
        game.referee = next((player for player in game.players if player.user_id), _NOBODY)
    return seat


async def _forget_in(db: Transaction, campaign_id: int, user_id: int) -> None:
    ledger = await campaigns.load(db, campaign_id)
    assert ledger is not None
    campaign, past = forget(ledger.campaign, await annals.every(db, campaign_id), user_id)
    if campaign.rosters or campaign.referees:
        campaigns.save(db, campaign_id, campaign)
        annals.rewrite(db, campaign_id, past)
    else:
        campaigns.delete(db, campaign_id)
