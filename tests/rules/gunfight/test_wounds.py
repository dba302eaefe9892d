import pytest

from rules.engine.events import Checked
from rules.engine.position import Posture, Status
from rules.ground.events import Shifted
from rules.gunfight.events import Purpose, ShotRolled
from tests.rules.gunfight.duels import PASS, sitting_duck


def inches_moved(fight):
    return sum(event.inches for event in fight.told(Shifted))


def test_a_six_misses(dice):
    fight = sitting_duck(dice)
    fight.shoot("Ike", 24, range=7)
    assert (fight.told(ShotRolled)[0].hit, fight["Ike"].wounds) == ("miss", 0)


@pytest.mark.parametrize(
    ("shot", "inches", "footing", "posture"),
    [
        (34, 0, 13, "prone"),
        (34, 0, 14, "upright"),
        (35, 0, 14, "prone"),
        (35, 0, 15, "upright"),
        (36, 1, 16, "prone"),
        (36, 1, 26, "upright"),
        (46, 1, 36, "prone"),
        (46, 1, 46, "upright"),
        (56, 2, 56, "prone"),
        (56, 2, 66, "upright"),
    ],
)
def test_seven_to_eleven_in_the_open_wound_and_knock_back(dice, shot, inches, footing, posture):
    fight = sitting_duck(dice)
    fight.shoot("Ike", shot, footing, PASS, range=7)
    assert (fight["Ike"].wounds, inches_moved(fight), fight["Ike"].posture) == (1, inches, posture)


@pytest.mark.parametrize("accuracy", [1, 2])
def test_twelve_or_more_is_mortal(dice, accuracy):
    fight = sitting_duck(dice, {"accuracy": accuracy})
    fight.shoot("Ike", 56, range=7)
    assert fight["Ike"].status is Status.SHOT_DOWN


@pytest.mark.parametrize(
    ("choice", "inches", "posture"), [("Out of sight", 2, "upright"), ("Go prone", 0, "prone")]
)
def test_a_seven_in_cover_lets_the_target_duck_back_unhurt(dice, choice, inches, posture):
    fight = sitting_duck(dice)
    fight.shoot("Ike", 35, range=7, cover="light")
    assert fight.question.seat == 1
    fight.choose(choice)
    assert (fight["Ike"].wounds, inches_moved(fight), fight["Ike"].posture) == (0, inches, posture)


def test_crouching_in_the_open_is_nothing_to_duck_behind(dice):
    fight = sitting_duck(dice, ike={"posture": Posture.CROUCHING})
    fight.shoot("Ike", 35, PASS, PASS, range=7)
    assert fight["Ike"].wounds == 1


@pytest.mark.parametrize(("before", "shot"), [(2, 35), (1, 66)])
def test_a_figure_survives_its_third_wound(dice, before, shot):
    fight = sitting_duck(dice, ike={"wounds": before})
    fight.shoot("Ike", shot, PASS, PASS, range=7)
    assert (fight["Ike"].wounds, fight["Ike"].standing) == (3, True)


@pytest.mark.parametrize(("before", "shot"), [(3, 35), (2, 66)])
def test_the_fourth_wound_kills(dice, before, shot):
    fight = sitting_duck(dice, ike={"wounds": before})
    fight.shoot("Ike", shot, range=7)
    assert fight["Ike"].status is Status.SHOT_DOWN


@pytest.mark.parametrize(("inches", "cover"), [(1, "open"), (14, "blind")])
def test_double_six_is_two_wounds_at_any_total_and_knocks_back_as_eleven(dice, inches, cover):
    fight = sitting_duck(dice)
    fight.shoot("Ike", 66, PASS, PASS, range=inches, cover=cover)
    (footing,) = fight.told(Checked, purpose=Purpose.FOOTING)
    assert (fight["Ike"].wounds, inches_moved(fight), footing.need) == (2, 2, 12)


@pytest.mark.parametrize(
    ("double", "cure"),
    [(11, "Unjam"), (22, "Reload"), (33, "Reload"), (44, "Reload"), (55, "Reload")],
)
def test_a_lower_double_stops_the_gun_until_an_action_is_spent_on_it(dice, double, cure):
    fight = sitting_duck(dice)
    fight.shoot("Ike", double, range=1)
    assert (fight["Ike"].wounds, fight["Ike"].standing, fight.labels("Shoot")) == (0, True, [])
    fight.choose(cure)
    assert (fight["Doc"].arm.can_fire, fight.question.seat) == (True, 1)


@pytest.mark.parametrize("weapon", ["bow", "spear", "tomahawk", "bowie-knife"])
@pytest.mark.parametrize(("double", "wounds"), [(11, 0), (44, 1), (66, 2)])
def test_bows_and_thrown_weapons_heed_only_double_six(dice, weapon, double, wounds):
    fight = sitting_duck(dice, {"weapons": [weapon]})
    fight.shoot("Ike", double, *[PASS, PASS] * bool(wounds), range=1)
    assert (fight["Ike"].wounds, fight["Doc"].arm.fouled) == (wounds, False)
