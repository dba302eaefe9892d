import pytest

from rules.books.legends_acw.book import TABLES
from rules.books.legends_acw.events import Fired, Reloaded
from rules.books.legends_acw.profiles import profile_of
from rules.engine.intents import Shoot
from rules.engine.position import Posture, Status
from rules.maps.squares import Square
from rules.skirmish.arms import Arm
from tests.rules.books.legends_acw.parade import Parade, duel, man, needs
from tests.rules.maps.sketch import house

PRONE = {"posture": Posture.PRONE}


def apart(inches):
    return "A5", str(Square(inches, 4))


@pytest.mark.parametrize(
    ("rank", "profile"),
    [
        ("recruit", (5, 2, 2, 3, 1, 1, 2, 0, 0)),
        ("trooper", (4, 3, 3, 3, 1, 1, 3, 0, 0)),
        ("sergeant", (4, 3, 3, 4, 1, 1, 4, 0, 1)),
        ("lieutenant", (4, 4, 3, 3, 1, 2, 4, 2, 1)),
        ("major", (4, 4, 3, 4, 2, 2, 5, 2, 2)),
    ],
)
def test_each_class_has_its_profile(rank, profile):
    assert profile_of(TABLES, man("A", rank)) == profile


# Against a Sergeant's Grit of 4, Strength 4 wounds on 4+, and Strength 2 or 3 on 5+.
WEAPONS = [
    ("schofield", 10, 5, 6, "ready"),
    ("muzzle-pistol", 10, 5, 6, "empty"),
    ("winchester", 18, 4, 3, "ready"),
    ("spencer", 20, 4, 3, "empty"),
    ("breech-rifle", 24, 4, 0, "empty"),
    ("rifled-musket", 20, 4, 0, "empty"),
    ("musket", 18, 5, 0, "empty"),
    ("sharps", 30, 4, 0, "empty"),
    ("shotgun", 12, 5, 3, "ready"),
    ("muzzle-shotgun", 12, 5, 3, "empty"),
    ("bow", 18, 5, 3, "ready"),
    ("tomahawk", 6, 5, 6, "thrown"),
]


@pytest.mark.parametrize(
    ("weapon", "reach", "wound", "after"), [(*row[:3], row[4]) for row in WEAPONS]
)
def test_each_weapon_has_its_range_strength_and_speed(dice, weapon, reach, wound, after):
    a, b = man("A", "trooper", weapon), man("B", "sergeant")
    assert not duel(dice, a, b, apart(reach + 1)).labels("Shoot")
    fight = duel(dice, a, b, apart(reach))
    fight.shoot("B", 4, 1)
    assert (needs(fight), fight["A"].arms[0].readiness) == (
        [("to hit", 4), ("to wound", wound)],
        after,
    )


@pytest.mark.parametrize("inches", [1, 3, 4, 6])
@pytest.mark.parametrize(("weapon", "allowed"), [(row[0], row[3]) for row in WEAPONS])
def test_each_weapon_allows_so_much_of_a_move(dice, weapon, allowed, inches):
    fight = duel(dice, man("A", "trooper", weapon), squares=("A5", "E8"))
    fight.walk(str(Square(inches, 4)))
    assert bool(fight.labels("Shoot")) == (inches <= allowed)


def test_a_hit_that_wounds_puts_a_henchman_out(dice):
    fight = duel(dice)
    fight.shoot("B", 4, 4)
    b = fight["B"]
    assert (b.status, b.put_out_by, b.fall.weapon) == (Status.SHOT_DOWN, "a0", "henry")
    assert fight.position.result.winner == 1


@pytest.mark.parametrize(("second", "load"), [(1, "jammed"), (2, "ready")])
def test_a_one_and_another_jam_a_gun(dice, second, load):
    fight = duel(dice)
    fight.shoot("B", 1, second)
    assert fight["A"].arms[0].readiness == load


def test_a_jam_clears_in_a_turn_without_shooting(dice):
    fight = duel(dice)
    fight.shoot("B", 1, 1)
    fight.until_turn(2)
    assert not fight.labels("Shoot")
    fight.until_turn(3)
    assert fight.labels("Shoot") == ["B"]


def test_a_bow_never_jams(dice):
    fight = duel(dice, man("A", "trooper", "bow"))
    fight.shoot("B", 1)
    assert fight["A"].arms[0].readiness == "ready"


def test_fanning_rolls_six_dice_that_hit_on_sixes_and_empties_the_gun(dice):
    a = man("A", "trooper", "schofield")
    assert duel(dice, a, squares=apart(7)).labels("Shoot") == ["B"]
    fight = duel(dice, a, squares=apart(6))
    fight.shoot("B (fanning)", 1, 5, 6, 3, 2, 3, 4)
    outcomes = [attempt.outcome for attempt in fight.told(Fired)[0].attempts]
    assert outcomes == ["miss", "miss", "unhurt", "miss", "miss", "miss"]
    assert fight["A"].arms[0].readiness == "empty"


def test_both_barrels_re_roll_a_failed_wound_and_must_reload(dice):
    fight = duel(dice, man("A", "trooper", "coach-gun"))
    fight.shoot("B (both barrels)", 4, 2, 3)
    assert (fight["B"].status, fight["A"].arms[0].readiness) == (Status.SHOT_DOWN, "empty")


@pytest.mark.parametrize(("inches", "need"), [(6, 3), (7, 4)])
def test_a_shotgun_has_strength_five_to_six_inches(dice, inches, need):
    fight = duel(dice, man("A", "trooper", "shotgun"), squares=apart(inches))
    fight.shoot("B", 4, 1)
    assert needs(fight)[1] == ("to wound", need)


def test_a_buffalo_gun_wounds_on_four_at_worst(dice):
    fight = duel(dice, man("A", "trooper", "sharps"), man("B", "major", traits=["hardy"]))
    fight.shoot("B", 4, 1)
    assert needs(fight)[1] == ("to wound", 4)


def test_a_thrown_weapon_is_gone_until_it_is_fetched(dice):
    at = {"A": "C5", "B": "F5", "C": "Z5"}
    fight = Parade(dice, [man("A", "trooper", "spear")], ([man("B")], [man("C")]), at=at)
    fight.shoot("B", 4, 4)
    fight.until_turn(2)
    assert "Fetch the Spear" not in fight.labels()
    fight.walk("E5")
    fight.choose("Fetch the Spear")
    assert fight["A"].arms[0].readiness == "ready"


@pytest.mark.parametrize(
    ("pieces", "state", "rolls"),
    [
        ({"corn": "K4:L6"}, {}, [("brush", 2)]),
        ({"wheat": "K4:L6"}, {}, [("brush", 2)]),
        ({"woods": "K4:L6"}, {}, [("brush", 2)]),
        ({"marsh": "K4:L6"}, {}, [("brush", 2)]),
        ({"water": "K4:L6"}, {}, []),
        ({"ploughed": "K4:L6"}, {}, []),
        ({"ploughed": "K4:L6"}, PRONE, [("furrows", 2)]),
        ({}, PRONE, []),
        ({"corn": "A4:F6"}, {}, []),
        ({"corn": "A4:G6"}, {}, [("crops", 2)]),
        ({"corn": "C4:H6"}, {}, [("crops", 2)]),
        ({"corn": "A4:L6"}, {}, [("crops", 2), ("brush", 2)]),
        ({"corn": "C4:L6"}, {}, [("brush", 2)]),
        ({"woods": "A4:F6"}, {}, []),
        ({"marsh": "A4:J6"}, {}, []),
        ({"fence": "F1:F9"}, {}, [("fence", 3)]),
        ({"fence": "B1:B9"}, {}, []),
        ({"wall": "K1:K9", "fence": "F1:F9"}, {}, [("fence", 3), ("wall", 4)]),
    ],
)
def test_the_terrain_table_says_what_is_in_the_way(dice, pieces, state, rolls):
    fight = duel(dice, squares=("A5", "L5"), pieces=pieces, state={"B": state})
    fight.shoot("B", 4, *[6] * len(rolls), 1)
    assert needs(fight)[1:-1] == rolls


@pytest.mark.parametrize(("woods", "seen"), [("C1:H9", True), ("C1:I9", False)])
def test_more_than_six_inches_of_woods_block_sight(dice, woods, seen):
    assert bool(duel(dice, squares=("A5", "L5"), pieces={"woods": woods}).labels("Shoot")) == seen


@pytest.mark.parametrize(
    ("squares", "rolls"), [(("A5", "J5"), [("window", 5)]), (("J5", "A5"), [])]
)
def test_a_window_is_in_the_way_of_shots_in_but_not_out(dice, squares, rolls):
    fight = duel(dice, squares=squares, house=house("J3:N7", windows=["J5"], doors=["N5"]))
    fight.shoot("B", 4, *[6] * len(rolls), 1)
    assert needs(fight)[1:-1] == rolls


@pytest.mark.parametrize(("square", "rolls"), [("L6", [("wall", 4)]), ("L8", [])])
def test_a_corner_that_hides_part_of_the_target_counts_as_a_wall(dice, square, rolls):
    fight = duel(dice, squares=("A12", square), house=house("H3:K6", doors=["H4"]))
    fight.shoot("B", 4, *[6] * len(rolls), 1)
    assert needs(fight)[1:-1] == rolls


def test_a_figure_in_the_way_stops_a_shot_that_rolls_under_four(dice):
    at = {"A": "A5", "B": "L5", "C": "G5"}
    fight = Parade(dice, [man("A")], [man("B", "sergeant"), man("C")], at=at)
    fight.shoot("B", 4, 3)
    assert needs(fight) == [("to hit", 4), ("figure", 4)]
    assert fight.told(Fired)[0].attempts[0].outcome == "stopped"


def emptied(dice, rank, weapon, **state):
    arms = [Arm(weapon=weapon, readiness="empty")]
    return duel(dice, man("A", rank, weapon), state={"A": {"arms": arms, **state}})


def test_a_figure_reloads_after_a_full_move(dice):
    fight = emptied(dice, "recruit", "musket")
    fight.walk("C11")
    fight.choose("Done")
    assert fight["A"].arms[0].readiness == "ready"


@pytest.mark.parametrize(("rank", "marked"), [("recruit", True), ("trooper", False)])
def test_a_recruit_who_uses_his_ramrod_is_marked_until_his_next_card(dice, rank, marked):
    fight = emptied(dice, rank, "musket")
    fight.choose("Done")
    assert fight.told(Reloaded)[0].marked == ("a0",) * marked
    assert ("standing to load" in fight["A"].condition()) == marked
    fight.until_turn(2)
    assert "standing to load" not in fight["A"].condition()


@pytest.mark.parametrize(
    ("rank", "weapon", "load"),
    [
        ("recruit", "musket", "empty"),
        ("recruit", "rifled-musket", "empty"),
        ("recruit", "breech-rifle", "ready"),
        ("trooper", "musket", "ready"),
    ],
)
def test_a_prone_recruit_cannot_use_a_ramrod(dice, rank, weapon, load):
    fight = emptied(dice, rank, weapon, **PRONE)
    fight.choose("Done")
    assert fight["A"].arms[0].readiness == load


def test_a_figure_that_fires_one_weapon_does_not_reload_another(dice):
    fight = duel(dice, man("A", "trooper", "musket", "schofield"))
    fight.shoot("B", 2)
    fight.until_turn(2)
    fight.shoot("B", 2)
    assert [arm.readiness for arm in fight["A"].arms] == ["empty", "ready"]


@pytest.mark.parametrize(
    ("more", "state", "need"),
    [
        ({"accuracy": 1}, {}, 3),
        ({"injuries": ["bad-eye"]}, {}, 5),
        ({}, {"drunk": True}, 5),
    ],
)
def test_accuracy_a_bad_eye_and_drink_change_the_roll_to_hit(dice, more, state, need):
    fight = duel(dice, man("A", **more), state={"A": state})
    fight.shoot("B", 2)
    assert needs(fight) == [("to hit", need)]


def test_a_veterans_skills_and_hurts_change_its_profile():
    able = man("A", "trooper", "sabre", brawn=2, response=1, traits=["hardy", "legendary"])
    worn = man("A", injuries=["weak-arm", "sluggish"])
    assert profile_of(TABLES, able) == (4, 5, 5, 4, 1, 1, 3, 1, 0)
    assert profile_of(TABLES, worn) == (4, 2, 2, 3, 1, 1, 3, 0, 0)


@pytest.mark.parametrize("square", ["J6", "L6", "H10", "K12"])
def test_a_target_is_not_in_its_own_way_on_a_slanting_line(dice, square):
    (shot,) = duel(dice, squares=("C5", square)).question.options_to(Shoot)
    assert shot.detail.endswith("clear: 25% to wound")
