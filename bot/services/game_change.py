"""One change to one game, gathered up to be committed together."""

import asyncio
import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar

from pydantic import BaseModel

from bot.actors import Actor
from bot.campaign import OpenCampaign
from bot.game import Game, JobSheet
from bot.refusals import RuleFaultError
from bot.services.seating import require_all_free
from bot.store.posts import Address
from bot.ui.message import Message
from bot.ui.undo import at_stake, putting_back
from rules.dice import secure_dice
from rules.engine.actions import Action, CallOff, Follow, Reply, Undo
from rules.engine.play import Outcome, begin, play
from rules.engine.questions import PrivateOrders
from rules.engine.view import View
from rules.errors import RulesError
from rules.ground.last_seen import LastSeen
from rules.narration.text import plain
from rules.opponents.strengths import SHARP, Decision

INTERRUPT_WAIT = timedelta(minutes=1)
_LONGEST_RUN = 1.0
"""The seconds for which Faro plays on in one change, before others have a turn at the game."""

T = TypeVar("T")


def new_seed() -> bytes:
    return secrets.token_bytes(32)


class GameChange:
    """A working copy of a game, with all else that is to be committed with it.

    A handler changes `game`, or calls `start` or `play`. GameService then commits the change.
    """

    def __init__(self, game: Game, actor: Actor, now: datetime) -> None:
        self.game = game
        self.actor = actor
        self.now = now
        self.from_lobby = game.fight is None
        self._invited = game.job.invited if game.job else 0
        self.campaign: OpenCampaign | None = None
        """The campaign, for a change that is made from the lobby or that seats a latecomer."""
        self.actions: list[BaseModel] = []
        self.outcome: Outcome | None = None
        self.preface = ""
        self.aside = ""
        """Lines of Markdown for the scene, before and after its events."""
        self.new_message = False
        """Whether to bring the controls down to a new message."""
        self.orders_to_save: PrivateOrders = {}
        """Standing orders to keep for the actor's later games."""
        self.seated = False
        """Whether the actor has just taken a seat, so that DMs to them are tried again."""
        self.forgetting: int | None = None
        """A user whom this removes, and whose posses are about to leave the campaign."""
        self.notices: list[Message] = []
        """Messages for the channel, after the scene."""
        self.hands_owed: set[int] = set()
        """Seats to send their hands to, though nothing secret has happened."""
        self.last_seen: dict[int, LastSeen] = {}
        self.addresses: set[Address] = set()
        """Where its messages are owed, once it is committed."""
        self.called_off = False
        self._views: dict[int | None, View] = {}
        self.cut_short = False
        """Whether queued orders are left for the next change, so that nobody is called yet."""
        self._began = time.perf_counter()

    def view(self, seat: int | None) -> View:
        if self.outcome is None:
            return self.game.view(seat)
        if seat not in self._views:
            self._views[seat] = self.outcome.view(seat)
        return self._views[seat]

    async def look(self, seat: int | None) -> View:
        """`view`, run in a thread, for a caller on the event loop."""
        return await asyncio.to_thread(self.view, seat)

    @property
    def unfinished(self) -> bool:
        """Whether the fight can now go on with nobody clicking."""
        game = self.game
        more = self.cut_short or game.needs_replay or game.bots_awaited or game.deserted_seats
        return bool(more) and game.open and game.undo_asked_by is None

    @property
    def invites_another(self) -> bool:
        """Whether the posse that a job asks to defend has a new owner, who is yet to be pinged."""
        sheet = self.game.job
        return sheet is not None and self.game.awaits_a_defender and sheet.invited != self._invited

    @property
    def out_of_time(self) -> bool:
        return bool(self.actions) and time.perf_counter() - self._began > _LONGEST_RUN

    async def run_rules(self, work: Callable[[], T]) -> T:
        """Run rules in a thread.

        In a fight, any error but the refusal of a person's action becomes a RuleFaultError.
        """
        try:
            return await asyncio.to_thread(work)
        except Exception as error:
            refused = isinstance(error, RulesError) and self.actor.user_id
            if refused or self.from_lobby:
                raise
            raise RuleFaultError from error

    async def start(self) -> None:
        require_all_free(self.game, self.campaign)
        await self.run_rules(self._start)

    async def play(self, action: Action) -> None:
        """Apply an action, and then any queued orders that it lets run."""
        await self.run_rules(partial(self._play, action))

    async def would_end_without(self, seat: int) -> bool:
        """Whether a seat is still in the fight, and its going would leave one side."""
        position = (await self.look(None)).position
        return not position.seats[seat].withdrawn and position.ends_without(seat)

    async def call_off(self) -> None:
        self.called_off = True
        if self.game.fight:
            await self.play(CallOff())
        else:
            self.game.cancelled = True

    def _start(self) -> None:
        game = self.game
        game.scene.title = game.book.title
        if game.job:
            game.job = JobSheet(job=game.job.job)
        game.book.muster(game.lobby)
        game.players += map(game.player_for, game.lobby.entrants[len(game.players) :])
        self._take_outcome(begin(game.book, game.lobby, new_seed(), self.actor.cause))
        for seat, player in enumerate(game.players):
            if player.user_id:
                self.last_seen[seat] = LastSeen.of(self.view(seat))

    def _play(self, action: Action) -> None:
        game = self.game
        if isinstance(action, Undo):
            # Or queued plans would at once do again what was undone.
            game.queues, game.absent, game.undo_asked_by = {}, {}, None
            undone = at_stake(game)
            game.story = [told for told in game.story if told not in undone]
            self.aside = putting_back(game, undone)
        if isinstance(action, Reply | Follow):
            game.traces.seen[action.seat] = game.require_fight().public
        self.apply(action)
        if isinstance(action, Reply | Follow) and self.view(action.seat).question is None:
            self.last_seen[action.seat] = LastSeen.of(self.view(action.seat))
        self.stand_in()

    def stand_in(self) -> None:
        """Answer for players who have queued orders or are absent, until one must be asked."""
        game = self.game
        while (game.queues or game.absent) and game.undo_asked_by is None:
            if self.out_of_time:
                self.cut_short = True
                return
            awaited = (self.view(question.seat) for question in game.unanswered)
            if (action := next(filter(None, map(self._stand_in_action, awaited)), None)) is None:
                return
            self.apply(action)

    def _stand_in_action(self, view: View) -> Decision | None:
        game, seat = self.game, view.seat
        assert seat is not None and view.question is not None
        queue, on_drop = game.queues.get(seat), partial(self._say_dropped, view)
        if queue and (answer := queue.answer(view, secure_dice(), on_drop)):
            return Reply(seat=seat, question=view.key, answer=answer)
        if game.absent.get(seat) != view.position.turn:
            return None
        if game.lobby.map:
            return SHARP.decide(view, secure_dice())
        return Reply(seat=seat, question=view.key, answer=view.question.default_answer())

    def _say_dropped(self, view: View, why: str) -> None:
        """Tell the table why a queued order is dropped. A hidden figure's is only in its Queue."""
        assert view.question is not None
        figure = view.position.fighter(view.question.figure)
        if not (view.question.private or figure.hidden):
            self.aside += f"\n✋ {plain(figure.name)} drops a queued order: {plain(why)}."

    def apply(self, action: Action) -> None:
        """Apply one action to the fight. It runs rules, so call it off the event loop."""
        game, earlier = self.game, self.outcome
        outcome = play(game.book, game.require_fight(), action, self.actor.cause, game.moment)
        game.traces.follow(game.require_fight(), game.moment, outcome)
        if earlier:
            events, draws = earlier.events + outcome.events, earlier.draws + outcome.draws
            outcome = replace(outcome, events=events, draws=draws)
        self.actions.append(action)
        self._take_outcome(outcome)

    def _take_outcome(self, outcome: Outcome) -> None:
        game = self.game
        moved_on = game.fight is None or game.fight.question != outcome.fight.question
        game.resume_at(outcome.fight, outcome.moment)
        self.outcome = outcome
        self._views.clear()
        if moved_on:
            if game.undo_asked_by is not None and game.open:
                self.preface += "\nPlay has gone on, so the undo that was asked for lapses."
            self.new_message |= game.faulted
            game.undo_asked_by, game.faulted = None, False
            self.restart_timer()

    def restart_timer(self) -> None:
        self.game.asked, self.game.reminded, self.game.nudged = self.now, False, ()
        self.set_timer()

    def set_timer(self) -> None:
        """Set the soonest that anything can fall due. The clock puts off what must wait longer."""
        game = self.game
        patience = min(filter(None, (game.reminder_wait, game.deadline)))
        wait = INTERRUPT_WAIT if game.timing_out else patience
        running = game.open and not game.faulted and game.undo_asked_by is None
        game.due = (game.asked or self.now) + wait if running else None
