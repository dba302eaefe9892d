"""Whole fights of the design's example, and of generated scenarios with a meddling referee."""

import hashlib
import random
import re

import pytest

from rules.content.ready_made import READY_MADE
from rules.dice import seeded_dice
from rules.engine import actions
from rules.engine.lobby import Lobby
from rules.engine.play import begin, play
from rules.engine.position import NOBODY
from rules.errors import RulesError
from rules.maps.reading import SHIPPED
from rules.narration.folding import alone
from rules.narration.narrator import Names, parts_of
from rules.opponents import OPPONENTS
from rules.opponents.matches import Series, play_bout
from rules.rulebooks import RULEBOOKS
from rules.skirmish.scenarios.aims import standing
from rules.skirmish.scenarios.reading import read_scenario
from rules.skirmish.scenarios.saving import as_file
from tests.rules.books import BOOKS
from tests.rules.scenarios.files import WATER_RIGHTS
from tests.rules.scenarios.generated import PLACES, random_script
from tests.rules.skirmish import figure

USUAL = {*range(10), 56, 59}
"""In 8, 56 and 59 a side has no enemy on the table. In 1, a sprinter runs out of wind."""
GROUNDS = {"sharp": SHIPPED["main-street"], "random": None}


@pytest.mark.parametrize("book", BOOKS)
@pytest.mark.parametrize("player", GROUNDS)
def test_water_rights_plays_to_a_result(book, player):
    series = Series(book, [player] * 2, map=GROUNDS[player], scenario="own", script=WATER_RIGHTS)
    assert play_bout(series, 0).finished


@pytest.mark.parametrize(
    "number", [pytest.param(n, marks=[pytest.mark.sweep] * (n not in USUAL)) for n in range(300)]
)
def test_a_generated_scenario_has_no_fault_and_no_dead_end(number):
    chance, book = random.Random(number), RULEBOOKS[BOOKS[number % 5]]
    player = ["random", "random", "sharp"][number % 3]
    seed = hashlib.sha256(b"%d" % number).digest()
    outcome, whims = (
        begin(book, random_lobby(chance, book, number), seed, "0"),
        seeded_dice(seed, ""),
    )
    for cause in map(str, range(1, 3000)):
        say_it_all(outcome)
        if outcome.fight.over:
            return
        awaited = outcome.view(None).awaited
        assert awaited, "a dead end"
        view = outcome.view(awaited[0])
        if chance.random() < 0.05 or view.question.topic == "scene":
            outcome = meddle(chance, outcome, view, cause)
        if outcome.fight.question == view.key:
            outcome = play(
                book, outcome.fight, OPPONENTS[player](view, whims), cause, outcome.moment
            )
    pytest.fail("the fight does not end")


@pytest.mark.parametrize("book", ["aces-and-eights", "magnificent-seven"])
def test_the_first_plans_include_a_plain_run_for_the_objective(book):
    series = Series(book, ["sharp"] * 2, map=SHIPPED["boot-hill"], scenario="buried-gold")
    lobby = series.lobby(0)
    lobby.posse_size = 3
    outcome = begin(RULEBOOKS[book], lobby, bytes(32), "0")
    offers = outcome.view(outcome.view(None).awaited[0]).offers
    buttons = [offer.option.label for offer in offers.listed if not offer.option.menu]
    assert any(re.search("(To|Toward) the .* grave|Dig up", label) for label in buttons)


def random_lobby(chance, book, number):
    lobby = Lobby(rulebook=book.id, scenario="own", script=random_script(chance), turn_limit=3)
    lobby.map = SHIPPED["main-street"] if number % 3 else None
    lobby.own_deployment, lobby.staged = chance.random() < 0.3, chance.random() < 0.2
    for posse in chance.sample(list(READY_MADE.values()), 2):
        lobby.seat(posse.model_copy(update={"figures": posse.figures[:3]}))
    return lobby


def meddle(chance, outcome, view, cause):
    """A ruling, which may be refused. Half the time that the scene is being set, there is none."""
    position = view.position
    anybody = chance.choice(position.fighters).id
    seat = chance.choice([NOBODY, *range(len(position.seats))])
    ruling = chance.choice(
        [
            actions.Place(figure=anybody, to=chance.choice(PLACES)),
            actions.Remove(figure=anybody),
            actions.BringOn(
                figures=(figure("Stranger"),), seat=seat, at=chance.choice(["", *PLACES])
            ),
            actions.Undo(),
        ]
    )
    if view.question.topic == "scene" and chance.random() < 0.5:
        return outcome
    try:
        return play(outcome.book, outcome.fight, ruling, cause, outcome.moment)
    except RulesError:
        return outcome


def say_it_all(outcome):
    view = outcome.view(None)
    names = Names(view, [f"Player {seat.number}" for seat in view.position.seats], "Referee")
    for event in view.events:
        assert all(isinstance(alone(part), str) for part in parts_of(event, names))
    assert all(standing(view.position))
    if outcome.fight.question % 40 == 5:
        assert read_scenario(as_file(view.position, "Saved", "main-street")).name == "Saved"
