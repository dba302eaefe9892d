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
from bot.ui.letter import Document, Letter, Post
from bot.ui.lobby import lobby_post
from bot.ui.scenes import unfold
from rules.dice import secure_dice
from rules.engine.actions import Action, CallOff, Order, Reply, Undo
from rules.engine.play import Outcome, begin, play
from rules.engine.questions import Orders
from rules.engine.view import View
from rules.ground.glimpse import Glimpse
from rules.ground.position import placed_in
from rules.opponents import sharp
from rules.opponents.deputy import follow

INTERRUPT_WAIT = timedelta(minutes=1)
_MOST_STOOD_IN = 2000
_FEW_SURVEYS = 4


def new_seed() -> bytes:
    return secrets.token_bytes(32)


class Change:
    """Handlers change `game` and call `start` or `play`. The master does the rest."""

    def __init__(self, game: Game, actor: Actor, now: datetime) -> None:
        self.game = game
        self.actor = actor
        self.now = now
        self.from_lobby = game.fight is None
        self.ledger: Ledger | None = None
        """The campaign, for a change that is made from the lobby."""
        self.actions: list[BaseModel] = []
        self.outcome: Outcome | None = None
        self.preface = ""
        self.aside = ""
        """Lines of Markdown for the scene, before and after its events."""
        self.afresh = False
        """Whether to bring the controls down to a new message."""
        self.kept_orders: Orders = {}
        """Standing orders to keep for the actor's later games."""
        self.seated = False
        """Whether the actor has just taken a seat, and so deserves another try by DM."""
        self.notices: list[Letter] = []
        """For the channel, after the scene."""
        self.hands_owed: set[int] = set()
        """Seats to send their hands to, though nothing secret has happened."""
        self.glimpses: dict[int, Glimpse] = {}
        self.addresses: set[Address] = set()
        self._views: dict[int | None, View] = {}

    def view(self, seat: int | None) -> View:
        if self.outcome is None:
            return self.game.view(seat)
        if seat not in self._views:
            self._views[seat] = self.outcome.view(seat)
        return self._views[seat]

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
        for seat, player in enumerate(game.players):
            if player.user_id:
                self.glimpses[seat] = Glimpse.of(self.view(seat))

    async def play(self, action: Action) -> None:
        """A pass to a thread costs a fifth of a usual action, so only a long one is sent there."""
        if self._may_take_long():
            await asyncio.to_thread(self._play, action)
        else:
            self._play(action)

    async def call_off(self) -> None:
        if self.game.fight:
            await self.play(CallOff())
        else:
            self.game.cancelled = True

    def _may_take_long(self) -> bool:
        game, moment = self.game, self.game.moment
        if game.queues or game.absent or moment is None:
            return True
        placed = placed_in(moment.position)
        return placed is not None and placed.unsurveyed() > _FEW_SURVEYS

    def _play(self, action: Action) -> None:
        if isinstance(action, Undo):
            # Or the deputy would at once do again what was undone.
            self.game.queues, self.game.absent = {}, {}
        self.apply(action)
        if isinstance(action, Reply) and self.view(action.seat).question is None:
            self.glimpses[action.seat] = Glimpse.of(self.view(action.seat))
        self.stand_in()

    def stand_in(self) -> None:
        """Act for people by their queued orders, or for want of them, until one must be asked."""
        for _ in range(_MOST_STOOD_IN):
            if not (self.game.queues or self.game.absent):
                return
            awaited = (self.view(seat) for seat in self.view(None).awaited)
            if (action := next(filter(None, map(self._proxy, awaited)), None)) is None:
                return
            self.apply(action)

    def _proxy(self, view: View) -> Reply | Order | None:
        game, seat = self.game, view.seat
        assert seat is not None and view.question is not None
        if seat in game.queues and (answer := follow(game.queues[seat], view, secure_dice())):
            return Reply(seat=seat, question=view.key, answer=answer)
        if game.absent.get(seat) != view.position.turn:
            return None
        if game.lobby.map:
            return sharp.decide(view, secure_dice())
        return Reply(seat=seat, question=view.key, answer=view.question.default_answer())

    def apply(self, action: Action) -> None:
        game, earlier = self.game, self.outcome
        outcome = play(game.book, game.require_fight(), action, self.actor.cause, game.moment)
        if earlier:
            events, draws = earlier.events + outcome.events, earlier.draws + outcome.draws
            outcome = replace(outcome, events=events, draws=draws)
        self.actions.append(action)
        self._arrive(outcome)

    def posts(self, record: Document | None, hush: bool) -> list[Post]:
        """What the channel is owed. With `hush`, its pings make no sound."""
        game = self.game
        if game.fight:
            if (seat := game.seat_of(self.actor)) is not None:
                game.pinged = tuple({*game.pinged, seat})
            scenes = unfold(
                game,
                self.view(None),
                self.actor.name,
                preface=self.preface,
                aside=self.aside,
                afresh=self.afresh,
                record=record,
                hush=hush,
            )
            return scenes + [Post(number=game.next_post(), letter=each) for each in self.notices]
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
            if seat in told | self.hands_owed and game.open and player.user_id
        ]

    def _arrive(self, outcome: Outcome) -> None:
        game = self.game
        moved_on = game.fight is None or game.fight.question != outcome.fight.question
        game.resume_at(outcome.fight, outcome.moment)
        self.outcome = outcome
        self._views.clear()
        if moved_on:
            game.undo_asked_by = None
            self.wait_afresh()

    def wait_afresh(self) -> None:
        self.game.asked, self.game.reminded, self.game.nudged = self.now, False, ()
        self.wind_the_clock()

    def wind_the_clock(self) -> None:
        """Set the soonest that anything can fall due. The clock puts off what must wait longer."""
        game = self.game
        interrupted = any(question.interrupt for question in self.view(None).questions)
        wait = INTERRUPT_WAIT if interrupted else min(filter(None, (game.patience, game.deadline)))
        game.due = (game.asked or self.now) + wait if game.open else None
