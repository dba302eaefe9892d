"""One change to one game, gathered up to be committed together."""

import asyncio
import secrets
from dataclasses import replace
from datetime import datetime, timedelta

from pydantic import BaseModel

from bot.game import Actor, Game, Scene
from bot.ledger import Ledger
from bot.master.seating import require_all_free
from bot.store.posts import Address
from bot.ui.hand import hand_dm
from bot.ui.letter import Document, Post
from bot.ui.lobby import lobby_post
from bot.ui.scenes import unfold
from rules.engine.actions import Action
from rules.engine.lobby import Pace
from rules.engine.play import Outcome, begin, play
from rules.engine.questions import Orders
from rules.engine.view import View

INTERRUPT_WAIT = timedelta(minutes=1)
REMINDER_WAITS = {Pace.LIVE: timedelta(minutes=5), Pace.POST: timedelta(hours=8)}


def new_seed() -> bytes:
    return secrets.token_bytes(32)


class Change:
    """Handlers change `game` and call `start` or `play`. The master does the rest."""

    def __init__(self, game: Game, actor: Actor, now: datetime, ledger: Ledger | None) -> None:
        self.game = game
        self.actor = actor
        self.now = now
        self.ledger = ledger
        """The campaign, if the game has yet to start."""
        self.actions: list[BaseModel] = []
        self.outcome: Outcome | None = None
        self.aside = ""
        """A line of Markdown to add to the scene."""
        self.afresh = False
        """Whether to bring the controls down to a new message."""
        self.kept_orders: Orders = {}
        """Standing orders to keep for the actor's later games."""
        self.seated = False
        """Whether the actor has just taken a seat, and so deserves another try by DM."""
        self.addresses: set[Address] = set()

    def view(self, seat: int | None) -> View:
        return self.outcome.view(seat) if self.outcome else self.game.view(seat)

    def opponents_awaited(self) -> list[int]:
        fight = self.game.fight
        if fight is None or not fight.automatic:
            return []
        return [seat for seat in self.view(None).awaited if seat in fight.automatic]

    async def start(self) -> None:
        game = self.game
        require_all_free(game, self.ledger)
        game.scene.title = game.book.title
        seed, cause = new_seed(), self.actor.cause
        self._arrive(await asyncio.to_thread(begin, game.book, game.lobby, seed, cause))

    async def play(self, action: Action) -> None:
        """Off the event loop, since the first look from a square of a map takes a while."""
        await asyncio.to_thread(self.apply, action)

    def apply(self, action: Action) -> None:
        game, earlier = self.game, self.outcome
        moment = earlier.moment if earlier else None
        outcome = play(game.book, game.require_fight(), action, self.actor.cause, moment)
        if earlier:
            events, draws = earlier.events + outcome.events, earlier.draws + outcome.draws
            outcome = replace(outcome, events=events, draws=draws)
        self.actions.append(action)
        self._arrive(outcome)

    def posts(self, record: Document | None) -> list[Post]:
        """What the channel is owed."""
        game = self.game
        if game.fight:
            view, name = self.view(None), self.actor.name
            return unfold(game, view, name, aside=self.aside, afresh=self.afresh, record=record)
        taken_down = []
        if self.afresh:
            taken_down.append(Post(number=game.scene.post, letter=None))
            game.scene = Scene(post=game.next_post())
        return [*taken_down, lobby_post(game)]

    def dms(self) -> list[Post]:
        """A hand for each player to whom something secret has happened."""
        game = self.game
        told = {event.secret_to for event in self.outcome.events} if self.outcome else set()
        return [
            Post(
                number=game.next_post(),
                letter=hand_dm(game, self.view(seat)),
                user_id=player.user_id,
            )
            for seat, player in enumerate(game.players)
            if seat in told and game.open and player.user_id
        ]

    def _arrive(self, outcome: Outcome) -> None:
        game = self.game
        moved_on = game.fight is None or game.fight.question != outcome.fight.question
        game.fight, self.outcome = outcome.fight, outcome
        if moved_on:
            interrupted = any(question.interrupt for question in outcome.moment.questions)
            wait = INTERRUPT_WAIT if interrupted else REMINDER_WAITS[outcome.fight.pace]
            game.due = self.now + wait if game.open else None
            game.reminded, game.undo_asked_by = False, None
