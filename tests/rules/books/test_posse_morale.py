import pytest

from rules.engine.events import Withdrew
from tests.rules.books.scenes import (
    EARPS,
    FAIL,
    PASS,
    adjust,
    against_ike,
    checks,
    earps,
    rifleman,
    shoot_down,
)
from tests.rules.skirmish import FIRST


def after_losses(dice, posse, losses):
    fight = against_ike(dice, posse, " ".join(FIRST.split()[: len(posse)]), ready=False)
    shoot_down(fight, *EARPS[:losses])
    return fight


@pytest.mark.parametrize(("size", "losses"), [(1, 0), (3, 1), (5, 2), (6, 2), (7, 3)])
def test_a_posse_with_under_half_out_does_not_roll(dice, size, losses):
    fight = after_losses(dice, earps(size), losses)
    fight.ready()
    assert checks(fight, "posse") == []


@pytest.mark.parametrize(
    ("size", "losses", "penalty"),
    [(2, 1, 0), (6, 3, 0), (6, 4, -1), (6, 5, -2), (5, 3, 0), (5, 4, -1)],
)
def test_from_half_out_a_posse_rolls_at_minus_one_for_each_further_loss(
    dice, size, losses, penalty
):
    fight = after_losses(dice, earps(size), losses)
    fight.ready(PASS)
    assert [check.throw.total for check in checks(fight, "posse")] == [11 + penalty]


@pytest.mark.parametrize(("roll", "quits"), [(45, False), (35, True)])
def test_a_posse_quits_on_less_than_nine(dice, roll, quits):
    fight = after_losses(dice, earps(2), 1)
    fight.ready(roll)
    if quits:
        fight.choose("No")
    assert (bool(fight.told(Withdrew, seat=0)), fight.fight.over) == (quits, quits)


def test_the_best_standing_figure_rolls_for_the_posse(dice):
    posse = [
        rifleman("Doc", grade="renowned"),
        rifleman("Wyatt"),
        rifleman("Kid", grade="greenhorn"),
        rifleman("Bat", grade="expert"),
    ]
    fight = after_losses(dice, posse, 2)
    fight.ready(34)
    (check,) = checks(fight, "posse")
    assert (check.figure, check.throw.total) == (fight["Bat"].id, 9)


@pytest.mark.parametrize("fate", ["shot-down", "knocked-out", "fled"])
def test_the_shot_the_knocked_out_and_the_fled_all_count_as_out(dice, fate):
    fight = after_losses(dice, earps(2), 0)
    adjust(fight, "Doc", fate)
    fight.ready(FAIL)
    assert fight.position.result.winner == 2


def test_a_posse_that_holds_rolls_again_next_turn(dice):
    fight = after_losses(dice, earps(2), 1)
    fight.ready(PASS)
    fight.next_turn("KS", "3D")
    fight.ready(PASS)
    assert len(checks(fight, "posse")) == 2
