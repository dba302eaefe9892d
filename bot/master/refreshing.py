"""Bringing open games up to date with a campaign that has changed."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from bot.game import Actor, RefusalError
from bot.master.business import Business
from bot.master.change import Change
from bot.master.master import Master
from bot.master.seating import bring_own_posse, call_the_roll, move_into


async def refresh(
    master: Master, game_ids: Iterable[int], cause: str, business: Business | None = None
) -> None:
    for game_id in game_ids:
        with suppress(RefusalError):
            async with master.changing(game_id, Actor.faro(cause)) as change:
                if change.game.fight:
                    call_the_roll(change.game, await master.bookkeeper.ledger_of(change.game))
                elif business:
                    await _follow(master, change, business)
            await master.follow_up(change)


async def _follow(master: Master, change: Change, business: Business) -> None:
    """A lobby follows its own referee into a new campaign, and a seat takes its player's posse."""
    game = change.game
    if business.begun and business.actor.user_id == game.referee.user_id:
        change.ledger = await master.bookkeeper.ledger(game.where)
        await asyncio.to_thread(move_into, game, change.ledger)
    if (seat := game.seat_of(business.actor)) is not None:
        bring_own_posse(game, seat, change.ledger)
