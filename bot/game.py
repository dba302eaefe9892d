"""A channel's game: its people, its lobby or fight, and its messages in the channel."""

import asyncio
from datetime import datetime, timedelta
from typing import Literal

from pydantic import Field

from bot.actors import Actor, Place
from bot.refusals import RefusalError
from bot.traces import Traces
from bot.upgrades import game_to_format_2
from rules.campaign.county.state import Job
from rules.content.catalogue import read_catalogue
from rules.documents import Document, Json
from rules.engine.fight import Fight
from rules.engine.lobby import Entrant, Lobby, Pace
from rules.engine.plans import Assignment
from rules.engine.questions import Question
from rules.engine.rulebook import AnyRulebook
from rules.engine.steps import Moment, at_rest, replay
from rules.engine.view import View, look, look_ahead
from rules.model import State, Value
from rules.narration.folding import Line
from rules.opponents.queue import Queue
from rules.rulebooks import RULEBOOKS

USUAL_REMINDERS = {Pace.LIVE: timedelta(minutes=5), Pace.POST: timedelta(hours=8)}


class Player(Value):
    """Whoever holds a seat or referees. A `user_id` of 0 is Faro."""

    user_id: int
    name: str


class Passage(Value):
    """As much of one scene as is told in one message."""

    number: int
    title: str
    side: int | None
    text: str
    abridged: bool
    illustration: Json | None = None


class Scene(State):
    """The newest message of a game, which carries its controls and grows as play goes on."""

    post: int = 0
    """The number of the post that shows it."""
    earlier: list[Passage] = []
    """The scenes that have ended in that message, while nobody was asked anything."""
    title: str = ""
    side: int | None = None
    lines: list[str] = []
    last_line: Line = Line()
    """The clauses of the last of its lines, if more may join them."""
    abridged: bool = False
    """Whether it leaves out any working."""
    number: int = 0
    """What its working is filed under, however many messages it takes."""
    called: tuple[int, ...] = ()
    """The seats that it is waiting for."""
    pings: tuple[int, ...] = ()
    hushed: bool = False
    plans: dict[str, Assignment] = {}
    """Those of its buttons, by key. A tap on one need not list the plans again."""

    @property
    def passage(self) -> Passage:
        return Passage(
            number=self.number,
            title=self.title,
            side=self.side,
            text="\n".join(self.lines).strip(),
            abridged=self.abridged,
        )


class StoryLine(Value):
    """A line that the channel was told, with the number of its event among the public ones."""

    number: int
    line: str
    physical: bool
    """Whether players at their own table moved something for it."""


class Tutorial(State):
    """How far a guided fight has come."""

    given: list[str] = []
    """The lessons that its player has had."""


class JobSheet(State):
    """The county's job that a game is, with what its lobby shows of that."""

    job: Job
    title: str = ""
    stake: str = ""
    invited: int = 0
    """The user whose posse it is against, until they decline or their time is up."""
    scouts: tuple[int, ...] = ()
    """The keys of the posses whose holdings let them place their own figures."""


class Game(Document, State):
    """All that is stored about one game, from its lobby to its result."""

    upgraders = (game_to_format_2,)

    format: Literal[2] = 2
    id: int
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    place: str
    """The names of its channel and server, for DMs."""
    campaign_id: int | None = None
    """This and the next two are copied from the campaign."""
    campaign_name: str = ""
    campaign_referees: tuple[int, ...] = ()
    adopted: bool = False
    """Whether its campaign began after it was opened, and so gives it no referees."""
    referee: Player
    players: list[Player] = []
    """The player in each seat."""
    lobby: Lobby
    fight: Fight | None = None
    map_wish: str = ""
    """If its map is a generated one, the kind that was asked for, or `random`."""
    cancelled: bool = False
    scene: Scene
    posts: int = 0
    """The number of its newest post."""
    reminder: timedelta | None = None
    """How long a player is waited for before a reminder, if not as usual for the pace."""
    deadline: timedelta | None = None
    asked: datetime | None = None
    """When the open question was put."""
    due: datetime | None = None
    """When the clock must next look at the game."""
    reminded: bool = False
    """Whether the wait has been long enough for any player to skip ahead."""
    nudged: tuple[int, ...] = ()
    """The seats that have had their reminder."""
    pinged: tuple[int, ...] = ()
    """The seats that know that it is their call, and so need no ping for their next."""
    clicked: dict[int, datetime] = {}
    """When each user last changed the game, for those who have just done so."""
    absent: dict[int, int] = {}
    """The seats that missed a deadline, each with the turn for which Faro stands in."""
    queues: dict[int, Queue] = Field(default={}, repr=False)
    offers: dict[int, int] = {}
    """The user to whom each seat has been offered."""
    open_seats: list[int] = []
    """The side of each seat that the referee has opened for a latecomer. 0 is a new side."""
    undo_asked_by: int | None = None
    story: list[StoryLine] = []
    """What the channel has been told, as far back as an undo can reach."""
    traces: Traces = Field(default_factory=Traces)
    faulted: bool = False
    """Whether the table has been told that a rule failed, and play has not moved on since."""
    tutorial: Tutorial | None = None
    """Only the guided fight has one. It is never part of a campaign."""
    job: JobSheet | None = None
    _moment: Moment | None = None

    @property
    def book(self) -> AnyRulebook:
        lobby = self.lobby
        return RULEBOOKS[lobby.rulebook].overridden(
            lobby.overrides, read_catalogue(lobby.catalogue)
        )

    @property
    def where(self) -> Place:
        return Place(self.guild_id, self.channel_id, self.parent_id)

    @property
    def open(self) -> bool:
        return not (self.cancelled or (self.fight and self.fight.over))

    @property
    def reminder_wait(self) -> timedelta:
        return self.reminder or USUAL_REMINDERS[self.lobby.pace]

    @property
    def link(self) -> str:
        return f"https://discord.com/channels/{self.guild_id}/{self.channel_id}"

    @property
    def awaits_a_defender(self) -> bool:
        sheet = self.job
        return bool(sheet and sheet.invited and sheet.job.enemy not in self.lobby.rosters)

    def next_post(self) -> int:
        """Take the number for a new post."""
        self.posts += 1
        return self.posts

    def view(self, seat: int | None) -> View:
        """What a seat can see. It has no questions while the game `needs_replay`."""
        if self.fight is None:
            return look_ahead(self.book, self.lobby, seat)
        moment = self._moment or at_rest(self.book, self.fight)
        return look(self.book, self.fight, seat, moment=moment)

    async def look(self, seat: int | None) -> View:
        """`view`, run in a thread, for a caller on the event loop."""
        return await asyncio.to_thread(self.view, seat)

    @property
    def needs_replay(self) -> bool:
        """Whether the fight's step must be replayed to learn its open questions."""
        return self.fight is not None and self._moment is None

    def replay(self) -> None:
        self._moment = replay(self.book, self.require_fight())

    @property
    def unanswered(self) -> list[Question]:
        """The open questions, including secret ones. Show players only those of a view."""
        if self.fight is None or self._moment is None:
            return []
        return [q for q in self._moment.questions if q.seat not in self.fight.step.gathered]

    @property
    def timing_out(self) -> bool:
        """Whether an open interrupt will take its default. A lone player holds nobody up."""
        people = {player.user_id for player in self.players if player.user_id}
        return any(
            question.interrupt and people != {self.players[question.seat].user_id}
            for question in self.unanswered
        )

    @property
    def bots_awaited(self) -> list[int]:
        return [q.seat for q in self.unanswered if self.lobby.entrants[q.seat].opponent]

    @property
    def deserted_seats(self) -> list[int]:
        """The seats that are still in the fight, though their players have been forgotten."""
        return [
            seat.number
            for seat in (self._moment.position.seats if self._moment and self.open else ())
            if not (seat.withdrawn or self.players[seat.number].user_id)
            and not self.lobby.entrants[seat.number].opponent
        ]

    @property
    def moment(self) -> Moment | None:
        """Where the fight is paused, if that is known without replaying its step."""
        return self._moment

    def resume_at(self, fight: Fight | None, moment: Moment | None) -> None:
        self.fight, self._moment = fight, moment

    def seats_of(self, user_id: int) -> list[int]:
        """A user has one seat at most, but for a referee who also runs the scenario's figures."""
        return [n for n, player in enumerate(self.players) if user_id and player.user_id == user_id]

    def seat_of(self, actor: Actor) -> int | None:
        """The actor's seat. Of several, it is one that is awaited, or else the first."""
        seats, awaited = self.seats_of(actor.user_id), {q.seat for q in self.unanswered}
        return min(seats, key=lambda seat: seat not in awaited, default=None)

    def opponents_of(self, seat: int) -> tuple[int, ...]:
        """The seats in which other people play against a seat."""
        entrants, own = self.lobby.entrants, (0, self.players[seat].user_id)
        return tuple(
            number
            for number, player in enumerate(self.players)
            if player.user_id not in own and entrants[number].side != entrants[seat].side
        )

    @property
    def seat_names(self) -> list[str]:
        """What each seat is called. A referee's further seat is told apart from their own."""
        return [
            player.name + " (referee)" * (seat in self.seats_of(player.user_id)[1:])
            for seat, player in enumerate(self.players)
        ]

    def player_for(self, entrant: Entrant) -> Player:
        """Who takes a seat that no player has joined in."""
        return Player(user_id=0, name="Faro") if entrant.opponent else self.referee

    def is_referee(self, actor: Actor) -> bool:
        """Whoever opens a job has a stake in it, and so is not its referee for that alone."""
        named = (*[self.referee.user_id] * (self.job is None), *self.campaign_referees)
        return actor.manages_channel or actor.user_id in named

    def is_only_for(self, actor: Actor) -> bool:
        """Whether it is a lobby that the actor opened, and that no other person sits in."""
        people = {player.user_id for player in (self.referee, *self.players) if player.user_id}
        return self.fight is None and people == {actor.user_id}

    @property
    def is_empty_lobby(self) -> bool:
        """Whether it is a lobby in which no person sits, and so one that anybody may close."""
        return self.fight is None and not any(player.user_id for player in self.players)

    def require_part(self, actor: Actor) -> None:
        """Raises RefusalError unless the actor has a seat or is a referee."""
        if not self.is_referee(actor):
            self.require_seat(actor)

    def require_seat(self, actor: Actor) -> int:
        if (seat := self.seat_of(actor)) is None:
            advice = (
                "You are welcome to watch, and to join the next."
                if self.fight
                else "Press Join first."
            )
            raise RefusalError(f"You have no seat in this game. {advice}")
        return seat

    def require_referee(self, actor: Actor) -> None:
        if not self.is_referee(actor):
            who = "a referee of the campaign" if self.job else self.referee.name
            raise RefusalError(
                f"Only the referee can do that. Ask {who}, or anyone who can manage this channel."
            )

    def require_lobby(self) -> None:
        if self.fight:
            raise RefusalError("The fight has started. Use /game status to see where it stands.")

    def require_fight(self) -> Fight:
        if self.fight is None:
            raise RefusalError("The fight has not started. Press Start, or use /game start.")
        return self.fight
