"""A campaign's fights, and what they leave behind."""

import io
import re

import pytest
from PIL import Image

from rules.engine.record import Record
from tests.e2e.campaigning import (
    campaign_of,
    confirm,
    draw_on,
    exported,
    gun_down,
    roster,
    shoot,
)
from tests.e2e.driver import labels_of, text_of
from tests.e2e.thumbs import Thumbs

BOB_FIRST = ("7D 5D 4D", "KS QC 9S")


async def test_three_fights_with_restarts_carry_an_injury_and_keep_the_dead_dead(rivals, dice):
    town = rivals
    await gun_down(town, dice, "Ben", 33, 2)
    report = text_of(town.live)
    assert "Ben: `3` `3` = **6**. A lasting injury (**Bad eye**)" in report
    assert "Abe earns 1 tombstone point and rises to **Competent**" in report
    assert "$40 pay. The purse holds **$162**" in report
    assert "$30 pay. The purse holds **$152**" in report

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
    await town.start(ready=False, turns=2)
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
    await town.start_against_sharp(turns=3)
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
