import pytest

import rules

LEVEL = "weapon=colt-peacemaker range=7"


def odds(words):
    return rules.odds("battleground", "shot", words)


def in_36ths(words):
    return {name: pytest.approx(36 * p) for name, p in odds(words).outcomes.items() if p}


def test_an_aimed_peacemaker_at_light_cover_gives_the_worked_example():
    words = f"{LEVEL} cover=light aimed"
    expected = {"jam": 1, "empty": 4, "miss": 8, "duck-back": 4, "wound": 16, "grievous": 1}
    assert (odds(words).modifier, in_36ths(words)) == (1, expected | {"mortal": 2})


def test_a_seven_in_the_open_counts_as_a_wound():
    assert in_36ths(LEVEL) == {"jam": 1, "empty": 4, "miss": 12, "wound": 18, "grievous": 1}


def test_a_bow_neither_jams_nor_runs_empty():
    assert in_36ths("weapon=bow range=12") == {"miss": 15, "wound": 20, "grievous": 1}


@pytest.mark.parametrize(
    ("words", "modifier"),
    [
        ("cover=open", 0),
        ("cover=light", -1),
        ("cover=moderate", -2),
        ("cover=heavy", -3),
        ("cover=blind", -4),
        ("accuracy=4", 4),
        ("accuracy=-1", -1),
        ("wounds=2", -2),
        ("wounds=3", -3),
        ("moves=2", -2),
        ("barrels=1", 0),
        ("aimed", 2),
        ("vantage", 0),
        ("vantage cover=moderate", -1),
        ("off-hand", -1),
        ("reaction", -1),
        ("dazed", -2),
        ("prone", -2),
        ("snapshot", -2),
        ("unaccustomed", -2),
        ("target-crouching", -1),
        ("target-crouching cover=moderate", -3),
        ("target-prone", -2),
        ("target-dodging", -1),
        ("drunk", -2),
        ("one-eyed-jack", 1),
    ],
)
def test_each_key_and_flag_gives_its_modifier(words, modifier):
    assert odds(f"{LEVEL} {words}").modifier == modifier


def test_a_prone_target_gains_nothing_within_six_inches():
    assert odds("weapon=colt-peacemaker range=6 target-prone").modifier == 0


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("range=7", "weapon"),
        ("weapon=henry", "range"),
        ("weapon=gatling range=7", "gatling"),
        ("weapon=sabre range=1", "sabre"),
        ("weapon=henry range=-1", "range"),
        ("weapon=henry range=nan", "range"),
        (f"{LEVEL} range=8", "twice"),
        (f"{LEVEL} cover=thick", "thick"),
        (f"{LEVEL} lucky", "lucky"),
        (f"{LEVEL} wounds=4", "wounds"),
        (f"{LEVEL} moves=1.5", "moves"),
        (f"{LEVEL} barrels=2", "barrel"),
        ("weapon=pump-shotgun range=4 barrels=2", "barrel"),
        ("weapon=shotgun range=4 barrels=3", "barrels"),
        (f"{LEVEL} cover=heavy target-crouching", "out of sight"),
        (f"{LEVEL} cover=blind target-crouching", "out of sight"),
        (f"{LEVEL} target-crouching target-prone", "prone"),
    ],
)
def test_an_impossible_shot_is_refused_with_what_is_wrong(words, named):
    with pytest.raises(rules.RulesError, match=named):
        odds(words)
