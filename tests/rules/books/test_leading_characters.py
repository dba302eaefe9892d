import pytest

from rules import RulesError
from rules.gunfight.events import BraveryRolled, ShotRolled
from tests.rules.books.scenes import (
    FAIL,
    FAR,
    MISS,
    PASS,
    against_ike,
    checks,
    count_actions,
    is_up,
    last_shot,
    rifleman,
    shoot_down,
    skip_to,
)

SWAY, BONUS = "Doc's Hero Point: sway a roll", "Hero Point: a bonus action"


def starring(dice, billing="a-list", **settings):
    return against_ike(dice, [rifleman("Doc", roles=[billing])], "KS", **settings)


@pytest.mark.parametrize(
    ("role", "actions", "points"), [("a-list", 3, 2), ("b-list", 2, 1), ("leader", 2, 0)]
)
def test_billing_sets_a_figures_actions_and_hero_points(dice, role, actions, points):
    fight = starring(dice, role)
    assert (fight["Doc"].hero_points, count_actions(fight, "Doc")) == (points, actions)


def test_a_point_buys_a_bonus_action_and_stays_spent_for_the_rest_of_the_fight(dice):
    fight = starring(dice, "b-list")
    fight.choose(BONUS)
    assert count_actions(fight, "Doc") == 3
    fight.next_turn("KS", "3D")
    fight.ready()
    assert (BONUS in fight.labels(), count_actions(fight, "Doc")) == (False, 2)


def test_points_are_back_for_the_next_fight(dice):
    first = starring(dice)
    first.choose(BONUS)
    second = against_ike(dice, [first["Doc"].figure], "KS")
    assert (first["Doc"].hero_points, second["Doc"].hero_points) == (1, 2)


def test_a_point_rerolls_a_seen_miss_and_another_rerolls_that(dice):
    fight = starring(dice)
    fight.shoot("Ike", MISS, range=FAR)
    assert last_shot(fight).hit == "miss"
    fight.choose("Re-roll", 13)
    fight.choose("Re-roll", 14)
    assert [shot.throw.total for shot in fight.told(ShotRolled)] == [3, 4, 5]
    assert (fight["Doc"].hero_points, count_actions(fight, "Doc")) == (0, 2)


def test_a_rerolled_jam_leaves_the_gun_working(dice):
    fight = starring(dice, "b-list")
    fight.shoot("Ike", 11, range=FAR)
    fight.choose("Re-roll", MISS)
    assert fight["Doc"].arm.readiness == "ready"


def test_a_roll_that_is_left_to_stand_costs_nothing(dice):
    fight = starring(dice)
    fight.shoot("Ike", MISS, range=FAR)
    fight.choose("Let it stand")
    assert fight["Doc"].hero_points == 2


def test_no_reroll_is_offered_where_the_result_went_his_way(dice):
    fight = starring(dice)
    fight.shoot("Ike", 35, PASS, PASS, range=FAR)
    assert is_up(fight, "Doc")
    skip_to(fight, "Ike")
    fight.shoot("Doc", MISS, range=FAR)
    assert is_up(fight, "Ike")


def test_a_point_makes_an_enemy_reroll_a_hit(dice):
    fight = starring(dice)
    skip_to(fight, "Ike")
    fight.shoot("Doc", 56, range=FAR)
    fight.choose("Re-roll", MISS)
    assert (fight["Doc"].wounds, fight["Doc"].hero_points) == (0, 1)


def test_a_point_rerolls_failed_bravery(dice):
    fight = starring(dice)
    skip_to(fight, "Ike")
    fight.shoot("Doc", 35, range=FAR)
    fight.choose("Let it stand", PASS, FAIL)
    fight.choose("Re-roll", PASS)
    assert (len(fight.told(BraveryRolled)), fight["Doc"].standing) == (2, True)


def test_a_point_makes_an_enemy_reroll_a_brawl_attack(dice):
    fight = starring(dice)
    skip_to(fight, "Ike")
    fight.brawl("Doc", FAIL, 11266, how="touching")
    fight.choose("Re-roll the attack", 11223)
    assert fight["Doc"].blows == 0


def test_a_point_rerolls_a_rally(dice):
    fight = starring(dice, ready=False)
    fight.set("Doc", markers=["shaken"])
    fight.ready(FAIL)
    fight.choose("Re-roll", PASS)
    assert fight["Doc"].markers == []


def test_a_point_rerolls_the_morale_roll_that_he_makes_for_his_posse(dice):
    posse = [rifleman("Doc", roles=["b-list"]), rifleman("Bat")]
    fight = against_ike(dice, posse, "KS 9C", ready=False)
    shoot_down(fight, "Bat")
    fight.ready(FAIL)
    fight.choose("Re-roll", PASS)
    assert [check.passed for check in checks(fight, "posse")] == [False, True]


def test_a_figure_cannot_reroll_with_a_friends_point(dice):
    fight = against_ike(dice, [rifleman("Doc", roles=["a-list"]), rifleman("Bat")], "KS 9C")
    fight.choose("Bat")
    fight.shoot("Ike", MISS, range=FAR)
    assert is_up(fight, "Bat")


@pytest.mark.parametrize("amount", [2, 1, -1, -2])
@pytest.mark.parametrize("who", ["Doc", "Bat", "Ike"])
def test_a_point_puts_up_to_two_either_way_on_the_next_roll_of_any_figure(dice, who, amount):
    fight = against_ike(dice, [rifleman("Doc", roles=["b-list"]), rifleman("Bat")], "KS 9C")
    fight.choose("Doc")
    fight.choose(SWAY, who=who, amount=str(amount))
    skip_to(fight, who)
    for _ in range(2):
        fight.shoot("Bat" if who == "Ike" else "Ike", MISS, range=FAR)
    assert [shot.throw.total for shot in fight.told(ShotRolled)] == [3 + amount, 3]
    assert fight["Doc"].hero_points == 0


@pytest.mark.parametrize("amount", ["3", "-3", "5"])
def test_a_modifier_beyond_two_is_refused(dice, amount):
    with pytest.raises(RulesError):
        starring(dice).choose(SWAY, who="Doc", amount=amount)


def test_a_modifier_can_fall_on_an_enemys_bravery(dice):
    fight = starring(dice)
    fight.choose(SWAY, who="Ike", amount="-2")
    fight.choose("Call a showdown")
    fight.choose("Ike", range=10)
    fight.choose("Refuse", PASS)
    assert fight.told(BraveryRolled)[0].throw.total == 11 - 2
