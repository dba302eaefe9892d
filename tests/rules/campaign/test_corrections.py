"""The numbers that a referee types."""

import pytest

from rules.campaign.overrides import override
from rules.campaign.refereeing import correct_figure, correct_purse
from rules.errors import InvalidInputError
from rules.rulebooks import RULEBOOKS
from tests.rules.campaign.territory import two_posses


@pytest.mark.parametrize(
    ("typed", "cash"),
    [
        *[(typed, 20) for typed in ("20", "$20", "20$", "20.00", "20,00")],
        *[(typed, 1250) for typed in ("1,250", "$1,250.00", "1 250")],
        *[(typed, 148) for typed in ("+20", "+$20", "$+20", " + 20")],
        *[(typed, 108) for typed in ("-20", "−20", "–20", "-$20")],
        ("+1,000", 1128),
        ("-128", 0),
    ],
)
def test_a_purse_is_set_or_with_a_sign_added_to(typed, cash):
    roster = two_posses().rosters[0]
    assert correct_purse(roster, typed).endswith(f"from $128 to ${cash}")
    assert roster.cash == cash


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("12,50", "Do you mean 13 or 1250?"),
        ("+12,50", "Do you mean 13 or 1250?"),
        ("12.50", "“12.50” is not a whole number"),
        ("-129", "128 to -1"),
        ("+999,999", "from 0 to 1000000"),
        *[(typed, "Give a number") for typed in ("", "-", "+", "$", "lots", "+-5")],
    ],
)
def test_a_doubtful_purse_is_left_as_it_was(typed, said):
    roster = two_posses().rosters[0]
    with pytest.raises(InvalidInputError) as caught:
        correct_purse(roster, typed)
    assert said in str(caught.value)
    assert roster.cash == 128


@pytest.mark.parametrize("detail", ["bounty", "points", "fights", "dynamite"])
def test_a_sign_adds_to_a_figures_number_or_takes_from_it(detail):
    land = two_posses()
    for typed, said in (("5", "to 5"), ("+3", "from 5 to 8"), ("-2", "from 8 to 6")):
        assert correct_figure(land.dealings(), land["Doc"], detail, typed).endswith(said)
    with pytest.raises(InvalidInputError, match="6 to -1"):
        correct_figure(land.dealings(), land["Doc"], detail, "-7")
    assert "from 6 to" in correct_figure(land.dealings(), land["Doc"], detail, "-")


def test_a_bounty_with_a_stray_comma_is_asked_about():
    land = two_posses()
    with pytest.raises(InvalidInputError, match="Do you mean 13 or 1250"):
        correct_figure(land.dealings(), land["Doc"], "bounty", "12,50")


def test_a_figures_id_cannot_be_corrected():
    land = two_posses()
    with pytest.raises(InvalidInputError, match="no detail"):
        correct_figure(land.dealings(), land["Doc"], "id", "9")


@pytest.mark.parametrize("typed", ["1,000", "$1,000", "1 000", "1000"])
def test_an_override_may_mark_its_thousands(typed):
    campaign = two_posses().campaign
    override(campaign, RULEBOOKS["battleground"], "prices.purse", typed)
    assert campaign.tables.number("prices.purse") == 1000


def test_a_row_may_have_commas_between_its_numbers_but_not_inside_them():
    campaign, book = two_posses().campaign, RULEBOOKS["battleground"]
    path, row = next(
        (path, entry.value)
        for path, entry in book.tables.entries.items()
        if isinstance(entry.value, tuple)
    )
    said = override(campaign, book, path, ",".join(map(str, row)))
    assert said.endswith("to " + " ".join(map(str, row)))
    with pytest.raises(InvalidInputError, match="without commas"):
        override(campaign, book, path, ",".join(map(str, row[:-1])) + ",000")
