import pytest

from rules.engine.position import Posture, Status
from rules.errors import RulesError
from tests.rules.books.legends_acw.parade import Parade, duel, man

FAR = ("A5", "AJ16")
RIDER = man("A", horse=True)


def goes_exactly(fight, farthest, too_far):
    with pytest.raises(RulesError, match="shortest way"):
        fight.walk(too_far)
    fight.walk(farthest)
    return fight.where("A") == farthest


@pytest.mark.parametrize(
    ("figure", "farthest", "too_far"),
    [(man("A"), "G5", "H5"), (RIDER, "K5", "L5"), (man("A", injuries=["game-leg"]), "F5", "G5")],
)
def test_a_move_is_six_inches_or_ten_mounted(dice, figure, farthest, too_far):
    assert goes_exactly(duel(dice, figure, squares=FAR), farthest, too_far)


@pytest.mark.parametrize("ground", ["corn", "wheat", "woods", "marsh", "water", "ploughed"])
def test_difficult_ground_halves_a_move_and_quarters_a_horses(dice, ground):
    pieces = {ground: "B1:P16"}
    assert goes_exactly(duel(dice, squares=FAR, pieces=pieces), "D5", "E5")
    assert goes_exactly(duel(dice, RIDER, squares=FAR, pieces=pieces), "C5", "D5")


def test_woods_do_not_slow_a_woodsman(dice):
    fight = duel(dice, man("A", traits=["woodsman"]), squares=FAR, pieces={"woods": "B1:P16"})
    assert goes_exactly(fight, "G5", "H5")


def test_a_campaigns_going_reaches_the_map(dice):
    fight = duel(dice, squares=FAR, pieces={"corn": "B1:P16"}, overrides={"terrain.slow": 3})
    assert goes_exactly(fight, "C5", "D5")


@pytest.mark.parametrize("barrier", ["wall", "fence"])
@pytest.mark.parametrize(
    ("die", "square", "posture"),
    [(1, "B5", "prone"), (2, "D5", "upright"), (5, "D5", "upright"), (6, "G5", "upright")],
)
def test_walls_and_fences_take_a_climbing_test(dice, barrier, die, square, posture):
    fight = duel(dice, squares=FAR, pieces={barrier: "C1:C16"})
    fight.walk("G5", die)
    assert (fight.where("A"), fight["A"].posture) == (square, posture)


def test_agility_helps_a_climber(dice):
    fight = duel(dice, man("A", agility=1), squares=FAR, pieces={"wall": "C1:C16"})
    fight.walk("G5", 5)
    assert fight.where("A") == "G5"


def test_a_move_goes_round_a_wall_if_it_can(dice):
    fight = duel(dice, squares=FAR, pieces={"wall": "C5"})
    fight.walk("E5")
    assert fight.where("A") == "E5"


def test_lying_down_is_free_and_standing_takes_half_a_move(dice):
    fight = duel(dice, man("A", "trooper", "musket"))
    fight.choose("Lie down")
    assert fight.labels("Shoot") == ["B"]
    assert goes_exactly(fight, "C8", "C9")
    assert fight["A"].posture is Posture.UPRIGHT


def test_dismounting_takes_half_a_move(dice):
    fight = duel(dice, RIDER, squares=FAR)
    fight.choose("Dismount")
    assert goes_exactly(fight, "D5", "E5")


@pytest.mark.parametrize("wet", ["marsh", "water"])
@pytest.mark.parametrize(("die", "status"), [(1, Status.DROWNED), (2, Status.STANDING)])
def test_going_prone_in_marsh_or_water_drowns_on_a_one(dice, wet, die, status):
    fight = duel(dice, pieces={wet: "C5"})
    fight.choose("Lie down", die)
    assert fight["A"].status is status


def test_a_climber_can_fall_into_marsh(dice):
    fight = duel(dice, squares=FAR, pieces={"marsh": "B1:B16", "wall": "C1:C16"})
    fight.walk("D5", 1, 1)
    assert fight["A"].status is Status.DROWNED


def test_a_carrier_may_take_a_second_half_speed_move_in_place_of_a_shot(dice):
    a, state = man("A", "trooper", "schofield"), {"A": {"burden": "the loot"}}
    fight = duel(dice, a, squares=("A5", "E9"), state=state)
    assert goes_exactly(fight, "G5", "H5")
    assert not fight.labels("Shoot")


def company(dice, **options):
    at = {"A": "C5", "C": "C7", "E": "C3", "G": "A5", "B": "T5"}
    posse = [man("A", "sergeant"), man("C"), man("E"), man("G", horse=True)]
    return Parade(dice, posse, [man("B")], at=at, **options)


def test_one_order_advances_a_posse_at_one_pace_and_keeps_it_from_isolation(dice):
    fight = company(dice)
    fight.choose("Advance")
    assert sorted(fight.where(name)[0] for name in "ACEG") == ["G", "I", "I", "I"]
    fight.until_turn(2)
    assert fight.up == "A"


def test_after_half_a_move_a_posse_fires_its_repeaters_on_one_order(dice):
    fight = company(dice)
    fight.choose("Advance half a move")
    fight.shoot("Fire at will", 2, 2, 2, 2)
    assert fight.up == "B"


def test_a_volley_stops_when_its_target_is_down(dice):
    fight = company(dice)
    fight.shoot("B", 2, 4, 4)
    assert [fight[name].fired for name in "ACEG"] == [True, True, False, False]


def test_figures_can_be_ordered_one_by_one_and_the_rest_together(dice):
    fight = company(dice)
    fight.choose("Move one by one")
    fight.walk("D5")
    fight.choose("Stay put")
    fight.choose("The rest together")
    fight.choose("Fall back")
    assert (fight.where("A"), fight.where("C"), fight.where("E")[0]) == ("D5", "C7", "A")


def test_the_first_shot_ends_a_posses_moving(dice):
    fight = company(dice)
    fight.choose("Shoot one by one")
    fight.shoot("B", 2)
    fight.choose("The rest together")
    assert not fight.labels("Move")


def test_a_posse_takes_cover_on_one_order(dice):
    fight = company(dice, pieces={"wall": "F1:F9"})
    fight.choose("Take cover")
    assert {fight.where(name)[0] for name in "ACEG"} == {"E"}
