"""Faro cannot see the players' table, and should ask about it as little as it can."""

import pytest

from rules.ground.events import Shifted
from rules.gunfight.events import BraveryRolled, Targeted
from tests.rules.gunfight.duels import PASS, activate, crowd, option, sitting_duck

DUCK = {"token": False}


def must_measure(fight, name="Ike"):
    return option(fight, name, "Shoot").needs_form


def led_gang(dice):
    return crowd(dice, {"Doc": {}}, {"Ike": DUCK, "Boss": {"roles": ["leader"]}})


def test_range_and_cover_are_stated_once(dice):
    fight = sitting_duck(dice)
    assert must_measure(fight)
    fight.shoot("Ike", 12, range=7, cover="moderate")
    assert not must_measure(fight)
    fight.shoot("Ike", 12)
    assert [(aim.range, aim.cover) for aim in fight.told(Targeted)] == [(7, "moderate")] * 2


def test_a_range_outlasts_the_turn(dice):
    fight = sitting_duck(dice)
    fight.shoot("Ike", 12, range=7)
    fight.next_turn("KS", "8D")
    fight.ready()
    assert not must_measure(fight)


def test_the_target_finds_the_range_back_filled_in(dice):
    fight = sitting_duck(dice, DUCK)
    fight.shoot("Ike", 12, range=7, cover="light", own_cover="heavy")
    fight.choose("Done")
    fight.shoot("Doc", 12)
    assert (fight.told(Targeted)[-1].range, fight.told(Targeted)[-1].cover) == (7, "heavy")


@pytest.mark.parametrize("mover", ["Doc", "Ike"])
def test_a_move_by_either_figure_calls_for_a_new_range(dice, mover):
    fight = sitting_duck(dice)
    fight.shoot("Ike", 12, range=7)
    if mover == "Ike":
        fight.choose("Done")
    fight.choose("move")
    fight.next_turn("KS", "8D")
    fight.ready()
    assert must_measure(fight)


STATED = {"cover": "light", "own_cover": "light", "ticks": ("behind", "vantage")}
NOTHING_STATED = {"cover": "open", "own-cover": "open", "ticks": ()}


def prefilled(fight, name="Ike"):
    return option(fight, name, "Shoot").form.defaults()


@pytest.mark.parametrize("mover", ["Doc", "Ike"])
def test_a_move_by_either_figure_forgets_the_cover_and_ticks_both_ways(dice, mover):
    fight = sitting_duck(dice, DUCK)
    fight.shoot("Ike", 12, range=7, **STATED)
    if mover == "Ike":
        fight.choose("Done")
    fight.choose("move")
    assert prefilled(fight, "Doc") == NOTHING_STATED
    fight.next_turn("KS", "8D")
    fight.ready()
    assert prefilled(fight) == NOTHING_STATED


def test_a_knock_back_leaves_only_the_longer_range(dice):
    fight = sitting_duck(dice)
    fight.shoot("Ike", 36, PASS, PASS, range=7, own_cover="light", ticks=("behind",))
    (back,) = fight.told(Shifted)
    assert prefilled(fight) == NOTHING_STATED | {"range": 7 + back.inches}


def test_turning_round_forgets_only_who_was_behind_the_figure(dice):
    fight = crowd(dice, {"Doc": DUCK, "Wyatt": DUCK}, {"Ike": DUCK})
    fight.shoot("Ike", 12, range=7, **STATED)
    fight.pass_until(lambda: fight.question.figure == fight["Ike"].id)
    fight.shoot("Wyatt", 12, range=5, ticks=("turned",))
    fight.next_turn("KS QC", "8D")
    fight.ready()
    activate(fight, "Doc")
    kept = {"range": 7, "cover": "light", "own-cover": "light", "ticks": ("vantage",)}
    assert prefilled(fight) == kept


@pytest.mark.parametrize(("shot", "moved"), [(35, False), (36, True)])
def test_a_wound_calls_for_a_new_range_only_if_it_knocks_back(dice, shot, moved):
    fight = sitting_duck(dice)
    fight.shoot("Ike", shot, PASS, PASS, range=7)
    assert must_measure(fight) is moved


def test_a_third_figures_move_leaves_a_range_alone(dice):
    fight = crowd(dice, {"Doc": {}}, {"Ike": DUCK, "Billy": {}})
    fight.shoot("Ike", 12, range=7)
    fight.choose("Done")
    fight.choose(fight["Billy"].id)
    fight.choose("move")
    fight.next_turn("KS", "8D 7D")
    fight.ready()
    assert not must_measure(fight)


def test_a_player_may_measure_again_for_free(dice):
    fight = sitting_duck(dice)
    fight.shoot("Ike", 12, range=7)
    fight.choose("Measure again")
    assert (must_measure(fight), fight["Doc"].spent) == (True, 1)


def test_no_charge_is_offered_at_a_figure_known_to_be_too_far(dice):
    fight = sitting_duck(dice)
    fight.shoot("Ike", 12, range=8)
    assert not fight.labels("Brawl")


@pytest.mark.parametrize(("roll", "asked"), [(35, False), (34, True), (24, False), (23, True)])
def test_the_leader_is_asked_after_only_if_he_would_change_the_result(dice, roll, asked):
    fight = led_gang(dice)
    fight.shoot("Ike", 35, PASS, roll, range=7)
    assert ("Boss" in fight.question.prompt) is asked


@pytest.mark.parametrize(("answer", "result"), [("Yes", "Just Dandy"), ("No", "Scoot to Cover")])
def test_who_stands_near_is_asked_once(dice, answer, result):
    fight = led_gang(dice)
    fight.shoot("Ike", 36, PASS, 14, range=7, cover="light")
    fight.choose(answer)
    # A second wound, and for a figure that hunkered down the loss of its cover bonus.
    fight.shoot("Ike", *((36, PASS, 15) if answer == "Yes" else (46, PASS, 35)))
    assert [roll.nerve for roll in fight.told(BraveryRolled)] == [result] * 2


def test_an_answer_about_the_leader_also_settles_whether_he_saw_the_figure_fall(dice):
    fight = led_gang(dice)
    fight.shoot("Ike", 35, PASS, 34, range=7)
    fight.choose("Yes")
    fight.shoot("Ike", 56, PASS, range=1)
    assert fight.told(BraveryRolled)[-1].figure == fight["Boss"].id


def test_nobody_is_asked_about_bystanders_unless_the_shooter_said_there_were_some(dice):
    fight = led_gang(dice)
    fight.shoot("Ike", 24, range=7)
    assert fight.question.topic == "action"


def test_who_is_beside_the_target_is_asked_once(dice):
    fight = led_gang(dice)
    fight.shoot("Ike", 24, range=7, ticks=("bystander",))
    fight.choose("Yes", 12)
    fight.shoot("Ike", 24, 12)
    assert fight.question.topic != "ground"
