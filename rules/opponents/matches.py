"""Whole fights between opponents, and the tally of a series."""

import hashlib
import statistics
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from rules.content.ready_made import READY_MADE
from rules.dice import seeded_dice
from rules.engine.lobby import Lobby
from rules.engine.play import Outcome, begin, play
from rules.engine.position import Result
from rules.engine.rulebook import AnyRulebook
from rules.figures import Posse
from rules.model import Value
from rules.opponents import OPPONENTS, Opponent
from rules.rulebooks import RULEBOOKS
from rules.skirmish.scenarios.library import (
    USUAL_SCENARIO,
    scenario_of,
)

MOST_ACTIONS = 20_000


def play_out(
    book: AnyRulebook, lobby: Lobby, opponents: Sequence[Opponent], seed: bytes
) -> Iterator[Outcome]:
    """Yield the outcome of every action, until the fight ends or has clearly stalled.

    Any seat that the scenario adds is played as Faro would play it, or at an own table, at random.
    """
    lobby = lobby.working_copy()
    book.muster(lobby)
    added = lobby.entrants[len(opponents) :]
    opponents = [*opponents, *(OPPONENTS[entrant.opponent or "random"] for entrant in added)]
    whims = seeded_dice(seed, "opponents")
    outcome = begin(book, lobby, seed, "0")
    yield outcome
    for number in range(1, MOST_ACTIONS):
        if outcome.fight.over:
            return
        gathered = outcome.fight.step.gathered
        seat = next(q.seat for q in outcome.moment.questions if q.seat not in gathered)
        action = opponents[seat](outcome.view(seat), whims)
        outcome = play(book, outcome.fight, action, str(number), outcome.moment)
        yield outcome


@dataclass(frozen=True, slots=True)
class Bout:
    """One game of a series. `players` and `sides` say of each whether it won."""

    turns: int
    result: Result | None
    players: tuple[bool, ...]
    sides: tuple[bool, ...]

    @property
    def finished(self) -> bool:
        return self.result is not None


@dataclass(frozen=True, slots=True)
class Series:
    """Games between some players, who move round the sides from one game to the next.

    Each player has its own of `posses`. With none given, all have the same ready-made one.
    `script` is the text of a scenario that is not a shipped one.
    """

    rulebook: str
    players: Sequence[str]
    seed: int = 1
    map: str | None = None
    scenario: str = USUAL_SCENARIO
    posses: Sequence[Posse] = ()
    script: str = ""

    def seating(self, game: int) -> list[int]:
        """The player in each seat."""
        return [(seat + game) % len(self.players) for seat in range(len(self.players))]

    def lobby(self, game: int) -> Lobby:
        book = RULEBOOKS[self.rulebook]
        shared = list(READY_MADE.values())[game // len(self.players) % len(READY_MADE)]
        lobby = Lobby(rulebook=book.id, map=self.map, scenario=self.scenario, script=self.script)
        lobby.turn_limit = scenario_of(lobby).turns
        for player in self.seating(game):
            posse = self.posses[player] if self.posses else shared
            bot = self.players[player] if self.players[player] in OPPONENTS else None
            lobby.seat(posse if book.uses_posses else None, opponent=bot)
        book.muster(lobby)
        return lobby


def play_bout(series: Series, game: int, people: Mapping[str, Opponent] | None = None) -> Bout:
    """`people` are further players by name, who are seated and asked as a person would be."""
    book, seated = RULEBOOKS[series.rulebook], series.seating(game)
    secret = hashlib.sha256(f"{series.seed}:{game}".encode()).digest()
    everybody = {**(people or {}), **OPPONENTS}
    opponents = [everybody[series.players[player]] for player in seated]
    (last,) = deque(play_out(book, series.lobby(game), opponents, secret), maxlen=1)
    position = last.moment.position
    winner = position.result and position.result.winner
    players = (position.seats[seated.index(player)].side for player in range(len(seated)))
    return Bout(
        position.turn,
        position.result,
        tuple(side == winner for side in players),
        tuple(side == winner for side in position.sides),
    )


class Tally(Value):
    games: int
    wins: tuple[int, ...]
    wins_by_side: tuple[int, ...]
    draws: int
    unfinished: int
    median_turns: float


def tally(series: Iterable[Bout]) -> Tally:
    bouts = list(series)
    return Tally(
        games=len(bouts),
        wins=tuple(map(sum, zip(*(bout.players for bout in bouts), strict=True))),
        wins_by_side=tuple(map(sum, zip(*(bout.sides for bout in bouts), strict=True))),
        draws=sum(bout.finished and not any(bout.sides) for bout in bouts),
        unfinished=sum(not bout.finished for bout in bouts),
        median_turns=statistics.median(bout.turns for bout in bouts),
    )
