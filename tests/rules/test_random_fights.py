import pytest

from rules.engine.events import Restarted
from tests.rules.random_fights import fight_at_random
from tests.sweeping import seeds


def check(number, rulebook="battleground"):
    draws = []
    for outcome in fight_at_random(number, rulebook):
        draws += outcome.draws
        position = outcome.moment.position
        cards = [card for hand in position.call.hands for card in hand.held + hand.played]
        assert len(cards) == len(set(cards))
        assert not any(isinstance(event, Restarted) for event in outcome.events)
        for question in outcome.moment.questions:
            keys = [option.key for option in question.options]
            assert len(keys) == len(set(keys))
            assert question.default_answer().option in keys
        assert all(0 <= f.wounds <= 3 and f.hero_points >= 0 for f in position.fighters)
    assert position.result is not None
    assert outcome.fight.record(draws).faults() == []


@pytest.mark.parametrize("number", seeds(1000, quick=6))
def test_a_random_fight_ends_with_no_exception_and_no_dead_end(number):
    check(number)


@pytest.mark.parametrize("number", range(4))
def test_a_random_game_of_cards_ends(number):
    check(number, "cards")
