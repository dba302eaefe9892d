import pytest

from rules import RulesError
from rules.engine.position import Posture
from rules.ground.events import Charged, Moved
from tests.rules.gunfight.duels import FAIL, attack, duel, shot_bonus, sitting_duck

TWO_GUNS = ["colt-peacemaker", "winchester"]


@pytest.mark.parametrize(
    ("doc", "inches"),
    [
        ({}, 6),
        ({"horse": True}, 10),
        ({"posture": Posture.CROUCHING}, 3),
        ({"posture": Posture.PRONE}, 3),
    ],
)
def test_a_move_takes_an_action_and_goes_as_far_as_the_posture_allows(dice, doc, inches):
    fight = duel(dice, doc)
    fight.choose("move")
    assert ([move.inches for move in fight.told(Moved)], fight["Doc"].spent) == ([inches], 1)


@pytest.mark.parametrize(
    ("doc", "deed", "cost", "posture"),
    [
        ({}, "Aim", 1, "upright"),
        ({}, "Crouch", 1, "crouching"),
        ({"posture": Posture.CROUCHING}, "Stand", 1, "upright"),
        ({"posture": Posture.PRONE}, "Stand", 1, "upright"),
        ({"horse": True}, "Dismount", 1, "upright"),
        ({"horse": True, "posture": Posture.UPRIGHT}, "Mount", 1, "mounted"),
        ({}, "Drop prone", 0, "prone"),
        ({"posture": Posture.CROUCHING}, "Drop prone", 0, "prone"),
    ],
)
def test_aiming_and_every_change_of_posture_but_dropping_take_an_action(
    dice, doc, deed, cost, posture
):
    fight = duel(dice, doc)
    fight.choose(deed)
    assert (fight["Doc"].spent, fight["Doc"].posture) == (cost, posture)


def test_a_figure_without_a_horse_cannot_mount(dice):
    assert "Mount" not in duel(dice).labels()


def test_a_shot_from_the_holster_takes_one_action(dice):
    fight = sitting_duck(dice)
    fight.shoot("Ike", 12, range=7)
    assert fight["Doc"].spent == 1


@pytest.mark.parametrize(("drawn", "cost"), [(False, 0), (True, 1)])
def test_drawing_is_free_and_changing_weapons_takes_an_action(dice, drawn, cost):
    fight = sitting_duck(dice, {"weapons": TWO_GUNS, "drawn": drawn})
    fight.choose("Draw the Winchester")
    assert fight["Doc"].spent == cost
    fight.shoot("Ike", 12, range=14)
    assert shot_bonus(fight) == 2


@pytest.mark.parametrize(("how", "count", "charges"), [("touching", 5, 0), ("charge", 7, 1)])
def test_a_brawl_takes_one_action_with_or_without_a_charge(dice, how, count, charges):
    fight = duel(dice)
    fight.brawl("Ike", FAIL, attack(dice=count), how=how)
    assert (fight["Doc"].spent, len(fight.told(Charged))) == (1, charges)


def test_a_charge_counts_as_a_move_for_a_shot_that_follows(dice):
    fight = sitting_duck(dice)
    fight.brawl("Ike", FAIL, attack(dice=7), how="charge")
    fight.shoot("Ike", 12, range=1)
    assert shot_bonus(fight) == 4 - 1


@pytest.mark.parametrize(("before", "after"), [(3, 1), (1, 0)])
def test_getting_ones_breath_takes_an_action_and_removes_two_blows(dice, before, after):
    fight = duel(dice, {"blows": before})
    fight.choose("Get your breath")
    assert (fight["Doc"].blows, fight["Doc"].spent) == (after, 1)


def test_a_figure_stated_to_be_five_inches_off_is_not_in_base_contact(dice):
    fight = sitting_duck(dice)
    fight.shoot("Ike", 12, range=5)
    with pytest.raises(RulesError):
        fight.brawl("Ike", how="touching")
