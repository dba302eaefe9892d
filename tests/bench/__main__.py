"""Benchmarks, each beside its baseline or its target: `python -m tests.bench [NAME...]`."""

import sys

from tests.bench import clicks, dice, load, maps

BENCHMARKS = {
    "clicking": clicks.clicking,
    "loading": load.loading,
    "rolling": dice.rolling,
    "brawling": dice.brawling,
    "drawing": maps.drawing,
    "deciding": maps.deciding,
}

for name in sys.argv[1:] or BENCHMARKS:
    BENCHMARKS[name]()
