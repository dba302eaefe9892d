import pytest

from rules import RulesError
from rules.books.battleground.events import DealUnused
from rules.calling.events import DealAnnounced
from rules.engine.events import Withdrew
from rules.engine.lobby import Pace
from rules.engine.position import Status
from rules.ground.events import TookCover
from rules.gunfight.events import Activated, BraveryRolled
from rules.gunfight.fighter import CarriedArm
from tests.rules.books.scenes import (
    EARPS,
    FAIL,
    FAR,
    PASS,
    against_ike,
    checks,
    count_actions,
    earps,
    finish_turn,
    groups,
    played,
    rifleman,
    shoot_down,
    skip_to,
)
from tests.rules.skirmish import FIRST

BOTH = ["suppressed", "shaken"]
TWO_PAIRS, FOUR_NINES, ROYAL = "9S 9C 4S 4C KS", "9S 9C 9H 9D KS", "AD KD QD JD TD"


def dealt(dice, hand, marked=()):
    """Six figures at Ready, of whom Warren and James share a group."""
    fight = against_ike(dice, earps(6), hand, ready=False)
    for name in marked:
        fight.set(name, markers=BOTH)
    return fight


def ready(fight, *rolls, **picks):
    fight.choose("Ready", **picks)
    fight.ready(*rolls)


def actions(fight):
    return {name: count_actions(fight, name) for name in EARPS[:6]}


def two_each(**others):
    return dict.fromkeys(EARPS[:6], 2) | others


def markers(fight, *names):
    return [fight[name].markers for name in names]


def test_a_pair_takes_the_markers_off_one_figure(dice):
    fight = dealt(dice, "9S 9C KS 7C 4H", marked=["Warren", "James"])
    ready(fight, FAIL, pair="James")
    assert markers(fight, "Warren", "James") == [BOTH, []]


def test_two_pairs_give_one_figure_a_bonus_action(dice):
    fight = dealt(dice, TWO_PAIRS)
    ready(fight, two_pairs="James")
    assert actions(fight) == two_each(James=3)


def test_two_pairs_remove_two_markers_instead(dice):
    fight = dealt(dice, TWO_PAIRS, marked=["Doc", "Wyatt"])
    picked = ("Doc: suppressed", "Wyatt: suppressed")
    ready(fight, FAIL, FAIL, two_pairs="markers", markers=picked)
    assert markers(fight, "Doc", "Wyatt") == [["shaken"], ["shaken"]]
    assert actions(fight) == two_each()


def test_two_pairs_do_not_give_both_the_action_and_the_markers(dice):
    fight = dealt(dice, TWO_PAIRS, marked=["Doc"])
    ready(fight, FAIL, two_pairs="James")
    assert fight["Doc"].markers == BOTH


def test_two_pairs_cannot_remove_three_markers(dice):
    fight = dealt(dice, TWO_PAIRS, marked=["Doc", "Wyatt"])
    picked = ("Doc: suppressed", "Doc: shaken", "Wyatt: shaken")
    with pytest.raises(RulesError):
        fight.choose("Ready", two_pairs="markers", markers=picked)


def test_joe_announces_three_of_a_kind_and_one_whole_group_gets_a_bonus_action(dice):
    fight = dealt(dice, "9S 9C 9H KS 4C")
    assert [(e.deal, e.secret_to) for e in fight.told(DealAnnounced)] == [("three-of-a-kind", None)]
    assert fight.view(1).position.call.hands[0].held == []
    ready(fight, three_of_a_kind="Warren, James")
    assert actions(fight) == two_each(Warren=3, James=3)


def test_a_bonus_action_lasts_one_turn(dice):
    fight = dealt(dice, TWO_PAIRS)
    ready(fight, two_pairs="Doc")
    fight.next_turn(FIRST, "3D")
    assert count_actions(fight, "Doc") == 2


def test_the_sheriffs_three_actions_become_four_with_two_pairs(dice):
    posse = [rifleman("Sheriff", roles=["leader", "a-list"]), *earps(4)]
    fight = against_ike(dice, posse, TWO_PAIRS, ready=False)
    ready(fight, two_pairs="Sheriff")
    assert count_actions(fight, "Sheriff") == 4


def test_a_straight_takes_the_markers_off_one_group(dice):
    fight = dealt(dice, "KS QC JD TS 9C", marked=["Doc", "Warren", "James"])
    ready(fight, FAIL, straight="Warren, James")
    assert markers(fight, "Doc", "Warren", "James") == [BOTH, [], []]


def test_a_flush_reloads_and_unjams_every_gun_of_its_own_posse(dice):
    fight = dealt(dice, "KC 9C 7C 5C 4C")
    fouled = [
        CarriedArm(weapon="winchester", readiness="empty"),
        CarriedArm(weapon="schofield", readiness="jammed"),
    ]
    for name in ("Doc", "James", "Ike"):
        fight.set(name, arms=fouled)
    fight.ready()
    states = [[arm.readiness for arm in fight[name].arms] for name in ("Doc", "James", "Ike")]
    assert states == [["ready", "ready"], ["ready", "ready"], ["empty", "jammed"]]


def test_a_full_house_gives_both_three_of_a_kind_and_a_pair(dice):
    fight = dealt(dice, "9S 9C 9H 4S 4C", marked=["Doc"])
    ready(fight, three_of_a_kind="Wyatt")
    assert (fight["Doc"].markers, actions(fight)) == ([], two_each(Wyatt=3))


def test_a_straight_flush_gives_both_a_straight_and_a_flush(dice):
    fight = dealt(dice, "KC QC JC TC 9C", marked=["Doc"])
    fight.set("James", arms=[CarriedArm(weapon="winchester", readiness="jammed")])
    fight.ready()
    assert (fight["Doc"].markers, fight["James"].arm.readiness) == ([], "ready")


def test_four_of_a_kind_restores_a_figure_who_takes_one_action_before_the_call(dice):
    fight = dealt(dice, FOUR_NINES, marked=["Virgil"])
    fight.set("Virgil", wounds=3, blows=2)
    ready(fight, four_of_a_kind="Virgil")
    virgil = fight["Virgil"]
    assert (virgil.wounds, virgil.blows, virgil.markers, played(fight)) == (0, 0, [], [])
    assert count_actions(fight, "Virgil") == 1
    assert actions(fight) == two_each()


def raised_from_the_dead(dice, posse):
    fight = against_ike(dice, posse, FIRST)
    shoot_down(fight, "Virgil")
    fight.next_turn(FOUR_NINES, "3D")
    ready(fight, four_of_a_kind="Virgil")
    return fight


def test_four_of_a_kind_raises_the_dead_to_act_at_once_and_again_with_a_group(dice):
    fight = raised_from_the_dead(dice, earps(6))
    assert fight["Virgil"].status is Status.STANDING
    finish_turn(fight)
    assert [e.actions for e in fight.told(Activated, figure=fight["Virgil"].id)] == [1, 2]


def test_a_figure_raised_from_the_dead_leaves_the_leader_alone(dice):
    fight = raised_from_the_dead(dice, [rifleman("Boss", roles=["leader"]), *earps(5)])
    assert ["Boss"] in groups(fight)


def test_a_royal_flush_clears_all_markers_reloads_and_gives_everybody_a_bonus_action(dice):
    fight = dealt(dice, ROYAL, marked=["Doc", "James"])
    fight.set("Wyatt", arms=[CarriedArm(weapon="winchester", readiness="empty")])
    fight.ready()
    assert (markers(fight, "Doc", "James"), fight["Wyatt"].arm.readiness) == ([[], []], "ready")
    assert set(actions(fight).values()) == {3}


def test_a_royal_flush_keeps_markers_off_for_this_turn_only(dice):
    fight = dealt(dice, ROYAL)
    for expected in ([], ["suppressed"]):
        skip_to(fight, "Ike")
        fight.shoot("Doc", 35, range=FAR, cover="light")
        fight.choose("Out of sight")
        assert fight["Doc"].markers == expected
        fight.next_turn(FIRST, "3D")


def test_a_royal_flush_spares_a_wounded_figure_his_bravery_roll(dice):
    fight = dealt(dice, ROYAL)
    skip_to(fight, "Ike")
    fight.shoot("Doc", 35, PASS, range=FAR)
    assert (fight["Doc"].wounds, fight.told(BraveryRolled)) == (1, [])


def test_a_posse_with_a_royal_flush_cannot_quit_that_turn(dice):
    fight = dealt(dice, ROYAL)
    shoot_down(fight, "Doc", "Wyatt", "Virgil")
    fight.ready()
    assert (checks(fight, "posse"), fight.told(Withdrew)) == ([], [])


def test_the_dead_mans_hand_sends_a_posse_to_cover_suppressed_and_rolling_bravery(dice):
    fight = against_ike(dice, earps(4), "AS AC 8S 8C", ready=False)
    # Four Bravery rolls, of which Morgan fails his, and then four failed rallies.
    fight.ready(PASS, PASS, PASS, FAIL, *[FAIL] * 4)
    posse = tuple(fighter.id for fighter in fight.position.posse(0))
    assert [event.figures for event in fight.told(TookCover)] == [posse]
    assert tuple(event.figure for event in fight.told(BraveryRolled)) == posse
    assert markers(fight, *EARPS[:4], "Ike") == [*[["suppressed"]] * 3, BOTH, []]
    assert count_actions(fight, "Doc") == 1


def by_post(dice, hand, **settings):
    return against_ike(dice, earps(6), hand, ready=False, pace=Pace.POST, **settings)


def test_by_post_a_special_deal_waits_for_its_player_alone_to_choose(dice):
    fight = by_post(dice, TWO_PAIRS)
    assert fight.view().awaited == (0,)
    fight.choose("Ready", two_pairs="James")
    assert actions(fight) == two_each(James=3)


@pytest.mark.parametrize("hand", [FIRST, "9S 9C KS 7C 4H", "KC 9C 7C 5C 4C"])
def test_by_post_nobody_is_waited_for_over_a_deal_that_leaves_no_choice(dice, hand):
    assert by_post(dice, hand).question.topic == "group"


def test_a_standing_order_leaves_the_choice_to_faro_so_that_nobody_waits(dice):
    fight = by_post(dice, TWO_PAIRS, orders={0: {"special-deal": "default"}})
    assert actions(fight) == two_each(Doc=3)


@pytest.mark.parametrize(
    ("hand", "deal"),
    [("9S 9C KS 7C 4H", "pair"), ("KS QC JD TS 9C", "straight"), ("KC 9C 7C 5C 4C", "flush")],
)
def test_the_table_is_told_of_a_deal_that_nobody_needs(dice, hand, deal):
    fight = dealt(dice, hand)
    fight.ready()
    assert [(event.seat, event.deal) for event in fight.told(DealUnused)] == [(0, deal)]


def test_a_deal_that_does_something_is_not_called_unused(dice):
    fight = dealt(dice, "9S 9C KS 7C 4H", marked=["James"])
    fight.ready()
    assert (fight["James"].markers, fight.told(DealUnused)) == ([], [])
