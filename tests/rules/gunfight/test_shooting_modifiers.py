"""A Competent figure's Peacemaker is at +0 from seven inches, so each bonus stands alone."""

import pytest

from rules import RulesError
from rules.engine.position import Posture, Status
from tests.rules.gunfight.duels import JAM, crowd, shot_bonus, sitting_duck

CROUCHING, PRONE = {"posture": Posture.CROUCHING}, {"posture": Posture.PRONE}


@pytest.mark.parametrize(
    ("target", "cover", "expected"),
    [
        ({}, "open", 0),
        ({}, "light", -1),
        ({}, "moderate", -2),
        ({}, "heavy", -3),
        ({}, "blind", -4),
        (CROUCHING, "open", -1),
        (CROUCHING, "light", -2),
        (CROUCHING, "moderate", -3),
    ],
)
def test_cover_counts_once_from_the_row_for_the_targets_posture(dice, target, cover, expected):
    fight = sitting_duck(dice, ike=target)
    fight.shoot("Ike", JAM, range=7, cover=cover)
    assert shot_bonus(fight) == expected


@pytest.mark.parametrize("cover", ["heavy", "blind"])
def test_a_figure_crouching_behind_heavy_cover_cannot_be_shot(dice, cover):
    fight = sitting_duck(dice, ike=CROUCHING)
    with pytest.raises(RulesError):
        fight.shoot("Ike", range=7, cover=cover)


@pytest.mark.parametrize(
    ("shooter", "expected"),
    [
        ({"accuracy": 1}, 1),
        ({"accuracy": 2}, 2),
        ({"wounds": 1}, -1),
        ({"wounds": 2}, -2),
        ({"wounds": 3}, -3),
        ({"blows": 1}, -2),
        ({"blows": 4}, -2),
        (PRONE, -2),
        (CROUCHING, 0),
    ],
)
def test_the_shooters_skill_and_state_modify_the_shot(dice, shooter, expected):
    fight = sitting_duck(dice, shooter)
    fight.shoot("Ike", JAM, range=7)
    assert shot_bonus(fight) == expected


@pytest.mark.parametrize(("first", "expected"), [("Aim", 2), ("move", -1)])
def test_the_action_before_modifies_the_shot(dice, first, expected):
    fight = sitting_duck(dice)
    fight.choose(first)
    fight.shoot("Ike", JAM, range=7)
    assert shot_bonus(fight) == expected


def test_each_move_action_costs_one(dice):
    fight = sitting_duck(dice, {"roles": ["a-list"], "hero_points": 0})
    fight.choose("move")
    fight.choose("move")
    fight.shoot("Ike", JAM, range=7)
    assert shot_bonus(fight) == -2


def test_an_aim_serves_one_shot(dice):
    fight = sitting_duck(dice, {"roles": ["a-list"], "hero_points": 0})
    fight.choose("Aim")
    fight.shoot("Ike", 12, range=7)
    fight.shoot("Ike", JAM)
    assert shot_bonus(fight) == 0


def test_last_turns_moves_cost_nothing(dice):
    fight = sitting_duck(dice)
    fight.choose("move")
    fight.next_turn("KS", "8D")
    fight.ready()
    fight.set("Ike", token=False)
    fight.shoot("Ike", JAM, range=7)
    assert shot_bonus(fight) == 0


def test_turning_costs_one_and_leaves_the_shooter_facing_the_target(dice):
    fight = sitting_duck(dice)
    fight.shoot("Ike", 12, range=7, ticks=("turned",))
    assert shot_bonus(fight) == -1
    fight.shoot("Ike", JAM)
    assert shot_bonus(fight) == 0


@pytest.mark.parametrize(("cover", "expected"), [("open", 0), ("light", 0), ("heavy", -2)])
def test_higher_ground_adds_one_only_against_cover(dice, cover, expected):
    fight = sitting_duck(dice)
    fight.shoot("Ike", JAM, range=7, cover=cover, ticks=("vantage",))
    assert shot_bonus(fight) == expected


@pytest.mark.parametrize(("inches", "expected"), [(6, 0), (6.5, -2)])
def test_lying_prone_protects_only_beyond_six_inches(dice, inches, expected):
    fight = sitting_duck(dice, ike=PRONE)
    fight.shoot("Ike", JAM, range=inches)
    assert shot_bonus(fight) == expected


def test_the_off_hand_costs_one(dice):
    fight = sitting_duck(dice, {"weapons": ["colt-peacemaker", "schofield"]})
    fight.shoot("Ike (off hand)", JAM, range=7)
    assert shot_bonus(fight) == -1


def test_a_gun_claimed_from_the_fallen_costs_two(dice):
    fallen = {"weapons": ["schofield"], "status": Status.SHOT_DOWN}
    fight = crowd(dice, {"Doc": {}}, {"Ike": {"token": False}, "Billy": fallen})
    fight.choose("Pick up a weapon")
    fight.choose("Billy's Schofield")
    fight.shoot("Ike", JAM, range=7)
    assert shot_bonus(fight) == -2
    assert not fight["Billy"].arms
