import json
import zipfile

import pytest

from rules.campaign.files import check_size, write_json
from rules.errors import InvalidInputError
from tests.rules.campaign.files.samples import GANG, as_csv, as_xlsx, read, refusal, zipped

ODS = zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}, zipfile.ZIP_STORED)


@pytest.mark.parametrize("filename", ["gang.csv", "gang.xlsx", "gang.json", "gang.xls", "gang"])
def test_the_kind_is_told_from_the_content(filename):
    for content in (as_csv(), as_xlsx(), write_json("Gang", GANG)):
        assert read(content, filename).members == GANG


@pytest.mark.parametrize(
    ("filename", "name"),
    [
        ("Salt_Fork__Riders.CSV", "Salt Fork Riders"),
        ("St. Elmo's Own", "St. Elmo's Own"),
        ("x" * 50 + ".csv", "x" * 40),
        ("_.csv", "Imported posse"),
        ("\x07.csv", "Imported posse"),
    ],
)
def test_a_posse_is_named_after_its_file(filename, name):
    assert read("name\nLou", filename).name == name


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(64), "old .xls files"),
        (ODS, ".ods files"),
        (zipped({"gang.csv": "name\nLou"}), "not an .xlsx workbook"),
        (as_xlsx()[:2000], "damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", "cannot read that kind of file"),
        (b"%PDF-1.4\n", "cannot read that kind of file"),
    ],
    ids=["xls", "ods", "zip", "cut short", "png", "pdf"],
)
def test_any_other_kind_of_file_is_told_how_to_save(content, said):
    assert said in refusal(content)
    assert "as CSV UTF-8 or as .xlsx" in refusal(content)


@pytest.mark.parametrize(
    ("column", "typed", "noun"),
    [
        ("weapons", "gatling", "a weapon"),
        ("traits", "scarred", "a trait"),
        ("injuries", "gout", "an injury"),
    ],
)
def test_anything_that_is_not_in_the_catalogue_is_refused(column, typed, noun):
    rows = [["name", column], ["Lou", typed]]
    posse = {"kind": "faro-posse", "format": 1, "members": [{"name": "Lou", column: [typed]}]}
    for content in (as_csv(rows), as_xlsx(Gang=rows), json.dumps(posse)):
        assert f"column {column}: “{typed}” is not {noun}" in refusal(content)


def test_an_empty_file_is_called_empty():
    assert "empty" in refusal("\ufeff\n")


def test_a_file_is_one_mib_at_most():
    check_size(1_048_576)
    with pytest.raises(InvalidInputError, match="1 MiB at most"):
        check_size(1_048_577)
    assert "1 MiB at most" in refusal("name\nLou".ljust(1_048_577))
