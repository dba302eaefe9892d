"""Ike is usually tested by a first wound, which takes one off his roll."""

import pytest

from rules.engine.position import Posture, Status
from rules.ground.events import Fled, TookCover
from rules.gunfight.events import BraveryRolled
from rules.gunfight.fighter import Temper
from tests.rules.gunfight.duels import FAIL, PASS, attack, bonus, crowd, sitting_duck

DUCK = {"token": False}


def wound(fight, *rolls, cover="open"):
    """Hit Ike with a total of 8 or less, from which he keeps his feet and his place."""
    footing = [] if fight["Ike"].prone else [PASS]
    shot = 35 if cover == "open" else 36
    fight.shoot("Ike", shot, *footing, *rolls, range=6, cover=cover)
    return fight


def last_roll(fight):
    return fight.told(BraveryRolled)[-1]


def who_rolled(fight):
    return [fight.position.fighter(roll.figure).name for roll in fight.told(BraveryRolled)]


@pytest.mark.parametrize(
    ("ike", "expected"),
    [
        ({"grade": "greenhorn"}, -1 - 1),
        ({"grade": "competent"}, 0 - 1),
        ({"grade": "practised"}, 1 - 1),
        ({"grade": "expert"}, 2 - 1),
        ({"grade": "renowned"}, 3 - 1),
        ({"wounds": 1}, -2),
        ({"wounds": 2}, -3),
        ({"temper": Temper.YELLOW_BELLY}, -2 - 1),
    ],
)
def test_class_wounds_and_a_yellow_belly_modify_the_roll(dice, ike, expected):
    assert bonus(last_roll(wound(sitting_duck(dice, ike=ike), PASS)).throw) == expected


@pytest.mark.parametrize(("hunkered", "expected"), [(False, 2 - 1), (True, -1)])
def test_cover_adds_two_unless_the_figure_is_hunkered_down(dice, hunkered, expected):
    ike = {"posture": Posture.CROUCHING, "hunkered": hunkered}
    fight = wound(sitting_duck(dice, {"accuracy": 1}, ike), PASS, cover="light")
    assert bonus(last_roll(fight).throw) == expected


@pytest.mark.parametrize(("answer", "total"), [("Yes", 7), ("No", 6)])
def test_a_leader_within_six_inches_adds_one(dice, answer, total):
    fight = wound(crowd(dice, {"Doc": {}}, {"Ike": DUCK, "Boss": {"roles": ["leader"]}}), 34)
    assert "Boss within 6 inches" in fight.question.prompt
    fight.choose(answer)
    assert last_roll(fight).throw.total == total


@pytest.mark.parametrize(("answer", "total"), [("Yes", 7), ("No", 6)])
def test_a_better_class_within_three_inches_adds_one_for_a_greenhorn(dice, answer, total):
    gang = {"Ike": {**DUCK, "grade": "greenhorn"}, "Kid": {"grade": "greenhorn"}, "Billy": {}}
    fight = wound(crowd(dice, {"Doc": {}}, gang), 35)
    assert "Billy within 3 inches" in fight.question.prompt
    fight.choose(answer)
    assert last_roll(fight).throw.total == total


def test_better_company_does_nothing_for_other_classes(dice):
    fight = wound(crowd(dice, {"Doc": {}}, {"Ike": DUCK, "Ringo": {"grade": "expert"}}), 34)
    assert last_roll(fight).throw.total == 6


@pytest.mark.parametrize(
    ("roll", "result"),
    [
        (12, "Hightail It"),
        (13, "Lickety Split"),
        (14, "Lickety Split"),
        (15, "Scoot to Cover"),
        (16, "Scoot to Cover"),
        (26, "Just Dandy"),
    ],
)
def test_totals_from_two_to_seven_give_the_four_results(dice, roll, result):
    assert last_roll(wound(sitting_duck(dice), roll)).nerve == result


def test_hightailing_leaves_the_fight(dice):
    assert wound(sitting_duck(dice), 12)["Ike"].status is Status.FLED


@pytest.mark.parametrize(("off_the_table", "status"), [("Yes", "fled"), ("No", "standing")])
def test_lickety_split_runs_twelve_inches_and_may_leave_the_table(dice, off_the_table, status):
    fight = wound(sitting_duck(dice), 13)
    fight.choose(off_the_table)
    assert ([run.inches for run in fight.told(Fled)], fight["Ike"].status) == ([12], status)


def test_a_scoot_runs_six_inches_to_cover(dice):
    fight = wound(sitting_duck(dice), 16)
    fight.choose("Yes")
    assert ([run.inches for run in fight.told(TookCover)], fight.told(Fled)) == ([6], [])


def test_a_scoot_with_no_cover_near_becomes_lickety_split(dice):
    fight = wound(sitting_duck(dice), 16)
    fight.choose("No")
    assert [run.inches for run in fight.told(Fled)] == [12]


@pytest.mark.parametrize(
    ("before", "after"),
    [(Posture.UPRIGHT, "crouching"), (Posture.CROUCHING, "prone"), (Posture.PRONE, "prone")],
)
def test_a_scoot_in_cover_hunkers_down(dice, before, after):
    fight = wound(sitting_duck(dice, {"accuracy": 1}, {"posture": before}), 14, cover="light")
    assert (fight["Ike"].posture, fight["Ike"].hunkered) == (after, True)


def test_double_six_ends_bravery_rolls_for_the_fight(dice):
    fight = wound(wound(sitting_duck(dice), 66))
    assert (fight["Ike"].temper, fight["Ike"].wounds) == (Temper.DAUNTLESS, 2)
    assert who_rolled(fight) == ["Ike"]


def test_double_one_makes_a_yellow_belly(dice):
    fight = wound(sitting_duck(dice, ike={"grade": "renowned"}), 11)
    assert (last_roll(fight).throw.total, fight["Ike"].temper) == (4, Temper.YELLOW_BELLY)


def test_friends_within_six_inches_of_a_figure_shot_down_roll(dice):
    fight = crowd(dice, {"Doc": {"accuracy": 1}}, {"Ike": DUCK, "Billy": {}, "Frank": {}})
    fight.shoot("Ike", 56, range=7)
    assert "within 6 inches of Ike" in fight.question.prompt
    fight.choose("Name them", PASS, who=("Frank",))
    assert who_rolled(fight) == ["Frank"]


def test_a_knock_out_tests_friends_too(dice):
    fight = crowd(dice, {"Doc": {}}, {"Ike": {}, "Billy": {}})
    fight.brawl("Ike", FAIL, attack(6), FAIL, how="touching")
    fight.choose("Yes", PASS)
    assert who_rolled(fight) == ["Billy"]


def test_a_friends_wound_tests_nobody_else(dice):
    fight = wound(crowd(dice, {"Doc": {}}, {"Ike": DUCK, "Billy": {}}), PASS)
    assert (who_rolled(fight), fight.question.topic) == (["Ike"], "action")


def test_one_attack_that_wounds_a_figure_and_kills_its_friend_tests_it_once(dice):
    fight = crowd(dice, {"Doc": {"weapons": ["shotgun"]}}, {"Ike": DUCK, "Billy": {}})
    fight.shoot("Ike", 56, range=7, ticks=("bystander",))
    fight.choose("Yes", 35, PASS, PASS)
    assert (fight["Ike"].standing, fight["Billy"].wounds) == (False, 1)
    assert who_rolled(fight) == ["Billy"]


def test_a_second_attack_tests_a_figure_again(dice):
    assert who_rolled(wound(wound(sitting_duck(dice), PASS), PASS)) == ["Ike", "Ike"]
