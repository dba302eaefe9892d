import itertools
import random
from collections import Counter

import pytest
import treys

from rules import Card, RulesError, SpecialDeal, special_deals

CODES = [rank + suit for rank in "23456789TJQKA" for suit in "schd"]
OURS = {code: Card.parse(code) for code in CODES}
THEIRS = {code: treys.Card.new(code) for code in CODES}
DEAD_MANS_CARDS = {"As", "Ac", "8s", "8c"}
BY_POKER_HAND = {
    "Royal Flush": {"royal-flush", "flush"},
    "Straight Flush": {"straight", "flush"},
    "Four of a Kind": {"four-of-a-kind"},
    "Full House": {"three-of-a-kind", "pair"},
    "Flush": {"flush"},
    "Straight": {"straight"},
    "Three of a Kind": {"three-of-a-kind"},
    "Two Pair": {"two-pairs"},
    "Pair": {"pair"},
    "High Card": set(),
}


def deals(hand):
    return set(special_deals(map(Card.parse, hand.split())))


def tally_against_treys(hands):
    evaluator, tally = treys.Evaluator(), Counter()
    for hand in hands:
        if DEAD_MANS_CARDS.issubset(hand):
            expected = {"dead-mans-hand"}
        else:
            score = evaluator.evaluate([THEIRS[code] for code in hand], [])
            expected = BY_POKER_HAND[evaluator.class_to_string(evaluator.get_rank_class(score))]
        found = special_deals([OURS[code] for code in hand])
        assert set(found) == expected, hand
        tally[found] += 1
    return tally


def test_the_deals_are_strings_with_the_rulebooks_names():
    assert set(SpecialDeal) == set().union(*BY_POKER_HAND.values(), {"dead-mans-hand"})


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("KS QC JC 9S 8S", ""),
        ("9S 9D KC 4H 3C", "pair"),
        ("9S 9D 4C 4H 3C", "two-pairs"),
        ("9S 9D 9C 4H 3C", "three-of-a-kind"),
        ("9S 8D 7C 6H 5C", "straight"),
        ("KD 9D 7D 4D 3D", "flush"),
        ("9S 9D 9C 9H 3C", "four-of-a-kind"),
        ("9S 9D 9C 4H 4C", "three-of-a-kind pair"),
        ("KH QH JH TH 9H", "straight flush"),
        ("AH KH QH JH TH", "royal-flush flush"),
    ],
)
def test_each_poker_hand_gives_its_deals(hand, expected):
    assert deals(hand) == set(expected.split())


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("AS KD QC JH TC", "straight"),
        ("AS 2D 3C 4H 5C", "straight"),
        ("AS 2S 3S 4S 5S", "straight flush"),
        ("QS KD AC 2H 3C", ""),
    ],
)
def test_an_ace_is_high_or_low_in_a_straight_but_never_both(hand, expected):
    assert deals(hand) == set(expected.split())


@pytest.mark.parametrize(
    ("hand", "expected"),
    [("AS 9D 9C 4H 3C", "pair"), ("AS 9D 8C 7H 6C", ""), ("AS KD 9D 7D 4D", "")],
)
def test_an_ace_is_not_wild_in_a_deal(hand, expected):
    assert deals(hand) == set(expected.split())


@pytest.mark.parametrize("fifth", ["", "3D", "AH", "8D"])
def test_the_dead_mans_hand_gives_nothing_else(fifth):
    assert deals(f"AS AC 8S 8C {fifth}") == {"dead-mans-hand"}


@pytest.mark.parametrize("hand", ["AS AH 8S 8C 3D", "AS AC 8S 8D 3D"])
def test_aces_and_eights_with_a_red_card_are_only_two_pairs(hand):
    assert deals(hand) == {"two-pairs"}


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("", ""),
        ("9S", ""),
        ("9S 9D", "pair"),
        ("9S 9D 9C", "three-of-a-kind"),
        ("9S 9D 4C 4H", "two-pairs"),
        ("9S 9D 9C 9H", "four-of-a-kind"),
        ("9S 8D 7C 6H", ""),
        ("AH KH QH JH", ""),
    ],
)
def test_a_short_hand_can_match_ranks_but_makes_no_straight_or_flush(hand, expected):
    assert deals(hand) == set(expected.split())


@pytest.mark.parametrize("hand", ["9S 9S", "KS QC JC 9S 8S 3D"])
def test_a_repeated_card_or_a_sixth_is_refused(hand):
    with pytest.raises(RulesError):
        deals(hand)


def test_a_sample_of_hands_agrees_with_treys():
    shuffler = random.Random(1876)
    tally = tally_against_treys(shuffler.sample(CODES, 5) for _ in range(10_000))
    assert tally.total() == 10_000


@pytest.mark.sweep
def test_every_hand_agrees_with_treys_and_with_the_rulebooks_counts():
    tally = tally_against_treys(itertools.combinations(CODES, 5))
    assert tally.total() == 2_598_960
    assert tally[("dead-mans-hand",)] == 48
    assert tally[("two-pairs",)] == 123_508
    assert tally[("pair",)] == 1_098_240
