"""What happens with nobody clicking: timers, retries, and waking after a restart."""

import logging
from collections.abc import Awaitable, Callable, Iterable

import discord
from discord.ext import tasks

from bot.game import Actor, RefusalError
from bot.master.change import INTERRUPT_WAIT, Change
from bot.master.master import Master
from bot.master.opponents import let_opponents_play
from bot.master.timers import lapse
from bot.store import games, people
from bot.store.database import DiskError
from rules.engine.actions import Resume

log = logging.getLogger(__name__)

_TICK = 5
"""In seconds."""


class Clock:
    """Timers and retries run apart, so that a slow Discord holds up no deadline."""

    def __init__(self, master: Master) -> None:
        self._master = master

    async def wake(self) -> None:
        """Check every open fight against the present rules, and start ticking."""
        async with self._master.database.reading() as db:
            open_games = await games.all_open(db)
        await self._attend(open_games, "wake", _resume)
        self._tick.start()
        self._retry.start()

    def stop(self) -> None:
        self._tick.cancel()
        self._retry.cancel()

    @tasks.loop(seconds=_TICK)
    async def _tick(self) -> None:
        try:
            async with self._master.database.reading() as db:
                due = await games.due_by(db, discord.utils.utcnow())
            await self._attend(due, "clock", self._lapse)
        except Exception:
            log.exception("The clock missed a tick")

    @tasks.loop(seconds=_TICK)
    async def _retry(self) -> None:
        try:
            await self._master.courier.retry()
        except Exception:
            log.exception("The courier missed a round")

    @_tick.after_loop
    async def _stopped(self) -> None:
        # A bot that is cancelled and never closed would leave SQLite's thread holding Python open.
        await self._master.database.close()

    async def _attend(
        self, game_ids: Iterable[int], why: str, work: Callable[[Change], Awaitable[None]]
    ) -> None:
        """One game's trouble must not stop the others."""
        for game_id in game_ids:
            actor = Actor.faro(f"{why}-{discord.utils.utcnow().timestamp()}")
            try:
                async with self._master.changing(game_id, actor) as change:
                    await work(change)
                await let_opponents_play(self._master, change)
            except RefusalError:
                log.debug("Game %s ended before the clock reached it", game_id)
            except DiskError as error:
                log.error("%s", error)
            except Exception:
                log.exception("Could not attend to game %s", game_id)

    async def _lapse(self, change: Change) -> None:
        game = change.game
        if game.due is None or game.due > change.now or change.opponents_awaited():
            return
        async with self._master.database.reading() as db:
            habits = [await people.habits(db, player.user_id) for player in game.players]
        await lapse(change, dict(enumerate(habits)))


async def _resume(change: Change) -> None:
    game = change.game
    if game.fight:
        await change.play(Resume())
    if game.due:
        # Nobody could answer while Faro was down.
        game.due = max(game.due, change.now + INTERRUPT_WAIT)
