"""Puts one change into one transaction: the game, its log, its campaign and the messages owed."""

from bot.master.change import Change
from bot.master.consequences import ride_out, settle_up
from bot.store import games, glimpses, people, posts
from bot.store.posts import Address
from bot.store.statements import Reader, Transaction
from bot.ui.letter import Document
from rules.engine.lobby import Pace


async def write_down(db: Transaction, change: Change) -> None:
    game, actor, outcome = change.game, change.actor, change.outcome
    if change.from_lobby and outcome:
        await ride_out(db, change)
    if outcome and outcome.fight.over:
        change.notices += await settle_up(db, change)

    owed = change.posts(await _record(db, change), await _all_asleep(db, change))
    owed += [dm for dm in change.dms() if await _takes_dms(db, dm.user_id)]
    change.addresses = {Address.of(game, post) for post in owed}

    games.save(db, game)
    events, draws = (outcome.events, outcome.draws) if outcome else ([], [])
    games.log(db, game.id, actor, change.now, change.actions, events, draws)
    posts.owe(db, game, owed)
    glimpses.save(db, game.id, change.glimpses)
    if change.seated:
        people.reopen_dms(db, actor.user_id)
    if change.kept_orders:
        await people.keep_orders(db, actor.user_id, change.kept_orders)


async def _all_asleep(db: Reader, change: Change) -> bool:
    """Whether everybody whom a game by post is waiting for is away, or in their quiet hours."""
    game = change.game
    if game.fight is None or game.fight.pace is Pace.LIVE:
        return False
    users = filter(None, (game.players[seat].user_id for seat in change.view(None).awaited))
    habits = [await people.habits(db, user) for user in users]
    return bool(habits) and all(each.is_quiet(change.now) for each in habits)


async def _takes_dms(db: Reader, user_id: int | None) -> bool:
    return user_id is not None and await people.dms(db, user_id) is people.Dms.ON


async def _record(db: Reader, change: Change) -> Document | None:
    outcome, game = change.outcome, change.game
    if outcome is None or not outcome.fight.over:
        return None
    record = outcome.fight.record([*await games.draws(db, game.id), *outcome.draws])
    return Document(name=f"faro-{game.id}.json", text=record.model_dump_json())
