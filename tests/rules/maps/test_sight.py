import pytest

from rules.engine.position import Posture
from tests.rules.maps.sketch import house, line, sketch


def cover(dice, drawing, *buildings, **options):
    found = line(sketch(dice, drawing, *buildings, **options))
    return found and found.cover


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        ("A . . . . . B", "open"),
        ("A . . . . f B", "light"),
        ("A . . . . t B", "moderate"),
        ("A . . . . b B", "moderate"),
        ("A . . . . w B", "moderate"),
        ("A . . . . g B", "heavy"),
        ("A . . g . . B", "open"),
        ("A g . . . . B", "open"),
        ("A . . . . . B g", "open"),
        ("A . . # . . B", None),
    ],
)
def test_low_cover_counts_only_beside_the_target_and_a_cliff_anywhere(dice, drawing, expected):
    assert cover(dice, drawing) == expected


def test_the_shooters_own_cover_is_measured_too(dice):
    assert line(sketch(dice, "A g . . . . B")).shooter_cover == "heavy"


def test_a_wall_gives_nothing_against_a_shot_from_the_side(dice):
    drawing = """
        . . . A
        . . . .
        . . . .
        . . w B
    """
    assert cover(dice, drawing) == "open"


def test_a_corner_hides_part_of_whoever_is_behind_it_and_none_of_the_other(dice):
    drawing = """
        A . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . # B
    """
    found = line(sketch(dice, drawing))
    assert found.cover != "open"
    assert found.shooter_cover == "open"


@pytest.mark.parametrize(
    ("drawing", "inches"),
    [("A B", 1), ("A .\n. B", 1), ("A . . .\n.\n.\n.\n. . . B", 5), ("A\n. . B", 2.3)],
)
def test_range_is_straight_and_neighbours_are_in_contact(dice, drawing, inches):
    assert line(sketch(dice, drawing)).range == inches


ACROSS_A_WALL = """
    . . . . . . . .
    A . . . . B . .
    . . . . . . . .
"""


@pytest.mark.parametrize(
    ("opening", "expected"),
    [({}, None), ({"doors": ["F2"]}, "open"), ({"windows": ["F2"]}, "heavy")],
)
def test_a_building_is_seen_into_only_by_its_doors_and_windows(dice, opening, expected):
    assert cover(dice, ACROSS_A_WALL, house("F1:H3", **opening)) == expected


def test_whoever_stands_at_a_window_has_a_clear_shot_out(dice):
    fight = sketch(dice, ACROSS_A_WALL, house("F1:H3", windows=["F2"]))
    assert line(fight, "B", "A").cover == "open"


ROOFED = house("F1:K5", ladders=["L3"])


def test_a_roof_gives_vantage_and_a_parapet(dice):
    fight = sketch(dice, "A", ROOFED, at={"A": "F3 roof", "B": "A3"})
    found = line(fight)
    assert (found.vantage, found.cover, found.shooter_cover) == (True, "open", "moderate")
    assert not line(fight, "B", "A").vantage


@pytest.mark.parametrize(
    ("a", "b", "seen"),
    [("J3 roof", "A3", False), ("F3 roof", "G3", False), ("F3 roof", "J3 roof", True)],
)
def test_a_roof_hides_its_middle_and_the_rooms_below(dice, a, b, seen):
    assert bool(cover(dice, "A", ROOFED, at={"A": a, "B": b})) == seen


@pytest.mark.parametrize(
    ("drawing", "under", "expected"),
    [
        ("A . . . B", "c", "light"),
        ("A . . . B", "y", "light"),
        ("A . . . B", "m", "light"),
        ("A . . . B", "~", "open"),
        ("A . . . B", "p", "open"),
        ("A c c c c c . B", ".", "open"),
        ("A c c c c c c . B", ".", "light"),
        ("A y y y y y y . B", ".", "open"),
        ("A y y y y y y y . B", ".", None),
    ],
)
def test_the_terrain_of_legends_of_the_acw(dice, drawing, under, expected):
    assert cover(dice, drawing, under={"B": under}) == expected


def test_furrows_shelter_only_the_prone(dice):
    fight = sketch(dice, "A . . . B", under={"B": "p"})
    fight.set("B", posture=Posture.PRONE)
    assert line(fight).cover == "light"


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        ("A . D . . B", "light"),
        ("A . C . . B", "light"),
        ("A C . . . B", "open"),
        ("A . . . B D", "open"),
    ],
)
def test_figures_get_in_the_way_but_not_a_friend_at_the_elbow(dice, drawing, expected):
    assert cover(dice, drawing) == expected


def test_crouching_in_heavy_cover_is_out_of_sight_both_ways(dice):
    fight = sketch(dice, "A . . . g B")
    fight.set("B", posture=Posture.CROUCHING)
    assert (line(fight), line(fight, "B", "A"), fight.labels("Shoot")) == (None, None, [])


def test_facing_decides_who_is_behind_and_who_must_turn(dice):
    found = line(sketch(dice, "B . . A"))
    assert (found.behind, found.turned) == (True, True)


def test_the_shoot_menu_ranks_those_in_sight_with_their_exact_chances(dice):
    fight = sketch(dice, "A . . . g B\n.\n.\n.\nD")
    # At +2 in the open every roll of 5 or more wounds, but for three doubles: 27 of 36.
    # At -1 in cover it takes 9 or more, less a double five: 9 of 36.
    assert [(o.label, o.detail) for o in fight.question.options if o.verb == "shoot"] == [
        ("D", "4″, in the open: 75% to wound"),
        ("B", "5″, in heavy cover: 25% to wound"),
    ]
