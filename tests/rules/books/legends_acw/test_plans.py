"""The plans of a posse and of one figure. The chances are counted from the sheet's dice.

A trooper hits on 4+, and his Henry or his sixgun wounds another on 4+: a quarter in the open.
"""

import pytest

from rules.books.legends_acw.events import CardsSwapped, Fired, HeroicDeclared
from rules.dice import seeded_dice
from rules.engine.actions import Undo
from rules.engine.events import PlanStopped
from rules.engine.intents import Shoot
from rules.opponents.strengths import DEADEYE, SHARP, TENDERFOOT
from tests.rules.books.legends_acw.parade import (
    MISS,
    SIXGUN,
    Parade,
    decide,
    duel,
    follow,
    labels,
    man,
)
from tests.rules.skirmish import SEED


def shooters(fight):
    return [fight.position.fighter(shot.figure).name for shot in fight.told(Fired)]


def pair(dice, enemy="L6", weapon="henry", **options):
    """The Sergeant A and the trooper C, against B."""
    ours = [man("A", "sergeant", weapon), man("C", "trooper", weapon)]
    at = enemy and {"A": "E5", "C": "E7", "B": enemy}
    return Parade(dice, ours, [man("B")], at=at, **options)


def test_the_first_button_is_a_volley_that_ends_the_card(dice):
    fight = pair(dice)
    assert labels(fight)[0] == "Fire at will · 0.5 wounds"
    follow(fight, "Fire at will", MISS, MISS)
    assert (shooters(fight), fight.up) == (["A", "C"], "B")


def test_move_and_fire_takes_each_figure_into_range_and_then_fires(dice):
    fight = pair(dice, "S6", SIXGUN)
    assert labels(fight)[0] == "Move and fire · 0.5 wounds"
    follow(fight, "Move and fire", MISS, MISS)
    assert (shooters(fight), fight.up) == (["A", "C"], "B")
    assert all(shot.range <= 10 for shot in fight.told(Fired))


def test_a_figure_that_would_lose_its_shot_by_moving_stays_put(dice):
    ours = [man("A", "sergeant", "rifled-musket"), man("C", "trooper", SIXGUN)]
    fight = Parade(dice, ours, [man("B")], at={"A": "E5", "C": "E7", "B": "S6"})
    follow(fight, "Move and fire", MISS, MISS)
    assert (fight.where("A"), shooters(fight), fight.up) == ("E5", ["A", "C"], "B")


def test_undo_takes_back_a_posses_plan_as_one_decision(dice):
    fight = pair(dice, "S6", SIXGUN)
    follow(fight, "Move and fire", MISS, MISS)
    fight.play(Undo())
    assert (fight.where("A"), fight.where("C")) == ("E5", "E7")
    assert labels(fight)[0] == "Move and fire · 0.5 wounds"


def test_a_march_ends_with_the_volley_that_its_weapons_allow(dice):
    fight = pair(dice, "Y6")
    assert any(label.endswith("half a move, fire · 0.5 wounds") for label in labels(fight, "Go"))
    assert any(label.endswith("Advance on B · 0 of 2 in cover") for label in labels(fight, "Go"))
    follow(fight, "Advance on B")
    assert (shooters(fight), fight.up, fight.told(PlanStopped)) == ([], "B", [])


def test_a_marchs_pin_is_where_its_leader_ends(dice):
    fight = pair(dice, "AH6")
    pins, label = fight.view().offers.pins, labels(fight)[0]
    follow(fight, label)
    assert (label[:14], fight.where("A")) == ("① Advance on B", pins[0])


def test_whoever_cannot_reach_the_enemy_fires_after_the_charge(dice):
    ours, theirs = [man("A", "sergeant"), man("C")], [man("B", "sergeant"), man("D", "sergeant")]
    fight = Parade(dice, ours, theirs, at={"A": "H5", "C": "C7", "B": "M5", "D": "M10"})
    follow(fight, "Charge B", MISS, 6, 1, 1)
    assert (fight["A"].charged, shooters(fight), fight.up) == ("b0", ["C"], "B")


@pytest.mark.parametrize(("facing", "heading"), [("enemy", 1), ("west", -1)])
def test_a_posse_can_be_sent_toward_any_square_and_then_faces_the_enemy(dice, facing, heading):
    fight = pair(dice)
    follow(fight, "Any other square", square="B5", facing=facing)
    stand = fight.position.ground.stands["a0"]
    assert stand.square == "B5"
    assert stand.facing[0] * heading > 0


def test_a_lone_figures_chance_counts_each_thing_in_the_way(dice):
    fight = duel(dice, squares=("C5", "N5"), pieces={"fence": "H1:H16 K1:K16"})
    # Each fence is passed on 3+, which leaves a ninth.
    assert labels(fight)[0] == "Fire at B · 11%"


def test_a_lone_figure_moves_and_fires_with_the_weapon_that_is_named(dice):
    fight = duel(dice, man("A", "trooper", "rifled-musket", SIXGUN), squares=("C5", "R5"))
    assert labels(fight)[1].endswith("fire (Colt Peacemaker) at B · 25%")
    follow(fight, labels(fight)[1], MISS)
    assert ([shot.weapon for shot in fight.told(Fired)], fight.up) == ([SIXGUN], "B")


@pytest.mark.parametrize("words", ["Stay put", "Wait to fire at B · 25%", "①"])
def test_a_plan_for_the_leader_alone_does_not_answer_for_his_posse(dice, words):
    fight = pair(dice, weapon=SIXGUN, enemy="N6")
    follow(fight, "Move one by one")
    follow(fight, words)
    assert fight.up == "C"
    follow(fight, "Stay put")
    assert labels(fight)[0].startswith("Fire at will")


def test_at_an_own_table_a_move_and_a_volley_share_a_form_which_is_then_remembered(dice):
    fight = pair(dice, None)
    assert labels(fight) == ["Fire at will…", "Half move, fire at will…", "Full move", "Done"]
    follow(fight, "Half move, fire", MISS, MISS, range=9, cover="heavy")
    follow(fight, "Done")
    assert labels(fight)[0] == "Fire at will · 9″, wall?"
    follow(fight, "Fire at will ·", MISS, MISS)
    assert [shot.range for shot in fight.told(Fired)] == [9] * 4


def test_at_an_own_table_a_carrier_is_asked_whether_his_move_got_him_away(dice):
    fight = Parade(dice, [man("A")], [man("B")], scenario="ambush")
    follow(fight, "Full move")
    follow(fight, "Get away")
    assert fight.position.result.winner == 1


@pytest.mark.parametrize("strength", [TENDERFOOT, SHARP, DEADEYE])
def test_a_bot_moves_each_figure_of_its_posse(dice, strength):
    fight = pair(dice, "AH6")
    while fight.up != "B":
        decide(fight, strength)
    assert fight.where("A") != "E5"
    assert fight.where("C") != "E7"


@pytest.mark.parametrize(("strength", "fires"), [(TENDERFOOT, {True, False}), (SHARP, {True})])
def test_only_a_tenderfoot_ever_gives_up_a_good_shot_to_run_at_the_enemy(dice, strength, fires):
    fight = Parade(dice, [man("A", "trooper", "henry")], [man("B")], at={"A": "E5", "B": "P5"})
    whims = seeded_dice(SEED, "whims")
    plans = [strength.decide(fight.view(0), whims).assignment.plan for _ in range(12)]
    assert {any(isinstance(step, Shoot) for step in plan.steps) for plan in plans} == fires


@pytest.mark.parametrize(("enemy", "heroics"), [("L6", ["shoot"]), ("AH6", [])])
def test_a_bot_spends_fame_to_get_a_volley_in_first(dice, enemy, heroics):
    ours, at = [man("A", "lieutenant"), man("C")], {"A": "E5", "C": "E7", "B": enemy}
    fight = Parade(dice, ours, [man("B")], at=at, cards=(5, 0), orders={})
    decide(fight)
    assert [event.heroic for event in fight.told(HeroicDeclared)] == heroics


def test_a_bot_spends_fame_to_get_the_payroll_away_first(dice):
    fight = Parade(
        dice,
        [man("A", "lieutenant")],
        [man("B")],
        at={"A": "AG9", "B": "X9"},
        scenario="ambush",
        cards=(5, 0),
        orders={},
    )
    fight.pass_until(lambda: fight.question.topic == "heroic")
    while not fight.fight.over and fight.question.seat == 0:
        decide(fight)
    assert fight.position.result.winner == 1


@pytest.mark.parametrize(("enemys_card", "swapped"), [(3, True), (12, False)])
def test_a_bots_major_puts_the_heavier_volley_ahead_of_the_enemy(dice, enemys_card, swapped):
    ours = [man("A", "trooper", SIXGUN)], [man("C"), man("D")], [man("M", "major", SIXGUN)]
    at = {"A": "J5", "C": "J12", "D": "J14", "M": "E5", "B": "X12"}
    fight = Parade(dice, ours, [man("B")], at=at, cards=(0, 5, 9, enemys_card))
    decide(fight)
    assert bool(fight.told(CardsSwapped)) == swapped


def test_a_heroic_shot_says_what_it_would_do(dice):
    ours, at = [man("A", "lieutenant"), man("C")], {"A": "E5", "C": "E7", "B": "L6"}
    fight = Parade(dice, ours, [man("B")], at=at, cards=(5, 0), orders={})
    assert fight.question.option("heroic-shoot").detail == "2 shots now, with 0.5 wounds to expect"
