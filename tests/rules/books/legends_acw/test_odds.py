"""The odds of a shot and of a fight, against the page and against icepool."""

import icepool
import pytest

from rules import odds
from rules.books.legends_acw.book import BOOK
from rules.errors import InvalidInputError
from tests.loaded_dice import Scripted


def outcomes(attack, words):
    return odds("legends-acw", attack, words).outcomes


def test_the_example_shot():
    in_72nds = {"jam": 2, "miss": 34, "stopped": 6, "unhurt": 15, "wound": 15}
    expected = {outcome: count / 72 for outcome, count in in_72nds.items()}
    assert outcomes("shot", "shootin=4 strength=3 grit=3 in-the-way=2") == pytest.approx(expected)


@pytest.mark.parametrize(
    ("gap", "in_36ths"),
    [
        (-4, 24),
        (-2, 24),
        (-1, 18),
        (0, 18),
        (1, 12),
        (2, 12),
        (3, 6),
        (4, 6),
        (5, 3),
        (6, 2),
        (7, 1),
        (8, 0),
    ],
)
def test_the_roll_to_wound_goes_by_grit_less_strength(gap, in_36ths):
    wound = outcomes("shot", f"shootin=4 strength=5 grit={5 + gap}").get("wound", 0)
    assert wound == pytest.approx(in_36ths / 36 / 2)


def test_the_shooter_must_make_every_in_the_way_roll():
    stopped = outcomes("shot", "shootin=4 strength=3 grit=3 in-the-way=3,4,5")["stopped"]
    assert stopped == pytest.approx((1 - 4 / 6 * 3 / 6 * 2 / 6) / 2)


@pytest.mark.parametrize("scores", ["7", "2,,3", "fence", ",".join("2" * 13)])
def test_in_the_way_takes_only_scores(scores):
    with pytest.raises(InvalidInputError, match="in-the-way"):
        outcomes("shot", f"shootin=4 strength=3 grit=3 in-the-way={scores}")


@pytest.mark.parametrize("flag", ["", "flag"])
@pytest.mark.parametrize(("attacks", "foes"), [(1, 1), (2, 1), (3, 5)])
@pytest.mark.parametrize(("fightin", "share_of_ties"), [(2, 0), (3, 0.5), (4, 1)])
def test_the_best_die_wins_then_fightin_then_a_roll_off(
    flag, attacks, foes, fightin, share_of_ties
):
    die = icepool.d6.reroll([1], depth=1) if flag else icepool.d6
    lead = die.highest(attacks) - icepool.d6.highest(foes)
    win = float(lead.probability(">", 0) + lead.probability(0) * share_of_ties)
    words = f"attacks={attacks} fightin={fightin} foe-attacks={foes} foe-fightin=3 {flag}"
    assert outcomes("brawl", words) == pytest.approx({"win": win, "lose": 1 - win})


def test_resolve_rolls_the_same_shot_and_fight():
    shot, brawl = BOOK.attacks["shot"], BOOK.attacks["brawl"]
    (fired,) = shot.resolve(shot.read(shot.example), Scripted(4, 1))
    (fought,) = brawl.resolve(brawl.read(brawl.example), Scripted(1, 2, 5, 5))
    assert (fired.attempt.outcome, fought.own.best, fought.won) == ("stopped", 5, True)
