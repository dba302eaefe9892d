import re

import pytest

from bot.shell.demo import TUTORIAL_OFFER
from bot.tutorial.lessons import MARK
from bot.ui.rendering import render
from rules.engine.record import Record
from tests.e2e.campaigning import exported
from tests.e2e.driver import controls_of, labels_of, text_of

BUTTON = "Play the tutorial"


def lessons(town):
    """The heading of each lesson in the channel."""
    return re.findall(rf"{MARK} \*\*(.+?)\.?\*\*", town.story)


async def press_the_first_button(town):
    label = next(control["label"] for control in controls_of(town.live) if "label" in control)
    if (pressed := await town.press(town.ann, label)).modal:
        await town.submit(town.ann, pressed)


async def play_to_the_end(town):
    while town.stored.open:
        await press_the_first_button(town)


async def test_one_command_starts_two_a_side_against_a_tenderfoot(town):
    assert (await town.slash(town.ann, "tutorial")).ephemeral
    game = town.stored
    assert [(e.opponent, len(e.figures)) for e in game.lobby.entrants] == [
        (None, 2),
        ("tenderfoot", 2),
    ]
    assert lessons(town) == ["Welcome", "The cards"]
    assert "Ready" in labels_of(town.live)
    assert "Join" not in town.story


async def test_no_lesson_is_repeated_after_a_restart_and_the_dice_check_out(town):
    await town.slash(town.ann, "tutorial")
    await press_the_first_button(town)
    await town.restart()
    await play_to_the_end(town)
    given = lessons(town)
    assert given[:2] == ["Welcome", "The cards"]
    assert len(given) == len(set(given)) == len(town.stored.tutorial.given) + 1
    assert "`/game new`" in text_of(town.live)
    assert Record.read(town.file(town.live.attachments[-1])).faults() == []


async def test_the_last_line_names_what_did_not_come_up_and_where_to_read_of_it(town):
    await town.slash(town.ann, "tutorial")
    await town.slash(town.ann, "game concede")
    farewell = text_of(town.live)
    assert "never got to a shot, cover, a reaction and a brawl" in farewell
    topics = re.findall(r"`/rules topic:(\w+)`", farewell)
    pages = [await town.slash(town.ann, "rules", topic=topic) for topic in topics]
    assert [page.response.embeds[0].title for page in pages] == [
        "Shooting",
        "Cover",
        "Reacting to a shot",
        "Brawling dice",
    ]


async def test_it_takes_nothing_from_the_campaign_and_leaves_no_mark_on_it(rivals):
    town = rivals
    await town.slash(town.ann, "campaign override", number="wounds.mortal", value="9")
    before = await exported(town)
    await town.slash(town.ann, "tutorial")
    await town.slash(town.ann, "game concede")
    game = town.stored
    assert (game.campaign_id, game.lobby.overrides, game.lobby.rosters) == (None, {}, [])
    assert await exported(town) == before


async def test_an_ordinary_fight_has_no_lessons(town):
    await town.start()
    assert MARK not in town.story


async def test_help_offers_it_with_a_button(town):
    await town.press(town.ann, BUTTON, (await town.slash(town.ann, "help")).response)
    assert lessons(town) == ["Welcome", "The cards"]


async def test_in_a_dm_the_button_says_where_to_go(town):
    help_ = (await town.ann.user.slash("help")).response
    assert "needs a channel" in text_of(await town.press(town.ann.user, BUTTON, help_))


@pytest.mark.parametrize("who", ["ann", "cy"])
async def test_another_game_in_the_channel_is_left_alone(town, who):
    await town.open_lobby()
    before = town.stored
    refusal = await town.slash(getattr(town, who), "tutorial")
    assert refusal.ephemeral
    assert "another channel or a thread" in text_of(refusal)
    assert town.stored == before


async def test_a_lobby_of_ones_own_gives_way_only_when_told_to(town):
    await town.slash(town.ann, "game new")
    asked = (await town.slash(town.ann, "tutorial")).response
    assert "Join" in labels_of(town.live)
    await town.press(town.ann, "Close it, and play the tutorial", asked)
    assert "Ready" in labels_of(town.live)


async def test_the_demos_button_replaces_its_lobby_in_one_tap(town):
    await town.slash(town.ann, "game new")
    await town.press(town.ann, "Add a bot")
    await town.env.bot.get_channel(town.channel.id).send(**(await render(TUTORIAL_OFFER)).to_send())
    await town.press(town.ann, BUTTON)
    assert lessons(town) == ["Welcome", "The cards"]
