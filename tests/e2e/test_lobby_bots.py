import pytest

from tests.e2e.driver import labels_of, text_of
from tests.e2e.thumbs import Thumbs


@pytest.fixture
async def panel(town):
    """Ann has added a bot, and opened its panel."""
    await town.slash(town.ann, "game new")
    await town.press(town.ann, "Add a bot")
    return (await town.press(town.ann, "Change a bot")).response


def bots(town):
    game = town.stored
    seats = zip(game.players, game.lobby.entrants, strict=True)
    return [(player.name, entrant.opponent) for player, entrant in seats if entrant.opponent]


async def test_one_tap_adds_a_sharp_whose_strength_and_posse_can_be_changed(town, panel):
    assert bots(town) == [("Sharp", "sharp")]
    assert labels_of(panel)[:4] == ["Tenderfoot", "Sharp", "Deadeye", "Dry Fork Marshals"]
    await town.press(town.ann, "Deadeye", panel)
    await town.press(town.ann, "Cane Hollow Greys", panel)
    assert "**Deadeye**\nCane Hollow Greys, 7 strong" in text_of(town.live)
    await town.press(town.ann, "Start")
    assert bots(town) == [("Deadeye", "deadeye")]
    assert "has started" in text_of(await town.press(town.ann, "Tenderfoot", panel))


async def test_each_bot_is_changed_by_itself_and_keeps_a_name_of_its_own(town, panel):
    await town.press(town.ann, "Add a bot")
    await town.press(town.ann, "Tenderfoot", panel)
    assert bots(town) == [("Tenderfoot", "tenderfoot"), ("Sharp 2", "sharp")]
    await town.press(town.ann, "Sharp 2", panel)
    await town.press(town.ann, "Tenderfoot", panel)
    assert bots(town) == [("Tenderfoot", "tenderfoot"), ("Tenderfoot 2", "tenderfoot")]


async def test_only_whoever_may_add_a_bot_may_change_one(town, panel):
    assert "Press Join" in text_of(await town.press(town.cy, "Change a bot"))
    await town.press(town.cy, "Join")
    own = (await town.press(town.cy, "Change a bot")).response
    await town.press(town.cy, "Deadeye", own)
    await town.press(town.cy, "Leave")
    assert "Press Join" in text_of(await town.press(town.cy, "Tenderfoot", own))
    assert bots(town) == [("Deadeye", "deadeye")]


async def test_a_bot_can_ride_on_a_persons_side(town, panel):
    await town.press(town.ann, "Add a bot")
    await town.press(town.ann, "Side 1", panel)
    await town.press(town.ann, "Start")
    assert [seat.side for seat in town.stored.view(None).position.seats] == [1, 1, 2]


async def test_the_panel_of_a_bot_that_has_left_changes_nobody(town, panel):
    await town.press(town.ann, "Remove a bot")
    await town.press(town.bob, "Join")
    before = town.stored
    assert "has left" in text_of(await town.press(town.ann, "Cane Hollow Greys", panel))
    assert town.stored == before


async def test_an_interrupt_waits_for_a_player_who_has_only_bots_for_company(town):
    await town.start_against_sharp(scenario="saloon-brawl")
    await Thumbs(town, [town.ann]).play_until(lambda message: "What now?" in text_of(message))
    asked = town.stored.fight.question
    assert "What now?" in text_of(town.live) and "With no answer" not in text_of(town.live)
    await town.wait(120)
    assert town.stored.fight.question == asked
