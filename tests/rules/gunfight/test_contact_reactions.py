import pytest

from rules.engine.position import Posture
from rules.ground.events import Shifted
from rules.gunfight.events import Swung
from tests.rules.gunfight.duels import (
    FAIL,
    JAM,
    PASS,
    attack,
    bonus,
    duel,
    reaction_rolls,
    shooters,
    shot_bonus,
)


def set_upon(dice, *rolls, ike=None, ticks=()):
    fight = duel(dice, ike=ike)
    fight.brawl("Ike", *rolls, how="touching", ticks=ticks)
    return fight


@pytest.mark.parametrize(
    ("ike", "expected"),
    [
        ({"grade": "greenhorn"}, -1),
        ({"grade": "competent"}, 0),
        ({"grade": "practised"}, 1),
        ({"grade": "expert"}, 2),
        ({"grade": "renowned"}, 3),
        ({"traits": ["lightning-fast"]}, 2),
        ({"traits": ["observant"]}, 1),
        ({"alertness": 1}, 1),
        ({"alertness": 2}, 2),
        ({"wounds": 1}, -1),
        ({"wounds": 2}, -2),
        ({"wounds": 3}, -3),
        ({"blows": 1}, -2),
        ({"posture": Posture.CROUCHING}, -1),
        ({"posture": Posture.PRONE}, -3),
    ],
)
def test_the_defenders_class_and_state_modify_the_roll(dice, ike, expected):
    fight = set_upon(dice, FAIL, attack(), ike=ike)
    assert bonus(reaction_rolls(fight)[0].throw) == expected


def test_an_attack_from_behind_takes_two_off(dice):
    fight = set_upon(dice, FAIL, attack(), ticks=("behind",))
    assert bonus(reaction_rolls(fight)[0].throw) == -2


def test_a_six_leaves_the_attack_unopposed(dice):
    fight = set_upon(dice, 24, attack(6), PASS)
    assert (fight["Ike"].blows, fight["Ike"].token) == (1, True)


def test_a_seven_offers_the_reactions(dice):
    offered = set(set_upon(dice, 34).labels())
    assert offered == {"Block", "Snapshot and evade", "Fight", "No reaction"}


def test_a_defender_without_a_gun_has_no_snapshot(dice):
    assert "Snapshot and evade" not in set_upon(dice, 34, ike={"weapons": ["sabre"]}).labels()


@pytest.mark.parametrize(
    ("choice", "rolls", "token"),
    [
        ("Block", (attack(), attack()), False),
        ("Fight", (attack(), attack()), False),
        ("Snapshot and evade", (JAM,), False),
        ("No reaction", (attack(),), True),
    ],
)
def test_carrying_out_a_reaction_spends_the_ready_token(dice, choice, rolls, token):
    fight = set_upon(dice, 34)
    fight.choose(choice, *rolls)
    assert fight["Ike"].token is token


def test_without_a_token_a_success_can_only_block(dice):
    fight = set_upon(dice, 34, attack(6), attack(6), ike={"token": False})
    assert (fight["Ike"].blows, fight.question.seat) == (0, 0)


def test_a_snapshot_fires_at_minus_two_and_steps_an_inch_out_of_the_attack(dice):
    fight = set_upon(dice, 34)
    fight.choose("Snapshot and evade", JAM)
    assert (shooters(fight), shot_bonus(fight)) == (["Ike"], 4 - 2)
    assert ([step.inches for step in fight.told(Shifted)], fight.told(Swung)) == ([1], [])


def test_on_fight_both_attack_unblocked(dice):
    fight = set_upon(dice, 34)
    fight.choose("Fight", attack(6), attack(6, 5), PASS, PASS)
    assert (fight["Ike"].blows, fight["Doc"].blows) == (1, 2)
