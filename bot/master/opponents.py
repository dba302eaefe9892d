"""Plays the seats that no person holds."""

import asyncio
import itertools
import logging
from contextlib import suppress

from bot.game import Actor, RefusalError
from bot.master.change import Change
from bot.master.master import Master
from rules.dice import secure_dice
from rules.engine.actions import Reply
from rules.opponents import OPPONENTS

log = logging.getLogger(__name__)

_MOST_IN_ONE_COMMIT = 80


async def let_opponents_play(master: Master, change: Change) -> None:
    """Play on from a change until only people are awaited, committing and delivering on the way."""
    game_id, cause = change.game.id, change.actor.cause
    with suppress(RefusalError):
        for batch in itertools.count():
            if not change.opponents_awaited():
                return
            async with master.changing(game_id, Actor.faro(f"{cause}+{batch}")) as change:
                await asyncio.to_thread(_take_turns, change)
            await master.courier.deliver(change.addresses)


def _take_turns(change: Change) -> None:
    for _ in range(_MOST_IN_ONE_COMMIT):
        if not (seats := change.opponents_awaited()):
            return
        name = change.game.lobby.entrants[seats[0]].opponent
        assert name is not None
        view = change.view(seats[0])
        try:
            change.apply(OPPONENTS[name](view, secure_dice()))
        except Exception:
            # Nobody can answer for a bot, so a fault in its thinking must not stop the game.
            log.exception("%s could not decide in game %s", name, change.game.id)
            assert view.question is not None
            default = view.question.default_answer()
            change.apply(Reply(seat=seats[0], question=view.key, answer=default))
        change.stand_in()
