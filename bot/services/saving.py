"""Puts one change into one transaction: the game, its log, its campaign and the messages owed."""

import asyncio

from aiosqlite import Connection

from bot.services.campaign_effects import apply_aftermath, mark_posses_recent
from bot.services.game_change import GameChange
from bot.store import games, last_seen, people, posts, workings
from bot.store.posts import Address
from bot.ui.message import Post, TextFile


async def save_change(db: Connection, change: GameChange, owed: list[Post]) -> None:
    game, actor, outcome = change.game, change.actor, change.outcome
    if outcome and (change.from_lobby or change.campaign):
        await mark_posses_recent(db, change)
    if outcome and outcome.fight.over:
        # The aftermath rolls dice, so it comes before their record.
        news = await apply_aftermath(db, change)
        owed = [*owed[:-1], await _with_record(db, change, owed[-1])]
        owed += [Post(number=game.next_post(), message=message) for message in news]
    change.addresses = {Address.of(game, post) for post in owed}
    await games.save(db, game)
    events, draws = (outcome.events, outcome.draws) if outcome else ([], [])
    await games.log(db, game.id, actor, change.now, change.actions, events, draws)
    await posts.owe(db, game, owed)
    await workings.add(db, game.id, owed)
    await last_seen.save(db, game.id, change.last_seen)
    if change.seated:
        await people.reopen_dms(db, actor.user_id)
    if change.orders_to_save:
        await people.save_orders(db, actor.user_id, change.orders_to_save)


async def _with_record(db: Connection, change: GameChange, result: Post) -> Post:
    outcome, game_id = change.outcome, change.game.id
    assert outcome is not None and result.message is not None
    draws = [*await games.draws(db, game_id), *outcome.draws]
    text = await asyncio.to_thread(lambda: outcome.fight.record(draws).model_dump_json())
    record = TextFile(name=f"faro-{game_id}.json", text=text)
    message = result.message.model_copy(update={"file": record})
    return result.model_copy(update={"message": message})
