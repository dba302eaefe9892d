"""Odd orders of doing things, and odd values, that once went wrong."""

import json

import pytest

from rules.figures import LARGEST_COUNT
from rules.maps.reading import SHIPPED
from tests.e2e.campaigning import ANNS, confirm, exported, found_both, roster
from tests.e2e.driver import text_of


async def test_an_old_line_up_button_says_that_the_posse_is_empty(town):
    await town.slash(town.ann, "posse import", file=("Aces.csv", b"name\nAda"))
    sheet = (await town.slash(town.ann, "posse show")).response
    await confirm(town, town.ann, "posse dismiss", "Dismiss", figure="Ada")
    assert "has nobody in it" in text_of(await town.press(town.ann, "Line-up", sheet))


@pytest.mark.parametrize(("zone", "offset"), [("Etc/GMT+5", "UTC-5"), ("Etc/GMT-5", "UTC+5")])
async def test_time_zones_that_differ_only_by_a_sign_can_be_picked(town, zone, offset):
    quiet = {"quiet-from": 22, "quiet-until": 7, "time-zone": zone}
    reply = text_of(await town.slash(town.ann, "reminders", **quiet))
    assert f"22:00 to 7:00, {zone}" in reply
    assert f"{zone} ({offset})" in reply


async def test_a_map_named_almost_as_one_of_faros_can_be_picked(town):
    text = SHIPPED["saloon"].replace("The Gilded Mule", "The Gilded Mule!")
    await town.slash(town.ann, "map upload", file=("mule.toml", text.encode()))
    offer = (await town.suggestions(town.ann, "map show", "name", "mule"))[-1]
    assert "Mule!**" in text_of(await town.slash(town.ann, "map show", name=offer["value"]))


async def test_dms_can_be_switched_from_the_panel_of_a_finished_game(street):
    panel = (await street.slash(street.bob, "orders")).response
    await street.slash(street.ann, "game end")
    assert "by DM: **off**" in text_of(await street.press(street.bob, "Stop the DMs", panel))


async def test_a_seat_that_has_conceded_since_it_was_offered_cannot_be_taken(town):
    await town.open_lobby()
    await town.press(town.cy, "Join")
    await town.press(town.ann, "Start")
    await town.slash(town.bob, "game handover", player=(dee := town.newcomer("Dee")))
    offer = town.live
    await town.slash(town.bob, "game concede")
    assert "out of the fight" in text_of(await town.press(dee, "Take the seat", offer))
    assert town.stored.players[1].name == "Bob"


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("posse recruit", {"name": "W" * 41}),
        ("campaign correct", {"figure": "Ada", "value": "W" * 201}),
        ("campaign correct", {"reason": "W" * 500}),
    ],
)
async def test_a_form_is_not_filled_in_with_more_than_it_holds(town, command, options):
    await found_both(town)
    assert "Shorten it" in text_of(await town.slash(town.ann, command, **options))


async def test_a_new_pace_starts_the_wait_afresh(street):
    await street.wait(310)
    assert "The table is waiting" in text_of(street.live)
    await street.slash(street.ann, "game pace", reminder=8.0)
    assert "Only the referee" in text_of(await street.slash(street.bob, "game skip"))


@pytest.mark.parametrize(
    ("command", "options"),
    [("posse edit", {"name": "Zed"}), ("campaign correct", {"detail": "name", "value": "Zed"})],
)
async def test_a_figure_is_looked_for_in_the_posse_that_is_named(town, command, options):
    await town.slash(town.ann, "posse import", file=("Aces.csv", ANNS.encode()))
    await town.slash(town.bob, "posse import", file=("Bandits.csv", ANNS.encode()))
    await town.slash(town.ann, command, figure="Ada", posse="Bandits", **options)
    firsts = [(await roster(town, name)).members[0].name for name in ("Aces", "Bandits")]
    assert firsts == ["Ada", "Zed"]


@pytest.mark.parametrize("count", ["last_key", "fights", "season", "revision"])
async def test_a_campaign_file_whose_counts_cannot_go_on_is_refused(town, count):
    await found_both(town)
    file = json.loads(await exported(town))
    await confirm(town, town.ann, "campaign delete", "Delete it")
    holder = file["campaign"]["rosters"][0] if count == "revision" else file["campaign"]
    holder[count] = LARGEST_COUNT
    reply = await town.slash(
        town.ann, "campaign import", file=("c.json", json.dumps(file).encode())
    )
    assert "too high" in text_of(reply)
