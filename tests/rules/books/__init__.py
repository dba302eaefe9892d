import pytest

from rules.rulebooks import POSSE_RULEBOOKS
from rules.skirmish.scenarios.library import SCENARIOS

BOOKS = list(POSSE_RULEBOOKS)
"""The rulebooks that have figures."""

each_book = pytest.mark.parametrize("book", BOOKS)

EVERY_PAIR = [
    pytest.param(book, scenario, marks=[pytest.mark.sweep] * ((row - column) % 5 != 0))
    for row, scenario in enumerate(SCENARIOS)
    for column, book in enumerate(BOOKS)
]
"""Each rulebook with each scenario. All but one rulebook for each are left to the sweep."""
