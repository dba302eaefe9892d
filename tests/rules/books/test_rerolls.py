"""A Hero Point re-rolls what affects or involves a Leading Character, whoever rolled it."""

import pytest

from rules.engine.actions import TimeOut
from rules.engine.lobby import Pace
from rules.gunfight.events import BraveryRolled, InitiativeRolled, ShotRolled
from rules.gunfight.fighter import Grip, Hold
from tests.rules.books.scenes import (
    FAIL,
    FAR,
    MISS,
    PASS,
    adjust,
    against_ike,
    checks,
    is_up,
    last_shot,
    rifleman,
    shoot_down,
    skip_to,
)
from tests.rules.maps.sketch import sketch
from tests.rules.skirmish import Skirmish

EVERY_TIME = {0: {"reroll-trifle": "ask"}}
DUCK_BACK = 35
"""Seven, in light cover at long range."""


def hero(name="Doc", **profile):
    return rifleman(name, roles=["b-list"], **profile)


def alone(dice, **settings):
    return against_ike(dice, [hero()], "KS", **settings)


def with_bat(dice, **settings):
    return against_ike(dice, [hero(), rifleman("Bat")], "KS 9C", **settings)


def passes(fight, purpose):
    return [check.passed for check in checks(fight, purpose)]


def test_drowning(dice):
    fight = sketch(dice, "A . . B", under={"A": "~"}, A=hero("A"))
    fight.choose("Drop prone", 1)
    fight.choose("Re-roll", 2)
    assert (passes(fight, "drowning"), fight["A"].standing) == ([False, True], True)


def odds(fight, key="reroll"):
    return fight.question.option(key).detail


def test_the_odds_of_a_check_are_given(dice):
    fight = sketch(dice, "A . . B", under={"A": "~"}, A=hero("A"))
    fight.choose("Drop prone", 1)
    assert odds(fight) == "the new roll is 83% to pass", "all but a 1 stays afloat"


def test_the_odds_of_a_shot_are_given(dice):
    fight = sketch(dice, "A . . . . . . . B", A=hero("A"))
    fight.shoot("B", FAIL, MISS)
    assert odds(fight) == "the new roll is 75% to wound", "5 or more, less three doubles"


def test_the_odds_of_either_draw_are_given(dice):
    fight = alone(dice, orders=EVERY_TIME)
    fight.choose("Call a showdown")
    fight.choose("Ike", range=10)
    fight.choose("Accept", 23, 55)
    assert odds(fight) == "the new roll is 28% to put Doc first", "9 or more, as he has +2"
    assert odds(fight, "reroll-foe") == "the new roll is 42% to put Doc first", "6 or less"


def test_the_odds_of_an_attack_and_of_its_block_are_given(dice):
    fight = alone(dice, orders=EVERY_TIME)
    skip_to(fight, "Ike")
    fight.brawl("Doc", PASS, how="touching")
    fight.choose("Block", 11266, 11125)
    # Of 7,776 rolls, 2,133 have no 6, one 5 at most, and too few 4s for a Headlock.
    assert odds(fight) == "the new roll is 73% to land a blow"
    # And 1,526 have two 6s or more.
    assert odds(fight, "reroll-block") == "the new roll is 20% to stop every blow"


def test_at_an_own_table_the_odds_of_bravery_allow_for_what_has_not_been_asked(dice):
    fight = with_bat(dice, ready=False)
    fight.set("Bat", markers=["shaken"])
    fight.ready(FAIL)
    assert odds(fight) == "the new roll is 58% to pass, or better", "7 or more, with no cover"


def test_a_friends_rally(dice):
    fight = with_bat(dice, ready=False)
    fight.set("Bat", markers=["shaken"])
    fight.ready(FAIL)
    assert "Doc has 1 Hero Point" in fight.question.prompt
    fight.choose("Re-roll", PASS)
    assert (fight["Bat"].markers, fight["Doc"].hero_points) == ([], 0)


def test_a_point_is_kept_from_a_friends_rally_unless_its_player_says_otherwise(dice):
    fight = with_bat(dice, ready=False)
    fight.set("Bat", markers=["shaken"])
    fight.ready(FAIL)
    fight.play(TimeOut())
    assert (fight["Bat"].markers, fight["Doc"].hero_points) == (["shaken"], 1)


def test_a_standing_order_rerolls_a_friends_rally_by_post(dice):
    fight = with_bat(dice, ready=False, pace=Pace.POST, orders={0: {"reroll-friend": "reroll"}})
    adjust(fight, "Bat", "shaken")
    dice.load(FAIL, PASS)
    fight.next_turn("KS 9C", "3D")
    assert passes(fight, "rally") == [False, True]


@pytest.mark.parametrize(("between", "offered"), [(".", True), ("#", False)])
def test_on_a_map_he_must_see_the_friend_whom_he_rallies(dice, between, offered):
    fight = sketch(dice, f"A . {between} . C . . . B", A=hero("A"))
    fight.set("C", markers=["shaken"])
    fight.next_turn("KS 9C", "3D")
    fight.ready(FAIL)
    assert ("Re-roll" in fight.labels()) is offered


def test_an_enemys_rally_is_none_of_his_business(dice):
    fight = alone(dice, ready=False, orders=EVERY_TIME)
    fight.set("Ike", markers=["shaken"])
    fight.ready(FAIL)
    assert is_up(fight, "Doc")


def test_the_morale_roll_that_a_braver_friend_makes_for_his_posse(dice):
    posse = [hero(), rifleman("Wyatt", grade="expert"), rifleman("Bat"), rifleman("Morgan")]
    fight = against_ike(dice, posse, "KS 9C 8C 7D", ready=False)
    shoot_down(fight, "Bat", "Morgan")
    fight.ready(FAIL)
    fight.choose("Re-roll", PASS)
    assert {check.figure for check in checks(fight, "posse")} == {fight["Wyatt"].id}
    assert passes(fight, "posse") == [False, True]


def test_his_shot_that_only_makes_its_target_duck_back(dice):
    fight = alone(dice)
    fight.shoot("Ike", DUCK_BACK, range=FAR, cover="light")
    fight.choose("Re-roll", MISS)
    assert [shot.hit for shot in fight.told(ShotRolled)] == ["duck-back", "miss"]


def test_a_duck_back_between_two_heroes_is_offered_to_each_in_turn(dice):
    orders = {1: {"reroll-trifle": "ask"}}
    fight = Skirmish(dice, [hero()], [hero("Ike")], orders=orders)
    fight.shoot("Ike", DUCK_BACK, range=FAR, cover="light")
    asked = []
    while "Let it stand" in fight.labels():
        asked.append(fight.question.seat)
        fight.choose("Let it stand")
    assert asked == [1, 0]


def test_his_wild_shot_that_hits_a_friend(dice):
    fight = with_bat(dice)
    fight.choose("Doc")
    fight.shoot("Ike", 24, range=FAR, ticks=("bystander",))
    fight.choose("Let it stand")
    fight.choose("Yes", 56)
    fight.choose("Re-roll", MISS)
    assert (last_shot(fight).target, fight["Bat"].wounds) == (fight["Bat"].id, 0)


def test_his_victims_roll_to_stay_conscious(dice):
    fight = alone(dice)
    fight.brawl("Ike", FAIL, 11226, PASS, how="touching")
    fight.choose("Re-roll", FAIL)
    assert fight["Ike"].status == "knocked out"


def test_his_victims_footing_and_bravery(dice):
    fight = against_ike(dice, [rifleman("Doc", roles=["a-list"])], "KS", orders=EVERY_TIME)
    fight.shoot("Ike", 35, PASS, range=FAR)
    fight.choose("Re-roll", FAIL, PASS)
    fight.choose("Re-roll", 46)
    assert (passes(fight, "stay up"), len(fight.told(BraveryRolled))) == ([True, False], 2)


def test_the_bravery_of_an_enemy_who_refuses_his_showdown(dice):
    fight = alone(dice, orders=EVERY_TIME)
    fight.choose("Call a showdown")
    fight.choose("Ike", range=10)
    fight.choose("Refuse", PASS)
    fight.choose("Re-roll", 46)
    assert len(fight.told(BraveryRolled)) == 2


def test_the_roll_that_breaks_his_hold(dice):
    fight = alone(dice, orders=EVERY_TIME)
    skip_to(fight, "Ike")
    fight.set("Doc", grip=Grip(foe=fight["Ike"].id, hold=Hold.GRAPPLE))
    fight.set("Ike", grip=Grip(foe=fight["Doc"].id, hold=Hold.GRAPPLE))
    fight.choose("Break free", PASS)
    fight.choose("Re-roll", FAIL)
    assert fight["Ike"].grip is not None


def test_a_throw_that_puts_him_down_without_a_blow(dice):
    fight = alone(dice, orders=EVERY_TIME)
    skip_to(fight, "Ike")
    fight.brawl("Doc", FAIL, how="touching")
    fight.choose("Let it stand", 11244)
    fight.choose("Re-roll the attack", 11223)
    assert fight["Doc"].posture == "upright"


def test_the_draw_of_an_enemy_who_is_faster(dice):
    fight = alone(dice, orders=EVERY_TIME)
    fight.choose("Call a showdown")
    fight.choose("Ike", range=10)
    fight.choose("Accept", 23, 56)
    fight.choose("Re-roll Ike's draw", 12, 11, 11)
    draws = [(e.throw.dice, e.foe_throw.dice) for e in fight.told(InitiativeRolled)]
    assert draws == [((2, 3), (5, 6)), ((2, 3), (1, 2))]


def test_dynamite_that_lands_at_his_feet(dice):
    fight = Skirmish(dice, [hero()], [rifleman("Ike", dynamite=1)], orders=EVERY_TIME)
    skip_to(fight, "Ike")
    fight.choose("Throw dynamite")
    fight.choose("Doc", PASS, range=4)
    fight.choose("Re-roll", FAIL, 6, 3)
    assert passes(fight, "dynamite") == [True, False]


def test_the_blast_of_his_dynamite_that_misses(dice):
    fight = sketch(dice, "A . . . B", A=hero("A", dynamite=1))
    fight.order(0, "reroll-trifle", "ask")
    fight.choose("Throw dynamite")
    fight.choose("B", PASS)
    fight.next_turn("KS", "3D")
    fight.ready(MISS)
    fight.choose("Re-roll", 56)
    assert fight["B"].status == "shot down"


def test_a_lock(dice):
    fight = against_ike(dice, [hero()], "KS", scenario="jailbreak")
    fight.choose("Force the lock", FAIL)
    fight.choose("Re-roll", PASS)
    assert fight["Jailbird Jack"].standing


def test_a_modifier_falls_on_a_lock_if_that_is_the_next_roll(dice):
    fight = against_ike(dice, [hero()], "KS", scenario="jailbreak")
    fight.choose("Doc's Hero Point: sway a roll", who="Doc", amount="2")
    fight.choose("Force the lock", 23)
    assert (fight["Jailbird Jack"].standing, fight["Doc"].edge) == (True, 0)


@pytest.mark.parametrize(("shooter", "first", "final"), [(0, MISS, 35), (1, 35, MISS)])
def test_a_rerolled_shot_is_counted_once_by_its_final_result(dice, shooter, first, final):
    fight = alone(dice)
    skip_to(fight, ("Doc", "Ike")[shooter])
    fight.shoot(("Ike", "Doc")[shooter], first, range=FAR)
    hit = final != MISS
    fight.choose("Re-roll", final, *[PASS, PASS] * hit)
    luck = fight.position.seats[shooter].luck
    # In the open 7 or more wounds, but for double four and double five: 19 of 36.
    assert (luck.shots, luck.hits, luck.expected) == (1, hit, pytest.approx(19 / 36))
