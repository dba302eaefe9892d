"""The deck of events."""

import pytest

from rules.campaign.county import cards, stories
from rules.campaign.county.change import CountyChange
from rules.campaign.county.state import Threat
from rules.content.county.library import CARDS
from rules.errors import IllegalActionError
from tests.rules.campaign.county.shire import Shire


def turn(card, shire=None):
    """The card that is turned after a lost fight, with that one on top of the deck."""
    shire = shire or Shire()
    shire.stack(card)
    (turned,) = shire.fight_gang(shire.gangs[0], won=False).report.county.cards
    return shire, turned


def test_a_card_that_cannot_happen_stays_in_the_deck():
    shire, turned = turn("crooked-judge")
    assert (turned.card, shire.county.deck) == ("lucky-night", ["crooked-judge"])


def test_with_prices_off_a_card_that_is_about_money_is_passed_over():
    shire = Shire(priced=False)
    shire.county.deck = ["novelist", "card-sharp", "fever"]
    assert shire.fight_gang(shire.gangs[0]).report.county.cards[0].card == "fever"


def test_a_fever_lays_up_the_figure_that_it_names():
    shire, turned = turn("fever")
    assert [member.name for member in shire.posse.members if member.laid_up] == [turned.figure.name]


def test_a_loss_takes_no_more_than_the_purse_and_a_referee_can_change_it():
    shire, turned = turn("card-sharp", Shire(numbers={"county-cards.card-sharp": 900}))
    assert (turned.dollars, shire.posse.cash) == (-(80 + 30), 0)


def test_a_choice_is_made_once():
    shire, _ = turn("stranger")
    made = cards.choose(shire.campaign, shire.posse.key, 1, 0)
    assert (shire.posse.cash, shire[made.recruit.name].figure.weapons) == (90, ("winchester",))
    with pytest.raises(IllegalActionError, match="settled"):
        cards.choose(shire.campaign, shire.posse.key, 1, 1)


def test_a_choice_that_costs_too_much_leaves_the_other_open():
    shire, _ = turn("stranger")
    shire.posse.cash = 19
    with pytest.raises(IllegalActionError, match=r"costs \$20"):
        cards.choose(shire.campaign, shire.posse.key, 1, 0)
    assert cards.choose(shire.campaign, shire.posse.key, 1, 1).dollars == 0


def test_a_choice_holds_up_no_job_and_lapses_with_the_next():
    shire, _ = turn("stranger")
    shire.do(shire.outfit.jobs[0])
    with pytest.raises(IllegalActionError, match="settled"):
        cards.choose(shire.campaign, shire.posse.key, 1, 0)


def test_a_rumour_of_silver_leads_to_a_job_that_nothing_else_does():
    shire, _ = turn("silver")
    assert shire.openings("silver") == []
    cards.choose(shire.campaign, shire.posse.key, 1, 0)
    shire.tend()
    assert "silver" in [job.kind for job in shire.outfit.jobs]


@pytest.mark.parametrize("card", CARDS)
def test_every_card_can_happen_and_changes_something(card):
    shire = Shire("Doc Ada Tom Una Vic Wes")
    gang = shire.gangs[1]
    shire.give("bank").threat = Threat(gang=gang.key, since=9)
    shire.change("Doc", injuries=("bad-eye",), horse=True)
    shire["Ada"].bounty, shire["Tom"].laid_up, shire["Una"].held_by = 5, True, gang.key
    shire.stack(card)
    before = shire.campaign.model_copy(deep=True)
    turned = cards.turn_card(CountyChange(shire.campaign), shire.outfit)
    if CARDS[card].is_a_choice:
        turned = cards.choose(shire.campaign, shire.posse.key, 0, 0)
    before.county.deck, shire.posse.revision = shire.county.deck, 0
    assert turned.card == card
    assert shire.campaign != before
    assert "stranger" not in stories.name_of(turned.figure) or not CARDS[card].about
