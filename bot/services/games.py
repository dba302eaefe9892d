"""Loads games, and commits changes to them."""

import asyncio
import itertools
import logging
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial

import discord
from cachetools import LRUCache

from bot.actors import Actor
from bot.game import Game
from bot.limits import Limits
from bot.locks import Locks
from bot.outbox.delivery import Outbox
from bot.outbox.uplink import Uplink
from bot.refusals import RefusalError, RepeatError, RuleFaultError
from bot.services.background import Background
from bot.services.bots import play_unattended
from bot.services.campaigns import CampaignService
from bot.services.game_change import GameChange
from bot.services.messages import messages_for
from bot.services.saving import save_change
from bot.services.seating import attach_to_campaign, sync_with_campaign
from bot.store import departures, games, posts
from bot.store.database import ConflictError, Database
from bot.store.posts import Address
from bot.ui.faults import fault_notice
from bot.ui.message import Post
from rules.forms import Filled

log = logging.getLogger(__name__)

_BOTS_AT_ONCE = 4
"""The games whose bots may think together. More would only slow people's clicks down."""


class GameService:
    """The one way to read or change a game. It also holds the services that handlers use."""

    def __init__(self, client: discord.Client, database: Database, limits: Limits) -> None:
        self.database = database
        self.outbox = Outbox(client, database, self.abandon_channel)
        self.uplink = Uplink()
        self.campaigns = CampaignService(database, limits)
        self.limits = limits
        self.cache = LRUCache[int, Game](maxsize=64)
        """Open games as committed, by id. They are shared, so a change works on a copy."""
        self.drafts = LRUCache[int, Mapping[str, Filled]](maxsize=1000)
        """What was typed into requests that await a retry or a confirmation, by interaction id."""
        self.background = Background()
        self._locks = Locks()
        self._bot_slots = asyncio.Semaphore(_BOTS_AT_ONCE)
        self._in_progress: set[asyncio.Event] = set()

    async def game(self, game_id: int, replaying: bool = True) -> Game:
        """An open game as last committed, to read. Raises RefusalError if there is none.

        Without `replaying` no rules are run, and the game may not know its open questions.
        """
        game = self.cache.get(game_id)
        if game is None or (replaying and game.needs_replay):
            async with self._locks[game_id]:
                game = await self._load(game_id, replaying)
            if replaying and game.needs_replay and not game.faulted:
                self._start_bots(game_id, f"resume-{discord.utils.utcnow().timestamp()}")
        return game

    async def game_id_in(self, channel_id: int) -> int | None:
        async with self.database.reading() as db:
            return await games.open_in(db, channel_id)

    async def game_in(self, channel_id: int) -> Game | None:
        with suppress(RefusalError):
            if game_id := await self.game_id_in(channel_id):
                return await self.game(game_id)
        return None

    @asynccontextmanager
    async def opening(self, game: Game, actor: Actor) -> AsyncIterator[GameChange]:
        """Like `changing`, for a new game. Raises RefusalError if its channel has one."""
        async with self._locks["channel", game.channel_id]:
            if await self.game_id_in(game.channel_id):
                raise RefusalError(
                    "This channel has a game already. Find it with /game status, "
                    "close it with /game end, or open another in a thread."
                )
            async with self.database.reading() as db:
                self.limits.check_games(len(await games.open_on_server(db, game.guild_id)))
            change = await self._begin(game, actor)
            if game.campaign_id is None:
                attach_to_campaign(game, change.campaign)
            yield change
            await self._commit(change)

    @asynccontextmanager
    async def changing(
        self, game_id: int, actor: Actor, replaying: bool = True
    ) -> AsyncIterator[GameChange]:
        """Lock and load a game. Unless the block raises, commit it with its log and its posts.

        Nothing is sent: give the change to `follow_up` afterwards.
        """
        async with self._locks[game_id]:
            game = await self._load(game_id, replaying)
            try:
                change = await self._begin(game.working_copy(), actor)
                yield change
                await self._commit(change)
            except RuleFaultError as fault:
                await self._report_fault(game, fault)
                raise

    def follow_up(self, change: GameChange) -> None:
        """In the background, play any bots that are up after a change, and deliver what it owes."""
        self.play_on(change)
        self.dispatch(change.addresses)

    def play_on(self, change: GameChange) -> asyncio.Task[None] | None:
        """Start the bots, if a committed change leaves them anything to do."""
        return self._start_bots(change.game.id, change.actor.cause) if change.unfinished else None

    def dispatch(self, addresses: Iterable[Address]) -> None:
        """Deliver in the background, so that a slow address holds nothing else up."""
        for to in addresses:
            self.background.start(to, partial(self.outbox.deliver, [to]))

    async def call_off(self, game_id: int, cause: str) -> None:
        """End a game that has nowhere left to be played, which frees its posses."""
        with suppress(RefusalError):
            async with self.changing(game_id, Actor.faro(cause), replaying=False) as change:
                await change.call_off()

    async def abandon_channel(self, channel_id: int) -> None:
        """Call off a deleted channel's game, discard its posts, and note it for purging."""
        if game_id := await self.game_id_in(channel_id):
            await self.call_off(game_id, "abandoned")
        async with self.database.transaction() as db:
            await posts.discard(db, Address(channel_id))
            await departures.note_channel(db, channel_id, discord.utils.utcnow())

    @asynccontextmanager
    async def delaying_shutdown(self) -> AsyncIterator[None]:
        """Mark a block as work that `shut_down` waits for."""
        self._in_progress.add(finished := asyncio.Event())
        try:
            yield
        finally:
            self._in_progress.discard(finished)
            finished.set()

    async def shut_down(self, seconds: float) -> None:
        """Stop the background tasks, and give requests in progress some seconds to finish."""
        await self.background.stop()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._in_progress:
                    await next(iter(self._in_progress)).wait()

    async def _load(self, game_id: int, replaying: bool) -> Game:
        """A game from the cache or the database. The caller must hold the game's lock."""
        if (game := self.cache.get(game_id)) is None:
            async with self.database.reading() as db:
                state = await games.open_state(db, game_id)
            if state is None:
                raise RefusalError("That game is over. Open another with /game new.")
            game = self.cache[game_id] = await asyncio.to_thread(Game.load, state)
        if replaying and game.needs_replay:
            # The next action meets the same trouble, and restarts the step or reports the fault.
            with suppress(Exception):
                await asyncio.to_thread(game.replay)
        return game

    async def _begin(self, game: Game, actor: Actor) -> GameChange:
        """Start a change to a game. A lobby is first brought up to date with its campaign."""
        change = GameChange(game, actor, discord.utils.utcnow())
        if change.from_lobby:
            change.campaign = await self.campaigns.for_game(game)
            await asyncio.to_thread(sync_with_campaign, game, change.campaign)
        if (seat := game.seat_of(actor)) is not None:
            game.absent.pop(seat, None)
        return change

    async def _commit(self, change: GameChange) -> None:
        """Write the game, its log and the messages that it owes in one transaction."""
        game = change.game
        allowed = self.outbox.courier.permissions(game.channel_id)
        owed = await messages_for(self.database, change, allowed.embed_links)
        try:
            async with self.database.transaction() as db:
                self.cache.pop(game.id, None)  # If the commit fails, the game is read again.
                await save_change(db, change, owed)
        except ConflictError:
            async with self.database.reading() as db:
                if await games.is_logged(db, game.id, change.actor.cause):
                    raise RepeatError from None
            raise
        if game.open:
            self.cache[game.id] = game

    async def _report_fault(self, game: Game, fault: RuleFaultError) -> None:
        """Log a fault in the rules and tell the channel, once, and stop the game's clock."""
        if game.faulted or game.fight is None:
            return
        log.error("The rules failed in game %s", game.id, exc_info=fault.__cause__)
        game = game.working_copy()
        game.faulted, game.due, game.undo_asked_by = True, None, None
        notice = Post(number=game.next_post(), message=fault_notice(game))
        async with self.database.transaction() as db:
            self.cache.pop(game.id, None)
            await games.save(db, game)
            await posts.owe(db, game, [notice])
        self.cache[game.id] = game
        self.dispatch([Address(game.channel_id)])

    def _start_bots(self, game_id: int, cause: str) -> asyncio.Task[None]:
        """In the background, play a fight on until only people are awaited."""
        return self.background.start(("bots", game_id), partial(self._play_bots, game_id, cause))

    async def _play_bots(self, game_id: int, cause: str) -> None:
        for batch in itertools.count():
            actor = Actor.faro(f"{cause}+{batch}")
            async with self._bot_slots, self.changing(game_id, actor) as change:
                await change.run_rules(partial(play_unattended, change))
            self.dispatch(change.addresses)
            if not change.unfinished:
                return
