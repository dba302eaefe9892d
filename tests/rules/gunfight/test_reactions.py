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

RIFLEMAN = {"weapons": ["winchester"]}
BY_CLASS = {
    "renowned": (2, 1, 0),
    "expert": (1, 0, -1),
    "practised": (0, -1, -2),
    "competent": (-1, -2, -3),
    "greenhorn": (-2, -3, -4),
}


def reaction_bonus(fight):
    return bonus(reaction_rolls(fight)[-1].throw)


@pytest.mark.parametrize("grade", BY_CLASS)
@pytest.mark.parametrize(("inches", "band"), [(6, 0), (6.5, 1), (12, 1), (12.5, 2), (18, 2)])
def test_class_and_range_modify_the_reaction(dice, grade, inches, band):
    fight = duel(dice, RIFLEMAN, {"grade": grade})
    fight.shoot("Ike", FAIL, JAM, range=inches)
    assert reaction_bonus(fight) == BY_CLASS[grade][band]


@pytest.mark.parametrize(("inches", "ticks"), [(18.5, ()), (6.5, ("behind",)), (18, ("behind",))])
def test_nobody_reacts_past_eighteen_inches_or_to_the_rear_past_six(dice, inches, ticks):
    fight = duel(dice, RIFLEMAN)
    fight.shoot("Ike", JAM, range=inches, ticks=ticks)
    assert not reaction_rolls(fight)


@pytest.mark.parametrize(
    ("target", "line", "expected"),
    [
        ({"alertness": 1}, {}, 1),
        ({"alertness": 2}, {}, 2),
        ({"traits": ["observant"]}, {}, 1),
        ({"traits": ["lightning-fast"]}, {}, 0),
        ({"wounds": 1}, {}, -1),
        ({"wounds": 2}, {}, -2),
        ({"wounds": 3}, {}, -3),
        ({"blows": 3}, {}, -2),
        ({"posture": Posture.CROUCHING}, {}, -1),
        ({"posture": Posture.PRONE}, {}, -3),
        ({}, {"own_cover": "light"}, -1),
        ({}, {"own_cover": "heavy"}, -1),
        ({}, {"ticks": ("behind",)}, -2),
    ],
)
def test_each_circumstance_modifies_the_reaction(dice, target, line, expected):
    fight = duel(dice, ike={"grade": "practised", **target})
    fight.shoot("Ike", FAIL, JAM, range=6, **line)
    assert reaction_bonus(fight) == expected


@pytest.mark.parametrize(("ticks", "expected"), [((), 2), (("behind",), -2)])
def test_a_moving_shooter_is_easier_to_react_to_only_from_the_front(dice, ticks, expected):
    fight = duel(dice, ike={"grade": "practised"})
    fight.choose("move")
    fight.shoot("Ike", FAIL, JAM, range=6, ticks=ticks)
    assert reaction_bonus(fight) == expected


def test_a_six_fails_and_keeps_the_ready_token(dice):
    fight = duel(dice, ike={"grade": "practised"})
    fight.shoot("Ike", 24, JAM, range=6)
    assert (fight.question.seat, fight["Ike"].token) == (0, True)


@pytest.mark.parametrize(("inches", "charge"), [(3, {"Charge"}), (3.5, set())])
def test_a_seven_offers_the_reactions_and_a_charge_within_three_inches(dice, inches, charge):
    fight = duel(dice, ike={"grade": "practised"})
    fight.shoot("Ike", 34, range=inches)
    assert fight.question.seat == 1
    assert set(fight.labels()) == {"Shoot it out", "Dodge", "Hit the dirt", "No reaction"} | charge


def test_a_target_whose_gun_falls_short_cannot_shoot_it_out(dice):
    fight = duel(dice, RIFLEMAN)
    fight.shoot("Ike", PASS, range=15)
    assert set(fight.labels()) == {"Dodge", "Hit the dirt", "No reaction"}


def test_hitting_the_dirt_puts_the_target_prone_before_the_shot(dice):
    fight = duel(dice)
    fight.shoot("Ike", PASS, range=7)
    fight.choose("Hit the dirt", JAM)
    assert (fight["Ike"].posture, shot_bonus(fight)) == (Posture.PRONE, -2)


def test_a_dodge_moves_three_inches_and_takes_one_off_the_shot(dice):
    fight = duel(dice)
    fight.shoot("Ike", PASS, range=7)
    fight.choose("Dodge", JAM)
    assert ([shift.inches for shift in fight.told(Shifted)], shot_bonus(fight)) == ([3], -1)


def test_a_charge_attacks_with_impetus_and_is_then_shot_at_contact(dice):
    fight = duel(dice)
    fight.shoot("Ike", PASS, range=3)
    fight.choose("Charge", FAIL, attack(dice=3 + 2 + 2), JAM)
    assert (fight.told(Swung)[0].figure, shot_bonus(fight)) == (fight["Ike"].id, 4)


def test_a_shooter_knocked_out_by_the_charge_never_fires(dice):
    fight = duel(dice)
    fight.shoot("Ike", PASS, range=3)
    fight.choose("Charge", FAIL, attack(6, dice=7), FAIL)
    assert (fight["Doc"].standing, shooters(fight)) == (False, [])


def test_a_reaction_spends_the_ready_token_until_the_next_turn(dice):
    fight = duel(dice)
    fight.shoot("Ike", PASS, range=7)
    fight.choose("Dodge", 12)
    fight.shoot("Ike", 12, range=7)
    assert len(reaction_rolls(fight)) == 1
    fight.next_turn("KS", "8D")
    fight.ready()
    fight.shoot("Ike", FAIL, JAM, range=7)
    assert len(reaction_rolls(fight)) == 2


def test_declining_to_react_keeps_the_ready_token(dice):
    fight = duel(dice)
    fight.shoot("Ike", PASS, range=7)
    fight.choose("No reaction", JAM)
    assert fight["Ike"].token
