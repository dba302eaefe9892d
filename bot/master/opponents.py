"""Plays the seats that no person holds."""

import asyncio
import itertools
from contextlib import suppress

from bot.game import Actor, RefusalError
from bot.master.change import Change
from bot.master.master import Master
from rules.dice import secure_dice
from rules.opponents import OPPONENTS

_MOST_IN_ONE_COMMIT = 80


async def let_opponents_play(master: Master, game_id: int, cause: str) -> None:
    """Play until only people are awaited, committing and delivering along the way."""
    with suppress(RefusalError):
        for batch in itertools.count():
            async with master.changing(game_id, Actor(0, "Faro", f"{cause}+{batch}")) as change:
                await asyncio.to_thread(_take_turns, change)
            await master.courier.deliver(change.addresses)
            if not change.opponents_awaited():
                return


def _take_turns(change: Change) -> None:
    for _ in range(_MOST_IN_ONE_COMMIT):
        if not (seats := change.opponents_awaited()):
            return
        name = change.game.lobby.entrants[seats[0]].opponent
        assert name is not None
        change.apply(OPPONENTS[name](change.view(seats[0]), secure_dice()))
