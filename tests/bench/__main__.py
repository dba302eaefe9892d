"""Benchmarks, each beside its baseline or its target: `python -m tests.bench [NAME...]`."""

import sys

from tests.bench import (
    any_map,
    clicks,
    dice,
    holding,
    load,
    maps,
    plans,
    refusing,
    simulation,
    taps,
    waits,
)

BENCHMARKS = {
    "waiting": waits.waiting,
    "clicking": clicks.clicking,
    "loading": load.loading,
    "holding": holding.holding,
    "refusing": refusing.refusing,
    "rolling": dice.rolling,
    "brawling": dice.brawling,
    "drawing": maps.drawing,
    "generating": any_map.generating,
    "importing": any_map.importing,
    "sprawling": any_map.sprawling,
    "planning": plans.planning,
    "simulating": simulation.simulating,
    "tapping": taps.tapping,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[name]()
