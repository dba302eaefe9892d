import pytest


def seeds(count, quick):
    """Numbers for a test's cases, of which all but the first few are left to the sweep."""
    return [pytest.param(n, marks=[pytest.mark.sweep] * (n >= quick)) for n in range(count)]
