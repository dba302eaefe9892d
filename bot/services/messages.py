"""The messages that a change to a game owes to its channel and to its players."""

import logging
from datetime import timedelta
from functools import partial

from aiosqlite import Connection

from bot.game import Scene
from bot.refusals import RuleFaultError
from bot.services.game_change import GameChange
from bot.services.seating import sync_with_campaign
from bot.store import people
from bot.store.database import Database
from bot.ui.faults import CALLED_OFF, fault_notice
from bot.ui.hand import hand_dm
from bot.ui.job_lobby import job_lobby_post
from bot.ui.lobby import lobby_post
from bot.ui.message import Post
from bot.ui.scenes import advance_scene
from rules.engine.lobby import Pace

log = logging.getLogger(__name__)

_ATTENTION = timedelta(minutes=1)
"""For how long after a click a player is taken to be watching."""


async def messages_for(database: Database, change: GameChange, embeds: bool) -> list[Post]:
    """Compose a change's posts. Call it before the transaction, which blocks other games.

    `embeds` says whether Faro may use embeds in the channel.
    """
    _note_click(change)
    async with database.reading() as db:
        hush = await _to_hush(db, change)
        hands = [seat for seat in _hands_due(change) if await _takes_dms(db, change, seat)]
    try:
        return await change.run_rules(partial(_posts, change, hush, hands, embeds))
    except RuleFaultError:
        if not change.called_off:
            raise
        log.exception("Could not word the end of game %s", change.game.id)
        return [Post(number=change.game.next_post(), message=CALLED_OFF)]


def _posts(change: GameChange, hush: set[int], hands: list[int], embeds: bool) -> list[Post]:
    game = change.game
    if change.from_lobby:
        sync_with_campaign(game, change.campaign)
    if game.fight is None:
        return _lobby(change)
    if (seat := game.seat_of(change.actor)) is not None:
        game.pinged = tuple({*game.pinged, seat})
    posts = advance_scene(
        game,
        change.view(None),
        change.actor.name,
        preface=change.preface,
        aside=change.aside,
        new_message=change.new_message,
        hush=hush,
        calling=not change.cut_short,
        sharing=embeds,
    )
    notices = change.notices + [fault_notice(game)] * (game.faulted and change.new_message)
    posts += [Post(number=game.next_post(), message=notice) for notice in notices]
    for seat in hands:
        message, user_id = hand_dm(game, change.view(seat)), game.players[seat].user_id
        posts.append(Post(number=game.next_post(), message=message, user_id=user_id))
    return posts


def _lobby(change: GameChange) -> list[Post]:
    game, taken_down = change.game, []
    if change.new_message or change.invites_another:
        taken_down.append(Post(number=game.scene.post, message=None))
        game.scene = Scene(post=game.next_post())
    return [*taken_down, job_lobby_post(game, change.preface) if game.job else lobby_post(game)]


def _hands_due(change: GameChange) -> list[int]:
    """The seats to which something secret has happened."""
    game = change.game
    told = {event.secret_to for event in change.outcome.events} if change.outcome else set()
    due = told | change.hands_owed if game.open else set()
    return [seat for seat, player in enumerate(game.players) if seat in due and player.user_id]


async def _takes_dms(db: Connection, change: GameChange, seat: int) -> bool:
    return await people.dms(db, change.game.players[seat].user_id) is people.Dms.ON


def _note_click(change: GameChange) -> None:
    game, now = change.game, change.now
    game.clicked = {user: at for user, at in game.clicked.items() if now - at < _ATTENTION}
    if game.seat_of(change.actor) is not None:
        game.clicked[change.actor.user_id] = now


async def _to_hush(db: Connection, change: GameChange) -> set[int]:
    """The seats that are to hear no sound.

    Live, they are those who have just clicked. By post they are all, if all are away or in their
    quiet hours.
    """
    game = change.game
    if game.fight is None:
        return set()
    if game.fight.pace is Pace.LIVE:
        return {seat for seat, player in enumerate(game.players) if player.user_id in game.clicked}
    users = {q.seat: user for q in game.unanswered if (user := game.players[q.seat].user_id)}
    reminders = [await people.reminders(db, user) for user in users.values()]
    return set(users) if all(each.is_quiet(change.now) for each in reminders) else set()
