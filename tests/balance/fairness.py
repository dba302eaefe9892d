"""Whether scenarios, posses and prices are fair, by as few games as will tell."""

import itertools
import math
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from rules.content.ready_made import READY_MADE
from rules.maps.reading import SHIPPED
from rules.opponents.matches import Series, play_bout
from rules.rulebooks import RULEBOOKS
from rules.skirmish.scenarios.library import SCENARIOS
from rules.skirmish.scenarios.vetting import home_of, lacks
from tests.balance import posses
from tests.bench.timing import verdict
from tests.rules.books import BOOKS

BATCH, MOST_GAMES = 40, 120


class Game(NamedTuple):
    """A game of a series, and the player whose wins count. With none, each side's do."""

    series: Series
    number: int
    player: int | None = None


@dataclass(frozen=True)
class Case:
    """Some games, in the order to play them, and the bounds on each share of their wins."""

    name: str
    games: list[Game]
    least: float = 0.35
    most: float = 0.65


@dataclass(frozen=True)
class Finding:
    case: Case
    games: int
    shares: list[float]
    draws: int

    @property
    def margin(self):
        """How far the worst share is inside its bounds. It is below zero for a miss."""
        return min(min(s - self.case.least, self.case.most - s) for s in self.shares)

    @property
    def is_in_doubt(self):
        """Whether it is not inside its bounds by a standard error."""
        return self.margin < 0.5 / math.sqrt(self.games)

    def __str__(self):
        shares = " to ".join(f"{share:.0%}" for share in self.shares)
        met = verdict(self.margin > -1e-9)
        return f"{self.case.name}: {shares} of {self.games}, {self.draws} drawn; {met}"


class Judge:
    """Plays cases on every core. A game that two cases share is played once."""

    def __init__(self, pool):
        self._pool, self.bouts = pool, {}

    def judge(self, case):
        """Screen a case with one batch, and add more for as long as it is in doubt."""
        for count in range(BATCH, MOST_GAMES + 1, BATCH):
            if not (finding := self.find(case, count)).is_in_doubt:
                break
        return finding

    def find(self, case, count):
        games = case.games[:count]
        if fresh := [game[:2] for game in games if game[:2] not in self.bouts]:
            played = self._pool.map(play_bout, *zip(*fresh, strict=True))
            self.bouts.update(zip(fresh, played, strict=True))
        bouts = [self.bouts[game[:2]] for game in games]
        wins = [
            bout.sides if game.player is None else [bout.players[game.player]]
            for game, bout in zip(games, bouts, strict=True)
        ]
        shares = [sum(column) / count for column in zip(*wins, strict=True)]
        return Finding(case, count, shares, sum(not any(bout.sides) for bout in bouts))


def scenario_cases(book):
    """Each scenario on its own map, for each number of sides that it is written for."""
    for key, scenario in SCENARIOS.items():
        fewest = len(scenario.needed)
        for sides in range(fewest, min(len(scenario.playable), RULEBOOKS[book].most_sides) + 1):
            ground = SHIPPED[home_of(scenario)]
            series = Series(book, ("sharp",) * sides, map=ground, scenario=key)
            games = [Game(series, number) for number in range(MOST_GAMES)]
            if sides < 3:
                yield Case(f"{book}, {key}", games)
            else:
                yield Case(f"{book}, {key} for three", games, least=0.2, most=math.inf)


def posse_cases(book):
    """Each ready-made posse against the rest in turn."""
    pairs = list(itertools.combinations(READY_MADE.values(), 2))
    bounds = (0.4, 0.6) if book == "battleground" else (-math.inf, 0.7)
    for key, posse in READY_MADE.items():
        matches = [
            _match(book, pair, pair.index(posse), seed)
            for seed, pair in enumerate(pairs)
            if posse in pair
        ]
        yield Case(f"{book}, {key}", [*itertools.chain(*zip(*matches, strict=True))], *bounds)


def price_cases(book):
    """Different ways to spend the same money. Prices are set for Battleground."""
    for name, pair in posses.bargains().items() if book == "battleground" else ():
        scenario = "jailbreak" if name == "safecracker" else "shootout"
        yield Case(f"{book}, {name}", _match(book, pair, scenario=scenario))


def _match(book, pair, player=0, seed=1, scenario="shootout"):
    """Games over all the maps that suit, with the two changing ends on each."""
    maps = [text for text in SHIPPED.values() if not lacks(SCENARIOS[scenario], text)]
    return [
        Game(
            Series(book, ("sharp",) * 2, seed, maps[(n // 2 + seed) % len(maps)], scenario, pair),
            n,
            player,
        )
        for n in range(MOST_GAMES)
    ]


def fairness():
    """Every case, or only those whose names hold all the words that follow the measure."""
    kinds = (scenario_cases, posse_cases, price_cases)
    cases = [case for kind in kinds for book in BOOKS for case in kind(book)]
    with ProcessPoolExecutor() as pool:
        judge = Judge(pool)
        for case in cases:
            if all(word in case.name for word in sys.argv[2:]):
                yield str(judge.judge(case))
    draws = sum(not any(bout.sides) for bout in judge.bouts.values())
    yield f"{draws} of {len(judge.bouts)} were drawn; {verdict(10 * draws <= len(judge.bouts))}"
