"""Posses that come from files, and go back to them."""

import json

import pytest

from tests.e2e.campaigning import (
    ANNS,
    BOBS,
    annals_of,
    attached,
    campaign_of,
    exported,
    found_both,
    gun_down,
    roster,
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
            ("$210",),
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


async def send(town, who, text, **options):
    content = text.encode() if isinstance(text, str) else text
    return text_of(await town.slash(who, "posse import", file=("gang.csv", content), **options))


async def sheet_of(town, who):
    return (await attached(town, who, "posse export"))[1].decode()


async def test_a_posse_that_has_fought_is_edited_in_a_spreadsheet(town, dice):
    await found_both(town)
    stale = await sheet_of(town, town.bob)
    await gun_down(town, dice, "Bix", 45)
    assert "out of date" in await send(town, town.bob, stale, posse="Bandits")
    rows = (await sheet_of(town, town.bob)).splitlines()
    rows[2] = rows[2].replace("Ben", "Big Ben").replace("Henry rifle", "Winchester rifle")
    rows[3] = "Kid,,,Bow"
    (offered,) = await town.suggestions(town.bob, "posse import", "posse")
    reply = await send(town, town.bob, "\n".join(rows), posse=offered["value"])
    for said in (
        "**Big Ben**: renamed from Ben · sold Henry rifle ($8 back) · bought Winchester ($18)",
        "**Kid**: hired ($18)",
        "That cost $28, and the purse is now **$124**.",
        "`/posse dismiss` lets a figure go.\n**Bix**",
    ):
        assert said in reply
    members = (await roster(town, "Bandits")).members
    assert [(m.name, m.fights) for m in members] == [
        *(("Bea", 1), ("Big Ben", 1), ("Bix", 1), ("Kid", 0))
    ]
    assert "updated" not in town.story


async def test_an_unchanged_file_leaves_no_trace_even_from_a_referee(town):
    await found_both(town)
    before, file = await exported(town), await sheet_of(town, town.bob)
    for who in (town.bob, town.ann):
        assert "Nothing changed" in await send(town, who, file, posse="Bandits")
    assert await exported(town) == before


async def test_only_those_who_may_change_a_posse_update_it_and_not_in_a_fight(town):
    await found_both(town)
    assert "Only Bob or a referee" in await send(town, town.cy, "name\nZed", posse="Bandits")
    await send(town, town.ann, "name\nZed", posse="Bandits")
    assert "**Ann** updated Bandits from a file." in town.story
    await town.start(ready=False)
    assert "in a fight" in await send(town, town.bob, "name\nYul", posse="Bandits")


async def test_an_export_that_is_sent_back_without_its_posse_points_to_the_option(town):
    await found_both(town)
    file = await sheet_of(town, town.bob)
    refusal = await send(town, town.bob, file.replace("Henry rifle", "6x Sharps"))
    assert "a new posse has $200" in refusal
    assert "posse:Bandits" in refusal
    assert "posse:Bandits" in await send(town, town.bob, file)
    assert "posse:" not in await send(town, town.cy, file)
    assert "history" not in town.story


async def test_unearned_history_is_left_out_unless_a_referee_imports_it_as_a_ruling(town):
    await found_both(town)
    file = "name,bounty,traits\nLou,99999,Legendary"
    reply = await send(town, town.cy, file)
    assert "left out. A referee can import it.\n**Lou**: traits Legendary · bounty 99999" in reply
    assert ((await roster(town, "gang")).members[0].bounty, await annals_of(town)) == (0, [])
    await send(town, town.ann, file)
    await send(town, town.ann, "name,points\nAda,4", posse="Aces")
    assert (await roster(town, "gang 2")).members[0].bounty == 99999
    rulings = [
        "founded gang 2 from a file, setting the history of Lou (traits Legendary, bounty 99999)",
        "updated Aces from a file, setting the history of Ada (points 1 → 4)",
    ]
    assert [annal["change"] for annal in await annals_of(town)] == rulings
    assert all(f"**Ann** {ruling}." in town.story for ruling in rulings)


async def test_the_reply_lists_what_was_read_and_passed_over_and_doubts_a_code_page(town):
    file = "\n".join(["name;weapons", "HEROES", "Иван;Henry", "Stash: $12"])
    reply = await send(town, town.ann, file.encode("cp1251"))
    for said in ("Read 1 figure:\n**Иван**", "“HEROES” (row 2)", "“Stash: $12” (row 4)"):
        assert said in reply
    assert "check the names" in reply
    assert "CSV UTF-8" in reply
    assert "Unicode" not in await send(town, town.bob, BOBS)


async def test_nothing_is_cut_from_the_reply_for_forty_long_named_figures(town):
    await town.slash(town.ann, "campaign start", name="Big Shelf")
    for number, value in (("posses.roster", "40"), ("prices.purse", "10,000")):
        await town.slash(town.ann, "campaign override", number=number, value=value)

    def file(mark, cells):
        rows = [f"{mark * 38}{n:02},{cells},{n + 2}\nTotal {'_' * 50}{n:02}" for n in range(40)]
        return "\n".join(["name,weapons,traits,bounty,id", *rows])

    reply = await send(town, town.bob, file("*", "Bow,Hardy,999999999"))
    assert all(f"{n:02}**: traits Hardy" in reply and f"{n:02}” (row" in reply for n in range(40))
    again = file("🤠", "Henry & Sabre & Lance,Hardy & Observant,5")
    reply += await send(town, town.ann, again, posse="gang")
    assert all(f"🤠{n:02}**: renamed from" in reply for n in range(40))
    assert reply.count("bought Lance ($2)") == reply.count("bounty 5\n") == 40


async def test_commands_read_kit_as_a_file_does(town):
    await found_both(town)
    await town.slash(town.bob, "posse recruit", name="Kid", weapons="Winchester rifle & 2x Bow")
    options = {"sell": "Winchester rifle", "buy": "Spencer rifle and 2 sticks of dynamite"}
    reply = text_of(await town.slash(town.bob, "posse equip", figure="Kid", **options))
    assert "sold Kid's Winchester and bought kit for Kid: Spencer carbine, Dynamite ×2." in reply
    bandits = await roster(town, "Bandits")
    assert bandits.figures[-1].weapons == ("bow", "bow", "spencer")
    assert bandits.cash == 122 - (14 + 18 + 8) + 9 - (22 + 10)
