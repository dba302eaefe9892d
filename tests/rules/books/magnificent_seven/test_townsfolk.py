import pytest

from rules.books.magnificent_seven.events import ErrandRolled, FiredFirst, Wandered
from rules.engine.actions import Correct
from rules.engine.position import Posture
from rules.engine.questions import Answer
from rules.ground.events import TookCover
from rules.gunfight.events import BraveryRolled
from rules.maps.reading import SHIPPED
from rules.skirmish.scenarios.library import (
    SCENARIOS,
)
from rules.skirmish.scenarios.vetting import home_of
from tests.rules.books.magnificent_seven.film import (
    FETCH,
    FREEZE,
    SHELTER,
    WANDER,
    WIDOW,
    end_turn,
    film,
    up,
)
from tests.rules.maps.sketch import where

STREET = {"Doc": "H12", "Ike": "O12", WIDOW: "H5"}


def street(dice, widow="H5", **squares):
    """Ike is up, seven inches from Doc, who cannot react."""
    fight = film(dice, "Doc", "Ike", townsfolk=1, at=STREET | {WIDOW: widow} | squares)
    fight.set("Doc", token=False)
    return fight


def errands(fight):
    return [event.errand for event in fight.told(ErrandRolled)]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_four_townsfolk_stand_on_squares_of_their_own(dice, scenario):
    options = {"scenario": scenario, "map": SHIPPED[home_of(SCENARIOS[scenario])]}
    position = film(dice, "A B C", "D E F", townsfolk=8, **options).position
    squares = [stand.square for stand in position.ground.stands.values()]
    assert (len(position.townsfolk()), len(squares)) == (4, len(set(squares)))


def test_the_townsfolk_keep_out_of_a_duels_line_of_fire(dice):
    fight = film(dice, "Doc", "Ike", townsfolk=4, scenario="high-noon", map=SHIPPED["main-street"])
    assert fight.labels("Shoot") == ["Doc"]


def test_a_one_freezes(dice):
    fight = street(dice)
    end_turn(fight, FREEZE)
    assert (errands(fight), where(fight, WIDOW)) == (["freeze"], "H5")


@pytest.mark.parametrize(("oclock", "square"), [(12, "K5"), (3, "H8"), (6, "E5"), (9, "H2")])
def test_a_two_wanders_three_inches(dice, oclock, square):
    fight = street(dice)
    end_turn(fight, WANDER, (oclock,))
    assert where(fight, WIDOW) == square


@pytest.mark.parametrize("die", [3, 4, 5])
def test_three_to_five_runs_for_cover_only_once_there_has_been_shooting(dice, die):
    fight = street(dice)
    end_turn(fight, die)
    assert where(fight, WIDOW) == "H5"
    fight.set("Doc", token=False)
    fight.shoot("Doc", 12)
    end_turn(fight, die)
    end_turn(fight, die)
    assert errands(fight) == ["carry on", "take cover", "stay down"]
    assert where(fight, WIDOW) == "D4"


def test_a_six_runs_for_the_law_and_is_gone(dice):
    fight = street(dice)
    end_turn(fight, FETCH)
    assert (fight.position.townsfolk(), fight.position.law.due) == ([], 3)


def test_an_own_table_is_told_what_to_move_and_asked_nothing(dice):
    fight = film(dice, "Doc", "Ike", townsfolk=2)
    fight.shoot("Doc", 12, 12, range=7)
    end_turn(fight, WANDER, (7,), SHELTER)
    assert fight.told(Wandered, figure=fight[WIDOW].id, inches=3, oclock=7)
    assert fight.told(TookCover, figures=(fight["Parson Bell"].id,))
    assert (fight.position.turn, up(fight)) == (2, "Ike")


def test_nobody_may_attack_the_townsfolk(dice):
    assert WIDOW not in street(dice, "N11").labels()


def test_the_townsfolk_block_sight_unless_prone(dice):
    fight = street(dice, "K12")
    assert fight.labels("Shoot") == []
    fight.set(WIDOW, posture=Posture.PRONE)
    assert fight.labels("Shoot") == ["Doc"]


def test_a_wild_shot_can_wound_one_who_rolls_no_bravery_and_the_law_comes_next_turn(dice):
    fight = street(dice, "H11")
    fight.shoot("Doc", 23, 45, 56)
    assert (fight[WIDOW].wounds, fight.position.law.due) == (1, 2)
    assert not fight.told(BraveryRolled)


def test_killing_one_at_an_own_table_earns_nothing_and_frightens_nobody(dice):
    fight = film(dice, "Doc", "Ike", townsfolk=2)
    fight.set("Doc", token=False)
    fight.set(WIDOW, wounds=3)
    fight.shoot("Doc", 23, range=7, ticks=("bystander",))
    fight.choose("Name them", 45, who=(WIDOW,))
    assert (fight[WIDOW].status, fight["Ike"].figure.points) == ("shot down", 1)
    assert (fight.question.topic, fight.position.law.due) == ("action", 2)


@pytest.mark.parametrize("misfire", [11, 33])
def test_a_gun_that_fails_has_not_fired(dice, misfire):
    fight = street(dice)
    fight.shoot("Doc", misfire)
    assert (fight.told(FiredFirst), fight.position.law.wanted) == ([], None)


def test_the_faster_gun_of_a_shoot_out_fired_first(dice):
    fight = film(dice, "Doc", "Ike")
    fight.shoot("Doc", 56, range=7)
    fight.choose("Shoot it out", 12, 56, 12, 12)
    assert [event.figure for event in fight.told(FiredFirst)] == [fight["Doc"].id]
    assert fight.position.law.wanted == 1


def test_the_referee_can_bring_one_back(dice):
    fight = street(dice)
    end_turn(fight, FETCH)
    fight.play(Correct(answer=Answer(option=fight[WIDOW].id, values={"change": "back-in"})))
    end_turn(fight, FREEZE)
    assert errands(fight) == ["fetch the law", "freeze"]
