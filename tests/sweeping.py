import pytest


def seeds(count, quick):
    """Numbers for a test's cases, of which all but the first few are left to the sweep."""
    return sampled(range(count), quick)


def sampled(cases, quick):
    """A test's cases, of which all but the first few are left to the sweep."""
    return [pytest.param(c, marks=[pytest.mark.sweep] * (n >= quick)) for n, c in enumerate(cases)]
