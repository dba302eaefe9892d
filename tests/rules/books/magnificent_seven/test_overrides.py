"""Whatever numbers a referee may set, the fight and its aftermath can be played."""

import pytest

from rules.shelf import RULEBOOKS
from tests.rules.books.magnificent_seven.film import ID
from tests.rules.campaign import test_overrides as wild


@pytest.mark.parametrize(("player", "on_a_map"), wild.PLAYS)
@pytest.mark.parametrize(
    "number", [*range(3), *(pytest.param(n, marks=pytest.mark.sweep) for n in range(3, 40))]
)
def test_any_accepted_numbers_can_be_played(monkeypatch, number, player, on_a_map):
    found = wild.wild_campaign

    def two_posses(chance):
        campaign = found(chance)
        del campaign.rosters[2:]
        return campaign

    monkeypatch.setattr(wild, "BOOK", RULEBOOKS[ID])
    monkeypatch.setattr(wild, "wild_campaign", two_posses)
    wild.fight_under_wild_numbers(number, player, on_a_map)
