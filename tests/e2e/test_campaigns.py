import io
import json
import re

import pytest
from PIL import Image

from rules.engine.record import Record
from tests.e2e.campaigning import (
    annals_of,
    campaign_of,
    confirm,
    draw_on,
    exported,
    found_both,
    gun_down,
    roster,
    shoot,
)
from tests.e2e.driver import labels_of, text_of
from tests.e2e.thumbs import Thumbs

BOB_FIRST = ("7D 5D 4D", "KS QC 9S")


@pytest.fixture
async def rivals(town):
    await found_both(town)
    return town


async def test_three_fights_with_restarts_carry_an_injury_and_keep_the_dead_dead(rivals, dice):
    town = rivals
    await gun_down(town, dice, "Ben", 33, 2)
    report = text_of(town.live)
    assert "Ben: `3` `3` = **6**. A lasting injury (**Bad eye**)" in report
    assert "Abe earns 1 tombstone point and rises to **Competent**" in report
    assert "$40 pay. The purse holds **$173**" in report
    assert "$30 pay. The purse holds **$163**" in report

    await town.restart()
    await draw_on(town, dice, "Ben", BOB_FIRST)
    await shoot(town, dice, town.bob, "Ada", 64)
    assert "`6` `4` −2 long range, −1 Greenhorn, −1 bad eye = **6**. **A miss" in town.story
    await town.slash(town.ann, "game adjust", figure="Bix", change="shot down")
    dice.load(12)
    await town.slash(town.ann, "game concede")
    assert "Bix: `1` `2` = **3**. **Dead**" in text_of(town.live)

    await town.restart()
    dice.strict = False
    await town.start(ready=False)
    assert "Bix" not in text_of(await town.press(town.cy, "Status"))
    await Thumbs(town, [town.ann, town.bob]).play_until()
    assert "The aftermath of fight 3" in text_of(town.live)
    assert "Bix" not in text_of(await town.slash(town.bob, "posse show"))
    assert "**Bix** of Bandits" in text_of(await town.slash(town.cy, "campaign boothill"))
    assert [(await roster(town, name)).score.fights for name in ("Aces", "Bandits")] == [3, 3]


async def test_the_aftermath_runs_once_and_its_dice_are_in_the_record(rivals):
    town = rivals
    await town.start()
    await town.slash(town.ann, "game adjust", figure="Ben", change="shot down")
    await town.slash(town.bob, "game concede")
    after = await exported(town)
    await town.slash(town.bob, "game concede")
    await town.restart()
    await town.wait_hours(1)
    assert await exported(town) == after
    assert town.story.count("The aftermath of") == 1
    record = Record.read(town.file(town.messages[-3].attachments[0]))
    assert record.faults() == []
    (roll,) = [draw.values for draw in record.draws if draw.label == "Ben recovers"]
    assert f"Ben: `{roll[0]}` `{roll[1]}`" in text_of(town.live)


@pytest.mark.parametrize("friendly", [True, False])
async def test_a_friendly_or_a_fight_that_the_referee_ends_leaves_no_mark(rivals, friendly):
    town = rivals
    before = await exported(town)
    await town.open_lobby()
    if friendly:
        await town.submit(
            town.ann, await town.press(town.ann, "Settings"), {"stakes": ["friendly"]}
        )
        assert "leaves no mark" in text_of(town.live)
    await town.press(town.ann, "Start")
    await town.slash(town.ann, "game adjust", figure="Ben", change="shot down")
    await town.slash(town.ann, "game concede" if friendly else "game end")
    assert "aftermath" not in town.story
    assert await exported(town) == before


async def test_a_campaign_is_played_alone_against_the_bot_on_a_map(town):
    await town.slash(town.ann, "posse create", name="Tin Stars", **{"from": "lawmen"})
    await town.slash(town.ann, "game new")
    await town.press(town.ann, "Add a bot")
    await town.press(town.ann, "Start")
    await Thumbs(town, [town.ann]).play_until()
    assert "Main Street was the scene" in text_of(town.messages[-2])
    assert (await roster(town, "Tin Stars")).cash >= 30


async def test_an_advance_waits_on_the_sheet_and_holds_up_no_fight(rivals, dice):
    town = rivals
    await gun_down(town, dice, "Ben", 44)
    report = town.live
    await town.start()
    await town.slash(town.ann, "game end")
    sheet = (await town.press(town.ann, "My posse", report)).response
    picks = (await town.press(town.ann, "Advance (1)", sheet)).response
    assert "Accuracy" not in labels_of(picks)
    sheet = await town.press(town.ann, "Lightning-Fast", picks)
    assert "**Abe**: Competent, Lightning-Fast" in text_of(sheet)
    assert not any(label.startswith("Advance") for label in labels_of(sheet.response))


async def test_a_fight_gets_a_front_page_and_any_figure_a_poster(rivals, dice):
    town = rivals
    await gun_down(town, dice, "Ben", 11)
    paper = town.messages[-2]
    assert "**Ben Slain!**" in text_of(paper)
    assert "Ben, shot down by Abe's Henry rifle" in text_of(paper)
    assert "The day went to Aces, when Bandits gave it up" in text_of(paper)
    again = await town.slash(town.cy, "campaign newspaper")
    assert (again.ephemeral, text_of(again)) == (False, text_of(paper))
    posters = [
        (await town.slash(town.cy, "posse wanted", figure=name)).response
        for name in ("abe", "ben", "powder kate")
    ]
    assert "**Abe**: dead or alive, $5 reward" in text_of(posters[0])
    assert "For putting down Ben" in text_of(posters[0])
    assert "deceased" in text_of(posters[1])
    assert "Buzzard Creek Gang" in text_of(posters[2])
    for message in (paper, *posters):
        (picture,) = message.attachments
        assert picture.description
        assert Image.open(io.BytesIO(town.file(picture))).format == "JPEG"


async def test_the_last_aftermath_is_taken_back_once(rivals, dice):
    town = rivals
    before = await campaign_of(town)
    await gun_down(town, dice, "Ben", 11)
    await town.slash(town.ann, "posse equip", figure="Ada", buy="horse")
    assert "Only a referee" in text_of(await town.slash(town.bob, "campaign takeback"))
    await confirm(town, town.ann, "campaign takeback", "Take it back")
    assert "**Ann** took back the aftermath of fight 1" in text_of(town.live)
    after = await campaign_of(town)
    for was, now in zip(before.rosters, after.rosters, strict=True):
        assert (now.cash, now.members, now.score) == (was.cash, was.members, was.score)
    assert {annal["kind"] for annal in await annals_of(town)} == {"ruling"}
    assert "no aftermath" in text_of(await town.slash(town.ann, "campaign takeback"))


async def test_corrections_are_logged_in_public_and_in_the_history(rivals):
    town = rivals
    await town.slash(
        town.ann, "campaign correct", posse="Bandits", value="$75", reason="lost a bet"
    )
    assert "corrected the purse of Bandits from $133 to $75 (lost a bet)" in text_of(town.live)
    form = await town.slash(town.ann, "campaign correct", figure="Ben")
    await town.submit(town.ann, form, {"detail": ["class"], "value": "expert"})
    history = text_of(await town.slash(town.cy, "campaign history"))
    assert "corrected Ben: class from Greenhorn to Expert" in history
    assert "lost a bet" in history
    assert (await roster(town, "Bandits")).cash == 75


async def test_a_named_referee_can_rule_in_the_campaign_and_in_a_fight_under_way(rivals):
    town = rivals
    await town.start()
    assert "Only a referee" in text_of(
        await town.slash(town.cy, "campaign referee", player=town.cy)
    )
    await town.slash(town.ann, "campaign referee", player=town.cy)
    assert "named a referee: **Cy**" in town.story
    await town.slash(town.cy, "game end")
    await town.slash(town.cy, "campaign referee", player=town.ann, remove=True)
    assert "Only a referee" in text_of(await town.slash(town.ann, "campaign delete"))


async def test_an_override_is_listed_in_rules_and_holds_from_the_next_fight(rivals, dice):
    town = rivals
    await draw_on(town, dice, "Abe")
    (number,) = await town.suggestions(town.ann, "campaign override", "number", "rifle ranges mod")
    await town.slash(town.ann, "campaign override", number=number["value"], value="-1 1 2 0 -5")
    await town.slash(town.ann, "campaign override", number="dollars for each posse", value="100")
    assert "From the next fight" in text_of(
        await town.slash(town.cy, "rules", topic="rifle ranges")
    )
    await shoot(town, dice, town.ann, "Ben", 12)
    assert "−2 long range" in town.story
    await town.slash(town.bob, "game concede")
    assert "$30 pay" in text_of(town.live)

    contents = text_of(await town.slash(town.cy, "rules"))
    assert "Rifle ranges: modifier: **-1 1 2 0 -5**, not -1 1 2 0 -2" in contents
    topic = text_of(await town.slash(town.cy, "rules", topic="rifle ranges"))
    assert "`C` Modifier: **−1 / +1 / +2 / 0 / −5**" in topic
    assert "**−5**" in text_of(await town.slash(town.cy, "odds", weapon="henry", range=20.0))
    await draw_on(town, dice, "Abe")
    await shoot(town, dice, town.ann, "Ben", 12)
    assert "−5 long range" in town.story
    await town.slash(town.bob, "game concede")
    assert "$100 pay" in text_of(town.live)
    await town.slash(town.ann, "campaign override", number="rifles.range", value="usual")
    assert "Rifle ranges: " not in text_of(await town.slash(town.cy, "rules"))


@pytest.mark.parametrize(
    ("number", "value", "advice"),
    [
        ("shooting.aimed", "99", "from -10 to 10"),
        ("shooting.aimed", "two", "not a whole number"),
        ("shooting.aimed", "1 2", "takes 1 whole number"),
        ("rifles.henry", "5", "takes 5 whole numbers"),
        ("rifles.henry", "1 2 30 18 12", "must not fall"),
        ("wounds.mortal", "3", "must not fall"),
        ("kit.horse", "-1", "from 0"),
        ("price of tea", "1", "no number called"),
    ],
)
async def test_a_bad_override_is_refused(rivals, number, value, advice):
    refusal = await rivals.slash(rivals.ann, "campaign override", number=number, value=value)
    assert advice in text_of(refusal)
    assert (await campaign_of(rivals)).overrides == {}


async def test_history_and_boot_hill_are_paged_and_a_season_names_its_champion(rivals, dice):
    town = rivals
    for _ in range(9):
        await town.open_lobby()
        await town.press(town.ann, "Start")
        victim = (await roster(town, "Bandits")).members[-1].name
        await town.slash(town.ann, "game adjust", figure=victim, change="shot down")
        dice.load(11)
        await town.slash(town.bob, "game concede")
    graves = (await town.slash(town.cy, "campaign boothill")).response
    assert text_of(graves).count("🪦") == 8
    assert "**Bix**" in text_of(await town.press(town.cy, "Next", graves))
    standings = text_of(await town.slash(town.cy, "campaign status"))
    assert re.search(r"No\. 1\*\*: \*\*Aces\*\* \(Ann\)\n9 won · infamy 16", standings)
    await confirm(town, town.ann, "campaign season", "Close the season")
    assert "**Aces** took season 1, with 9 of 9 fights won" in text_of(town.live)
    assert "Season 2" in text_of(await town.slash(town.cy, "campaign status"))
    history = await town.press(
        town.cy, "Next", (await town.slash(town.cy, "campaign history")).response
    )
    assert "**Dead**" in text_of(await town.press(town.cy, "Fight 1", history.response))


async def test_channels_and_servers_never_see_each_other_but_a_thread_shares_its_parents(rivals):
    town, home = rivals, rivals.channel
    elsewhere = town.env.create_guild("Elsewhere")
    abroad = (elsewhere.add_member(town.ann.user), elsewhere.create_text_channel("main-street"))
    for who, channel in ((town.ann, town.guild.create_text_channel("yard")), abroad):
        assert "no campaign" in text_of(await who.slash(channel, "posse show", posse="Aces"))
        assert await who.autocomplete(channel, "posse equip", "figure", "") == []
        await who.slash(channel, "posse create", name="Aces")
        assert "Bandits" not in text_of(await who.slash(channel, "campaign status"))
        assert "no figure" in text_of(await who.slash(channel, "posse dismiss", figure="#2"))
    town.move_to_thread(home)
    await town.slash(town.cy, "posse create", name="Cousins")
    await town.start()
    await town.slash(town.bob, "game concede")
    await town.slash(town.cy, "campaign start", name="Side Story")
    assert "Aces" not in text_of(await town.slash(town.cy, "campaign status"))
    town.channel = home
    campaign = await campaign_of(town)
    assert ({r.name for r in campaign.rosters}, campaign.fights) == (
        {"Aces", "Bandits", "Cousins"},
        1,
    )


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
        (lambda text: text.replace('"format":1', '"format":2', 1), "newer Faro"),
        (lambda text: text.replace('"cash":133', '"cash":-1', 1), "rosters.0.cash"),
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
    await found_both(town)
    assert "no campaign here" in text_of(await town.press(town.bob, "Recruit", sheet))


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
