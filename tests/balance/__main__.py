"""Plays `sharp` against itself, to see whether scenarios, posses and campaigns are fair.

Run `python -m tests.balance` with `bots`, `maps`, `scenarios`, `posses`, `campaigns`, `seasons`,
`quick-seasons`, `post` or `tutorial`.
"""

import itertools
import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from bot.shell.series import play
from rules.content.ready_made import READY_MADE
from rules.maps.generated.making import KINDS, Recipe, generate
from rules.maps.reading import SHIPPED
from rules.opponents.matches import Series, play_bout, tally
from rules.skirmish.scenarios.library import (
    SCENARIOS,
)
from rules.skirmish.scenarios.vetting import home_of
from tests.balance.campaigns import play_campaign
from tests.balance.ladder import bots
from tests.balance.posses import HEROES, MOB
from tests.balance.post import waits_and_turns
from tests.balance.seasons import quick_seasons, seasons
from tests.balance.tutorial import tutorial

PLAYERS = ("sharp", "sharp")


def scenarios():
    for scenario in SCENARIOS:
        series = Series(
            "battleground", PLAYERS, map=SHIPPED[home_of(SCENARIOS[scenario])], scenario=scenario
        )
        tally = play(series, 200)
        yield line(scenario, tally.wins_by_side, tally)


def posses():
    pairs = [(pair, 100) for pair in itertools.combinations(READY_MADE.values(), 2)]
    for pair, games in [*pairs, ((MOB, HEROES), 200)]:
        tally = play(
            Series("battleground", PLAYERS, map=SHIPPED["main-street"], posses=pair), games
        )
        yield line(" v ".join(posse.name for posse in pair), tally.wins, tally)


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
    every = (bots, maps, scenarios, posses, campaigns, seasons, quick_seasons, post, tutorial)
    measures = {each.__name__.replace("_", "-"): each for each in every}
    for said in measures[sys.argv[1]]():
        sys.stdout.write(f"{said}\n")
        sys.stdout.flush()
