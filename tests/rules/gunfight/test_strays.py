import pytest

from rules.gunfight.events import ShotRolled
from tests.rules.gunfight.duels import FAIL, PASS, attack, crowd, shot_bonus

BESIDE = {"range": 7, "ticks": ("bystander",)}


def street(dice, weapon="colt-peacemaker", others=("Billy",)):
    gang = {"Ike": {"token": False}} | {name: {} for name in others}
    return crowd(dice, {"Doc": {"weapons": [weapon]}}, gang)


def targets(fight):
    return [fight.position.fighter(shot.target).name for shot in fight.told(ShotRolled)]


@pytest.mark.parametrize("miss", [14, 24])
def test_a_miss_on_five_or_six_is_rolled_at_a_bystander_at_minus_one(dice, miss):
    fight = street(dice)
    fight.shoot("Ike", miss, **BESIDE)
    fight.choose("Yes", 45, PASS, PASS)
    assert (targets(fight), shot_bonus(fight), fight["Billy"].wounds) == (["Ike", "Billy"], -1, 1)


@pytest.mark.parametrize("rolls", [(13,), (33,), (35, PASS, PASS)], ids=["wide", "empty", "hit"])
def test_no_other_result_goes_wild(dice, rolls):
    fight = street(dice)
    fight.shoot("Ike", *rolls, **BESIDE)
    assert (targets(fight), fight.question.topic) == (["Ike"], "action")


def test_a_wild_shot_finds_one_figure_among_several(dice):
    fight = street(dice, others=("Billy", "Frank"))
    fight.shoot("Ike", 24, **BESIDE)
    fight.choose("Name them", 2, 12, who=("Billy", "Frank"))
    assert targets(fight) == ["Ike", "Frank"]


@pytest.mark.parametrize(("double", "hit"), [(11, "miss"), (22, "miss"), (55, "wound")])
@pytest.mark.parametrize("weapon", ["colt-peacemaker", "shotgun"])
def test_a_double_against_a_bystander_neither_jams_nor_empties(dice, weapon, double, hit):
    fight = street(dice, weapon)
    fight.shoot("Ike", 14, **BESIDE)
    fight.choose("Yes", double, *[PASS, PASS] * (hit == "wound"))
    assert (fight.told(ShotRolled)[-1].hit, fight["Doc"].arm.can_fire) == (hit, True)


@pytest.mark.parametrize(
    "rolls", [(12, 12), (PASS, 12, 12, PASS)], ids=["after a miss", "after a hit"]
)
def test_a_blast_is_rolled_against_everyone_beside_the_target_at_minus_one(dice, rolls):
    fight = street(dice, "shotgun", ("Billy", "Frank"))
    fight.shoot("Ike", 34 if PASS in rolls else 12, **BESIDE)
    fight.choose("Name them", *rolls, who=("Billy", "Frank"))
    assert (targets(fight), shot_bonus(fight)) == (["Ike", "Billy", "Frank"], 1 - 1)


def test_an_empty_shotgun_makes_no_blast(dice):
    fight = street(dice, "shotgun")
    fight.shoot("Ike", 33, **BESIDE)
    assert (targets(fight), fight.question.topic) == (["Ike"], "action")


def firing_into_a_brawl(dice, **line):
    fight = crowd(dice, {"Wyatt": {}, "Doc": {}}, {"Ike": {"token": False}})
    fight.brawl("Ike", FAIL, attack(dice=7))
    fight.choose("Done")
    fight.shoot("Ike", 24, 12, **line)
    dice.rolls.clear()
    return targets(fight)


def test_a_wild_shot_can_catch_a_friend(dice):
    assert firing_into_a_brawl(dice, **BESIDE) == ["Ike", "Wyatt"]


def test_a_figure_known_to_touch_the_target_is_a_bystander_without_being_declared(dice):
    assert firing_into_a_brawl(dice, range=7) == ["Ike", "Wyatt"]
