"""Where a roll ends and its label begins. A label never swallows what was meant to be rolled."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rules
from tests.loaded_dice import Scripted
from tests.rules.test_notation import LikeD20, d20_total


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(("1d6 – 1", "1d6-1"), ("1d6—1d4", "1d6-1d4"), ("1d6 \N{HYPHEN} (1+1)", "1d6-2")),
        *(("1d10 ÷ 2", "1d10/2"), ("2d6 · 3", "2d6*3")),
        ("2d6 \N{CYRILLIC SMALL LETTER HA} 3", "2d6*3"),
        *(("2d6 ＋ 1", "2d6+1"), ("（２ｄ６）＊２", "2d6*2")),  # noqa: RUF001
        *(("2d6 ≥ 7", "2d6>=7"), ("2d6 ≤ 7", "2d6<=7"), ("2d6 ≠ 7", "2d6!=7")),
        *(("2 d 6", "2d6"), ("d 20 + 1 d4", "d20+1d4"), ("3W20", "3d20"), ("2к6", "2d6")),
        *(("2Д6", "2d6"), ("2d6.", "2d6"), ("2d6+1, to hit", "2d6+1"), ("2d6 #3", "2d6")),
        *(("4d6 kh 3", "4d6kh3"), ("4d6kh 3 strength", "4d6kh3"), ("6d6 k > 3", "6d6k>3")),
        *(("2d20 kh", "2d20kh1"), ("2d20 kl + 5", "2d20kl1+5"), ("3d6 !", "3d6e6")),
        *(("4d6 e6 kh3", "4d6e6kh3"), ("4d6mi2 dl 1", "4d6mi2pl1"), ("3d6! > 10", "3d6e6>10")),
    ],
)
def test_a_roll_is_read_however_it_is_typed(typed, meant):
    for seed in range(30):
        assert rules.roll(typed, LikeD20(seed)).total == d20_total(meant, seed)


@pytest.mark.parametrize(
    "label",
    [
        *("for room 12", "damage for room 12", "# 2nd shot", "goblin #2", "(room 12)"),
        *("– sneak attack", "— dodge", "· luck", "el bandido", "!!!", "khan", "wolves"),
        *("at <@1234>", "press the attack", "一撃", "ｆｉｒｅ", "r" * 290),  # noqa: RUF001
    ],
    ids=lambda label: label[:20],
)
def test_words_and_marked_numbers_are_a_label_as_typed(label):
    rolled = rules.roll(f"2d6 {label}", Scripted(1, 2))
    assert (rolled.total, rolled.label, rolled.hint) == (3, label, "")


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [
        ("2d6 +2 aim -1 cover", "2d6 +2 [aim] -1 [cover]"),
        ("2d6 (off hand) – 2 for Doc", "2d6 [off hand] – 2 for Doc"),
        ("1d8 fire + 1d6 cold", "1d8 [fire] + 1d6 [cold]"),
        ("6d6 5+", "6d6cs>=5"),
        ("6d6 t5", "6d6cs>=5"),
        ("6d6t5", "6d6cs>=5"),
        ("1d20+5 vs 15", "1d20+5>=15"),
        ("2d6 ; 1d8", "2d6 + 1d8"),
        ("2d6 and d%", "2d6 + d%"),
        ("2d6 3", "2d6 + 3"),
        ("2d6 minus 1", "2d6 - 1"),
        ("4d6d1", "4d6dl1"),
        ("4d6 drop lowest", "4d6dl1"),
        ("4d6 keep the best 3", "4d6kh3"),
        ("2d6 room 12", "2d6 for room 12"),
        ("1d6 ½", "1d6 for ½"),
        ("2d6 adv", "(2d6, 2d6)kh1"),
    ],
)
def test_what_might_be_arithmetic_is_refused_with_a_spelling_that_rolls(typed, spelling):
    with pytest.raises(rules.RulesError, match=re.escape(f"“{spelling}”")):
        rules.roll(typed)
    assert rules.roll(spelling).working


@pytest.mark.parametrize("typed", ["2d6²", "2d6.5", "1d6+1,5", "5k3", "3#d20", "d20 adv dis"])
def test_what_has_no_one_meaning_is_refused(typed):
    with pytest.raises(rules.RulesError):
        rules.roll(typed)


@pytest.mark.parametrize(
    ("typed", "advantage", "label"),
    [
        ("1d20+5 adv", "ADV", ""),
        ("1d20+5 DIS", "DIS", ""),
        ("d20 adv + 5 for room 12", "ADV", "for room 12"),
        ("adv 5 + (d20)", "ADV", ""),
        ("1d20+5 stealth with disadvantage", "DIS", "stealth"),
        ("1d20+5 advantage", "ADV", ""),
        ("1d20+5 no advantage", "NONE", "no advantage"),
        ("1d20+5 disarm", "NONE", "disarm"),
        ("2d20kh1+5 adv", "ADV", "adv"),
    ],
)
def test_advantage_rolls_the_d20_twice_as_d20_does(typed, advantage, label):
    for seed in range(30):
        rolled = rules.roll(typed, LikeD20(seed))
        assert (rolled.total, rolled.label) == (d20_total("1d20+5", seed, advantage), label)


@pytest.mark.parametrize(
    ("typed", "meant", "hint"),
    [
        ("5d8!k1", "5d8e8k1", "kh1"),
        ("4d6p1", "4d6p1", "pl1"),
        ("(1d6+1d8)kh1", "(1d6+1d8)kh1", "(d6, d8)kh1"),
        ("2d6 for damage +2", "2d6", "“+2” is in the label"),
        ("2d6 [1d4 fire]", "2d6", "“1d4” is in the label"),
        ("3d6 exploding", "3d6", "“exploding” is in the label"),
        ("1d20 stealth advantage", "1d20", "“advantage” is in the label"),
        ("1d20 (adv)", "1d20", "“adv” is in the label"),
    ],
)
def test_a_likely_slip_is_rolled_as_written_with_a_hint(typed, meant, hint):
    rolled = rules.roll(typed, LikeD20(1))
    assert rolled.total == d20_total(meant, 1)
    assert hint in rolled.hint


_GAPS = st.sampled_from(["", " "])
_WORDS = ("kh", "cs>=", "aim", "vs", "before")
_JOINTS = st.sampled_from([*"+-*/x–—÷×≥≤<>=;,.:&^~|dwtke!", *_WORDS]) | st.characters(
    categories=["P", "S", "L"], exclude_characters="#[](){}"
)
_TAILS = st.lists(st.tuples(_GAPS, _JOINTS, _GAPS).map("".join), max_size=3).map("".join)


@settings(max_examples=1500)
@given(
    st.sampled_from(["2d6", "1d20+5", "4d6kh3", "(d8+1)", "3d6!", "2d6 [fire]", "2d6 (off hand)"]),
    _TAILS,
    st.sampled_from(["", "+", " cover", "."]),
)
def test_no_unmarked_number_is_ignored(dice, between, after):
    """The number is one that no head holds and no die of one shows, so the working must have it."""
    try:
        rolled = rules.roll(f"{dice} {between}97{after}", LikeD20(0))
    except rules.RulesError:
        return
    assert "97" in rolled.working
    assert "97" not in rolled.label
