"""The sheet's tables, against an independent dice calculator."""

import icepool
import pytest

from rules.errors import RulesError
from rules.rulebooks import odds

HIT_EFFECTS = {1: "111223", 2: "112233", 3: "123333"}
NAMES = {"1": "1-wound", "2": "2-wounds", "3": "dead"}

FACTORS = {
    "shotgun coach-gun": (8, 4),
    "single-shotgun pump-shotgun muzzle-shotgun": (6, 3),
    "bow": (4, 3, 2),
    "spear muzzle-pistol": (4, 2),
    "tomahawk bowie-knife": (3,),
    "remington-army colt-peacemaker schofield colt-frontier-six double-action-revolver": (5, 3),
    "musket": (5, 4, 2),
    "henry spencer": (5, 4, 3, 1),
    "winchester colt-revolver-rifle sharps breech-rifle rifled-musket": (5, 5, 4, 2),
}


def by_the_sheet(first, second):
    def outcome(one, other):
        result, effect = one + first, min(other + second, 6)
        if result <= 6:
            return "no-effect"
        if result <= 8 or effect <= 0:
            return "morale-test"
        return NAMES[HIT_EFFECTS[1 if result <= 11 else 2 if result <= 13 else 3][effect - 1]]

    die = icepool.map(outcome, icepool.d6, icepool.d6)
    return pytest.approx({name: float(die.probability(name)) for name in die.outcomes()})


def shot(words):
    return odds("fire-and-steel", "shot", words)


def brawl(words):
    return odds("fire-and-steel", "brawl", words)


def test_a_spear_at_five_inches_with_skill_two():
    found = shot("weapon=spear range=5 skill=2")
    assert found.modifier == 6
    in_36ths = {name: round(chance * 36) for name, chance in found.outcomes.items()}
    assert in_36ths == {"morale-test": 16, "1-wound": 11, "2-wounds": 8, "dead": 1}


@pytest.mark.parametrize(
    ("weapon", "factors"), [(w, row) for names, row in FACTORS.items() for w in names.split()]
)
def test_each_weapon_has_its_factor_up_to_the_end_of_each_band(weapon, factors):
    bands = list(zip((0, 6.1, 12.1, 24.1), (6, 12, 24, 48), factors, strict=False))
    for near, far, factor in bands:
        assert shot(f"weapon={weapon} range={near}").modifier == factor
        assert shot(f"weapon={weapon} range={far}").modifier == factor
    with pytest.raises(RulesError, match="reaches"):
        shot(f"weapon={weapon} range={bands[-1][1] + 0.1}")


@pytest.mark.parametrize("skill", range(-5, 10))
@pytest.mark.parametrize(
    ("words", "factor", "ammunition"),
    [
        ("weapon=winchester range=10", 5, 0),
        ("weapon=sharps range=10", 5, 1),
        ("weapon=bow range=3", 4, -1),
        ("weapon=shotgun range=6", 8, 0),
        ("weapon=shotgun range=7", 4, -1),
        ("weapon=tomahawk range=3", 3, 0),
    ],
)
def test_both_effect_tables_with_ammunition_on_the_second_die(words, factor, ammunition, skill):
    assert shot(f"{words} skill={skill}").outcomes == by_the_sheet(factor + skill, ammunition)


@pytest.mark.parametrize(
    ("words", "modifier"),
    [
        ("range=10 surprise", -1),
        ("range=10 changes=2", -2),
        ("range=10 in-cover", -2),
        ("range=10 obscured", -1),
        ("range=6 obscured", 0),
        ("range=10 obscured in-cover", -2),
        ("range=10 wounds=2", -2),
    ],
)
def test_shooting_modifiers(words, modifier):
    assert shot(f"weapon=winchester {words}").modifier == 5 + modifier


@pytest.mark.parametrize(
    ("words", "modifier", "second"),
    [
        ("arms=pistol", 4, 0),
        ("arms=specialist", 4, 0),
        ("arms=other", 2, 0),
        ("arms=unarmed", 2, -3),
        ("arms=other mounted", 4, 0),
        ("arms=other wounds=2", 0, 0),
        ("arms=other outnumbered", 0, 0),
        ("arms=other shielded", 0, 0),
        ("arms=other above", 3, 0),
        ("arms=unarmed surprise mounted", 5, -3),
    ],
)
def test_hand_to_hand_modifiers(words, modifier, second):
    found = brawl(f"skill=4 {words}")
    assert found.modifier == 4 + modifier
    assert found.outcomes == by_the_sheet(4 + modifier, second)
