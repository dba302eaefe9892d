"""The tables claim only what the sheet prints, and any numbers that they accept can be played."""

import hashlib
import random

import pytest

from rules.books.legends_acw.book import BOOK
from rules.content.ready_made import READY_MADE
from rules.engine.lobby import Band, Lobby
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.skirmish.scenarios.library import (
    SCENARIOS,
)
from rules.skirmish.scenarios.vetting import home_of
from tests.rules.books.test_provenance import marked
from tests.sweeping import seeds


def test_the_core_game_is_not_passed_off_as_printed():
    core = ("profiles.", "gunfire.", "firearms.", "to-wound.", "fights.", "veterans.", "maps.")
    assert not [path for path in marked("rules.books.legends_acw", "P") if path.startswith(core)]


def test_the_rules_do_not_show_the_other_games_conversion_of_the_terrain():
    assert not {"terrain.shelter", "terrain.climb", "low-cover.fence"} & BOOK.tables.entries.keys()


def wild_overrides(chance):
    overrides, share = {}, chance.choice([0.2, 1])
    for heading, topic in BOOK.tables.topics.items():
        for key, entry in topic.entries.items() if not topic.rising else ():
            least, most = topic.limits_of(key)
            row = [chance.choice([least, most, chance.randint(least, most)]) for _ in entry.values]
            if chance.random() < share:
                overrides[f"{heading}.{key}"] = (
                    row[0] if isinstance(entry.value, int) else tuple(row)
                )
    BOOK.tables.check(overrides)
    return overrides


@pytest.mark.parametrize("number", seeds(90, quick=1))
def test_any_accepted_numbers_can_be_played(number):
    chance = random.Random(number)
    player, on_a_map = [("random", False), ("random", True), ("sharp", True)][number % 3]
    scenario = chance.choice(list(SCENARIOS))
    lobby = Lobby(rulebook=BOOK.id, turn_limit=3, scenario=scenario)
    lobby.map, lobby.overrides = (
        SHIPPED[home_of(SCENARIOS[scenario])] if on_a_map else None,
        wild_overrides(chance),
    )
    for posse in chance.sample(list(READY_MADE.values()), 2):
        lobby.seat(posse)
    lobby.entrants[0].allies = [Band(posse=READY_MADE["hired-guns"])] * chance.choice([0, 2])
    book, seed = BOOK.overridden(lobby.overrides), hashlib.sha256(b"%d" % number).digest()
    *_, last = play_out(book, lobby, [OPPONENTS[player]] * 2, seed)
    assert last.fight.over
