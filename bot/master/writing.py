"""Puts one change into one transaction: the game, its log, its campaign and the messages owed."""

import asyncio

from bot.master.change import Change
from bot.master.consequences import ride_out, settle_up
from bot.store import games, glimpses, people, posts
from bot.store.posts import Address
from bot.store.statements import Reader, Transaction
from bot.ui.letter import Document, Post


async def write_down(db: Transaction, change: Change, owed: list[Post]) -> None:
    game, actor, outcome = change.game, change.actor, change.outcome
    if change.from_lobby and outcome:
        await ride_out(db, change)
    if outcome and outcome.fight.over:
        # The aftermath rolls dice, so it comes before their record.
        news = await settle_up(db, change)
        owed = [*owed[:-1], await _with_record(db, change, owed[-1])]
        owed += [Post(number=game.next_post(), letter=letter) for letter in news]
    change.addresses = {Address.of(game, post) for post in owed}
    await asyncio.to_thread(_save, db, change, owed)
    if change.seated:
        people.reopen_dms(db, actor.user_id)
    if change.kept_orders:
        await people.keep_orders(db, actor.user_id, change.kept_orders)


def _save(db: Transaction, change: Change, owed: list[Post]) -> None:
    game, outcome = change.game, change.outcome
    games.save(db, game)
    events, draws = (outcome.events, outcome.draws) if outcome else ([], [])
    games.log(db, game.id, change.actor, change.now, change.actions, events, draws)
    posts.owe(db, game, owed)
    glimpses.save(db, game.id, change.glimpses)


async def _with_record(db: Reader, change: Change, result: Post) -> Post:
    outcome, game_id = change.outcome, change.game.id
    assert outcome is not None and result.letter is not None
    draws = [*await games.draws(db, game_id), *outcome.draws]
    text = await asyncio.to_thread(lambda: outcome.fight.record(draws).model_dump_json())
    record = Document(name=f"faro-{game_id}.json", text=text)
    letter = result.letter.model_copy(update={"document": record})
    return result.model_copy(update={"letter": letter})
