"""What each release stored still opens. Never edit or remake a folder here: add one."""

import gzip
import json
from pathlib import Path
from unittest.mock import patch

import pytest

from rules.engine.intents import Attack
from rules.engine.plans import Plan
from rules.engine.record import Record
from tests.e2e.campaigning import attached, exported
from tests.e2e.county import jobs_of, offers_on
from tests.e2e.driver import text_of
from tests.e2e.thumbs import Thumbs
from tests.released.world import open_world

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/faro.db.gz"))

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@pytest.fixture
async def world(release, tmp_path):
    names = json.loads((release / "fights.json").read_bytes())
    async with open_world(tmp_path / "empty.db", names) as (town, channels):
        await town.wait(1)  # So that no id from now on is one that the database has seen.
        town.database = tmp_path / "kept.db"
        town.database.write_bytes(gzip.decompress((release / "faro.db.gz").read_bytes()))
        # SimCord gives a restart five seconds, which is too few for pictures on a busy machine.
        with patch("bot.services.games.GameService.dispatch"):
            await town.restart()
        await town.let_the_post_arrive()
        yield town, channels


def holds(new, old):
    """Whether all that an old document said is in a new one, which may say more."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items() if key != "format")
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


async def finish(town):
    await town.slash(town.ann, "game status")
    await Thumbs(town, [town.ann, town.bob]).play_until()
    files = [f for m in town.messages for f in m.attachments if f.filename.endswith(".json")]
    assert Record.read(town.file(files[-1])).faults() == []


async def test_every_open_fight_is_played_to_its_end(world):
    town, channels = world
    for name, channel in channels.items():
        town.channel = channel
        await finish(town)
        number = 2 if name == "county" else 1
        assert name.startswith("cards") or f"The aftermath of fight {number}" in town.story
        assert "From the top" not in town.story, "a paused step goes on from where it was"


async def test_a_queued_order_is_still_queued(world, release):
    town, channels = world
    if "by-post" not in channels:
        pytest.skip("nothing is queued in this database")
    town.channel = channels["by-post"]
    (queued,) = town.stored.queues[0].plans
    figure = "a1" if release.name == "0.2.0" else "a0"
    assert (queued.plan, queued.figures) == (Plan(steps=[Attack()], then=Attack()), (figure,))


async def test_the_stored_campaign_is_whole_and_its_lobby_starts(world, release):
    town, _ = world
    kept = json.loads((release / "campaign.json").read_bytes())
    assert holds(json.loads(await exported(town)), kept)
    await town.slash(town.ann, "game start")
    await town.slash(town.bob, "game concede")
    assert "The aftermath of fight 2" in town.story


async def test_the_exported_campaign_is_imported_whole_and_fights_on(release, tmp_path):
    content = (release / "campaign.json").read_bytes()
    async with open_world(tmp_path / "faro.db", ()) as (town, _):
        await town.slash(town.ann, "campaign import", file=("campaign.json", content))
        assert holds(json.loads(await exported(town)), json.loads(content))
        await town.start(ready=False)
        await finish(town)
        assert "The aftermath of fight 2" in town.story


@pytest.mark.parametrize("kind", ["csv", "json"])
async def test_an_exported_posse_comes_back_with_its_figures(release, tmp_path, kind):
    async with open_world(tmp_path / "faro.db", ()) as (town, _):
        file = (f"Aces.{kind}", (release / f"posse.{kind}").read_bytes())
        await town.slash(town.ann, "posse import", file=file)
        _, again = await attached(town, town.ann, "posse export")
    kept = (release / "posse.csv").read_bytes().splitlines()
    assert len(again.splitlines()) == len(kept) > 1
    assert all(map(bytes.startswith, again.splitlines(), kept))


async def test_the_record_verifies_and_the_map_uploads(release, tmp_path):
    assert Record.read((release / "record.json").read_bytes()).faults() == []
    async with open_world(tmp_path / "faro.db", ()) as (town, _):
        file = ("map.toml", (release / "map.toml").read_bytes())
        assert "It is saved" in text_of(await town.slash(town.ann, "map upload", file=file))


async def test_messages_that_were_owed_go_out_with_their_pictures(world, release):
    town, channels = world
    if "owed" not in channels:
        pytest.skip("this database owes nothing")
    town.channel = channels["owed"]
    pictured = [text_of(message) for message in town.messages if message.attachments]
    a_shot = "A hit in the head" if release.name == "0.2.0" else "lets fly"
    for words in (a_shot, "The smoke clears", "Gazette"):
        assert any(words in text for text in pictured)


async def test_a_scenario_and_an_imported_map_are_still_there_and_upload_again(world, release):
    town, channels = world
    if "uploads" not in channels:
        pytest.skip("this release had neither")
    town.channel = town.guild.create_text_channel("another")
    await town.slash(town.ann, "game new", map="old mill", scenario="The Deed")
    assert "**The Deed** at Old Mill".casefold() in text_of(town.live).casefold()
    for command, name in (("scenario upload", "scenario.toml"), ("map upload", "map.dd2vtt")):
        reply = await town.slash(town.bob, command, file=(name, (release / name).read_bytes()))
        assert "saved" in text_of(reply)


async def test_an_exported_county_is_imported_whole_and_offers_its_jobs(release, tmp_path):
    if not (file := release / "county.json").exists():
        pytest.skip("this release had no county")
    async with open_world(tmp_path / "faro.db", ()) as (town, _):
        await town.slash(town.ann, "campaign import", file=(file.name, file.read_bytes()))
        assert holds(json.loads(await exported(town)), json.loads(file.read_bytes()))
        assert len(offers_on(await jobs_of(town, town.ann))) >= 3
