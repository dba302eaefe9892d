"""The bots in the scenarios that have an objective."""

import hashlib

import pytest

from rules.engine.position import Ending
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import Series, play_bout, play_out
from rules.rulebooks import RULEBOOKS
from rules.skirmish.scenarios.library import SCENARIOS, SCRIPTS
from rules.skirmish.scenarios.vetting import home_of

BOOKS = [key for key, book in RULEBOOKS.items() if book.uses_posses]
ACHIEVERS = {
    "bank-job": {"the robbers"},
    "jailbreak": {"the gang"},
    "ambush": {"the escort"},
    "train-robbery": {"the robbers"},
    "cattle-raid": {"the rustlers", "the ranchers"},
    "last-stand": {"the defenders", "the raiders"},
    "bounty-hunt": {"the hunters", "the gang"},
    "hanging": {"the friends"},
    "buried-gold": {"the deserters", "the prospectors"},
}
"""The sides that have something to achieve, and do not only wait for the clock."""
NOT_YET_WON = {
    ("bank-job", "battleground"),
    ("ambush", "battleground"),
    ("ambush", "magnificent-seven"),
    ("ambush", "fire-and-steel"),
}
QUICK = "legends-acw"
MOST_GAMES = 16
EMPTY_STREET = """
name = "Waiting"
turns = 3
sides = [{ name = "us" }, { name = "them", faro = true }]
cast = [{ name = "Rider", side = "them", later = true }]
events = [{ when = { turn = 2 }, enter = "Rider" }]
"""

each_case = pytest.mark.parametrize(
    ("key", "book"),
    [
        pytest.param(key, book, marks=[pytest.mark.sweep] * (book != QUICK))
        for key in ACHIEVERS
        for book in BOOKS
    ],
)


def bots_for(key, strength):
    return [strength for side in SCENARIOS[key].playable if not side.optional]


def positions(series, game):
    book, players = RULEBOOKS[series.rulebook], [OPPONENTS[name] for name in series.players]
    seed = hashlib.sha256(f"{series.seed}:{game}".encode()).digest()
    outcomes = play_out(book, series.lobby(game), players, seed)
    return (outcome.moment.position for outcome in outcomes)


def achiever(position):
    """The side that has won by an event, or when time ran out, on points or by holding out."""
    result, objective = position.result, position.objective
    earned = objective.score(result.winner) > 0 or objective.scenario == "last-stand"
    in_time = result.ending is Ending.TURN_LIMIT and earned
    return objective.name_of(result.winner) * (result.ending is Ending.OBJECTIVE or in_time)


@each_case
def test_sharp_can_win_by_the_objective(key, book, request):
    if (key, book) in NOT_YET_WON:
        request.applymarker(pytest.mark.xfail(reason="no game is won by getting away", strict=True))
    series = Series(
        book, bots_for(key, "sharp"), map=SHIPPED[home_of(SCENARIOS[key])], scenario=key
    )
    ends = ([*positions(series, game)][-1] for game in range(MOST_GAMES))
    assert any(achiever(position) in ACHIEVERS[key] for position in ends)


@each_case
def test_random_play_at_an_own_table_comes_to_a_result(key, book):
    assert play_bout(Series(book, bots_for(key, "random"), scenario=key), 0).finished


@pytest.mark.parametrize("book", BOOKS)
def test_a_bot_plays_on_while_no_enemy_is_on_the_table(book):
    series = Series(book, ["deadeye"], map=SHIPPED["mission"], scenario="own", script=EMPTY_STREET)
    assert any(position.standing(1) for position in positions(series, 0))


def test_once_the_gold_is_found_the_other_graves_no_longer_matter():
    script = SCRIPTS["buried-gold"].replace("roll = 8", "roll = 2")
    series = Series(QUICK, ["sharp"] * 3, map=SHIPPED["boot-hill"], scenario="own", script=script)
    graves = [len(position.ground.pins) for position in positions(series, 0)]
    assert (graves[0], graves[-1]) == (3, 1)
