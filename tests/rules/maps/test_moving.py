import pytest

from rules.books.battleground.position import Marker
from rules.errors import RulesError
from tests.rules.maps.sketch import house, sketch, walk, where
from tests.rules.skirmish import figure

FAR = {"B": "Z20"}


def corridor(row):
    return f"{row}\n{' '.join('#' * len(row.split()))}"


@pytest.mark.parametrize(
    ("row", "farthest", "too_far"),
    [
        ("A . . . . . . . .", "G1", "H1"),
        ("A c c c c . . . .", "D1", "E1"),
        ("A y y y y . . . .", "D1", "E1"),
        ("A m ~ p . . . . .", "D1", "E1"),
        ("A f . . . . . . .", "E1", "F1"),
        ("A . w . . . . . .", "E1", "F1"),
        ("A C . . . . . . .", "G1", "H1"),
    ],
)
def test_a_move_pays_for_the_ground_that_it_crosses(dice, row, farthest, too_far):
    fight = sketch(dice, corridor(row), at=FAR)
    with pytest.raises(RulesError, match="shortest way"):
        walk(fight, too_far)
    walk(fight, farthest)
    assert where(fight, "A") == farthest


def test_a_woodsman_is_not_slowed_by_woods(dice):
    woodsman = figure("A", traits=["woodsman"])
    fight = sketch(dice, corridor("A y y y y y y ."), at=FAR, A=woodsman)
    walk(fight, "g1")
    assert where(fight, "A") == "G1"


YARD = """
    . . . . . . .
    A . . b . . .
    . C . f . . .
"""
SHED = house("E1:G3", doors=["F3"], windows=["E2"], ladders=["D1"])


@pytest.mark.parametrize(
    ("square", "why"),
    [
        ("yonder", "not a square"),
        ("AB9", "off the map"),
        ("A0", "off the map"),
        ("D2", "stand on the barrel"),
        ("D3", "stand on the fence"),
        ("B3", "C is on B3"),
        ("A2", "A is on A2"),
        ("C1 roof", "no roof"),
        ("A9", "takes 7″, and A has 6″"),
        ("E2", "shortest way"),
    ],
)
def test_an_impossible_move_says_why(dice, square, why):
    with pytest.raises(RulesError, match=why):
        walk(sketch(dice, YARD, SHED, at=FAR), square)


def test_an_enemy_bars_the_way(dice):
    with pytest.raises(RulesError, match="no way through"):
        walk(sketch(dice, corridor("A . B . .")), "D1")


def test_a_door_lets_a_figure_in_and_a_ladder_lets_it_up(dice):
    fight = sketch(dice, YARD, SHED, at={"A": "C1"} | FAR)
    walk(fight, "F2 roof")
    assert where(fight, "A") == "F2 roof"


def test_a_horse_goes_ten_inches_but_not_indoors(dice):
    fight = sketch(dice, YARD, SHED, at={"A": "F5"} | FAR, A=figure("A", horse=True))
    with pytest.raises(RulesError, match="A horse cannot"):
        walk(fight, "F3")
    walk(fight, "F15")
    assert where(fight, "A") == "F15"


def test_a_shaken_figure_cannot_advance(dice):
    fight = sketch(dice, ". . A . . . B")
    fight.set("A", markers=[Marker.SHAKEN])
    with pytest.raises(RulesError, match="too shaken"):
        walk(fight, "D1")


def test_the_menu_offers_a_place_in_cover_and_says_what_it_is_worth(dice):
    fight = sketch(dice, ". . . t . . . . . B\nA")
    (option,) = [o for o in fight.question.options if o.label.startswith("Behind the trough")]
    assert (option.label, option.detail) == (
        "Behind the trough, C1",
        "Moderate cover from B, 7″ to B",
    )
    fight.choose(option.key)
    assert where(fight, "A") == "C1"


def test_a_figure_ends_a_move_facing_the_enemy_and_not_the_way_that_it_went(dice):
    fight = sketch(dice, "A", at={"B": "P5"})
    walk(fight, "A5")
    x, y = fight.position.ground.stands[fight["A"].id].facing
    assert (x > 0, y) == (True, 0)
