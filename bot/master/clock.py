"""What happens with nobody clicking: time-outs, reminders, retries, and waking after a restart."""

import logging
from collections.abc import Awaitable, Callable

import discord
from discord.ext import tasks

from bot.game import Actor, RefusalError
from bot.master.change import INTERRUPT_WAIT, Change
from bot.master.master import Master
from bot.master.opponents import let_opponents_play
from bot.store import games
from rules.engine.actions import Resume, TimeOut

log = logging.getLogger(__name__)


class Clock:
    def __init__(self, master: Master) -> None:
        self._master = master

    async def wake(self) -> None:
        """Check every open fight against the present rules, and start ticking."""
        async with self._master.database.reading() as db:
            open_games = await games.all_open(db)
        for game_id in open_games:
            await self._attend(game_id, "wake", _resume)
        self.tick.start()

    @tasks.loop(seconds=5)
    async def tick(self) -> None:
        try:
            async with self._master.database.reading() as db:
                due = await games.due_by(db, discord.utils.utcnow())
            for game_id in due:
                await self._attend(game_id, "clock", _lapse)
            await self._master.courier.retry()
        except Exception:
            log.exception("The clock missed a tick")

    @tick.after_loop
    async def _stopped(self) -> None:
        # A bot that is cancelled and never closed would leave SQLite's thread holding Python open.
        await self._master.database.close()

    async def _attend(
        self, game_id: int, why: str, work: Callable[[Change], Awaitable[None]]
    ) -> None:
        """One game's trouble must not stop the others."""
        actor = Actor(0, "Faro", f"{why}-{discord.utils.utcnow().timestamp()}")
        try:
            async with self._master.changing(game_id, actor) as change:
                await work(change)
            if change.opponents_awaited():
                await let_opponents_play(self._master, game_id, actor.cause)
        except RefusalError:
            log.debug("Game %s ended before the clock reached it", game_id)
        except Exception:
            log.exception("Could not attend to game %s", game_id)


async def _resume(change: Change) -> None:
    game = change.game
    if game.fight:
        await change.play(Resume())
    if game.due:
        # Nobody could answer while Faro was down.
        game.due = max(game.due, change.now + INTERRUPT_WAIT)


async def _lapse(change: Change) -> None:
    game = change.game
    if game.due is None or game.due > change.now or change.opponents_awaited():
        return
    if any(question.interrupt for question in change.view(None).questions):
        await change.play(TimeOut())
    else:
        game.due, game.reminded = None, True
        change.afresh = True
        change.aside = "⏳ The table is waiting. Any player may now skip ahead, under **More**."
