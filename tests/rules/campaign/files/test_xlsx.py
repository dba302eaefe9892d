import datetime
import struct
import subprocess
import sys
import tracemalloc
import zipfile
from pathlib import Path

import pytest

import rules
from tests.rules.campaign.files.samples import (
    GANG,
    SHEET,
    TABLE,
    as_xlsx,
    member,
    read,
    refusal,
    unzipped,
    zipped,
)

MIB = 1024 * 1024


def edited(old, new, part=SHEET, **sheets):
    parts = unzipped(as_xlsx(**sheets))
    assert old.encode() in parts[part]
    return zipped(parts | {part: parts[part].replace(old.encode(), new.encode())})


def with_rows(xml):
    return edited("</sheetData>", f"{xml}</sheetData>")


def test_numbers_and_booleans_are_read():
    posse = read(as_xlsx())
    assert (posse.members, posse.warnings) == (GANG, [])


def test_the_table_may_be_under_a_title_on_a_later_sheet():
    table = [["Our gang"], [], *([None, *row] for row in TABLE)]
    posse = read(as_xlsx(Cover=[["Spring campaign"]], Empty=[], Gang=table))
    assert (posse.members, posse.warnings) == (GANG, [])


def test_another_sheet_that_could_be_a_posse_is_named_in_a_warning():
    posse = read(as_xlsx(Players=[["name"], ["Lou"]], Gang=TABLE))
    assert posse.members == GANG
    assert "read the sheet “Gang”, and left out “Players”" in posse.warnings[0]


def test_a_hidden_sheet_is_passed_over():
    shown, hidden = 'sheetId="1" state="visible"', 'sheetId="1" state="hidden"'
    content = edited(shown, hidden, "xl/workbook.xml", Old=TABLE, New=[["name"], ["Lou"]])
    assert read(content).members == [member()]


def test_a_formula_gives_its_saved_value():
    assert read(edited("<v>25</v>", "<f>5*5</f><v>25</v>")).members == GANG
    assert read(with_rows('<row><c t="str"><f>""</f><v></v></c></row>')).members == GANG


def test_a_formula_with_no_saved_value_is_not_taken_for_a_blank():
    assert "cell “H2” was saved without its value" in refusal(edited("<v>25</v>", "<f>5*5</f>"))


def test_a_bad_cell_is_placed_by_sheet_row_and_column():
    content = as_xlsx(Gang=[[], ["name", "fights"], [], ["Lou", datetime.date(1978, 1, 2)]])
    assert refusal(content).startswith("Sheet “Gang”: Row 4, column fights: “1978-01-02")


@pytest.mark.parametrize("declared", ["A1:A1", "A1:XFD1048576"])
def test_the_range_that_a_sheet_declares_is_not_believed(declared):
    assert read(edited("A1:H3", declared)).members == GANG


@pytest.mark.parametrize(("cell", "row"), [("A5000", 5000), ("XFD4", 4)])
def test_a_far_off_cell_is_refused(cell, row):
    content = with_rows(f'<row r="{row}"><c r="{cell}"><v>1</v></c></row>')
    assert f"Cell {cell} is too far out" in refusal(content)


@pytest.mark.parametrize(
    "rows",
    [
        " " * 4 * MIB,
        '<row r="999999999999"/>',
        '<row><c r="XFD4"/></row>' * 5000,
        "<row/>" * 200_001,
    ],
    ids=["padding", "gap", "width", "tags"],
)
def test_a_small_workbook_that_unpacks_huge_is_refused(rows):
    assert "too large once it is unpacked" in refusal(with_rows(rows))


def test_a_part_that_is_listed_over_and_over_is_not_read_over_and_over():
    parts = unzipped(with_rows(" " * 3 * MIB))
    start = parts["xl/workbook.xml"].index(b"<sheet ")
    entry = parts["xl/workbook.xml"][start : parts["xl/workbook.xml"].index(b"</sheets>")]
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(entry, entry * 20)
    assert "too large once it is unpacked" in refusal(zipped(parts))


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_a_zip_that_lies_about_its_size_is_never_inflated(method):
    honest = zipped({"[Content_Types].xml": b" " * 16 * MIB}, method)
    lying = honest.replace(struct.pack("<I", 16 * MIB), struct.pack("<I", 100))
    tracemalloc.start()
    try:
        assert "damaged" in refusal(lying)
        assert tracemalloc.get_traced_memory()[1] < 4 * MIB
    finally:
        tracemalloc.stop()


def test_xml_entities_are_not_expanded():
    assert "damaged" in refusal(edited("<worksheet", '<!DOCTYPE w [<!ENTITY a "a">]><worksheet'))


def test_start_up_does_not_load_openpyxl():
    script = "import sys, rules.campaign.files; sys.exit('openpyxl' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(rules.__file__).parents[1])
