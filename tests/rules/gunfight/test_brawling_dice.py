"""The loaded dice refuse a roll of the wrong size, so each script also states the pool."""

import pytest

from rules.engine.position import Posture
from rules.gunfight.events import Swung
from tests.rules.gunfight.duels import FAIL, PASS, attack, duel

FRESH = 2
EITHER_POOL = [
    ({"grade": "greenhorn"}, 2 + FRESH),
    ({"grade": "competent"}, 3 + FRESH),
    ({"grade": "practised"}, 4 + FRESH),
    ({"grade": "expert"}, 5 + FRESH),
    ({"grade": "renowned"}, 6 + FRESH),
    ({"traits": ["legendary"]}, 3 + FRESH + 2),
    ({"blows": 1}, 3),
    ({"wounds": 1}, 3 - 1),
    ({"wounds": 2}, 3 - 2),
    ({"grade": "renowned", "wounds": 3}, 6 - 3),
    ({"posture": Posture.PRONE}, 3 + FRESH - 2),
]
HAND_WEAPONS = ["sabre", "bayonet", "lance", "spear", "tomahawk", "bowie-knife"]


@pytest.mark.parametrize(
    ("doc", "count"),
    [
        *EITHER_POOL,
        *[({"weapons": [weapon]}, 3 + FRESH + 1) for weapon in HAND_WEAPONS],
        ({"brawn": 1}, 3 + FRESH + 1),
        ({"brawn": 2}, 3 + FRESH + 2),
        ({"agility": 2, "traits": ["hardy"]}, 3 + FRESH),
        ({"grade": "greenhorn", "wounds": 3}, 1),
    ],
)
def test_the_attackers_class_and_state_give_its_dice(dice, doc, count):
    fight = duel(dice, doc)
    fight.brawl("Ike", FAIL, attack(dice=count), how="touching")
    assert len(fight.told(Swung)[0].attack.dice) == count


@pytest.mark.parametrize(
    ("weapon", "how", "ticks", "extra"),
    [
        ("bow", "charge", (), 2),
        ("bow", "touching", ("prop",), 1),
        ("sabre", "touching", ("prop",), 1),
    ],
)
def test_a_charge_adds_two_dice_and_any_number_of_props_one(dice, weapon, how, ticks, extra):
    fight = duel(dice, {"weapons": [weapon]})
    fight.brawl("Ike", FAIL, attack(dice=5 + extra), how=how, ticks=ticks)
    assert len(fight.told(Swung)[0].attack.dice) == 5 + extra


@pytest.mark.parametrize(
    ("ike", "ticks", "count"),
    [
        *[(ike, (), count) for ike, count in EITHER_POOL],
        ({"agility": 1}, (), 3 + FRESH + 1),
        ({"agility": 2}, (), 3 + FRESH + 2),
        ({"traits": ["hardy"]}, (), 3 + FRESH + 1),
        ({"brawn": 2, "weapons": ["sabre"]}, (), 3 + FRESH),
        ({}, ("behind",), 3 + FRESH - 1),
        ({"grade": "greenhorn", "wounds": 3}, (), 0),
    ],
)
def test_the_defenders_class_and_state_give_its_blocking_dice(dice, ike, ticks, count):
    fight = duel(dice, ike=ike)
    fight.brawl("Ike", 66, how="touching", ticks=ticks)
    fight.choose("Block", attack(), *[attack(dice=count)] * bool(count))
    assert len(fight.told(Swung)[0].block.dice) == count


@pytest.mark.parametrize(
    ("faces", "blocks", "blows"),
    [
        ((6,), (6,), 0),
        ((6,), (4, 5), 1),
        ((5,), (6, 6), 1),
        ((6, 6), (6,), 1),
        ((4, 5, 6), (4,), 2),
    ],
)
def test_a_blocking_die_cancels_one_attack_die_of_its_own_face(dice, faces, blocks, blows):
    fight = duel(dice)
    fight.brawl("Ike", PASS, how="touching")
    fight.choose("Block", attack(*faces), attack(*blocks), *[PASS] * bool(blows))
    assert fight["Ike"].blows == blows
