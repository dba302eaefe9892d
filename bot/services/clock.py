"""What happens with nobody clicking: timers, retries, purges, and resuming after a restart."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord.ext import tasks

from bot.actors import Actor
from bot.services.background import logging_failure
from bot.services.departures import sweep
from bot.services.game_change import INTERRUPT_WAIT, GameChange
from bot.services.games import GameService
from bot.services.timers import run_timers
from bot.store import games, people
from rules.engine.actions import Resume

log = logging.getLogger(__name__)

_TICK = 5
"""In seconds."""

Work = Callable[[GameChange], Awaitable[None]]


class Clock:
    """The periodic loops. Each game gets a background task, so a slow one holds up no other."""

    def __init__(self, service: GameService, client: discord.Client) -> None:
        self._service = service
        self._client = client
        self._busy: set[int] = set()
        """The games whose timers are being run, or that have yet to be resumed."""

    async def start(self) -> None:
        """Start ticking, and checking every open fight against the present rules."""
        async with self._service.database.reading() as db:
            open_games = await games.all_open(db)
        self._busy.update(open_games)
        self._service.background.start("resuming", partial(self._resume_all, open_games))
        self._tick.start()
        self._retry.start()
        self._sweep.start()

    def stop(self) -> None:
        self._tick.cancel()
        self._retry.cancel()
        self._sweep.cancel()

    async def _resume_all(self, game_ids: list[int]) -> None:
        for game_id in game_ids:
            await logging_failure(("wake", game_id), self._change_game(game_id, "wake", _resume))

    @tasks.loop(seconds=_TICK)
    async def _tick(self) -> None:
        try:
            async with self._service.database.reading() as db:
                due = await games.due_by(db, discord.utils.utcnow())
        except Exception:
            log.exception("The clock missed a tick")
            return
        for game_id in set(due) - self._busy:
            self._busy.add(game_id)
            work = partial(self._change_game, game_id, "clock", self._run_timers)
            self._service.background.start(("clock", game_id), work)

    @tasks.loop(seconds=_TICK)
    async def _retry(self) -> None:
        try:
            self._service.dispatch(await self._service.outbox.overdue())
        except Exception:
            log.exception("Could not retry the messages owed")

    @tasks.loop(hours=24)
    async def _sweep(self) -> None:
        await self._client.wait_until_ready()
        await logging_failure("the sweep", sweep(self._service, self._client))

    @_tick.after_loop
    async def _stopped(self) -> None:
        # A bot that is cancelled and never closed would leave SQLite's thread holding Python open.
        await self._service.background.stop()
        await self._service.database.close()

    async def _change_game(self, game_id: int, why: str, work: Work) -> None:
        service, actor = self._service, Actor.faro(f"{why}-{discord.utils.utcnow().timestamp()}")
        try:
            async with service.changing(game_id, actor) as change:
                await work(change)
        finally:
            self._busy.discard(game_id)
        service.follow_up(change)

    async def _run_timers(self, change: GameChange) -> None:
        game = change.game
        if game.due is None or game.due > change.now or change.unfinished:
            return
        async with self._service.database.reading() as db:
            reminders = [await people.reminders(db, player.user_id) for player in game.players]
        await run_timers(change, dict(enumerate(reminders)))


async def _resume(change: GameChange) -> None:
    game = change.game
    if game.fight:
        await change.play(Resume())
    if game.due:
        # Nobody could answer while Faro was down.
        game.due = max(game.due, change.now + INTERRUPT_WAIT)
