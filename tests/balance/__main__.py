"""Plays `sharp` against itself, to see whether scenarios and posses are fair.

Run `python -m tests.balance scenarios` or `python -m tests.balance posses`.
"""

import itertools
import sys

from bot.shell.series import play
from rules.campaign.ready_made import READY_MADE
from rules.maps.reading import SHIPPED
from rules.opponents.matches import Series
from rules.scenarios import SCENARIOS
from tests.balance.posses import HEROES, MOB

PLAYERS = ("sharp", "sharp")


def scenarios():
    for scenario in SCENARIOS.values():
        series = Series("battleground", PLAYERS, map=SHIPPED[scenario.home], scenario=scenario.id)
        tally = play(series, 200)
        yield scenario.id, tally.wins_by_side, tally


def posses():
    pairs = [(pair, 100) for pair in itertools.combinations(READY_MADE.values(), 2)]
    for pair, games in [*pairs, ((MOB, HEROES), 200)]:
        tally = play(
            Series("battleground", PLAYERS, map=SHIPPED["main-street"], posses=pair), games
        )
        yield " v ".join(posse.name for posse in pair), tally.wins, tally


if __name__ == "__main__":
    for name, wins, tally in {"scenarios": scenarios, "posses": posses}[sys.argv[1]]():
        shares = " to ".join(f"{won / tally.games:.1%}" for won in wins)
        rest = f"{tally.draws} drawn, {tally.unfinished} unfinished, {tally.median_turns:g} turns"
        sys.stdout.write(f"{name}: {shares}; {rest}\n")
        sys.stdout.flush()
