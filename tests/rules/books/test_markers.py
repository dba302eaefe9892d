import pytest

from rules.engine.position import Posture
from rules.ground.events import Moved
from tests.rules.books.scenes import (
    FAIL,
    FAR,
    MISS,
    PASS,
    adjust,
    against_ike,
    checks,
    count_actions,
    earps,
    rifleman,
    skip_to,
)
from tests.rules.skirmish import Skirmish, figure


@pytest.mark.parametrize("way", ["Out of sight", "Go prone"])
def test_ducking_back_suppresses_a_figure_and_costs_it_an_action(dice, way):
    fight = against_ike(dice, earps(1), "KS")
    fight.shoot("Ike", 35, range=FAR, cover="light")
    fight.choose(way)
    assert (fight["Ike"].markers, count_actions(fight, "Ike")) == (["suppressed"], 1)


def test_a_suppressed_figure_reacts_neither_to_a_shot_nor_to_a_brawl(dice):
    fight = against_ike(dice, earps(1), "KS")
    adjust(fight, "Ike", "suppressed")
    fight.shoot("Ike", MISS, range=1)
    fight.brawl("Ike", 11223, how="touching")
    assert checks(fight, "react") == []


def test_a_failed_bravery_roll_shakes_a_figure_besides_its_printed_result(dice):
    fight = against_ike(dice, earps(1), "KS")
    fight.shoot("Ike", 45, PASS, 13, range=FAR, cover="light")
    assert (fight["Ike"].markers, fight["Ike"].hunkered) == (["shaken"], True)


def test_a_passed_bravery_roll_leaves_no_marker(dice):
    fight = against_ike(dice, earps(1), "KS")
    fight.shoot("Ike", 35, PASS, 35, range=FAR)
    assert (fight["Ike"].wounds, fight["Ike"].markers) == (1, [])


def test_a_shaken_figure_keeps_its_actions_but_may_not_attack_or_advance(dice):
    fight = against_ike(dice, [figure("Doc", dynamite=1)], "KS")
    attacks = {"Ike", "Throw dynamite", "Call a showdown"}
    assert attacks <= set(fight.labels())
    adjust(fight, "Doc", "shaken")
    assert not attacks & set(fight.labels())
    assert count_actions(fight, "Doc") == 2
    assert [move.may_advance for move in fight.told(Moved)] == [False, False]


def test_a_shaken_figure_cannot_react_by_shooting_or_charging(dice):
    fight = against_ike(dice, earps(1), "KS")
    adjust(fight, "Ike", "shaken")
    fight.shoot("Ike", PASS, range=2)
    assert fight.labels() == ["Dodge", "Hit the dirt", "No reaction"]


@pytest.mark.parametrize(
    ("grade", "roll", "rallies"),
    [
        ("competent", 34, True),
        ("competent", 24, False),
        ("greenhorn", 34, False),
        ("expert", 23, True),
    ],
)
def test_a_bravery_roll_of_seven_rallies_a_figure_from_all_its_markers(dice, grade, roll, rallies):
    fight = against_ike(dice, [rifleman("Doc", grade=grade)], "KS", ready=False)
    fight.set("Doc", markers=["suppressed", "shaken"])
    fight.ready(roll)
    skip_to(fight, "Doc")
    assert len(fight["Doc"].markers) == (0 if rallies else 2)


def test_cover_helps_a_rally_as_it_does_any_bravery_roll(dice):
    fight = against_ike(dice, earps(1), "KS", ready=False)
    fight.set("Doc", markers=["shaken"])
    fight.ready(23)
    fight.choose("Yes")
    assert fight["Doc"].markers == []


def test_the_worst_rally_roll_does_no_further_harm(dice):
    fight = against_ike(dice, earps(1), "KS", ready=False)
    fight.set("Doc", markers=["suppressed"])
    fight.ready(11)
    doc = fight["Doc"]
    assert (doc.standing, doc.posture, doc.temper) == (True, Posture.UPRIGHT, None)
    assert doc.markers == ["suppressed"]


def test_only_marked_figures_roll_to_rally_and_they_do_so_every_turn(dice):
    fight = Skirmish(dice, earps(2), [rifleman("Ike")], ready=False)
    for name in ("Wyatt", "Ike"):
        fight.set(name, markers=["shaken"])
    fight.ready(PASS, FAIL)
    fight.next_turn("KS 9C", "3D")
    fight.ready(PASS)
    rolled = [fight.position.fighter(check.figure).name for check in checks(fight, "rally")]
    assert rolled == ["Wyatt", "Ike", "Ike"]
