import pytest

from rules.books.legends_acw.events import Clashed, Struck
from rules.engine.position import Posture, Status
from tests.rules.books.legends_acw.parade import Parade, duel, man


def charge(fight, *rolls, target="B"):
    fight.dice.load(*rolls)
    fight.charge(target)
    if not fight.told(Clashed):
        fight.choose("Done")
    return fight.told(Clashed)[0]


@pytest.mark.parametrize(("square", "offered"), [("J5", ["B"]), ("K5", [])])
def test_a_charge_is_a_move_into_contact(dice, square, offered):
    assert duel(dice, squares=("C5", square)).labels("Charge") == offered


def test_the_best_die_wins_and_the_loser_backs_off_an_inch(dice):
    fight = duel(dice)
    assert charge(fight, 4, 3, 3).won
    assert (fight.where("A"), fight.where("B")[0], fight["B"].standing) == ("G5", "I", True)


@pytest.mark.parametrize(
    ("rank", "roll_off", "won"),
    [
        ("recruit", (), True),
        ("lieutenant", (), False),
        ("trooper", (4,), True),
        ("trooper", (3,), False),
    ],
)
def test_a_tie_goes_to_fightin_and_then_to_a_roll_off(dice, rank, roll_off, won):
    assert charge(duel(dice, b=man("B", rank)), 4, 4, *roll_off, 1).won == won


def test_each_attack_is_a_die_to_win_and_a_roll_to_wound(dice):
    fight = duel(dice, man("A", "major", "sabre"))
    assert charge(fight, 25, 4, 3, 4).won
    assert (fight["B"].status, fight["B"].fall.weapon) == (Status.SHOT_DOWN, "sabre")


def test_without_a_blade_the_loser_is_only_knocked_out(dice):
    fight = duel(dice)
    charge(fight, 6, 1, 4)
    assert fight["B"].status is Status.KNOCKED_OUT


def test_a_prone_loser_is_struck_twice(dice):
    fight = duel(dice, state={"B": {"posture": Posture.PRONE}})
    charge(fight, 6, 1, 1, 1)
    assert len(fight.told(Struck)[0].attempts) == 2


def test_a_trapped_loser_is_struck_twice_and_must_fight_again_on_its_own_card(dice):
    fight = duel(dice, pieces={"wall": "I4:I6"})
    charge(fight, 6, 1, 1, 1, 6, 1, 1)
    assert [len(blow.attempts) for blow in fight.told(Struck)] == [2, 1]
    assert [clash.own.figures for clash in fight.told(Clashed)] == [("a0",), ("b0",)]


def test_several_figures_pool_their_dice_and_each_strikes(dice):
    at = {"A": "C5", "C": "C6", "B": "G5"}
    fight = Parade(dice, [man("A", "sergeant"), man("C")], [man("B")], at=at)
    clash = charge(fight, 2, 5, 4, 1, 1)
    assert (clash.own.dice, clash.won, len(fight.told(Struck))) == ((2, 5), True, 2)


def test_a_general_charge_splits_into_a_fight_for_each_target(dice):
    at = {"A": "C5", "C": "C6", "B": "G5", "D": "G6"}
    posses = [man("A", "sergeant"), man("C")], [man("B", "sergeant"), man("D")]
    fight = Parade(dice, *posses, at=at)
    charge(fight, 5, 4, 1, 5, 4, 1, target="Charge them all")
    pairs = [(clash.own.figures, clash.foe.figures) for clash in fight.told(Clashed)]
    assert pairs == [(("a0",), ("b0",)), (("a1",), ("b1",))]


def test_nobody_shoots_into_a_fight(dice):
    at = {"A": "C5", "C": "C9", "B": "G5"}
    fight = Parade(dice, [man("A", "sergeant"), man("C")], [man("B")], at=at)
    fight.choose("Just A")
    fight.charge("B")
    assert not fight.labels("Shoot")


@pytest.mark.parametrize(
    ("flag", "square", "own_posse", "rerolls"),
    [
        ("unit-flag", "G11", True, (1,)),
        ("unit-flag", "G12", True, ()),
        ("unit-flag", "G11", False, ()),
        ("national-flag", "S5", False, (1,)),
        ("national-flag", "T5", False, ()),
    ],
)
def test_a_flag_re_rolls_a_one_once(dice, flag, square, own_posse, rerolls):
    a, bearer = man("A", "sergeant"), man("F", "sergeant", "sabre", roles=[flag])
    ours = [a, bearer] if own_posse else ([a], [bearer])
    fight = Parade(dice, ours, [man("B")], at={"A": "C5", "B": "H5", "F": square})
    if own_posse:
        fight.choose("Just A")
    assert charge(fight, 1, *rerolls, 3, 1).own.rerolls == rerolls
