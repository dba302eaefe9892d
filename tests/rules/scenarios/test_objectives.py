"""The bots in the scenarios that have an objective."""

import hashlib

import pytest

from rules.engine.actions import Reply
from rules.engine.position import Ending
from rules.figures import Figure, Posse
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import Series, play_bout, play_out
from rules.rulebooks import RULEBOOKS
from rules.skirmish.scenarios.library import SCENARIOS, SCRIPTS
from rules.skirmish.scenarios.vetting import home_of
from tests.rules.books import BOOKS
from tests.rules.scenarios.files import as_usual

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
ELSEWHERE = {("bank-job", "battleground"): "corral"}
"""On Main Street the law is at the bank before the loot can leave it."""
DECIDED_BY_GUNS = ("battleground", "magnificent-seven", "fire-and-steel")
"""In these the payroll takes six turns to cross, and one side of an ambush is beaten in five."""
QUICK = "legends-acw"
MOST_GAMES = 40
"""A side often breaks first. In Battleground, the first train robber to ride off is in game 31."""
EMPTY_STREET = """
name = "Waiting"
turns = 3
sides = [{ name = "us" }, { name = "them", faro = true }]
cast = [{ name = "Rider", side = "them", later = true }]
events = [{ when = { turn = 2 }, enter = "Rider" }]
"""

CASES = [(key, book) for key in ACHIEVERS for book in BOOKS]


def each_of(cases):
    marked = [
        pytest.param(k, book, marks=[pytest.mark.sweep] * (book != QUICK)) for k, book in cases
    ]
    return pytest.mark.parametrize(("key", "book"), marked)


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


@each_of((k, book) for k, book in CASES if k != "ambush" or book not in DECIDED_BY_GUNS)
def test_sharp_can_win_by_the_objective(key, book):
    ground = SHIPPED[ELSEWHERE.get((key, book), home_of(SCENARIOS[key]))]
    series = Series(book, bots_for(key, "sharp"), map=ground, scenario=key)
    ends = ([*positions(series, game)][-1] for game in range(MOST_GAMES))
    assert any(achiever(position) in ACHIEVERS[key] for position in ends)


@pytest.mark.parametrize("book", DECIDED_BY_GUNS)
def test_sharp_takes_the_payroll_past_an_enemy_that_it_cannot_shoot(book):
    def idle(view, dice):
        return Reply(seat=view.seat, question=view.key, answer=view.question.default_answer())

    unarmed = Posse(name="Alone", figures=[Figure(name="Kid")])
    series = Series(
        book, ["sharp", "idle"], 1, SHIPPED["canyon"], "ambush", [unarmed] * 2, as_usual("ambush")
    )
    escorting = (play_bout(series, game, {"idle": idle}) for game in range(0, MOST_GAMES, 2))
    assert any((b.result.ending, b.players) == (Ending.OBJECTIVE, (True, False)) for b in escorting)


@each_of(CASES)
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
