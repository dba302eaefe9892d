import pytest

from rules.content.catalogue import CATALOGUE
from rules.engine.position import Posture, Status
from rules.gunfight.fighter import Grip
from tests.rules.books.aces_and_eights.street import (
    MISS,
    accuracies,
    ann,
    bob,
    costs,
    counts,
    one_shot,
    rouse,
    shoot,
    street,
    style,
    totals,
)
from tests.rules.skirmish import figure

TWO_GUNS = ("colt-peacemaker", "schofield")


@pytest.mark.parametrize(
    ("weapon", "draw"),
    [
        *((short, 5) for short in ("schofield", "bowie-knife", "tomahawk")),
        *((long, 10) for long in ("henry", "shotgun", "spear", "bow")),
    ],
)
def test_a_first_shot_is_drawn_brought_to_bear_cocked_and_fired(dice, weapon, draw):
    fight = street(dice, ann(weapon))
    one_shot(fight, MISS)
    assert fight.position.count == 3 + draw + 4 + 3


@pytest.mark.parametrize(
    ("weapon", "technique", "cost", "accuracy"),
    [
        ("schofield", "plain", 5, 0),
        ("henry", "plain", 10, 0),
        ("henry", "hurried", 6, -4),
        ("shotgun", "plain", 14, 0),
        ("shotgun", "hurried", 10, -4),
        ("pump-shotgun", "plain", 10, 0),
    ],
)
def test_a_second_shot_takes_as_long_as_the_action_does(dice, weapon, technique, cost, accuracy):
    fight = street(dice, ann(weapon))
    style(fight, technique=technique, shots=2)
    shoot(fight, MISS, MISS)
    assert (counts(fight)[1], totals(fight)) == (cost, [0, accuracy + 1 - 1])


def test_a_cocked_weapon_fires_in_one_count(dice):
    fight = street(dice)
    fight.choose("cock")
    one_shot(fight, MISS)
    assert counts(fight) == [5 + 2, 4 + 1]


@pytest.mark.parametrize("at", ["A1 F1", None])
@pytest.mark.parametrize(("weapon", "draw"), [("schofield", 5), ("henry", 10)])
def test_a_cocked_gun_that_is_held_on_a_man_fires_in_one_count(dice, at, weapon, draw):
    fight = street(dice, ann(weapon), at=at)
    fight.choose("aim-b0")
    fight.choose("Wait 20 Counts")
    one_shot(fight, MISS)
    assert counts(fight) == [draw + 4 + 2, 1]


@pytest.mark.parametrize("order", ["aim-b0", "cock"])
def test_a_gun_stays_on_its_target_while_it_is_cocked_again(dice, order):
    fight = street(dice)
    one_shot(fight, MISS)
    fight.choose(order)
    one_shot(fight, MISS)
    assert (counts(fight)[1:], totals(fight)) == ([5 - 1, 1], [0, 1 - 1])


def test_a_gun_that_is_held_on_one_man_must_be_brought_to_bear_on_another(dice):
    fight = street(dice, ann(), bob(), figure("Cy"))
    fight.choose("Hold the Colt Peacemaker on Cy")
    one_shot(fight, MISS)
    assert counts(fight)[1] == 4 + 1


def test_no_gun_is_held_on_a_man_who_is_out_of_sight(dice):
    fight = street(dice, ann(), bob(), figure("Cy"), at="A15 G15 A1")
    assert [fight.question.offers(key) for key in ("aim-b0", "aim-b1")] == [False, True]


def test_holding_a_gun_on_a_man_behind_turns_the_figure_round(dice):
    fight = street(dice, at="F1 A1")
    fight.choose("aim-b0")
    one_shot(fight, MISS)
    assert counts(fight) == [3 + 5 + 4 + 2, 1]


@pytest.mark.parametrize("wait", ["Wait 20 Counts", "Keep the Colt Peacemaker on Bob"])
def test_whoever_waits_with_a_gun_on_a_man_acts_as_soon_as_he_does(dice, wait):
    fight = street(dice, at="A1 F1")
    rouse(fight, "Bob", 20)
    fight.choose("aim-b0")
    fight.choose(wait)
    fight.choose("shoot-a0-quick")
    assert (fight.position.count, fight.question.figure) == (20, "a0")


@pytest.mark.parametrize(
    ("aim", "deliberate", "cost", "accuracy"),
    [
        ("steady", "0", 2, 2),
        ("careful", "0", 10, 3),
        ("none", "4", 4, 2),
        ("steady", "8", 10, 6),
        ("careful", "4", 14, 5),
    ],
)
def test_aim_and_deliberation_buy_accuracy_with_time(dice, aim, deliberate, cost, accuracy):
    fight = street(dice)
    style(fight, aim=aim, deliberate=deliberate)
    shoot(fight, MISS)
    assert (counts(fight), totals(fight)) == ([12 + cost], [accuracy])


def test_lying_prone_adds_four_counts_and_two_accuracy(dice):
    fight = street(dice)
    fight.set("Ann", posture=Posture.PRONE)
    one_shot(fight, MISS)
    assert (counts(fight), totals(fight)) == ([12 + 4], [2])


@pytest.mark.parametrize(
    ("horse", "at", "form", "rest"),
    [
        (False, "L10 Q10", {}, 2),
        (False, None, {"ticks": ("resting",)}, 2),
        (True, None, {}, 1),
        (False, "A1 F1", {}, 0),
    ],
)
def test_a_rest_steadies_an_aimed_shot(dice, horse, at, form, rest):
    fight = street(dice, ann(horse=horse), at=at)
    style(fight, aim="steady")
    shoot(fight, MISS, **form)
    assert totals(fight) == [2 + rest]


def test_one_order_empties_a_revolver_with_the_rapid_fire_and_same_target_modifiers(dice):
    fight = street(dice)
    style(fight, technique="fanning", shots=6)
    shoot(fight, *[MISS] * 6)
    assert counts(fight) == [10, 3, 3, 3, 3, 3]
    assert [total + 4 for total in totals(fight)] == [0, 1 - 1, 2 - 3, 2 - 6, 2 - 10, 2 - 15]
    assert fight.labels("Shoot") == []


def test_shots_two_seconds_apart_are_not_rapid(dice):
    fight = street(dice, ann("henry"))
    style(fight, aim="careful", shots=2)
    shoot(fight, MISS, MISS)
    assert (counts(fight)[1], totals(fight)) == (20, [3, 3 + 1])


def test_a_new_target_must_be_brought_to_bear(dice):
    fight = street(dice, ann(), bob(), figure("Cy"))
    one_shot(fight, MISS)
    fight.choose("shoot-b1-quick", MISS, range=25)
    assert (counts(fight)[1], totals(fight)[1]) == (4 + 5, -1)


@pytest.mark.parametrize(("weapon", "cost"), [("schofield", 5 + 3), ("henry", 10 + 6 + 3)])
def test_a_shot_from_the_hip_is_not_brought_to_bear_or_aimed(dice, weapon, cost):
    fight = street(dice, ann(weapon))
    style(fight, technique="hip", aim="careful")
    shoot(fight, MISS)
    assert (counts(fight), totals(fight)) == ([cost], [-4])


def test_two_guns_are_drawn_together_and_fire_on_one_count(dice):
    fight = street(dice, ann(*TWO_GUNS))
    style(fight, technique="two-guns")
    shoot(fight, 3, MISS, MISS)
    assert (counts(fight), totals(fight)) == ([3 + 5 + 5 + 4 + 3], [-6, -6 + 1 - 1])
    assert [gun.rounds for gun in fight["Ann"].arms] == [5, 5]


def test_the_off_hand_is_slower_and_wilder_but_spares_a_wounded_gun_arm(dice):
    fight = street(dice)
    fight.set("Ann", sores=("gun-arm",))
    style(fight, technique="off-hand")
    shoot(fight, MISS)
    assert (counts(fight), totals(fight)) == ([5 + 5 + 4 + 3], [-4])


def test_a_draw_without_a_holster_adds_a_d4(dice):
    fight = street(dice, ann(*TWO_GUNS))
    fight.choose("Use the Schofield 6/6")
    one_shot(fight, 4, MISS)
    assert counts(fight) == [4 + 5 + 4 + 3]


@pytest.mark.parametrize(("hold", "accuracy"), [("grappling", -4), ("in a Headlock", -8)])
def test_a_grabbed_figure_shoots_badly(dice, hold, accuracy):
    fight = street(dice)
    fight.set("Ann", grip=Grip(foe="b0", hold=hold))
    one_shot(fight, MISS)
    assert totals(fight) == [accuracy]


@pytest.mark.parametrize(
    ("profile", "accuracy"),
    [
        ({"grade": "greenhorn"}, -1),
        ({"grade": "practised"}, 2),
        ({"grade": "expert"}, 3),
        ({"grade": "renowned"}, 5),
        ({"accuracy": 2}, 2),
        ({"injuries": ["bad-eye"]}, -1),
    ],
)
def test_a_figures_own_accuracy(dice, profile, accuracy):
    fight = street(dice, ann(**profile))
    one_shot(fight, MISS)
    assert totals(fight) == [accuracy]


@pytest.mark.parametrize(
    ("weapon", "left", "key", "cost", "loaded"),
    [
        ("schofield", 2, "reload-0", 40, 6),
        ("henry", 0, "reload-0-one", 10, 1),
        ("remington-army", 0, "reload-0", 100, 6),
        ("shotgun", 1, "reload-0", 25, 2),
        ("shotgun", 0, "reload-0-one", 23, 1),
        ("shotgun", 0, "reload-0", 28, 2),
        ("pump-shotgun", 1, "reload-0", 30, 3),
        ("musket", 0, "reload-0", 200, 1),
    ],
)
def test_reloading_takes_its_counts(dice, weapon, left, key, cost, loaded):
    fight = street(dice, ann(weapon))
    with fight.rigged() as position:
        position.fighter("a0").arms[0].rounds = left
    fight.choose(key)
    assert (fight.position.count, fight["Ann"].arms[0].rounds) == (3 + cost, loaded)


def test_reloading_is_no_way_to_draw_a_gun(dice):
    fight = street(dice)
    with fight.rigged() as position:
        position.fighter("a0").arms[0].rounds = 5
    fight.choose("reload-0")
    one_shot(fight, MISS)
    assert counts(fight) == [10, 5 + 4 + 3]


def test_a_breech_loader_is_loaded_between_the_shots_of_one_order(dice):
    fight = street(dice, ann("sharps"))
    style(fight, shots=2)
    shoot(fight, MISS, MISS)
    assert counts(fight) == [10 + 4 + 3, 10 + 3]


def test_every_weapon_holds_what_the_armoury_says(dice):
    guns = [key for key, weapon in CATALOGUE.armoury.items() if weapon.is_gun]
    others = [figure(key, key) for key in guns]
    held = [f.arms[0].rounds for f in street(dice, ann(), *others).position.posse(1)]
    assert held == [6, 6, 6, 6, 6, 1, 15, 15, 6, 7, 1, 1, 1, 1, 2, 2, 1, 5, 1]


def test_a_thrown_weapon_is_gone_until_it_is_picked_up(dice):
    fight = street(dice, ann("tomahawk"), at="A1 B1")
    one_shot(fight, MISS)
    assert fight.labels("Shoot") == []
    fight.choose("Pick up the Tomahawk")
    assert (counts(fight)[1], len(fight.labels("Shoot"))) == (5, 3)


def test_a_leading_characters_first_weapon_is_his_signature(dice):
    fight = street(dice, ann(roles=["b-list"]))
    one_shot(fight, MISS)
    assert (counts(fight), totals(fight)) == ([12 - 1], [1])


def robbing_the_dead(dice, weapon):
    fight = street(dice, ann(), bob(), figure("Cy", weapon), figure("Di"))
    fight.set("Cy", status=Status.SHOT_DOWN)
    fight.choose(f"take-b1-{weapon}")
    return fight


@pytest.mark.parametrize(
    ("weapon", "speed", "accuracy"), [("colt-peacemaker", 1, -1), ("schofield", 2, -2)]
)
def test_another_figures_gun_is_the_same_model_or_unfamiliar(dice, weapon, speed, accuracy):
    fight = robbing_the_dead(dice, weapon)
    one_shot(fight, MISS)
    assert (counts(fight), totals(fight)) == ([5, 4 + 3 + speed], [accuracy])


def test_a_fallen_figures_two_guns_of_one_model_are_offered_one_at_a_time(dice):
    fight = street(dice, ann(), bob(), figure("Cy", "schofield", "schofield"), figure("Di"))
    fight.set("Cy", status=Status.SHOT_DOWN)
    for left in (1, 0):
        assert fight.labels().count("Pick up Cy’s Schofield") == 1
        fight.choose("Pick up Cy’s Schofield")
        assert len(fight["Cy"].arms) == left


def test_a_taken_gun_can_have_its_load_and_its_working_order_checked(dice):
    fight = robbing_the_dead(dice, "schofield")
    assert str(fight["Ann"].arms[0]) == "Schofield ?/6"
    fight.choose("check-load-0")
    fight.choose("check-works-0")
    one_shot(fight, MISS)
    assert (counts(fight)[1:3], accuracies(fight)) == ([10, 20], [{"same model": -1}])
    assert str(fight["Ann"].arms[0]) == "Schofield 5/6"


def test_a_peace_bound_figure_must_draw_iron_before_it_shoots(dice):
    fight = street(dice, scenario="saloon-brawl")
    assert fight.labels("Shoot") == []
    fight.choose("Draw iron")
    assert (costs(fight), len(fight.labels("Shoot"))) == ([{"a scenario's task": 10}], 3)
