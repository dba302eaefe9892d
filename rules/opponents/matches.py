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
from rules.engine.rulebook import AnyRulebook
from rules.figures import Posse
from rules.model import Value
from rules.opponents import OPPONENTS, Opponent
from rules.rulebooks import RULEBOOKS
from rules.skirmish.scenarios.library import (
    SCENARIOS,
)

MOST_ACTIONS = 20_000


def play_out(
    book: AnyRulebook, lobby: Lobby, opponents: Sequence[Opponent], seed: bytes
) -> Iterator[Outcome]:
    """Yield the outcome of every action, until the fight ends or has clearly stalled."""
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
    """One game of a series. The winner is a side, 0 or 1, and `player` is who played it."""

    finished: bool
    turns: int
    side: int | None
    player: int | None


@dataclass(frozen=True, slots=True)
class Series:
    """Games between two players, who change sides from one game to the next.

    Each player has its own of `posses`. With none given, both have the same ready-made one.
    """

    rulebook: str
    players: Sequence[str]
    seed: int = 1
    map: str | None = None
    scenario: str = "shootout"
    posses: Sequence[Posse] = ()


def play_bout(series: Series, game: int, people: Mapping[str, Opponent] | None = None) -> Bout:
    """`people` are further players by name, who are seated and asked as a person would be."""
    book, seed, players = RULEBOOKS[series.rulebook], series.seed, series.players
    shared = list(READY_MADE.values())[game // 2 % len(READY_MADE)] if book.uses_posses else None
    turns = SCENARIOS[series.scenario].turns()
    lobby = Lobby(rulebook=book.id, map=series.map, scenario=series.scenario, turn_limit=turns)
    seated = [(side + game) % 2 for side in range(2)]
    for player in seated:
        bot = players[player] if players[player] in OPPONENTS else None
        lobby.seat(series.posses[player] if series.posses else shared, opponent=bot)
    secret = hashlib.sha256(f"{seed}:{game}".encode()).digest()
    everybody = {**(people or {}), **OPPONENTS}
    opponents = [everybody[players[player]] for player in seated]
    (last,) = deque(play_out(book, lobby, opponents, secret), maxlen=1)
    position = last.moment.position
    result = position.result
    side = position.sides.index(result.winner) if result and result.winner else None
    return Bout(result is not None, position.turn, side, None if side is None else seated[side])


class Tally(Value):
    games: int
    wins: tuple[int, int]
    wins_by_side: tuple[int, int]
    draws: int
    unfinished: int
    median_turns: float


def tally(series: Iterable[Bout]) -> Tally:
    bouts = list(series)
    players, sides = [bout.player for bout in bouts], [bout.side for bout in bouts]
    return Tally(
        games=len(bouts),
        wins=(players.count(0), players.count(1)),
        wins_by_side=(sides.count(0), sides.count(1)),
        draws=sum(bout.finished and bout.side is None for bout in bouts),
        unfinished=sum(not bout.finished for bout in bouts),
        median_turns=statistics.median(bout.turns for bout in bouts),
    )
