"""Dice notation beside d20, and brawling odds beside icepool."""

import json
import statistics
import subprocess
import sys
import timeit

import rules
from tests.bench.timing import say, verdict

FARO = """
import rules
def odds():
    return rules.odds("battleground", "brawl", "attack=8 block=8").outcomes
"""
ICEPOOL = """
from icepool import Die
from tests.rules.gunfight.test_brawl_odds import blows
def score(through):
    return blows([through.count(face) for face in (4, 5, 6)], (0, 0, 0), False)
def odds():
    die = Die([0, 0, 0, 4, 5, 6])
    through = (die.pool(8) - die.pool(8)).drop_outcomes([0]).expand()
    landed = through.map(score, star=False)
    return {str(n): ways / landed.denominator() for n, ways in landed.items()}
"""
ONCE = """
import json, time
started = time.perf_counter()
chances = odds()
print(json.dumps([(time.perf_counter() - started) * 1000, chances]))
"""


def rolling():
    import d20  # It needs Python 3.14 or older.

    say("Rolling and writing out, beside d20 with its cache. The target is twice as fast.")
    for notation in ("1d20+5", "4d6kh3", "100d6"):
        ours, theirs = (_microseconds(roll, notation) for roll in (rules.roll, d20.roll))
        ratio = theirs / ours
        say(
            f"  {notation}: {ours:.1f} µs to {theirs:.1f}; {ratio:.1f} times, {verdict(ratio >= 2)}"
        )


def _microseconds(roll, notation):
    return min(timeit.repeat(lambda: str(roll(notation)), number=500, repeat=9)) / 500 * 1e6


def brawling():
    say("Exact odds of 8 brawling dice against 8, each in a fresh process, without its imports.")
    runs = [[_afresh(script) for script in (FARO, ICEPOOL)] for _ in range(7)]
    (_, our_odds), (_, their_odds) = runs[0]
    assert our_odds == their_odds
    ours, theirs = (statistics.median(run[who][0] for run in runs) for who in (0, 1))
    ratio = theirs / ours
    say(f"  {ours:.1f} ms to icepool's {theirs:.1f}; {ratio:.1f} times, {verdict(ratio >= 2)}")


def _afresh(script):
    return json.loads(subprocess.check_output([sys.executable, "-c", script + ONCE]))
