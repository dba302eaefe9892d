"""Rosters as people make them, and not as Faro writes them."""

import pytest

from rules.campaign.files import write_csv
from tests.rules.campaign.files.samples import as_xlsx, member, read, refusal

LOU = member(weapons=["henry"])


@pytest.mark.parametrize(
    "row",
    [
        *("HEROES", "Henchmen", "Hired guns (2)", "THE BOYS", "--- Scouts ---", "# spare", "-----"),
        *("Total cost:", "Total cost:,$200", "Total cost:,,200", "Subtotal,,,,200", "TOTAL,3"),
        *("Stash: $12", "Stash: $1,200", "Stash,,Sharps", "Cash,12", "Gold $12", "Posse rating 40"),
        *("Notes: paint the horses", "Notes:,paint the horses", ",,Total:,200", "3 figures"),
        "name,class,weapons",
    ],
)
def test_a_heading_or_a_sum_is_passed_over_and_named(row):
    posse = read(f"name,class,weapons\nLou,,Henry\n{row}\nNan,,")
    assert posse.members == [LOU, member("Nan")]
    assert posse.passed_over == [f"“{row.strip(',').split(',')[0]}” (row 3)"]


def test_a_plain_list_of_names_is_all_figures():
    names = ["Lou", "BIG JIM", "Cash", "Gold Tooth", "Total Eclipse", "Fighter", "No. 7", "🤠"]
    posse = read("\n".join(["name", "HEROES", *names, "Stash: $12"]))
    assert [one.name for one in posse.members] == names
    assert posse.passed_over == ["“HEROES” (row 2)", "“Stash: $12” (row 11)"]


@pytest.mark.parametrize("row", ["Cash,,Henry", "Doc: the Kid,,Henry", "BIG JIM,,Henry", "JD,,"])
def test_a_figure_with_an_odd_name_is_still_a_figure(row):
    posse = read(f"name,class,weapons\nLou,,Henry\n{row}")
    assert (len(posse.members), posse.passed_over) == (2, [])


def test_no_figure_in_an_export_is_passed_over():
    posse = [member(name) for name in ("HEROES", "Total cost:", "Stash: $12", "name", "---")]
    assert read(write_csv(posse)).members == posse


def test_every_row_that_is_passed_over_is_named():
    sums = "".join(f"Total {number}\n" for number in range(40))
    assert len(read(f"name\nLou\n{sums}").passed_over) == 40
    assert "41 rows" in refusal(f"name\nLou\n{sums}Stash")


def test_what_stands_above_the_header_or_has_no_name_is_named_too():
    posse = read("Abner\nname,class,notes\nLou,,\n,,Nan")
    assert posse.passed_over == ["“Abner” (row 1)"]
    assert "“Nan” (row 4)" in posse.warnings[0]


def test_a_second_header_with_other_columns_is_refused():
    assert "Row 3 is a second header" in refusal("name,brawn\nLou,1\nname,agility\nNan,1")


@pytest.mark.parametrize("heading", ["Unit Name", "Fighter", "Character", "MODEL", "Fighter name"])
def test_the_names_may_be_headed_otherwise(heading):
    rows = [[heading, "Weapons"], ["Lou", "Henry"]]
    assert read("\n".join(map(",".join, rows))).members == read(as_xlsx(A=rows)).members == [LOU]


def test_a_column_headed_name_comes_before_the_others():
    posse = read("Characters\nModel,Name,Weapons\nOW-12,Lou,Henry")
    assert posse.members == [LOU]
    assert "“Model”" in posse.warnings[0]
    assert read("Fighters\nname\nLou").members == [member()]


@pytest.mark.parametrize(
    "headings", ["Weapon 1,Weapon 2,Weapon #3", "Primary weapon,Sidearm,Melee", "Guns,Kit,Gear"]
)
def test_weapons_may_have_a_column_each(headings):
    posse = read(f"name,{headings}\nLou,Henry,n/a,Sabre")
    assert (posse.members, posse.warnings) == ([member(weapons=["henry", "sabre"])], [])


@pytest.mark.parametrize("heading", ["Equipment", "weapons"])
@pytest.mark.parametrize("sticks", ["2 sticks of dynamite", "Dynamite ×2", "dynamite + dynamite"])
def test_a_horse_and_dynamite_may_be_listed_with_the_weapons(heading, sticks):
    posse = read(f'name,{heading},horse\nLou,"Henry, a horse and {sticks}",')
    assert posse.members == [member(weapons=["henry"], horse=True, dynamite=2)]


def test_dynamite_that_is_given_twice_must_agree():
    assert read("name,kit,dynamite\nLou,dynamite,1").members == [member(dynamite=1)]
    assert "Make them agree" in refusal("name,kit,dynamite\nLou,dynamite,3")
    assert "one horse" in refusal("name,kit\nLou,2 horses")


def test_equipment_that_is_not_in_the_game_is_named_but_a_misspelling_stops_the_import():
    posse = read("name,equipment\nLou,Rope; Henry; lucky hat")
    assert posse.members == [LOU]
    assert "“Rope”, “lucky hat”" in posse.warnings[0]
    assert "Winchester" in refusal("name,equipment\nLou,Winchestr")
    assert "Rope" in refusal("name,weapons\nLou,Rope")


def test_an_id_is_read_but_is_not_the_figures_key():
    posse = read("name,id\nLou,7.0\nNan,\nAbner,A-1\n,9")
    assert [(entry.key, entry.member.key) for entry in posse.entries] == [(7, 0), (0, 0), (0, 0)]
    assert "“A-1”" in posse.warnings[0]


def test_a_cyrillic_file_from_windows_is_read_and_known_not_to_be_unicode():
    text = "\r\n".join(["name;weapons", "Иван;Henry"])
    posse = read(text.encode("cp1251"))
    assert (posse.members, posse.is_unicode) == ([member("Иван", weapons=["henry"])], False)
    assert read(text).is_unicode
