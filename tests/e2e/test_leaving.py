"""Taking a campaign elsewhere, deleting it, and being forgotten."""

import json
import re

import pytest

from tests.e2e.campaigning import (
    campaign_of,
    confirm,
    exported,
    found_both,
    gun_down,
    roster,
)
from tests.e2e.driver import is_live, text_of
from tests.e2e.thumbs import Thumbs


async def test_export_import_and_export_again_is_the_same_also_in_another_installation(
    rivals, dice, tmp_path
):
    town = rivals
    await gun_down(town, dice, "Ben", 11)
    await gun_down(town, dice, "Bea", 23, 6)
    await town.slash(town.ann, "campaign override", number="rifles.henry", value="1 2 3 4 50")
    first = await exported(town)
    assert "has a campaign" in text_of(
        await town.slash(town.ann, "campaign import", file=("c.json", first))
    )
    town.channel = town.guild.create_text_channel("new-town")
    await town.slash(town.cy, "campaign import", file=("c.json", first))
    assert await exported(town) == first
    assert "Bandits" in text_of(await town.slash(town.bob, "posse show"))
    town.database = tmp_path / "other.db"
    await town.restart()
    resaved = json.dumps(json.loads(first), indent=2).encode("utf-16")
    assert "Imported" in text_of(
        await town.slash(town.cy, "campaign import", file=("c.json", resaved))
    )
    assert await exported(town) == first


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        (lambda text: text[:-20], "not a campaign file"),
        (lambda text: text.replace('"format":2', '"format":9', 1), "newer Faro"),
        (lambda text: text.replace('"cash":122', '"cash":-1', 1), "rosters.0.cash"),
        (lambda text: text.replace('"last_key":8', '"last_key":1'), "own key"),
        (lambda text: text.replace(":{},", ':{"cards":{"x.y":1}},', 1), "no number called"),
        (lambda text: text + " " * 10 * 2**20, "10 MiB"),
    ],
)
async def test_a_bad_campaign_file_begins_nothing(rivals, change, advice):
    town = rivals
    content = change((await exported(town)).decode()).encode()
    town.channel = town.guild.create_text_channel("new-town")
    assert advice in text_of(await town.slash(town.cy, "campaign import", file=("c.json", content)))
    assert town.sql("SELECT count(*) FROM campaigns") == [(1,)]


async def test_an_export_holds_nothing_of_a_live_fight(rivals):
    before = await exported(rivals)
    await rivals.start()
    assert await exported(rivals) == before


async def test_deleting_asks_first_and_is_the_referees_alone(rivals):
    town = rivals
    sheet = (await town.slash(town.bob, "posse show")).response
    assert "Only a referee" in text_of(await town.slash(town.bob, "campaign delete"))
    asked = await town.slash(town.ann, "campaign delete")
    assert len((await campaign_of(town)).rosters) == 2
    await town.press(town.ann, "Delete it", asked.response)
    assert "**Ann** deleted the campaign" in text_of(town.live)
    assert "no campaign here" in text_of(await town.press(town.bob, "Recruit", sheet))
    await found_both(town)
    present = text_of(await town.press(town.bob, "Recruit", sheet))
    assert "That was from an earlier campaign. Here is this one.\nBandits" in present


async def test_forget_me_removes_a_person_and_leaves_the_others_whole(rivals, dice):
    town = rivals
    await town.slash(town.ann, "campaign referee", player=town.bob)
    await town.slash(town.bob, "campaign correct", posse="Aces", value="50")
    await gun_down(town, dice, "Ben", 11)
    await town.start()
    asked = await town.slash(town.bob, "forget-me")
    assert "Bandits" in (await exported(town)).decode()
    await town.press(town.bob, "Forget me", asked.response)

    stored = b"".join(file.read_bytes() for file in town.database.parent.glob("faro.db*"))
    traces = [str(town.bob.id), "Bob", "Bandits", '"Ben"', '"Bea"', "Bix"]
    assert [trace for trace in traces if trace.encode() in stored] == []
    assert town.sql("SELECT * FROM log WHERE user_id = ?", town.bob.id) == []
    (aces,) = (await campaign_of(town)).rosters
    assert (aces.cash, aces.score.won, len(aces.members)) == (130, 2, 3)
    assert [victim.name for victim in aces.members[1].victims] == ["a stranger"]
    history = text_of(await town.slash(town.ann, "campaign history"))
    assert "Aces beat A forgotten posse" in history
    assert "Somebody corrected the purse of Aces" in history
    await confirm(town, town.ann, "campaign takeback", "Take it back")
    assert (await roster(town, "Aces")).score.won == 1


async def test_a_fight_of_three_goes_on_without_the_forgotten(rivals):
    town = rivals
    await town.slash(town.cy, "posse create", name="Cousins", **{"from": "union"})
    await town.open_lobby()
    await town.press(town.cy, "Join")
    await town.press(town.ann, "Start")
    await confirm(town, town.ann, "forget-me", "Forget me")
    assert str(town.ann.id) not in town.stored.model_dump_json()
    await Thumbs(town, [town.bob, town.cy]).play_until()
    after = (await exported(town, town.bob)).decode()
    assert json.loads(after)["campaign"]["fights"] == 1
    assert not re.search("Aces|Ada|Abe|Amy|Ann", after)


@pytest.mark.parametrize("started", [False, True], ids=["lobby", "fight"])
@pytest.mark.parametrize("players", [2, 3])
async def test_forget_me_leaves_no_old_controls_in_the_channel(town, started, players):
    await town.slash(town.ann, "game new", rulebook="cards")
    for who in (town.bob, town.cy)[: players - 1]:
        await town.slash(who, "game join")
    if started:
        await town.slash(town.ann, "game start")
    old = town.live
    await confirm(town, town.bob, "forget-me", "Forget me")
    live = [message.id for message in town.messages if is_live(message)]
    assert old.id not in live
    assert len(live) == (0 if started and players == 2 else 1)
