import pytest

from rules.gunfight.events import BraveryRolled, InitiativeRolled, Swung
from rules.gunfight.fighter import Grip, Hold
from tests.rules.books.scenes import (
    FAIL,
    FAR,
    MISS,
    PASS,
    adjust,
    against_ike,
    checks,
    count_actions,
    earps,
    last_shot,
    rifleman,
    skip_to,
)
from tests.rules.maps.sketch import sketch
from tests.rules.skirmish import named


def with_a_drunk(dice, name="Doc", posse=None):
    fight = against_ike(dice, posse or earps(1), "KS")
    adjust(fight, name, "drunk")
    return fight


@pytest.mark.parametrize(("roles", "actions"), [([], 1), (["a-list"], 2)])
def test_a_drunk_has_one_action_fewer(dice, roles, actions):
    fight = with_a_drunk(dice, posse=[rifleman("Doc", roles=roles)])
    assert count_actions(fight, "Doc") == actions


def test_a_drunk_shoots_at_minus_two(dice):
    fight = with_a_drunk(dice)
    fight.shoot("Ike", MISS, range=FAR)
    assert last_shot(fight).throw.total == 3 - 2


def test_a_drunk_attacks_with_two_dice_fewer(dice):
    fight = with_a_drunk(dice)
    fight.brawl("Ike", FAIL, 123, how="touching")
    assert len(fight.told(Swung)[0].attack.dice) == 3 + 2 - 2


def test_a_drunk_blocks_with_two_dice_fewer(dice):
    fight = with_a_drunk(dice, "Ike")
    fight.brawl("Ike", PASS, how="touching")
    fight.choose("Block", 11223, 123)
    assert len(fight.told(Swung)[0].block.dice) == 3 + 2 - 2


def drink_on(fight, purpose):
    return [named(check.throw.modifiers).get("drunk") for check in checks(fight, purpose)]


def test_a_drunk_reacts_to_a_shot_and_keeps_his_feet_at_minus_two(dice):
    fight = with_a_drunk(dice, "Ike")
    fight.shoot("Ike", FAIL, 24, PASS, range=10)
    assert (drink_on(fight, "react"), drink_on(fight, "stay up")) == ([-2], [-2])


def test_a_drunk_reacts_to_a_brawl_and_stays_conscious_at_minus_two(dice):
    fight = with_a_drunk(dice, "Ike")
    fight.brawl("Ike", FAIL, 11226, PASS, how="touching")
    assert (drink_on(fight, "react"), drink_on(fight, "conscious")) == ([-2], [-2])


def test_a_drunk_draws_at_minus_two(dice):
    fight = with_a_drunk(dice)
    fight.choose("Call a showdown")
    fight.choose("Ike", range=10)
    fight.choose("Accept", 56, 12, 11, 11)
    (rolled,) = fight.told(InitiativeRolled)
    drink = [named(throw.modifiers).get("drunk") for throw in (rolled.throw, rolled.foe_throw)]
    assert drink == [-2, None]


def test_a_drunk_breaks_free_at_minus_two(dice):
    fight = with_a_drunk(dice)
    fight.set("Ike", grip=Grip(foe=fight["Doc"].id, hold=Hold.GRAPPLE))
    fight.set("Doc", grip=Grip(foe=fight["Ike"].id, hold=Hold.GRAPPLE))
    fight.choose("Break free", 35)
    assert (drink_on(fight, "break free"), fight["Doc"].grip is None) == ([-2], False)


def test_a_drunk_forces_a_lock_at_minus_two(dice):
    fight = against_ike(dice, earps(1), "KS", scenario="jailbreak")
    adjust(fight, "Doc", "drunk")
    fight.choose("Force the lock", 35)
    assert (drink_on(fight, "lock"), fight["Jailbird Jack"].standing) == ([-2], False)


def test_a_drunk_swims_at_minus_two(dice):
    fight = sketch(dice, "A . . B", under={"A": "~"})
    adjust(fight, "A", "drunk")
    fight.choose("Drop prone", 3)
    assert fight["A"].status == "drowned"


def test_drink_counts_once_on_a_throw_of_dynamite(dice):
    fight = with_a_drunk(dice, posse=[rifleman("Doc", dynamite=1)])
    fight.choose("Throw dynamite")
    fight.choose("Ike", PASS, range=4)
    assert [check.throw.total for check in checks(fight, "dynamite")] == [11 - 2]


def test_a_drunk_ignores_the_markers_that_he_has(dice):
    fight = with_a_drunk(dice)
    fight.set("Doc", markers=["suppressed", "shaken"])
    assert (fight.labels("Shoot"), count_actions(fight, "Doc")) == (["Ike"], 1)


def test_a_drunk_who_ducks_back_is_not_suppressed(dice):
    fight = with_a_drunk(dice, "Ike")
    fight.shoot("Ike", 35, range=FAR, cover="light")
    fight.choose("Out of sight")
    assert fight["Ike"].markers == []


def test_a_wounded_drunk_does_not_roll_bravery(dice):
    fight = with_a_drunk(dice, "Ike")
    fight.shoot("Ike", 35, PASS, range=FAR)
    assert (fight["Ike"].wounds, fight.told(BraveryRolled)) == (1, [])


@pytest.mark.parametrize(
    ("doors", "bravery", "drunk"),
    [(1, 12, True), (1, 14, True), (1, 34, True), (1, 35, False), (2, 12, False)],
)
def test_a_figure_takes_to_drink_by_failing_bravery_inside_a_saloon(dice, doors, bravery, drunk):
    fight = against_ike(dice, earps(1), "KS")
    for _ in range(doors):
        fight.choose("move-saloon")
    skip_to(fight, "Ike")
    fight.shoot("Doc", 35, PASS, bravery, range=FAR)
    assert fight["Doc"].drunk is drunk


@pytest.mark.parametrize(
    ("dunked", "roll", "total"), [(False, 45, 7), (False, 35, 6), (True, 35, 7), (True, 34, 6)]
)
def test_a_drunk_sobers_up_on_bravery_at_minus_two_or_minus_one_if_dunked(
    dice, dunked, roll, total
):
    fight = with_a_drunk(dice)
    if dunked:
        fight.choose("Dunk Doc")
    fight.next_turn("KS", "3D")
    fight.ready(roll)
    skip_to(fight, "Doc")
    assert [check.throw.total for check in checks(fight, "sober")] == [total]
    assert count_actions(fight, "Doc") == (2 if total >= 7 else 1)


def test_a_friend_can_dunk_a_drunk_who_tries_to_sober_up_at_every_rally(dice):
    fight = against_ike(dice, earps(2), "KS 9C")
    adjust(fight, "Wyatt", "drunk")
    fight.choose("Doc")
    fight.choose("Dunk Wyatt")
    for _ in range(2):
        fight.next_turn("KS 9C", "3D")
        fight.ready(FAIL)
    assert [check.throw.total for check in checks(fight, "sober")] == [3 - 1, 3 - 2]
