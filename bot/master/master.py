"""Loads games, and commits changes to them."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

import discord

from bot.courier import Courier
from bot.game import Actor, Game, RefusalError, RepeatError
from bot.limits import Limits
from bot.locks import Locks
from bot.master.bookkeeper import Bookkeeper
from bot.master.change import Change
from bot.master.recent import Recent
from bot.master.seating import call_the_roll
from bot.master.writing import write_down
from bot.store import campaigns, games, posts
from bot.store.database import ConflictError, Database
from bot.store.posts import Address


class Master:
    def __init__(self, client: discord.Client, database: Database, limits: Limits) -> None:
        self.database = database
        self.courier = Courier(client, database, self.abandon)
        self.bookkeeper = Bookkeeper(database, limits)
        self.limits = limits
        self._locks = Locks()
        self.recent = Recent()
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
        if game := self.recent.get(game_id):
            return game
        async with self.database.reading() as db:
            state = await games.open_state(db, game_id)
        if state is None:
            raise RefusalError("That game is over. Open another with /game new.")
        return self._read(game_id, state)

    async def game_in(self, channel_id: int) -> Game | None:
        async with self.database.reading() as db:
            found = await games.open_in(db, channel_id)
        return self._read(*found) if found else None

    def get_ready(self, game_id: int) -> None:
        """Do the first part of a game's next click, while its players are still reading."""
        if game := self.recent.get(game_id):
            game.get_ready()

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
            game = await self.game(game_id)
            async with self._committing(game.working_copy(), actor) as change:
                yield change

    async def abandon(self, channel_id: int) -> None:
        """A channel is gone. Call its game off, which frees its posses, and owe it nothing."""
        if game := await self.game_in(channel_id):
            with suppress(RefusalError):
                async with self.changing(game.id, Actor.faro("abandoned")) as change:
                    await change.call_off()
        async with self.database.transaction() as db:
            posts.write_off(db, Address(channel_id))

    async def refresh(self, game_ids: Iterable[int], cause: str) -> None:
        """Bring open games up to date with their campaigns."""
        for game_id in game_ids:
            with suppress(RefusalError):
                async with self.changing(game_id, Actor.faro(cause)) as change:
                    if change.game.fight:
                        async with self.database.reading() as db:
                            ledger = await campaigns.load(db, change.game.campaign_id)
                        call_the_roll(change.game, ledger)
                await self.courier.deliver(change.addresses)

    def _read(self, game_id: int, state: str) -> Game:
        return self.recent.get(game_id) or self.recent.keep(Game.model_validate_json(state))

    @asynccontextmanager
    async def _committing(self, game: Game, actor: Actor) -> AsyncIterator[Change]:
        change = Change(game, actor, discord.utils.utcnow())
        if change.from_lobby:
            async with self.database.reading() as db:
                change.ledger = await campaigns.in_force(db, game.where)
            call_the_roll(game, change.ledger)
        if (seat := game.seat_of(actor)) is not None:
            game.absent.pop(seat, None)
        yield change
        if change.from_lobby:
            call_the_roll(game, change.ledger)
        try:
            async with self.database.transaction() as db:
                self.recent.drop(game.id)  # If the commit fails, only the file knows what stands.
                await write_down(db, change)
        except ConflictError:
            async with self.database.reading() as db:
                if await games.is_logged(db, game.id, actor.cause):
                    raise RepeatError from None
            raise
        self.recent.keep(game)
