"""Posses that come from files, and go back to them."""

import json

import pytest

from tests.e2e.campaigning import (
    ANNS,
    attached,
    campaign_of,
    exported,
    found_both,
)
from tests.e2e.driver import text_of


async def test_awkward_names_stay_text_and_come_back_from_either_file(town):
    names = ["=1+1", "@everyone", "__Kid__", "Doc “Lucky” O’Shea", "'); DROP TABLE annals;--"]
    await town.slash(town.ann, "posse create", name="../__The__ @here")
    for name in names:
        await town.slash(town.ann, "posse recruit", name=name, weapons="bow")
    sheet = text_of(await town.slash(town.ann, "posse show"))
    assert "@everyone" not in sheet
    assert r"**\_\_Kid\_\_**" in sheet
    assert "@here" not in town.story
    filename, csv = await attached(town, town.ann, "posse export")
    assert filename == "The_here.csv"
    assert not any(row.lstrip('"').startswith(("=", "@")) for row in csv.decode().splitlines())
    _, whole = await attached(town, town.ann, "posse export", format="json")
    assert json.loads(whole)["format"] == 1
    for file in (("again.csv", csv), ("again.json", whole)):
        await town.slash(town.bob, "posse import", file=file)
    first, *copies = (await campaign_of(town)).rosters
    assert [member.name for member in first.members] == names
    for copy in copies:
        assert [f.but(key=0) for f in copy.figures] == [f.but(key=0) for f in first.figures]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (ANNS.replace("Henry", "Henri").encode(), ("3", "weapons", "Henry rifle")),
        (b"name\n" + b"x\n" * 2**20, ("1 MiB",)),
        (
            ANNS.replace("Greenhorn", "Renowned").replace("Henry", "Sharps;Sharps").encode(),
            ("$203",),
        ),
        (b"name\n" + b"\n".join(b"Hand %d" % n for n in range(10)), ("holds 9", "settings")),
    ],
    ids=["misspelt", "oversized", "too dear", "too many"],
)
async def test_a_bad_file_changes_nothing_and_says_why(town, content, said):
    await found_both(town)
    before = await exported(town)
    refusal = text_of(await town.slash(town.cy, "posse import", file=("gang.csv", content)))
    assert [words for words in said if words not in refusal] == []
    assert await exported(town) == before


async def test_an_import_is_named_after_its_file_and_warns_of_unknown_columns(town):
    await found_both(town)
    file = "My gang\r\n\r\nNAME;Class;Hat\r\nRené;Practiced;black\r\n".encode("utf-16")
    reply = text_of(await town.slash(town.cy, "posse import", file=("Aces.csv", file)))
    assert "Aces 2" in reply
    assert "Hat" in reply
    assert "**René**: Practised" in reply
