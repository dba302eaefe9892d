"""Icepool counts the rolls, and the blows are scored here, apart from Faro's own scoring."""

import icepool
import pytest

import rules

FACE = icepool.Die([0, 0, 0, 4, 5, 6])


def tally(dice):
    """The distribution of how many 4s, 5s and 6s some dice show."""
    if not dice:
        return icepool.Die([(0, 0, 0)])
    return FACE.pool(dice).expand().map(lambda roll: tuple(map(roll.count, (4, 5, 6))), star=False)


def blows(attack, block, prone):
    fours, fives, sixes = (max(a - b, 0) for a, b in zip(attack, block, strict=True))
    singles = fives * (2 if prone else 1) + sixes
    if fours and fives and sixes:
        return singles + 3
    headlock = 2 if fours >= 3 else 0
    jump_kick = 1 if fives >= 3 else 0
    hook_or_upper_cut = 2 if sixes >= 3 else 1 if sixes == 2 else 0
    return singles + headlock + jump_kick + hook_or_upper_cut


@pytest.mark.parametrize("prone", [False, True])
@pytest.mark.parametrize(("attack", "block"), [(1, 0), (3, 0), (2, 5), (6, 4), (8, 1), (9, 6)])
def test_brawl_odds_agree_with_icepool(attack, block, prone):
    die = icepool.map(lambda a, b: blows(a, b, prone), tally(attack), tally(block), star=False)
    expected = {str(count): ways / die.denominator() for count, ways in die.items()}
    words = f"attack={attack} block={block}" + " target-prone" * prone
    assert rules.odds("battleground", "brawl", words).outcomes == pytest.approx(expected)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("block=2", "attack"),
        ("attack=0 block=2", "attack"),
        ("attack=2.5 block=2", "attack"),
        ("attack=1000 block=2", "attack"),
        ("attack=3 block=-1", "block"),
        ("attack=3 block=2 aimed", "aimed"),
    ],
)
def test_an_impossible_brawl_is_refused_with_what_is_wrong(words, named):
    with pytest.raises(rules.RulesError, match=named):
        rules.odds("battleground", "brawl", words)
