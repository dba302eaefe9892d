import pytest

import rules
from tests.rules.gunfight.duels import JAM, shot_bonus, sitting_duck

REVOLVER, RIFLE, MISSILE = (4, 2, 1, 0, -3), (-1, 1, 2, 0, -2), (2, 1, 0, -3)
ONE_BARREL, TWO_BARRELS = (3, 2, 1, 0), (5, 3, 2, 1)

ROWS = {
    "remington-army": ((1, 2, 4, 8, 12), REVOLVER),
    "colt-peacemaker": ((1, 2, 5, 9, 14), REVOLVER),
    "schofield": ((1, 3, 6, 10, 16), REVOLVER),
    "colt-frontier-six": ((1, 3, 7, 12, 18), REVOLVER),
    "henry": ((1, 2, 12, 18, 30), RIFLE),
    "winchester": ((1, 2, 14, 21, 35), RIFLE),
    "colt-revolver-rifle": ((1, 3, 16, 24, 40), RIFLE),
    "spencer": ((1, 3, 18, 27, 45), RIFLE),
    "sharps": ((1, 4, 24, 36, 60), RIFLE),
    "coach-gun": ((2, 4, 6, 8), ONE_BARREL),
    "shotgun": ((2, 4, 8, 12), ONE_BARREL),
    "coach-gun barrels=2": ((2, 4, 6, 8), TWO_BARRELS),
    "shotgun barrels=2": ((2, 4, 8, 12), TWO_BARRELS),
    "bow": ((3, 6, 12, 18), MISSILE),
    "spear": ((2, 4, 6, 12), MISSILE),
    "tomahawk": ((2, 3, 4, 6), MISSILE),
    "bowie-knife": ((1, 2, 3, 4), MISSILE),
}
BORROWED = {
    "double-action-revolver": "colt-peacemaker",
    "muzzle-pistol": "remington-army",
    "breech-rifle": "spencer",
    "musket": "henry",
    "rifled-musket": "winchester",
    "single-shotgun": "shotgun",
    "pump-shotgun": "shotgun",
    "muzzle-shotgun": "shotgun",
}
ROWS |= {weapon: ROWS[lender] for weapon, lender in BORROWED.items()}


def modifier(weapon, inches):
    return rules.odds("battleground", "shot", f"weapon={weapon} range={inches}").modifier


@pytest.mark.parametrize("weapon", ROWS)
def test_a_band_includes_its_upper_limit(weapon):
    limits, modifiers = ROWS[weapon]
    assert tuple(modifier(weapon, limit) for limit in limits) == modifiers


@pytest.mark.parametrize("weapon", ROWS)
def test_a_band_starts_just_past_the_one_before(weapon):
    limits, modifiers = ROWS[weapon]
    assert tuple(modifier(weapon, limit + 0.1) for limit in (0, *limits[:-1])) == modifiers


@pytest.mark.parametrize("weapon", ROWS)
def test_there_is_no_shot_beyond_the_last_band(weapon):
    last = ROWS[weapon][0][-1]
    with pytest.raises(rules.RulesError, match=f"{last} inches"):
        modifier(weapon, last + 0.1)


@pytest.mark.parametrize("weapon", [weapon for weapon in ROWS if " " not in weapon])
def test_a_player_can_fire_every_weapon_as_far_as_it_reaches_and_no_farther(dice, weapon):
    limits, modifiers = ROWS[weapon]
    fight = sitting_duck(dice, {"weapons": [weapon]})
    with pytest.raises(rules.RulesError):
        fight.shoot("Ike", range=limits[-1] + 0.5)
    fight.shoot("Ike", JAM, range=limits[-1])
    assert shot_bonus(fight) == modifiers[-1]
