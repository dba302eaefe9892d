import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.campaign.files import write_csv
from rules.figures import read_notes
from tests.rules.campaign.files.samples import as_xlsx, member, read, refusal

ROWS = [["Name", "Skills", "Notes"], ["Lou", "two gun, Powder Man", "Born in Cork.\r\nOwes $40."]]


def test_skills_and_notes_are_read_from_a_workbook():
    (lou,) = read(as_xlsx(Gang=ROWS)).members
    assert lou.figure.skills == ("two-gun", "powder-man")
    assert lou.figure.notes == "Born in Cork.\nOwes $40."


def test_a_misspelt_skill_is_refused_with_the_nearest():
    assert "nearest valid value is “Marksman”" in refusal("name,skills\nLou,Marksmen")


def test_another_games_skills_are_left_out_with_a_warning():
    posse = read("name,skills\nLou,Quick draw; Grit\nMo,Step aside")
    assert [m.figure.skills for m in posse.members] == [("grit",), ()]
    assert "“Quick draw”, “Step aside”" in posse.warnings[0]


@pytest.mark.parametrize("notes", ["x" * 301, "x" * 900, '"1\n2\n3\n4\n5\n6\n7"'])
def test_notes_that_do_not_fit_are_left_out_with_a_warning_and_clear_nothing(notes):
    posse = read(f"name,notes\nLou,{notes}")
    assert posse.entries[0].details == {"name"}
    assert "left out the notes of “Lou”" in posse.warnings[0]


def test_a_row_with_only_notes_is_no_figure():
    posse = read("name,class,notes\nLou,Expert,\n,,Paint these first\nStash: $12,,In the tin")
    assert [m.name for m in posse.members] == ["Lou"]
    assert "Paint these first" in posse.warnings[0]


@given(st.text("=+-@';\n\", a", max_size=10))
def test_no_part_of_the_notes_starts_a_formula_and_all_of_them_come_back(typed):
    posse = [member(notes=read_notes(typed))]
    written = write_csv(posse)
    assert read(written).members == posse
    (row,) = csv.DictReader(io.StringIO(written))
    assert not re.search(r'^[=+@-]|[;\n][ "]*[=+@-]', row["notes"])
