"""What the benchmarks share."""

import sys
import time


def say(line):
    sys.stdout.write(line + "\n")
    sys.stdout.flush()


def milliseconds(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - started) * 1000


def verdict(met):
    return "met" if met else "MISSED"
