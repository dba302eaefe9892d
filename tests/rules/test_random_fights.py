import pytest

from tests.rules.random_fights import checked, fight_at_random
from tests.sweeping import seeds


def check(number, rulebook="battleground"):
    for outcome in checked(fight_at_random(number, rulebook)):
        position = outcome.moment.position
        cards = [card for hand in position.call.hands for card in hand.held + hand.played]
        assert len(cards) == len(set(cards))
        assert all(0 <= f.wounds <= 3 and f.hero_points >= 0 for f in position.fighters)


@pytest.mark.parametrize("number", seeds(1000, quick=6))
def test_a_random_fight_ends_with_no_exception_and_no_dead_end(number):
    check(number)


@pytest.mark.parametrize("number", range(4))
def test_a_random_game_of_cards_ends(number):
    check(number, "cards")
