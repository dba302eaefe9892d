"""Keeps what this version of Faro stores, for later ones: `python -m tests.released NAME`."""

import asyncio
import gzip
import json
import sys
import tempfile
from pathlib import Path

from rules.content.ready_made import READY_MADE
from rules.rulebooks import RULEBOOKS
from tests.e2e.campaigning import attached, exported, found_both
from tests.e2e.county import ride_in, take
from tests.e2e.driver import labels_of
from tests.e2e.thumbs import Thumbs
from tests.released.world import open_world
from tests.rules.maps.exports import two_rooms
from tests.rules.maps.test_reading import SMALL

FIGHTS = {
    f"{key}-{ground}": {"rulebook": key, "map": ground}
    for key, book in RULEBOOKS.items()
    for ground in (("main-street", "own-table") if book.uses_posses else ("own-table",))
}
FIGHTS["by-post"] = {"map": "Peña", "pace": "by post"}
FIGHTS["uploads"] = {"map": "old mill", "scenario": "The Deed"}
MID_STEP, OWED, COUNTY = "mid-step", "owed", "county"
SCENARIO = """\
name = "The Deed"
turns = { usual = 6, legends-acw = 8 }
sides = [{ name = "Heirs" }, { name = "Bankers", wins-on-time = true }]
cast = [{ name = "Clerk", side = "Bankers", weapons = ["Remington Army"], later = true }]
things = [{ name = "the deed", at = "middle" }]
events = [
    { when = { turn = 2 }, enter = "Clerk" },
    { when = { brings = "the deed", to = "west", by = "Heirs" }, win = "Heirs" },
]
"""


async def play(town, clicks):
    thumbs = Thumbs(town, [town.ann, town.bob])
    await thumbs.play_until(lambda _: thumbs.clicks == clicks)


async def campaign(town):
    """A finished fight, a ruling and an open lobby. Gives the files that they leave."""
    await found_both(town)
    await town.slash(town.ann, "campaign override", number="wounds.mortal", value="9")
    await town.start(ready=False, turns=2)
    await play(town, None)
    (record,) = (f for m in town.messages for f in m.attachments if f.filename.endswith(".json"))
    await town.open_lobby()
    return {
        "record.json": town.file(record),
        "campaign.json": await exported(town),
        "posse.csv": (await attached(town, town.ann, "posse export"))[1],
        "posse.json": (await attached(town, town.ann, "posse export", format="json"))[1],
        "map.toml": SMALL.encode(),
        "map.dd2vtt": two_rooms(),
        "scenario.toml": SCENARIO.encode(),
    }


async def pause_in_mid_step(town):
    """A shot has been declared and rolled for, and its step waits for somebody."""
    await town.slash(town.ann, "posse create", name="Aces", **{"from": next(iter(READY_MADE))})
    await town.start(map="main-street")

    def rolled(_):
        record = town.stored.fight.step.record
        return any(e.dice for e in record) and any(e.answered_by is not None for e in record)

    await Thumbs(town, [town.ann, town.bob]).play_until(rolled)
    assert not town.stored.fight.over


async def leave_pictures_owed(town):
    """Discord takes nothing in this channel from the moment that a Shot Clock is to be sent."""
    await found_both(town)
    await town.start(ready=False, rulebook="aces-and-eights", map="main-street")
    await town.press(town.ann, "Broad daylight")
    town.env.inject_error("*", f"/channels/{town.channel.id}/*", status=403, code=50013, times=None)
    await town.slash(town.ann, "game handover")
    await town.slash(town.bob, "game handover")
    for picture in ("illustration", "board", "front_page"):
        owed = f"SELECT 1 FROM posts WHERE NOT delivered AND message ->> '{picture}' > ''"
        assert town.sql(owed), picture


async def county(town):
    """One job has been won, and the next is being fought. Gives the export from between them."""
    await town.slash(town.ann, "county start")
    await ride_in(town, town.ann, READY_MADE["lawmen"].name)
    await take(town, town.ann, "")
    await town.press(town.ann, "Start")
    await town.slash(town.ann, "game end", winner=str(town.stored.lobby.entrants[0].side))
    export = await exported(town)
    await take(town, town.ann, "")
    await town.press(town.ann, "Start")
    await play(town, 3)
    assert town.stored.job and not town.stored.fight.over, town.story
    return {"county.json": export}


async def make(database):
    names = [*FIGHTS, COUNTY, MID_STEP, OWED]
    async with open_world(database, names) as (town, channels):
        files = await campaign(town)
        await town.slash(town.bob, "map upload", file=("yard.toml", files["map.toml"]))
        await town.slash(town.bob, "map upload", file=("Old_mill.dd2vtt", files["map.dd2vtt"]))
        await town.slash(town.bob, "scenario upload", file=("deed.toml", files["scenario.toml"]))
        for name, options in FIGHTS.items():
            town.channel = channels[name]
            await found_both(town)
            await town.start(ready=False, turns=3, **options)
            await play(town, 4)
            assert town.stored.fight and not town.stored.fight.over, town.story
        town.channel = channels["by-post"]
        slots = (await town.slash(town.ann, "queue")).response
        await town.submit(town.ann, await town.press(town.ann, labels_of(slots)[0], slots))
        town.channel = channels[COUNTY]
        files |= await county(town)
        town.channel = channels[MID_STEP]
        await pause_in_mid_step(town)
        town.channel = channels[OWED]
        await leave_pictures_owed(town)
    town.sql("VACUUM")
    return files | {
        "faro.db.gz": gzip.compress(database.read_bytes(), mtime=0),
        "fights.json": json.dumps(names, indent=2).encode(),
    }


folder = Path(__file__).with_name(sys.argv[1])
with tempfile.TemporaryDirectory() as scratch:
    made = asyncio.run(make(Path(scratch, "faro.db")))
folder.mkdir()
for filename, content in made.items():
    (folder / filename).write_bytes(content)
