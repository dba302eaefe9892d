"""Benchmarks, each beside its baseline or its target: `python -m tests.bench`."""

from tests.bench import maps

maps.drawing()
maps.deciding()
