import pytest

from rules.books.aces_and_eights.events import Arrived, Fired, Foiled
from rules.books.aces_and_eights.gaits import Journey, Motion
from rules.engine.position import Posture
from rules.errors import IllegalActionError
from tests.rules.books.aces_and_eights.street import (
    MISS,
    NEVER,
    UP,
    accuracies,
    ann,
    bob,
    card,
    costs,
    counts,
    on_the_move,
    one_shot,
    shoot,
    street,
    style,
    totals,
)
from tests.rules.maps.sketch import walk, where

RIDING = ("horse-walk", "trot", "lope", "gallop")


def going(dice, gait, *ticks, weapon="colt-peacemaker", **options):
    fight = street(dice, ann(weapon, horse=gait in RIDING), **options)
    fight.choose("gait", gait=gait, ticks=ticks)
    return fight


@pytest.mark.parametrize(
    ("gait", "each"),
    [
        *{"crawl": 20, "stroll": 20, "walk": 10, "jog": 5, "run": 3, "sprint": 2.5}.items(),
        *zip(RIDING, (10, 5, 2, 1), strict=True),
    ],
)
def test_each_gait_takes_its_counts_for_five_feet(dice, gait, each):
    fight = going(dice, gait)
    fight.choose("Move", feet=10)
    assert fight.position.count == 3 + 2 * each


@pytest.mark.parametrize(
    ("gait", "ticks", "speed", "pistol", "rifle"),
    [
        ("stroll", (), 0, 0, 0),
        ("walk", (), 1, -1, -1),
        ("jog", (), 2, -3, -6),
        ("run", (), 4, -4, -8),
        ("run", ("dodging",), 2 + 2, -3 - 4, -6 - 8),
        ("horse-walk", (), 2, -1, -1),
        ("trot", (), 4, -5, -10),
        ("lope", (), 3, -3, -6),
        ("gallop", (), 3, -3, -6),
    ],
)
@pytest.mark.parametrize("weapon", ["colt-peacemaker", "winchester"])
def test_a_shot_on_the_move_is_slower_and_wilder(dice, weapon, gait, ticks, speed, pistol, rifle):
    fight = going(dice, gait, "firing", *ticks, weapon=weapon)
    fight.choose("Move")
    on_the_move(fight, MISS)
    draw, accuracy = (10, rifle) if weapon == "winchester" else (5, pistol)
    assert (counts(fight)[1], totals(fight)) == (draw + 4 + 3 + speed, [accuracy])


def test_a_shot_from_a_standing_horse_is_two_counts_slower(dice):
    fight = street(dice, ann(horse=True))
    one_shot(fight, MISS)
    assert (counts(fight), totals(fight)) == ([5 + 4 + 3 + 2], [0])


@pytest.mark.parametrize("gait", ["crawl", "sprint"])
def test_a_crawler_or_a_sprinter_must_stop_to_shoot(dice, gait):
    fight = going(dice, gait, "firing")
    fight.choose("Move", feet=10)
    assert not fight["Ann"].under_way(fight.position.count)


@pytest.mark.parametrize(
    ("gait", "dodging", "modifier"),
    [
        ("crawl", False, -1),
        ("stroll", False, -1),
        ("walk", False, -2),
        ("jog", False, -3),
        ("jog", True, -5),
        ("run", False, -4),
        ("sprint", False, -6),
        *((gait, False, m) for gait, m in zip(RIDING, (-2, -4, -6, -8), strict=True)),
    ],
)
def test_a_moving_target_is_harder_to_hit(dice, gait, dodging, modifier):
    fight = street(dice)
    motion = Motion(gait=gait, dodging=dodging)
    fight.set("Bob", journey=Journey(motion=motion, feet=5, pace=1, arrives=NEVER, halts=NEVER))
    on_the_move(fight, MISS)
    assert totals(fight) == [modifier]


def test_dodging_is_one_gait_slower(dice):
    fight = going(dice, "run", "dodging")
    fight.choose("Move", feet=20)
    assert costs(fight) == [{"dodging jog": 20}]


def test_a_sprinter_has_five_seconds_in_him(dice):
    fight = going(dice, "sprint")
    for feet in (80, 20, 10):
        fight.choose("Move", feet=feet)
    assert costs(fight) == [{"sprint": 40}, {"sprint": 10}, {"run": 6}]


def test_a_sprint_that_is_cut_short_uses_up_only_what_was_run(dice):
    fight = going(dice, "sprint", at="A1 M1")
    fight.set("Bob", task=None)
    walk(fight, "A17")
    style(fight)
    fight.choose("shoot-a0-quick", (20,), 6, 6, 6, 1, 1)
    fight.choose("change")
    assert fight["Ann"].sprinted == 5 + 4 + 3


@pytest.mark.parametrize(("gait", "halt"), [("jog", None), ("run", 10), ("sprint", 10)])
def test_it_takes_ten_counts_to_pull_up_from_a_run(dice, gait, halt):
    fight = going(dice, gait)
    fight.choose("Move", feet=10)
    one_shot(fight, MISS)
    assert (costs(fight)[1].get("pulling up"), accuracies(fight)) == (halt, [{}])


def test_dropping_prone_is_free_as_part_of_a_move(dice):
    fight = street(dice)
    fight.choose("Move", feet=10)
    fight.choose("Dive prone")
    assert (fight.position.count, fight["Ann"].posture) == (9, Posture.PRONE)


@pytest.mark.parametrize(
    ("was", "label", "cost", "now"),
    [
        (Posture.UPRIGHT, "Drop prone", 3, Posture.PRONE),
        (Posture.UPRIGHT, "Kneel", 2, Posture.CROUCHING),
        (Posture.PRONE, "Kneel", 3, Posture.CROUCHING),
        (Posture.PRONE, "Stand up", 5, Posture.UPRIGHT),
        (Posture.CROUCHING, "Stand up", 3, Posture.UPRIGHT),
        (Posture.UPRIGHT, "Mount", 10, Posture.MOUNTED),
        (Posture.MOUNTED, "Dismount", 10, Posture.UPRIGHT),
    ],
)
def test_each_change_of_posture_has_its_cost(dice, was, label, cost, now):
    fight = street(dice, ann(horse=True))
    fight.set("Ann", posture=was)
    fight.choose(label)
    assert (fight.position.count, fight["Ann"].posture) == (3 + cost, now)


def test_a_prone_figure_gets_up_to_run(dice):
    fight = street(dice)
    fight.set("Ann", posture=Posture.PRONE)
    fight.choose("Move", feet=10)
    assert (counts(fight), fight["Ann"].posture) == ([5 + 6], Posture.UPRIGHT)


def test_turning_round_to_shoot_costs_a_count_for_each_face(dice):
    fight = street(dice, at="F1 A1")
    one_shot(fight, MISS)
    assert costs(fight)[0]["turning"] == 3


def test_a_game_leg_and_a_burden_slow_a_runner(dice):
    fight = street(dice, ann(injuries=["game-leg"]))
    fight.set("Ann", burden="the loot")
    fight.choose("Move", feet=10)
    assert counts(fight) == [2 * (3 + 1) * 2]


def test_a_moving_figure_is_where_its_gait_has_brought_it(dice):
    fight = street(dice, at="A1 Z1", idle=False)
    walk(fight, "K1")
    assert (fight.position.count, where(fight, "Ann")) == (12, "D1")
    fight.pass_until(lambda: fight.question.figure == "a0")
    assert (fight.position.count, where(fight, "Ann")) == (33, "K1")


def test_a_square_that_is_too_far_is_refused_in_feet(dice):
    with pytest.raises(IllegalActionError, match="P1 takes 75 ft, and one order covers 65 ft"):
        walk(street(dice, at="A1 Z1"), "P1")


def test_a_shot_is_measured_when_it_goes_off(dice):
    fight = street(dice, at="A1 K1")
    fight.set("Bob", task=None)
    style(fight)
    shoot(fight)
    walk(fight, "C1", MISS)
    assert accuracies(fight) == [{"target running": -4}]


def test_a_target_that_gets_out_of_sight_in_time_is_not_shot_at(dice):
    fight = street(dice, at="A15 H18")
    fight.set("Bob", task=None)
    shoot(fight)
    walk(fight, "G15")
    fight.pass_until(lambda: fight.position.count >= 15)
    assert (len(fight.told(Foiled)), fight["Ann"].arms[0].rounds) == (1, 6)


BEHIND_A_HEDGE = {"cover": "heavy", "visibility": "5", "ticks": ("resting",)}


def shooting_at_a_man_who_runs(dice):
    fight = street(dice, ann(), bob())
    fight.set("Bob", task=None)
    style(fight, aim="steady")
    shoot(fight, **BEHIND_A_HEDGE)
    fight.choose("Move")
    return fight


def test_at_an_own_table_a_shot_is_stated_afresh_if_its_target_has_moved_meanwhile(dice):
    fight = shooting_at_a_man_who_runs(dice)
    fight.choose("shoot", (19,), card(UP), range=40)
    (fired,) = fight.told(Fired)
    assert accuracies(fight) == [{"range": -1, "steady aim": 2, "target running": -4}]
    assert (fired.feet, fired.result.hole.lay.masked) == (40, 0)


def test_at_an_own_table_a_target_can_get_out_of_sight_in_time(dice):
    fight = shooting_at_a_man_who_runs(dice)
    fight.choose("No shot any more")
    assert (len(fight.told(Foiled)), fight["Ann"].arms[0].rounds) == (1, 6)


@pytest.mark.parametrize("mover", ["a0", "b0"])
def test_at_an_own_table_cover_light_and_ticks_are_forgotten_when_either_moves(dice, mover):
    fight = street(dice, light="2")
    one_shot(fight, MISS, **BEHIND_A_HEDGE)
    if mover == "b0":
        fight.set("Bob", task=None)
        fight.choose("Wait 20 Counts")
    fight.choose("Move", feet=5)
    fight.pass_until(lambda: fight.question.figure == "a0")
    stated = fight.question.option("shoot-b0-quick").answer({"range": 40}).values
    assert [stated[key] for key in BEHIND_A_HEDGE] == ["open", "2", ()]


def test_at_an_own_table_a_push_is_a_move_too(dice):
    fight = street(dice)
    one_shot(fight, MISS, feet=5, **BEHIND_A_HEDGE)
    fight.brawl("Bob", 12, 66111, 66, how="touching")
    stated = fight.question.option("shoot-b0-quick").answer({"range": 10}).values
    assert [stated[key] for key in BEHIND_A_HEDGE] == ["open", "0", ()]


def test_at_an_own_table_players_are_told_how_far_a_mover_has_come(dice):
    fight = street(dice, idle=False)
    fight.choose("Move", feet=60)
    assert fight.question.option("shoot-a0-quick").detail.endswith("15 ft into a run")
    fight.choose("shoot-a0-quick", range=5)
    assert "Ann is 35 ft into a run" in fight.question.prompt
    fight.choose("shoot", (19,), (1,), 1, range=5, spot="belly")
    fight.choose("change")
    assert (fight.position.count, fight.told(Arrived)[0].feet) == (24, 35)


def test_at_an_own_table_measuring_again_forgets_the_range(dice):
    fight = street(dice)
    one_shot(fight, MISS)
    fight.choose("Measure again")
    assert [field.key for field in fight.question.option("shoot-b0-quick").form.missing({})] == [
        "range"
    ]
