import pytest

from rules.books.battleground.events import CardUnused
from rules.calling.events import Played
from rules.cards import Card
from rules.dice import seeded_dice
from rules.engine.intents import Finish
from rules.engine.lobby import Pace
from rules.engine.plans import Plan
from rules.engine.position import Posture
from rules.gunfight.events import ShotRolled, Swung
from rules.gunfight.fighter import CarriedArm
from rules.opponents.queue import Queue, QueuedPlan
from tests.rules.books.scenes import (
    FAIL,
    FAR,
    MISS,
    PASS,
    against_ike,
    cards_only,
    count_actions,
    earps,
    finish_turn,
    is_up,
    last_shot,
    shoot_down,
    skip_to,
)
from tests.rules.skirmish import named

SPECIALS = {
    "QS": "queen-of-spades",
    "QH": "queen-of-hearts",
    "KH": "suicide-sam",
    "JS": "one-eyed-jack",
    "JH": "one-eyed-jack",
    **{f"6{suit}": "six" for suit in "SCHD"},
    **{f"2{suit}": "deuce" for suit in "SCHD"},
}


def rifle(readiness):
    return [CarriedArm(weapon="winchester", readiness=readiness)]


def with_a_pair_of_figures(dice, card):
    """Warren and James share a group, and the card is the first of their posse's hand."""
    return against_ike(dice, earps(6), f"{card} 5C 4H 3C 2D", ready=False)


@pytest.mark.parametrize("rank", ["K", "Q", "J", *map(str, range(10, 1, -1))])
def test_only_the_listed_cards_are_special(dice, rank):
    fight = cards_only(dice, f"{rank}S {rank}C", f"{rank}H {rank}D")
    finish_turn(fight)
    found = {event.card.code: event.special for event in fight.told(Played)}
    assert found == {rank + suit: SPECIALS.get(rank + suit) for suit in "SCHD"}


def test_the_queen_of_spades_removes_markers_and_ends_hunkering(dice):
    fight = against_ike(dice, earps(1), "QS", ready=False)
    fight.set("Doc", markers=["suppressed", "shaken"], hunkered=True, posture=Posture.CROUCHING)
    fight.ready(FAIL)
    assert (fight["Doc"].markers, fight["Doc"].hunkered) == ([], False)
    assert count_actions(fight, "Doc") == 2


@pytest.mark.parametrize("wounds", [1, 2, 3])
def test_the_queen_of_hearts_heals_one_wound(dice, wounds):
    fight = against_ike(dice, earps(1), "QH", ready=False)
    fight.set("Doc", wounds=wounds)
    fight.ready()
    assert fight["Doc"].wounds == wounds - 1


def test_the_queen_of_hearts_does_nothing_for_the_dead(dice):
    fight = with_a_pair_of_figures(dice, "QH")
    fight.set("James", wounds=3)
    shoot_down(fight, "James")
    fight.ready()
    fight.choose("Warren")
    assert (fight["James"].standing, fight["James"].wounds) == (False, 3)


def test_the_player_picks_one_figure_of_the_activated_group_for_a_special_card(dice):
    fight = with_a_pair_of_figures(dice, "QH")
    for name in ("Doc", "Warren", "James"):
        fight.set(name, wounds=1)
    fight.ready()
    fight.choose("Warren, James")
    assert sorted(fight.labels()) == ["James", "Warren"]
    fight.choose("James")
    assert [fight[name].wounds for name in ("Doc", "Warren", "James")] == [1, 1, 0]


def test_nobody_is_asked_where_only_one_figure_can_use_a_special_card(dice):
    fight = with_a_pair_of_figures(dice, "QH")
    fight.set("James", wounds=1)
    fight.ready()
    fight.choose("Warren, James")
    assert (is_up(fight, "Warren"), fight["James"].wounds) == (True, 0)


def test_suicide_sam_rerolls_one_brawl_attack_and_no_more(dice):
    fight = against_ike(dice, earps(1), "KH")
    fight.brawl("Ike", FAIL, 11223, how="touching")
    fight.choose("Re-roll", 11226, PASS)
    assert fight["Ike"].blows == 1
    fight.brawl("Ike", FAIL, 11223)
    assert (len(fight.told(Swung)), is_up(fight, "Ike")) == (3, True)


def test_suicide_sam_can_be_kept_for_the_second_attack(dice):
    fight = against_ike(dice, earps(1), "KH")
    fight.brawl("Ike", FAIL, 11223, how="touching")
    fight.choose("Let it stand")
    fight.brawl("Ike", FAIL, 11223)
    assert "Re-roll" in fight.labels()


@pytest.mark.parametrize(("card", "bonus"), [("JS", 1), ("JH", 1), ("JC", 0), ("JD", 0)])
def test_a_one_eyed_jack_adds_one_to_each_shot(dice, card, bonus):
    fight = against_ike(dice, earps(1), card)
    fight.shoot("Ike", MISS, range=FAR)
    fight.shoot("Ike", MISS, range=FAR)
    assert [shot.throw.total for shot in fight.told(ShotRolled)] == [3 + bonus] * 2


def test_a_one_eyed_jack_helps_only_one_figure_of_the_group(dice):
    fight = with_a_pair_of_figures(dice, "JS")
    fight.ready()
    fight.choose("Warren, James")
    fight.choose("James")
    fight.shoot("Ike", MISS, range=FAR)
    skip_to(fight, "James")
    fight.shoot("Ike", MISS, range=FAR)
    assert [shot.throw.total for shot in fight.told(ShotRolled)] == [3, 4]


def test_a_special_card_is_gone_by_the_next_turn(dice):
    fight = against_ike(dice, earps(1), "JS")
    fight.next_turn("KS", "3D")
    fight.ready()
    fight.shoot("Ike", MISS, range=FAR)
    assert "one-eyed Jack" not in named(last_shot(fight).throw.modifiers)


@pytest.mark.parametrize(("before", "after"), [("empty", "ready"), ("jammed", "jammed")])
def test_a_six_reloads_for_no_action_but_does_not_unjam(dice, before, after):
    fight = against_ike(dice, earps(1), "6H", ready=False)
    fight.set("Doc", arms=rifle(before))
    fight.ready()
    assert (fight["Doc"].arm.readiness, count_actions(fight, "Doc")) == (after, 2)


def test_a_six_reloads_only_once(dice):
    fight = against_ike(dice, earps(1), "6H", ready=False)
    fight.set("Doc", arms=rifle("empty"))
    fight.ready()
    fight.shoot("Ike", 33, range=FAR)
    assert fight["Doc"].arm.readiness == "empty"


def test_a_deuce_makes_one_shoot_action_fire_twice(dice):
    fight = against_ike(dice, earps(1), "2S")
    skip_to(fight, "Doc")
    fight.shoot("Ike (double fire)", MISS, MISS, range=FAR)
    assert (len(fight.told(ShotRolled)), fight.labels("Shoot")) == (2, ["Ike"])
    fight.shoot("Ike", MISS, range=FAR)
    assert len(fight.told(ShotRolled)) == 3


@pytest.mark.parametrize(
    ("card", "state"),
    [
        ("QH", {}),
        ("QS", {}),
        ("6S", {}),
        ("KH", {"markers": ["shaken"]}),
        ("JS", {"arms": []}),
        ("2S", {"arms": [CarriedArm(weapon="musket")]}),
    ],
)
def test_the_table_is_told_once_of_a_card_that_nobody_in_the_group_can_use(dice, card, state):
    fight = against_ike(dice, earps(1), card, ready=False)
    fight.set("Doc", **state)
    fight.ready(*[FAIL] * ("markers" in state))
    count_actions(fight, "Doc")
    assert [event.special for event in fight.told(CardUnused)] == [SPECIALS[card]]


def test_the_player_is_told_whom_a_cure_would_help_before_picking_the_group(dice):
    fight = with_a_pair_of_figures(dice, "QH")
    fight.set("James", wounds=1)
    fight.ready()
    assert fight.question.prompt == "Who acts?\nThis card would help: James."
    fight.choose("Warren, James")
    assert fight.told(CardUnused) == []


def jack_by_post(dice, **settings):
    return against_ike(dice, earps(6), "JS 5C 4H 3C 2D", ready=False, pace=Pace.POST, **settings)


def test_by_post_the_player_who_picks_the_group_also_picks_who_gets_the_card(dice):
    fight = jack_by_post(dice)
    fight.choose("Warren, James")
    fight.choose("James")
    assert [fight[name].boon for name in ("Warren", "James")] == [None, "one-eyed-jack"]


def test_a_standing_order_gives_the_card_to_whoever_gains_most(dice):
    fight = jack_by_post(dice, orders={0: {"special-card": "default"}})
    fight.set("Warren", arms=rifle("empty"))
    fight.choose("Warren, James")
    assert (is_up(fight, "Warren"), fight["James"].boon) == (True, "one-eyed-jack")


def test_a_queued_order_is_not_held_up_by_who_gets_the_card(dice):
    fight = jack_by_post(dice)
    fight.set("Warren", arms=rifle("empty"))
    fight.choose("Warren, James")
    group = (fight["Warren"].id, fight["James"].id)
    order = QueuedPlan(plan=Plan(steps=[Finish()]), card=Card.parse("JS"), figures=group, turn=1)
    answer = Queue(plans=[order]).answer(fight.view(0), seeded_dice(b"", "players"))
    assert answer.option == fight["James"].id
