"""The ladder: each strength of bot against the next, and `sharp` against the first button."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from rules.maps.reading import SHIPPED
from rules.opponents.matches import Series, play_bout, tally
from tests.bench.taps import first_plan
from tests.bench.timing import verdict
from tests.rules.books import BOOKS

PEOPLE = {"the first button": first_plan}
RUNGS = {
    ("sharp", "tenderfoot"): (140, 200),
    ("tenderfoot", "random"): (140, 200),
    ("deadeye", "sharp"): (120, 200),
    ("sharp", "the first button"): (49, 96),
}
"""The games that the first of each pair is to win, and the games that they play."""


def _play(book, players, game):
    maps = list(SHIPPED.values())
    return play_bout(Series(book, players, map=maps[game // 2 % len(maps)]), game, PEOPLE)


def bots():
    """Games over all the maps, for each rulebook named after the measure, or else for all."""
    for book in sys.argv[2:] or BOOKS:
        for players, (target, games) in RUNGS.items():
            with ProcessPoolExecutor() as pool:
                result = tally(pool.map(partial(_play, book, players), range(games)))
            won, lost = result.wins
            yield (
                f"{book}, {' against '.join(players)}: won {won}, lost {lost}, "
                f"{result.draws} drawn, {result.unfinished} unfinished; "
                f"target {target} {verdict(won >= target)}"
            )
