"""Loads games, and commits changes to them."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

import discord

from bot.courier import Courier
from bot.game import Actor, Game, RefusalError
from bot.limits import Limits
from bot.locks import Locks
from bot.master.bookkeeper import Bookkeeper
from bot.master.change import Change
from bot.master.consequences import ride_out, settle_up
from bot.master.recent import Recent
from bot.master.seating import call_the_roll
from bot.store import campaigns, games, glimpses, people, posts
from bot.store.database import Connection, Database
from bot.store.posts import Address
from bot.ui.letter import Document
from rules.engine.lobby import Pace


class Master:
    def __init__(self, client: discord.Client, database: Database, limits: Limits) -> None:
        self.database = database
        self.courier = Courier(client, database, self.abandon)
        self.bookkeeper = Bookkeeper(database, limits)
        self.limits = limits
        self._locks = Locks()
        self._recent = Recent()
        self._at_work: set[asyncio.Event] = set()

    @asynccontextmanager
    async def busy(self) -> AsyncIterator[None]:
        """Work that a shutdown should let finish."""
        self._at_work.add(finished := asyncio.Event())
        try:
            yield
        finally:
            self._at_work.discard(finished)
            finished.set()

    async def wind_down(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._at_work:
                    await next(iter(self._at_work)).wait()

    async def game(self, game_id: int) -> Game:
        """An open game as last committed, to read. Raises RefusalError if there is none."""
        async with self.database.reading() as db:
            state = await games.open_state(db, game_id)
        if state is None:
            raise RefusalError("That game is over. Open another with /game new.")
        return self._recent.read(game_id, state)

    async def game_in(self, channel_id: int) -> Game | None:
        async with self.database.reading() as db:
            found = await games.open_in(db, channel_id)
        return self._recent.read(*found) if found else None

    @asynccontextmanager
    async def opening(self, game: Game, actor: Actor) -> AsyncIterator[Change]:
        """Like `changing`, for a game that is new."""
        async with self._locks["channel", game.channel_id]:
            if await self.game_in(game.channel_id):
                raise RefusalError(
                    "This channel has a game already. Find it with /game status, "
                    "close it with /game end, or open another in a thread."
                )
            async with self.database.reading() as db:
                self.limits.check_games(len(await games.open_on_server(db, game.guild_id)))
            async with self._committing(game, actor) as change:
                yield change

    @asynccontextmanager
    async def changing(self, game_id: int, actor: Actor) -> AsyncIterator[Change]:
        """Lock and load a game. Unless the block raises, commit it with its log and its posts.

        Nothing is sent: give `change.addresses` to the courier afterwards.
        """
        async with self._locks[game_id]:
            game = (await self.game(game_id)).working_copy()
            async with self._committing(game, actor) as change:
                yield change

    async def abandon(self, channel_id: int) -> None:
        """A channel is gone. Call its game off, which frees its posses, and owe it nothing."""
        if game := await self.game_in(channel_id):
            with suppress(RefusalError):
                async with self.changing(game.id, Actor(0, "Faro", "abandoned")) as change:
                    await change.call_off()
        async with self.database.transaction() as db:
            await posts.write_off(db, Address(channel_id))

    async def refresh(self, game_ids: Iterable[int], cause: str) -> None:
        """Bring open games up to date with their campaigns."""
        for game_id in game_ids:
            with suppress(RefusalError):
                async with self.changing(game_id, Actor(0, "Faro", cause)) as change:
                    if change.game.fight:
                        async with self.database.reading() as db:
                            ledger = await campaigns.load(db, change.game.campaign_id)
                        call_the_roll(change.game, ledger)
                await self.courier.deliver(change.addresses)

    @asynccontextmanager
    async def _committing(self, game: Game, actor: Actor) -> AsyncIterator[Change]:
        in_lobby = game.fight is None
        async with self.database.reading() as db:
            if await games.is_logged(db, game.id, actor.cause):
                raise RefusalError("That has been done already.")
            ledger = await campaigns.in_force(db, game.where) if in_lobby else None
        change = Change(game, actor, discord.utils.utcnow(), ledger)
        if in_lobby:
            call_the_roll(game, ledger)
        if (seat := game.seat_of(actor)) is not None:
            game.absent.pop(seat, None)
        yield change
        if in_lobby:
            call_the_roll(game, ledger)
        outcome = change.outcome
        async with self.database.transaction() as db:
            if in_lobby and outcome:
                await ride_out(db, change)
            if outcome and outcome.fight.over:
                change.notices += await settle_up(db, change)
            owed = change.posts(await _record(db, change), await _all_asleep(db, change))
            owed += [dm for dm in change.dms() if await _takes_dms(db, dm.user_id)]
            await games.save(db, game, state := game.model_dump_json())
            events, draws = (outcome.events, outcome.draws) if outcome else ([], [])
            await games.log(db, game.id, actor, change.now, change.actions, events, draws)
            await posts.owe(db, game, owed)
            if change.glimpses:
                await glimpses.save(db, game.id, change.glimpses)
            if change.seated:
                await people.reopen_dms(db, actor.user_id)
            if change.kept_orders:
                await people.keep_orders(db, actor.user_id, change.kept_orders)
        self._recent.keep(game, state)
        change.addresses = {Address.of(game, post) for post in owed}


async def _all_asleep(db: Connection, change: Change) -> bool:
    """Whether everybody whom a game by post is waiting for is away, or in their quiet hours."""
    game = change.game
    if game.fight is None or game.fight.pace is Pace.LIVE:
        return False
    users = filter(None, (game.players[seat].user_id for seat in change.view(None).awaited))
    habits = [await people.habits(db, user) for user in users]
    return bool(habits) and all(each.is_quiet(change.now) for each in habits)


async def _takes_dms(db: Connection, user_id: int | None) -> bool:
    return user_id is not None and await people.dms(db, user_id) is people.Dms.ON


async def _record(db: Connection, change: Change) -> Document | None:
    outcome, game = change.outcome, change.game
    if outcome is None or not outcome.fight.over:
        return None
    record = outcome.fight.record([*await games.draws(db, game.id), *outcome.draws])
    return Document(name=f"faro-{game.id}.json", text=record.model_dump_json())
