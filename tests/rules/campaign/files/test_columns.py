import pytest

from rules.campaign.files import COLUMNS
from rules.campaign.roster import Mention
from rules.errors import InvalidInputError
from tests.rules.campaign.files.samples import GANG, member


def test_cells_are_written_as_people_would_write_them():
    assert [(key, column.text(GANG[0])) for key, column in COLUMNS.items()] == [
        ("name", "Inés Barlow"),
        ("class", "Expert"),
        ("role", "leader; A-list"),
        ("weapons", "Schofield; Winchester"),
        ("accuracy", "1"),
        ("alertness", ""),
        ("response", ""),
        ("brawn", ""),
        ("agility", ""),
        ("traits", "Hardy"),
        ("skills", ""),
        ("horse", "yes"),
        ("dynamite", ""),
        ("injuries", ""),
        ("points", ""),
        ("bounty", "25"),
        ("fights", ""),
        ("laid-up", ""),
        ("notes", ""),
    ]


@pytest.mark.parametrize(
    ("key", "typed", "written"),
    [
        ("name", "  '=Kid  ", "'=Kid"),
        ("name", "none", "none"),
        ("class", "PRACTICED", "Practised"),
        ("class", "", "Greenhorn"),
        ("role", "b list / Leader", "leader; B-list"),
        ("role", "unit_flag", "unit flag"),
        ("weapons", "Peacemaker, saber/bowie-knife;", "Colt Peacemaker; Sabre; Bowie knife"),
        ("weapons", "Shotgun; Musket", "Shotgun; Musket"),
        ("weapons", "henry\nHenry\xa0rifle", "Henry rifle; Henry rifle"),
        ("weapons", "single-barreled shotgun", "Single-barrelled shotgun"),
        ("weapons", "coachgun", "Coach gun"),
        *[
            ("weapons", two, "Colt Peacemaker; Colt Peacemaker")
            for two in ("2x Peacemaker", "Peacemaker (x2)", "2 Peacemakers", "pair of Peacemakers")
        ],
        ("weapons", "two Sharps", "Sharps rifle; Sharps rifle"),
        ("weapons", "2 × Bowie knives", "Bowie knife; Bowie knife"),
        *[
            ("weapons", f"Henry {link} Bowie knife", "Henry rifle; Bowie knife")
            for link in ("&", "+", "and a", "|")
        ],
        ("weapons", "Winchester rifle; Spencer rifle", "Winchester; Spencer carbine"),
        ("weapons", "Schofield revolver, Remington pistol", "Schofield; Remington Army"),
        ("weapons", "Unarmed", ""),
        ("role", "Leader & A list", "leader; A-list"),
        ("traits", "lightning fast", "Lightning-Fast"),
        ("injuries", "bad eye, SCARRED", "Bad eye; Scarred"),
        *[("brawn", one, "1") for one in ("1.0", "1,0", "+1", "01", "1.000", "1E+00", "\xa01")],
        *[("bounty", sum_, "1250") for sum_ in ("$1,250", "1,250.00", "1.250,00", "1\u202f250")],
        *[("laid-up", yes, "yes") for yes in ("Yes", "x", "TRUE", "1", "1.0", "✔\ufe0f")],
        *[("horse", no, "") for no in ("No", "FALSE", "", "0", "0,0")],
    ],
)
def test_a_cell_is_read_as_it_was_meant(key, typed, written):
    assert COLUMNS[key].text(COLUMNS[key].amended(GANG[0], typed)) == written


@pytest.mark.parametrize("key", ["role", "weapons", "traits", "accuracy", "bounty", "horse"])
@pytest.mark.parametrize("typed", ["none", "-", "N/A", " "])
def test_none_or_a_dash_clears_a_cell(key, typed):
    assert COLUMNS[key].text(COLUMNS[key].amended(GANG[0], typed)) == ""


@pytest.mark.parametrize(
    ("key", "typed", "nearest"),
    [
        ("name", "x" * 41, "x" * 40),
        ("name", "Lo\x07u", "Lou"),
        ("class", "Exprt", "Expert"),
        ("role", "leeder", "leader"),
        ("role", "leader; A-list; B-list", "leader; A-list"),
        ("weapons", "Bow; Winchestr", "Winchester"),
        ("weapons", "pistol", "Muzzle-loading pistol"),
        ("weapons", "bow;" * 7, "Bow; Bow; Bow; Bow; Bow; Bow"),
        ("traits", "Hardy; hardy", "Hardy"),
        ("injuries", "game leg; scarred; leg", "Game leg; Scarred"),
        ("accuracy", "3", "2"),
        ("accuracy", "-1", "0"),
        ("accuracy", "1,6", "2"),
        ("accuracy", "two", "2"),
        ("accuracy", "NaN", "0"),
        ("dynamite", "yes", "1"),
        ("dynamite", "12 sticks", "9"),
        ("points", "1e999", "999999999"),
        ("horse", "yess", "yes"),
        ("horse", "nope", "no"),
    ],
)
def test_a_bad_cell_is_refused_with_the_nearest_valid_value(key, typed, nearest):
    with pytest.raises(InvalidInputError) as caught:
        COLUMNS[key].amended(member(), typed)
    assert str(caught.value).endswith(f"The nearest valid value is “{nearest}”.")


@pytest.mark.parametrize(
    ("key", "typed", "said"),
    [
        ("weapons", "Colt", "could be Colt Peacemaker or Colt Frontier Six or Colt revolver rifle"),
        ("weapons", "Colt revolver", "could be Colt Peacemaker or"),
        ("weapons", "Bowie knife (2)", "is not a weapon"),
        ("weapons", "Winchester shotgun", "is not a weapon"),
        ("role", "flag", "could be unit flag or national flag"),
        ("bounty", "2.000", "Write 2000 or 2,"),
    ],
)
def test_a_cell_with_two_meanings_is_not_guessed_at(key, typed, said):
    with pytest.raises(InvalidInputError, match=said):
        COLUMNS[key].amended(member(), typed)


def test_every_word_that_a_column_offers_is_read_back_as_itself():
    for column in COLUMNS.values():
        for word in column.words:
            expected = "" if word in ("0", "no") else word
            assert column.text(column.amended(member(), word)) == expected


def test_an_amended_member_shares_nothing_with_the_original():
    before = member(key=7, deposit=10, victims=[Mention(name="Abner", posse=2)])
    after = COLUMNS["fights"].amended(before, "3")
    after.victims.clear()
    assert after == member(key=7, deposit=10, fights=3)
    assert (before.fights, len(before.victims)) == (0, 1)
