import csv
import io

import pytest

from rules.campaign.files import write_csv
from tests.rules.campaign.files.samples import GANG, TABLE, as_csv, member, read, refusal

CLEAN = as_csv()
SAVED = {
    "clean": CLEAN,
    "semicolons": as_csv(delimiter=";"),
    "tabs": as_csv(delimiter="\t"),
    "sep line": "sep=;\r\n" + as_csv(delimiter=";"),
    "crlf": as_csv(lineterminator="\r\n"),
    "cr": as_csv(lineterminator="\r"),
    "all quoted": as_csv(quoting=csv.QUOTE_ALL),
    "padded quotes": as_csv(quoting=csv.QUOTE_ALL).replace('","', '" ,\xa0"'),
    "hard spaces": CLEAN.replace(" ", "\xa0"),
    "empty rows": "\n,,\n" + CLEAN.replace("\n", "\n , \n\n"),
    "empty columns": as_csv([[None, row[0], None, *row[1:], None] for row in TABLE]),
    "title": "[Draft] Barlow's gang; spring; 1878\n\n" + CLEAN,
    "title with commas": "Barlow, Pike, and friends\n" + as_csv(delimiter=";"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "spare rows": CLEAN + ",,,,0,,FALSE,\n" * 900,
    "synonyms": as_csv(
        [["NAME ", "Grade", "Roles", "Weapon", "Accuracy:", "Trait", "Horse?", "Bounty ($)"]]
    )
    + as_csv(TABLE[1:]),
    **{
        encoding: CLEAN.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_gives_the_same_posse(form):
    posse = read(SAVED[form])
    assert (posse.members, posse.warnings) == (GANG, [])


def test_only_a_name_is_needed():
    assert read("name\nLou\nNan; the Younger").members == [member(), member("Nan; the Younger")]


def test_unknown_columns_are_named_in_a_warning():
    posse = read(";name;hat;Tombstone points\n1;Lou;bowler;4")
    assert posse.members == [member(points=4)]
    assert "A (no heading), “hat”" in posse.warnings[0]


@pytest.mark.parametrize("above", ["Nan,Expert", "Name:,Lou's lot"])
def test_more_than_a_title_above_the_header_is_left_out_with_a_warning(above):
    posse = read(f"{above}\nname,class\nLou,")
    assert posse.members == [member()]
    assert posse.warnings == ["Faro took row 2 as the header, and left out everything above it."]


def test_a_row_of_totals_is_not_a_figure():
    posse = read("name,class,brawn\nTotal,Greenhorn,2\nNan,,2\nTOTAL:,,4")
    assert posse.members == [member("Total", brawn=2), member("Nan", brawn=2)]
    assert posse.passed_over == ["“TOTAL:” (row 4)"]


def test_a_name_that_a_broken_formula_left_is_pointed_out():
    assert "Row 3: the name “#REF!”" in read("name\nLou\n#REF!").warnings[0]


def test_a_bad_cell_is_placed_as_the_spreadsheet_shows_it():
    assert refusal('sep=,\nOur gang\n\nname,class,notes\nLou,,"two\nlines"\nNan,Exprt') == (
        "Row 5, column class: “Exprt” is not a class that Faro knows. "
        "The nearest valid value is “Expert”."
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("who,class\nLou,Expert", "no column headed “name”"),
        ("name,class\n", "no figures"),
        ("name,class\n,Expert", "Row 2, column name: A name cannot be blank"),
        ("name,class,grade\nLou,,", "columns B and C are both the class column"),
        ("name,weapons\nLou,Bow,Spear", "Row 2 has more cells than the header: “Spear”"),
        ('name\nLou\n"Nan\nAbner', "Row 3 has a double quote out of place"),
        ("name\nJosé O’Day\njose oday", "Row 3, column name: “jose oday” is too like .* in row 2"),
        ("name,role\nLou,leader\nNan,leader", "Row 3, column role: a posse has one leader"),
    ],
)
def test_a_faulty_or_ambiguous_sheet_is_refused(text, said):
    with pytest.raises(ValueError, match=said):
        read(text)


def test_a_posse_has_forty_figures_at_most():
    forty = "name\n" + "".join(f"Hand {number}\n" for number in range(40))
    assert len(read(forty).members) == 40
    assert "41 figures" in refusal(forty + "Lou")


def test_a_sheet_has_2000_rows_and_100_columns_at_most():
    assert read("name" + "\n" * 1999 + "Lou").members == [member()]
    assert "Cell A2001 is too far out" in refusal("name" + "\n" * 2000 + "Lou")
    assert read("," * 99 + "name\n" + "," * 99 + "Lou").members == [member()]
    assert "Cell CW1 is too far out" in refusal("name" + "," * 100 + "hat\nLou")


def test_what_is_written_opens_rightly_in_excel():
    assert write_csv([member("Pike, the Elder", "practised", weapons=["sabre"], key=7)]) == (
        "\ufeffname,class,role,weapons,accuracy,alertness,response,brawn,agility,traits,horse,"
        "dynamite,injuries,points,bounty,fights,laid-up,id,skills,notes\r\n"
        '"Pike, the Elder",Practised,,Sabre,,,,,,,,,,,,,,7,,\r\n'
    )


def test_every_column_comes_back():
    veteran = member(
        alertness=2, response=1, brawn=2, agility=1, dynamite=9, injuries=["sluggish", "bad-eye"]
    )
    posse = [*GANG, veteran, member("Nan", points=12, fights=1000, laid_up=True)]
    assert read(write_csv(posse)).members == posse


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+Kid", "-", "@everyone", "'Lias", "'=Kid", "''-", "'", "a;=1", '"Lucky", "Lou"'],
)
def test_an_awkward_name_stays_text_and_comes_back_unchanged(name):
    written = write_csv([member(name)])
    for delimiter in ",;":
        cells = list(csv.reader(io.StringIO(written), delimiter=delimiter))[1]
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)
    assert read(written).members == [member(name)]
