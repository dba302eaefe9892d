import hashlib
import hmac
import itertools
from collections import Counter

from rules.dice import FairDice, seeded_dice, shuffled
from tests.loaded_dice import Scripted


def test_a_word_that_would_bias_the_die_is_passed_over():
    # 2**32 leaves 4 when divided by 6, so the top four words must not be used.
    words = [2**32 - 1, 2**32 - 4, 2**32 - 5, 0, 0, 0, 0, 0]
    dice = FairDice([b"".join(word.to_bytes(4, "big") for word in words)])
    assert [dice.roll(6), dice.roll(6)] == [6, 1]


def test_seeded_dice_follow_the_recipe_in_the_manual():
    seed = bytes(range(32))
    stream = b"".join(
        hmac.new(seed, f"123:7:{block}".encode(), hashlib.sha256).digest() for block in (0, 1)
    )
    expected = [int.from_bytes(stream[at : at + 4], "big") % 6 + 1 for at in range(0, 48, 4)]
    dice = seeded_dice(seed, "123", 7)
    assert [dice.roll(6) for _ in expected] == expected


def test_every_order_of_a_shuffle_comes_from_exactly_one_run_of_dice():
    runs = itertools.product(range(1, 5), range(1, 4), range(1, 3), [1])
    orders = Counter(tuple(shuffled("abcd", Scripted(*run))) for run in runs)
    assert orders == Counter(itertools.permutations("abcd"))
