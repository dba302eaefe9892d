"""Towns, ranches and the wilds, made from a number."""

import math
import subprocess
import sys

import pytest

from rules.ground.survey import Survey
from rules.maps.compiled import Landmark
from rules.maps.generated.making import KINDS, Recipe, generate
from rules.maps.reading import read_map
from rules.opponents.matches import Series, play_bout, play_out
from rules.rulebooks import RULEBOOKS
from rules.skirmish.scenarios.library import SCENARIOS
from rules.skirmish.scenarios.vetting import lacks
from tests.sweeping import seeds

each_kind = pytest.mark.parametrize("kind", KINDS)


@each_kind
@pytest.mark.parametrize("number", seeds(500, quick=4))
def test_every_landmark_can_be_reached_and_nobody_starts_in_the_open(kind, number):
    text = generate(Recipe(kind, number))
    field, book = read_map(text), RULEBOOKS["battleground"]
    walk = field.paths.distances(field.landmark(Landmark.WEST))
    assert all(walk[field.landmark(name)] < math.inf for name in Landmark)
    assert len(set(field.compiled.landmarks.values())) == len(Landmark)
    assert [key for key, each in SCENARIOS.items() if lacks(each, text)] == ["train-robbery"]
    lobby = Series(book.id, ["sharp"] * 2, map=text).lobby(2 * number)
    position = next(play_out(book, lobby, [None] * 2, b"")).moment.position
    survey = Survey(position, position.ground, book.tables)
    for figure in position.standing():
        eyes = [survey.node(enemy) for enemy in position.enemies(figure)]
        assert survey.hidden_from(eyes, [survey.node(figure)]) != [0], survey.node(figure)


def test_a_number_gives_the_same_map_in_another_process_and_the_next_number_another():
    code = (
        "from rules.maps.generated.making import *\n"
        "for kind in KINDS: print(generate(Recipe(kind, 7)))"
    )
    theirs = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert theirs.stdout.splitlines() == [generate(Recipe(kind, 7)) for kind in KINDS]
    one, other = (read_map(generate(Recipe("town", number))).compiled for number in (7, 8))
    assert one.buildings != other.buildings


@pytest.mark.parametrize("typed", ["town-12", "Town 12", "town12", "TOWN_012", " town #12 "])
def test_a_name_is_read_as_people_type_it(typed):
    assert Recipe.parse(typed) == ("town", 12)


@pytest.mark.parametrize("typed", ["town", "town-1.5", "ghost town 12", "town-12b"])
def test_anything_else_is_no_generated_map(typed):
    assert Recipe.parse(typed) is None


@pytest.mark.parametrize("scenario", [key for key in SCENARIOS if key != "train-robbery"])
@pytest.mark.parametrize(
    "kind", [pytest.param(k, marks=[pytest.mark.sweep] * (k != "town")) for k in KINDS]
)
def test_the_scenarios_play_to_a_result_on_one(kind, scenario):
    players = ["sharp" for side in SCENARIOS[scenario].playable]
    text = generate(Recipe(kind, len(scenario)))
    assert play_bout(Series("legends-acw", players, map=text, scenario=scenario), 0).finished


@pytest.mark.parametrize(("kind", "number"), [("wilds", 371), ("ranch", 419)])
def test_a_scout_falls_back_rather_than_start_in_the_open(kind, number):
    test_every_landmark_can_be_reached_and_nobody_starts_in_the_open(kind, number)


@pytest.mark.parametrize(
    ("kind", "name", "marks"),
    [
        ("town", "Lonesome Springs", "B14 AE14 O6 L22 U16"),
        ("ranch", "Lazy R Ranch", "B14 AE13 L5 Q24 W18"),
        ("wilds", "Starvation Gulch", "B13 AE16 U24 P7 U15"),
    ],
)
def test_a_number_gives_the_map_that_it_gave_when_it_was_released(kind, name, marks):
    """A county keeps only its holdings' numbers, and promises the same map on every visit."""
    plan = read_map(generate(Recipe(kind, 7))).compiled
    assert (plan.name, " ".join(map(str, plan.landmarks.values()))) == (name, marks)
