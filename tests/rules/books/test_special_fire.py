import pytest

from rules import RulesError
from rules.books.battleground.events import FireMarked
from rules.engine.lobby import Pace
from rules.gunfight.events import ShotRolled
from tests.rules.books.scenes import (
    FAR,
    MISS,
    adjust,
    against_ike,
    count_actions,
    earps,
    is_up,
    last_shot,
    skip_to,
)
from tests.rules.skirmish import figure


def marked(dice, weapon="winchester", hand="KS", **marks):
    fight = against_ike(dice, [figure("Doc", weapon)], hand, ready=False)
    fight.order(0, "special-fire", **marks)
    fight.ready()
    return fight


def test_a_figure_on_opportunity_fire_gives_up_its_actions(dice):
    assert is_up(marked(dice, watch=("Doc",)), "Ike")


@pytest.mark.parametrize("hand", ["KS", "2D"])
def test_opportunity_fire_is_one_reaction_shot_at_a_mover_before_or_after_the_card(dice, hand):
    fight = marked(dice, hand=hand, watch=("Doc",))
    fight.choose("move")
    fight.choose("Fire", MISS, range=FAR)
    assert last_shot(fight).throw.total == 3 - 1
    fight.choose("move")
    assert (fight.position.turn, len(fight.told(ShotRolled))) == (2, 1)


def test_a_watcher_who_holds_fire_keeps_the_shot(dice):
    fight = marked(dice, watch=("Doc",))
    fight.choose("move")
    fight.choose("Hold fire")
    fight.choose("move")
    assert "Fire" in fight.labels()


def test_a_charge_draws_opportunity_fire(dice):
    fight = marked(dice, watch=("Doc",))
    fight.brawl("Doc", how="charge")
    assert "Fire" in fight.labels()


def test_neither_a_friend_who_moves_nor_an_enemy_who_stays_draws_opportunity_fire(dice):
    fight = against_ike(dice, earps(2), "KS 9C", ready=False)
    fight.order(0, "special-fire", watch=("Doc",))
    assert count_actions(fight, "Wyatt") == 2
    fight.shoot("Doc", MISS, range=FAR)
    assert is_up(fight, "Ike")


@pytest.mark.parametrize("marker", ["suppressed", "shaken"])
def test_a_marked_watcher_cannot_fire(dice, marker):
    fight = marked(dice, watch=("Doc",))
    adjust(fight, "Doc", marker)
    assert count_actions(fight, "Ike") == 2


def test_opportunity_fire_can_be_used_by_post_at_an_own_table(dice):
    fight = against_ike(dice, earps(1), "KS", ready=False, pace=Pace.POST)
    fight.order(0, "special-fire", watch=("Doc",))
    fight.next_turn("KS", "3D")
    dice.strict = False
    fight.choose("Move 6″")
    assert fight.told(ShotRolled) or not is_up(fight, "Ike")


@pytest.mark.parametrize(
    ("weapon", "inches", "manner", "modifier"),
    [("colt-peacemaker", 9, "fanning", -2), ("winchester", 18, "lever action", -2)],
)
def test_fanning_spends_two_actions_on_three_snapshots_and_empties_the_gun(
    dice, weapon, inches, manner, modifier
):
    fight = marked(dice, weapon, fan=("Doc",))
    # The first roll is Ike's failure to react.
    fight.shoot(f"Ike ({manner})", 12, MISS, MISS, MISS, range=inches)
    assert [shot.throw.total for shot in fight.told(ShotRolled)] == [3 + modifier] * 3
    assert (fight["Doc"].arm.readiness, is_up(fight, "Ike")) == ("empty", True)


def test_a_figure_cannot_fan_unless_it_was_marked(dice):
    assert against_ike(dice, [figure("Doc")], "KS").labels("Shoot") == ["Ike"]


def test_a_figure_cannot_fan_with_one_action_left(dice):
    fight = marked(dice, fan=("Doc",))
    fight.choose("move")
    assert fight.labels("Shoot") == ["Ike"]


@pytest.mark.parametrize("weapon", ["sharps", "muzzle-pistol", "musket", "coach-gun", "bow"])
def test_only_a_revolver_or_a_repeater_can_be_marked_for_fanning(dice, weapon):
    fight = against_ike(dice, [figure("Doc", weapon), figure("Bat")], "KS 9C", ready=False)
    with pytest.raises(RulesError):
        fight.order(0, "special-fire", fan=("Doc",))


def test_special_fire_is_private_until_everybody_is_ready(dice):
    fight = against_ike(dice, earps(1), "KS", ready=False)
    fight.order(0, "special-fire", fan=("Doc",))
    fight.choose("Ready")
    assert fight.told(FireMarked) == []
    fight.choose("Ready")
    assert [event.fire for event in fight.told(FireMarked)] == ["fanning"]


@pytest.mark.parametrize("pace", Pace)
def test_special_fire_ordered_during_a_turn_is_for_the_next_one_alone(dice, pace):
    fight = against_ike(dice, earps(1), "KS", ready=False, pace=pace)
    skip_to(fight, "Doc")
    fight.order(0, "special-fire", fan=("Doc",))
    offered = []
    for _ in range(3):
        offered.append("Ike (lever action)" in fight.labels())
        fight.next_turn("KS", "3D")
        skip_to(fight, "Doc")
    assert offered == [False, True, False]
