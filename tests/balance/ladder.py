"""The ladder: each strength of bot against the next, and `sharp` against the first button."""

import sys

from rules.maps.reading import SHIPPED
from rules.opponents.matches import Series, play_bout, tally
from tests.bench.taps import first_plan
from tests.bench.timing import verdict
from tests.rules.books import BOOKS

GAMES = 200
PEOPLE = {"the first button": first_plan}
RUNGS = {
    ("sharp", "tenderfoot"): 140,
    ("tenderfoot", "random"): 140,
    ("deadeye", "sharp"): 120,
    ("sharp", "the first button"): 101,
}
"""The games that the first of each pair is to win."""


def bots():
    """Forty games on each map, for each rulebook named after the measure, or else for all."""
    maps = list(SHIPPED.values())
    for players, target in RUNGS.items():
        for book in sys.argv[2:] or BOOKS:
            result = tally(
                play_bout(Series(book, players, map=maps[game // 2 % len(maps)]), game, PEOPLE)
                for game in range(GAMES)
            )
            won, lost = result.wins
            yield (
                f"{book}, {' against '.join(players)}: won {won}, lost {lost}, "
                f"{result.draws} drawn, {result.unfinished} unfinished; "
                f"target {target} {verdict(won >= target)}"
            )
