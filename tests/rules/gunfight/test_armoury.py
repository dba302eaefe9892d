import pytest

from rules.content.catalogue import CATALOGUE
from tests.rules.gunfight.duels import shot_bonus, sitting_duck

ONE_SHOT = ["muzzle-pistol", "breech-rifle", "musket", "rifled-musket", "muzzle-shotgun"]
THROWN = ["spear", "tomahawk", "bowie-knife"]
HAND = ["sabre", "bayonet", "lance"]


@pytest.mark.parametrize("weapon", [w for w in CATALOGUE.armoury if w not in THROWN + HAND])
def test_only_one_shot_guns_need_reloading_after_an_ordinary_shot(dice, weapon):
    fight = sitting_duck(dice, {"weapons": [weapon]})
    fight.shoot("Ike", 12, range=8)
    assert ("Reload" in fight.labels()) == (weapon in ONE_SHOT)
    assert ("Ike" in fight.labels("Shoot")) == (weapon not in ONE_SHOT)


@pytest.mark.parametrize("weapon", THROWN)
def test_a_thrown_weapon_is_gone_until_it_is_picked_up(dice, weapon):
    fight = sitting_duck(dice, {"weapons": [weapon]})
    fight.shoot("Ike", 12, range=3)
    assert not fight.labels("Shoot")
    fight.choose("Pick up a weapon")
    fight.choose(fight.labels()[0])
    assert fight["Doc"].arm.can_fire
    assert fight.question.seat == 1


@pytest.mark.parametrize("weapon", HAND)
def test_a_hand_weapon_does_not_shoot(dice, weapon):
    assert not sitting_duck(dice, {"weapons": [weapon]}).labels("Shoot")


@pytest.mark.parametrize("weapon", ["coach-gun", "shotgun"])
def test_both_barrels_use_the_better_row_and_empty_the_gun(dice, weapon):
    fight = sitting_duck(dice, {"weapons": [weapon]})
    fight.shoot("Ike (both barrels)", 12, range=4)
    assert shot_bonus(fight) == 3
    assert "Reload" in fight.labels()


@pytest.mark.parametrize("weapon", ["single-shotgun", "pump-shotgun", "muzzle-shotgun"])
def test_a_gun_with_one_barrel_cannot_fire_two(dice, weapon):
    assert "Ike (both barrels)" not in sitting_duck(dice, {"weapons": [weapon]}).labels()
