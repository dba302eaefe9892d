import pytest

from rules import Card, RulesError
from rules.cards import DECK


@pytest.mark.parametrize("text", ["10H", "TH", "th", " 10h ", "10♥", "T♥️"])
def test_a_ten_has_several_spellings(text):
    assert Card.parse(text).name == "Ten of Hearts"


@pytest.mark.parametrize("text", ["", "K", "1S", "KX", "SK", "11H"])
def test_what_is_not_a_card_is_refused(text):
    with pytest.raises(RulesError, match="KS or 10H"):
        Card.parse(text)


def test_every_card_reads_back_from_both_its_written_forms():
    assert len(set(DECK)) == 52
    assert all(Card.parse(str(card)) == Card.parse(card.code) == card for card in DECK)
