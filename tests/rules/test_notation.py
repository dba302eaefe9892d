import random
import re
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rules
from rules.notation import roll_repeatedly
from tests.loaded_dice import Scripted


class LikeD20:
    """Draws the same numbers, in the same order, as d20 does from the same seed."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def roll(self, sides):
        return self.random.randrange(sides) + 1


def d20_total(notation, seed, advantage="NONE"):
    if sys.version_info >= (3, 15):
        pytest.skip("d20's parser needs sre_parse, which Python 3.15 has dropped")
    import d20

    random.seed(seed)
    return d20.roll(notation, advantage=d20.AdvType[advantage]).total


@pytest.mark.parametrize(
    "notation",
    [
        *("d20", "2d6+3", "1d20 - 1d4", "2d6*3", "(2d6+1)*(1d4-2)", "-1d6+10", "3d6/2", "-3d6/4"),
        *("3d6//2", "3d6%4", "1d6*1.5", "2+3*1d6", "0d6", "(1d6,1d8,3)kh2", "(1d4,2d4)pl1"),
        *("4d6kh3", "2d20kl1", "4d6pl1", "4d6ph2", "6d6k>3", "6d6p<3", "6d6k6", "5d8kh1kl1"),
        *("4d6mi3", "4d6ma4", "4d6mi2ma5", "3d6e6", "2d6e>4", "3d6ra6", "4d6e6kh3", "3d6e5e6"),
        *("1d6rr1", "1d6ro<3", "1d6rr1rr2", "1d20>=10", "2d6<7", "1d6==3", "1d6!=3", "1d8[fire]+2"),
        *("(4d6)kh3", "((4d6))pl1", "(5d6kh4)kl2", "(6d6)k>3+1", "((1d6,1d8))kh1", "(2d6+1)k>7"),
    ],
)
def test_totals_agree_with_d20_on_the_same_dice(notation):
    for seed in range(60):
        assert rules.roll(notation, LikeD20(seed)).total == d20_total(notation, seed)


@pytest.mark.parametrize("notation", ["4d6rr1", "4d6ro<3", "3d6rr<3e6", "5d6ro1ro2"])
def test_rerolled_pools_agree_with_d20_on_the_same_dice(notation):
    # d20 re-rolls in no fixed order, but which die gets which number cannot change these sums.
    for seed in range(60):
        assert rules.roll(notation, LikeD20(seed)).total == d20_total(notation, seed)


_SELECTORS = st.sampled_from(["kh", "kl", "ph", "pl", "k>", "p<", "mi", "ma"])
_DICE = st.builds(
    "{}d{}{}".format,
    st.integers(1, 6),
    st.integers(2, 20),
    st.just("") | st.builds("{}{}".format, _SELECTORS, st.integers(1, 4)),
)
_EXPRESSIONS = st.recursive(
    _DICE | st.integers(0, 30).map(str),
    lambda inner: (
        st.builds("{}{}{}".format, inner, st.sampled_from(["+", " - ", "*"]), inner)
        | inner.map("({})".format)
    ),
    max_leaves=6,
)


@given(_EXPRESSIONS, st.integers(0, 1000))
def test_any_sum_or_product_agrees_with_d20(notation, seed):
    assert rules.roll(notation, LikeD20(seed)).total == d20_total(notation, seed)


@pytest.mark.parametrize(
    ("notation", "faces", "shown"),
    [
        ("2D6 + 3", (4, 5), "2d6 (4, 5) + 3 = 12"),
        ("d20", (17,), "1d20 (17) = 17"),
        ("2d6 for the barkeep", (1, 2), "2d6 (1, 2) = 3 for the barkeep"),
        ("d6 dodge", (2,), "1d6 (2) = 2 dodge"),
        ("d6 (off hand)", (2,), "1d6 (2) = 2 (off hand)"),
        ("d6 exit left", (2,), "1d6 (2) = 2 exit left"),
        ("4d6kh3", (1, 6, 3, 4), "4d6kh3 (~~1~~, 6, 3, 4) = 13"),
        ("4d6 dl1", (1, 6, 3, 4), "4d6dl1 (~~1~~, 6, 3, 4) = 13"),
        ("2d20kh", (3, 11), "2d20kh (~~3~~, 11) = 11"),
        ("2d6!", (6, 2, 6, 1), "2d6! (6!, 2, 6!, 1) = 15"),
        ("2d6r1", (1, 4, 1, 5), "2d6r1 (1→1→5, 4) = 9"),
        ("4d6cs>=5", (5, 2, 6, 4), "4d6cs>=5 (5✓, 2, 6✓, 4) = 2"),
        ("3d6cs6+1", (6, 6, 1), "3d6cs6 (6✓, 6✓, 1) + 1 = 3"),
        ("(3d6)kh2", (1, 6, 3), "(3d6)kh2 (~~1~~, 6, 3) = 9"),
        ("(2d6cs6)cs2", (6, 6), "(2d6cs6 (6✓, 6✓)✓)cs2 = 1"),
        ("d66", (3, 5), "1d66 (35) = 35"),
        ("d%", (100,), "1d% (100) = 100"),
        ("2d6 x 10", (1, 2), "2d6 (1, 2) × 10 = 30"),
    ],
)
def test_a_roll_shows_its_dice(notation, faces, shown):
    assert str(rules.roll(notation, Scripted(*faces))) == shown


def test_a_roll_can_be_repeated_in_two_ways():
    assert [roll.total for roll in roll_repeatedly("2#d6", 2, Scripted(1, 2, 3, 4))] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("notation", "advice"),
    [
        ("1d1!", "1,000 dice"),
        ("10000000d6", "1,000 dice"),
        ("6d6rr1e>0", "1,000 dice"),
        ("1d6rr<7", "1,000 dice"),
        ("2#600d6", "1,000 dice"),
        ("99#d6", "1 to 20"),
        ("", "dice or a number"),
        ("howdy", "dice or a number"),
        ("2d6 +", "at the end"),
        ("2d6 1d4", "1d4"),
        ("2d6q", "q"),
        ("(2d6", "closing bracket"),
        ("2d6)", r"\)"),
        ("d0", "sides"),
        ("d99999999", "sides"),
        ("d6/0", "zero"),
        ("4d6k", "a number"),
        ("4d6mi>2", "plain number"),
        ("(d6)!", "inside the brackets"),
        ("(" * 100 + "1" + ")" * 100, "deep"),
        ("1+" * 200 + "1", "characters"),
    ],
)
def test_what_cannot_be_rolled_is_refused_with_advice(notation, advice):
    with pytest.raises(rules.RulesError, match=advice):
        roll_repeatedly(notation)


@given(st.text("0123456789dkhlprmiaecs!<>=+-*/%(),.[]# x", max_size=30) | st.text(max_size=20))
def test_any_text_is_rolled_or_refused(text):
    try:
        said = str(roll_repeatedly(text, 1, LikeD20(0))[0])
    except rules.RulesError as refusal:
        said = f"{refusal} = 0"
    assert re.search(r" = -?\d", said)


def test_the_default_dice_show_every_face():
    assert set(Counter(rules.roll("d6").total for _ in range(600))) == {1, 2, 3, 4, 5, 6}
