"""Plays `sharp` against itself, to see whether scenarios, posses and campaigns are fair.

Run `python -m tests.balance` with `bots`, `maps`, `fairness`, `campaigns`, `seasons`,
`quick-seasons`, `post` or `tutorial`.
"""

import itertools
import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from bot.shell.collector import tune_collector
from rules.maps.generated.making import KINDS, Recipe, generate
from rules.opponents.matches import Series, play_bout, tally
from tests.balance.campaigns import play_campaign
from tests.balance.fairness import fairness
from tests.balance.ladder import bots
from tests.balance.post import waits_and_turns
from tests.balance.seasons import quick_seasons, seasons
from tests.balance.tutorial import tutorial

PLAYERS = ("sharp", "sharp")


def maps():
    """Four games on each of forty maps of each kind, with a different posse on each map."""
    for kind in KINDS:
        with ProcessPoolExecutor() as pool:
            fought = pool.map(_four_games, [Recipe(kind, number) for number in range(40)])
            result = tally(itertools.chain.from_iterable(fought))
        yield line(f"{kind}, west to east", result.wins_by_side, result)


def _four_games(recipe):
    series = Series("battleground", PLAYERS, recipe.number, generate(recipe))
    return [play_bout(series, 4 * recipe.number + game) for game in range(4)]


def line(name, wins, tally):
    shares = " to ".join(f"{won / tally.games:.1%}" for won in wins)
    rest = f"{tally.draws} drawn, {tally.unfinished} unfinished, {tally.median_turns:g} turns"
    return f"{name}: {shares}; {rest}"


def campaigns():
    with ProcessPoolExecutor() as pool:
        sagas = list(pool.map(play_campaign, range(200)))
    later = [winner == saga.leader for saga in sagas for winner in saga.winners[3:]]
    yield f"The leader after three fights wins {fmean(later):.1%} of the rest."
    yield f"A newcomer wins {fmean(saga.newcomer_won for saga in sagas):.1%} of first fights."
    yield f"The emptiest purse holds ${min(saga.least_cash for saga in sagas)}."


def post():
    for queueing in (True, False):
        fights = [waits_and_turns(number, queueing) for number in range(100)]
        waits, turns = map(sum, zip(*fights, strict=True))
        yield f"Orders {'queued' if queueing else 'not queued'}: {waits / turns:.2f} waits a turn."


if __name__ == "__main__":
    tune_collector()
    every = (bots, maps, fairness, campaigns, seasons, quick_seasons, post, tutorial)
    measures = {each.__name__.replace("_", "-"): each for each in every}
    for said in measures[sys.argv[1]]():
        sys.stdout.write(f"{said}\n")
        sys.stdout.flush()
