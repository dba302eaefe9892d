import icepool
import pytest

from rules.books.aces_and_eights.events import Clocked, HorseFell
from rules.books.aces_and_eights.shot_clock import Lay, bearing
from rules.books.aces_and_eights.silhouettes import BODY, Part, silhouette
from rules.cards import DECK
from rules.engine.position import Posture
from rules.errors import RulesError
from rules.rulebooks import odds
from tests.rules.books.aces_and_eights.street import (
    BOOK,
    DOWN,
    MISS,
    RIGHT,
    UP,
    ann,
    bob,
    card,
    counts,
    one_shot,
    street,
    totals,
)

POINT_BLANK = 5
"""Feet at which a shot is at +8."""


def test_fourteen_or_less_misses_with_no_card_and_no_picture(dice):
    fight = street(dice)
    assert (one_shot(fight, (14,)).hole, fight.told(Clocked)) == (None, [])


@pytest.mark.parametrize(("roll", "inches"), [(7, 20), (9, 16)])
def test_a_card_places_the_shot_two_inches_off_for_each_point_under_25(dice, roll, inches):
    fight = street(dice)
    hole = one_shot(fight, (roll,), card("2H"), feet=POINT_BLANK, spot="head").hole
    assert (hole.inches, hole.part, len(fight.told(Clocked))) == (inches, Part.AIR, 1)


@pytest.mark.parametrize(
    ("spot", "times"), [("head", 4), ("chest", 2), ("belly", 2), ("gun-arm", 1), ("leg", 1)]
)
def test_25_hits_the_spot_and_the_place_multiplies_the_damage(dice, spot, times):
    fight = street(dice)
    hole = one_shot(fight, (17,), 3, feet=POINT_BLANK, spot=spot).hole
    assert (hole.part, hole.card, fight["Bob"].lost) == (spot, None, (3 + 1) * times)


@pytest.mark.parametrize(
    ("weapon", "feet", "roll", "points"),
    [
        ("henry", 5, 8, 10),
        ("bow", 5, 6, 6),
        ("spear", 5, 6, 6),
        ("shotgun", 15, 456, 15),
        ("shotgun", 16, 4, 4),
    ],
)
def test_each_weapon_has_its_damage(dice, weapon, feet, roll, points):
    fight = street(dice, ann(weapon, grade="renowned"))
    assert one_shot(fight, (19,), roll, feet=feet, spot="leg").points == points


def test_a_natural_twenty_adds_a_d6_less_one_and_again_on_each_six(dice):
    assert one_shot(street(dice), (20,), 6, 6, 3, 1).throw.total == 20 + 5 + 5 + 2


def test_a_hit_within_an_inch_of_the_outline_is_a_graze_for_one_point(dice):
    fight = street(dice)
    hole = one_shot(fight, (16,), card(RIGHT), feet=POINT_BLANK, spot="gun-arm").hole
    assert (hole.graze, fight["Bob"].lost, fight["Bob"].sores) == (True, 1, ("grazed-arm",))


def test_a_shot_low_of_the_chest_finds_the_belly(dice):
    assert one_shot(street(dice), (12,), card(DOWN), 1, feet=POINT_BLANK).hole.part is Part.BELLY


def test_cover_stops_what_lands_on_it_and_is_no_modifier(dice):
    fight = street(dice)
    result = one_shot(fight, (7,), card(DOWN), feet=POINT_BLANK, cover="moderate")
    assert (result.hole.part, fight["Bob"].lost, totals(fight)) == (Part.COVER, 0, [8])


def test_the_clock_moves_up_from_a_spot_that_cover_masks(dice):
    result = one_shot(street(dice), (7,), card(UP), feet=POINT_BLANK, cover="heavy", spot="leg")
    assert result.hole.lay.spot is Part.HEAD


def test_a_miss_on_a_rider_can_hit_the_horse_and_bring_it_down(dice):
    fight = street(dice, ann("shotgun"), bob(horse=True))
    fight.set("Bob", horse_points=18)
    hole = one_shot(fight, (7,), card("8H"), 666, feet=POINT_BLANK, spot="belly").hole
    assert (hole.part, len(fight.told(HorseFell))) == (Part.HORSE, 1)
    assert (fight["Bob"].lost, fight["Bob"].posture) == (0, Posture.PRONE)


def test_the_52_spokes_are_evenly_spaced_with_a_suit_to_a_quadrant():
    degrees = {card: bearing(card) * 57.29578 for card in DECK}
    assert sorted(degrees.values()) == pytest.approx([360 * (n + 0.5) / 52 for n in range(52)])
    assert len({(card.suit, angle // 90) for card, angle in degrees.items()}) == 4


@pytest.mark.parametrize("posture", Posture)
@pytest.mark.parametrize("part", BODY)
def test_every_spot_lies_well_inside_its_part(posture, part):
    lay = Lay(posture=posture, spot=part)
    assert lay.part_at(lay.centre) is part
    assert silhouette(posture).depth(lay.centre) > 1


def test_the_silhouettes_are_life_size():
    heights = [silhouette(posture).body.bounds[3] for posture in Posture]
    assert heights == pytest.approx([70, 52, 19, 91], abs=1)


def test_the_chance_beside_a_target_is_that_of_hitting_the_body(dice):
    fight = street(dice, at="A1 B1")
    lay = Lay()
    struck = sum(
        lay.part_at(lay.point(card, 2 * max(25 - (roll + 8), 0))) in BODY
        for roll in range(7, 21)
        for card in DECK
    )
    assert fight.question.option("shoot-b0-quick").hits == pytest.approx(struck / (20 * 52))


@pytest.mark.parametrize(
    ("lost", "speed", "accuracy"),
    [(5, 1, -1), (6, 3, -2), (12, 3, -2), (13, 5, -4), (18, 5, -4), (19, 10, -6)],
)
def test_the_share_of_24_hit_points_lost_slows_and_spoils_a_shot(dice, lost, speed, accuracy):
    fight = street(dice)
    fight.set("Ann", lost=lost)
    one_shot(fight, MISS)
    fight.choose("Kneel")
    assert (counts(fight), totals(fight)) == ([12 + speed, 2 + speed], [accuracy])


@pytest.mark.parametrize(
    ("sore", "speed", "shooting", "accuracy"),
    [
        ("grazed-arm", 0, 1, -1),
        ("gun-arm", 0, 3, -3),
        ("leg", 5, 0, 0),
        ("arrow", 2, 2, -2),
        ("head", 1, 1, -2),
    ],
)
def test_each_particular_wound_adds_its_own_penalties(dice, sore, speed, shooting, accuracy):
    fight = street(dice)
    fight.set("Ann", sores=(sore, sore))
    one_shot(fight, MISS)
    fight.choose("Kneel")
    assert (counts(fight), totals(fight)) == ([12 + 2 * shooting, 2 + 2 * speed], [2 * accuracy])


@pytest.mark.parametrize(
    ("weapon", "spot", "sores"),
    [
        ("schofield", "head", ("head",)),
        ("schofield", "gun-arm", ("gun-arm",)),
        ("schofield", "off-arm", ()),
        ("bow", "leg", ("leg", "arrow")),
    ],
)
def test_a_hit_leaves_the_wound_for_its_place(dice, weapon, spot, sores):
    fight = street(dice, ann(weapon))
    one_shot(fight, (17,), 1, feet=POINT_BLANK, spot=spot)
    assert fight["Bob"].sores == sores


def test_the_odds_of_the_example():
    found = odds(BOOK, "shot", "weapon=colt-peacemaker feet=25 accuracy=2 target-gait=walk")
    expected = {"miss": 0.7, "card": 0.2917, "bullseye": 0.0083}
    assert (found.modifier, found.outcomes) == (0, pytest.approx(expected, abs=5e-5))


@pytest.mark.parametrize("accuracy", [-20, -7, 3, 14])
def test_the_odds_agree_with_icepool(accuracy):
    bonus = (icepool.d6 - 1).explode([5], depth=9)
    total = icepool.d20.map({20: 20 + bonus}) + accuracy
    found = odds(BOOK, "shot", f"weapon=schofield feet=25 accuracy={accuracy}").outcomes
    assert found.get("miss", 0) == pytest.approx(float(total.probability("<=", 14)))
    assert found["bullseye"] == pytest.approx(float(total.probability(">=", 25)))


def test_the_odds_take_every_key():
    words = "gait=jog target-gait=lope visibility=2 lost=50 aim=careful deliberate=8"
    found = odds(BOOK, "shot", f"weapon=henry feet=91 {words} familiarity=signature")
    assert found.modifier == -1 - 6 - 6 - 2 - 2 + 3 + 4 + 1


@pytest.mark.parametrize(
    ("weapon", "limits"),
    [
        ("schofield", (5, 10, 15, 20, 30, 60, 90, 150, 300)),
        ("henry", (5, 10, 15, 20, 90, 180, 270, 450, 900)),
        ("shotgun", (5, 10, 15, 20, 30, 60, 90)),
        ("bow", (5, 10, 15, 20, 30, 60, 90)),
        ("spear", (5, 10, 15, 20, 30)),
    ],
)
def test_each_range_band_includes_its_limit(weapon, limits):
    def modifier(feet):
        return odds(BOOK, "shot", f"weapon={weapon} feet={feet}").modifier

    bands = [8, 4, 2, 1, 0, -1, -2, -4, -8][: len(limits)]
    assert [modifier(feet) for feet in limits] == bands
    assert [modifier(feet + 1) for feet in limits[:-1]] == bands[1:]
    with pytest.raises(RulesError, match="carries"):
        modifier(limits[-1] + 1)


@pytest.mark.parametrize("gait", ["crawl", "sprint"])
def test_there_are_no_odds_for_a_gait_that_must_stop(gait):
    with pytest.raises(RulesError, match="Nobody can shoot"):
        odds(BOOK, "shot", f"weapon=henry feet=30 gait={gait}")
