import pytest

from rules.books.magnificent_seven.events import TO_FIGHT_ON
from rules.engine.events import Checked
from rules.engine.position import Status
from rules.gunfight.fighter import Temper
from tests.rules.books.magnificent_seven.film import SECOND_SIDE, end_scenes, end_turn, film
from tests.rules.skirmish import figure, named

APART = {"A": "A10", "B": "A20", "Ike": "Z10", "Bo": "Z20"}


def mauled(dice, posse, lost, status=Status.SHOT_DOWN, foes="Ike", **options):
    """On an open map, the first side has lost its last few figures."""
    fight = film(dice, posse, foes, at=APART, **options)
    for fighter in fight.position.cast(1)[::-1][:lost]:
        fight.set(fighter.name, status=status)
    return fight


def rolls(fight):
    return fight.told(Checked, purpose=TO_FIGHT_ON)


@pytest.mark.parametrize(("size", "lost"), [(4, 1), (5, 2), (7, 3)])
def test_a_side_with_fewer_than_half_out_is_not_tested(dice, size, lost):
    fight = mauled(dice, " ".join("ABCDEFG"[:size]), lost)
    end_turn(fight)
    assert (rolls(fight), fight.position.turn) == ([], 2)


@pytest.mark.parametrize(
    ("size", "lost", "penalty"), [(4, 2, 0), (4, 3, -1), (7, 4, 0), (7, 5, -1), (7, 6, -2)]
)
def test_each_loss_beyond_half_costs_one(dice, size, lost, penalty):
    fight = mauled(dice, " ".join("ABCDEFG"[:size]), lost)
    end_turn(fight, 56)
    assert rolls(fight)[0].throw.total == 11 + penalty


@pytest.mark.parametrize("status", [Status.SHOT_DOWN, Status.KNOCKED_OUT, Status.FLED])
def test_under_seven_the_side_loses(dice, status):
    fight = mauled(dice, "A B", 1, status)
    end_scenes(fight, 24)
    assert (fight.position.result.winner, fight.position.seats[0].withdrawn) == (2, True)


def test_on_seven_it_fights_on_and_is_tested_again_next_turn(dice):
    fight = mauled(dice, "A B", 1)
    end_turn(fight, 34)
    end_turn(fight, 34)
    assert (len(rolls(fight)), fight.position.turn) == (2, 3)


def test_the_leader_rolls_with_his_own_bravery_though_another_is_braver(dice):
    leader = figure("B", grade="greenhorn", roles=["leader"])
    fight = mauled(dice, [figure("A", grade="expert"), leader, figure("C"), figure("D")], 2)
    end_turn(fight, 56)
    (roll,) = rolls(fight)
    assert (roll.figure, named(roll.throw.modifiers)) == (fight["B"].id, {"Greenhorn": -1})


def test_with_the_leader_down_the_bravest_rolls(dice):
    posse = [figure("A"), figure("B", grade="expert"), figure("C"), figure("D", roles=["leader"])]
    fight = mauled(dice, posse, 2)
    end_turn(fight, 56)
    assert rolls(fight)[0].figure == fight["B"].id


def test_a_dauntless_leader_need_not_roll(dice):
    fight = mauled(dice, "A B", 1)
    fight.set("A", temper=Temper.DAUNTLESS)
    end_turn(fight)
    assert (rolls(fight), fight.position.turn) == ([], 2)


def test_if_both_sides_fail_the_larger_share_wins(dice):
    fight = mauled(dice, "A B C", 2, foes="Ike Bo")
    fight.set("Bo", status=Status.FLED)
    end_scenes(fight, 12, 12)
    assert (fight.position.result.ending, fight.position.result.winner) == ("all broke", 2)


def test_a_team_is_tested_as_one_side_and_quits_together(dice):
    fight = film(dice, "A C", "Ike", "B D", sides=[1, 2, 1], at=APART)
    for name in "CD":
        fight.set(name, status=Status.FLED)
    end_scenes(fight, 12)
    assert [seat.withdrawn for seat in fight.position.seats] == [True, False, True]


def test_a_prisoner_in_his_cell_is_no_loss(dice):
    fight = film(dice, "Doc", "Ike", scenario="jailbreak", initiative=SECOND_SIDE)
    end_turn(fight)
    assert (rolls(fight), fight.position.turn) == ([], 2)
