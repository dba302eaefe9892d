"""Channels that vanish or lock, players who leave, a full disk, and the limits."""

import logging

import pytest

from tests.e2e.campaigning import ANNS, found_both
from tests.e2e.driver import labels_of, text_of


async def test_a_deleted_channel_calls_its_game_off_and_frees_its_posses(town):
    await found_both(town)
    home = town.channel
    town.move_to_thread(home)
    await town.start()
    town.env.backend.delete_channel(town.channel.id)
    await town.wait(60)
    town.channel = home
    assert "Horse" in text_of(await town.slash(town.ann, "posse equip", figure="Ada", buy="horse"))
    assert town.sql("SELECT count(*) FROM games WHERE open") == [(0,)]
    assert town.sql("SELECT count(*) FROM posts") == [(0,)]


async def test_a_channel_deleted_while_faro_was_down_is_tried_once(street):
    street.env.inject_error(
        "*", f"/channels/{street.channel.id}/*", status=404, code=10003, times=None
    )
    before = len(street.env.http_requests)
    await street.wait_hours(3)
    assert sorted(r.method for r in street.env.http_requests[before:]) == ["PATCH", "POST"]
    assert not street.stored.open


@pytest.mark.parametrize("code", [160005, 50013, 50001], ids=["locked", "permission", "access"])
async def test_a_channel_that_refuses_is_retried_seldom_and_stops_nothing_else(street, code):
    town, shut = street, street.channel
    town.env.inject_error("*", f"/channels/{shut.id}/*", status=403, code=code, times=None)
    await town.press(town.ann, "Done")
    before = len(town.env.http_requests)
    await town.wait(200)
    await town.wait_hours(6)
    assert len(town.env.http_requests) - before < 20
    town.channel = town.guild.create_text_channel("yard")
    await town.open_lobby()
    assert "Start" in labels_of(town.live)
    town.env.backend.faults.clear()
    town.channel = shut
    await town.wait_hours(1.2)
    assert "Queens!" in town.story
    assert "More" in labels_of(town.live)


async def test_a_player_who_has_left_the_server_is_replaced_by_the_referee(town, dice):
    dice.stack("7D 5D 4D 3C 3D", "KS QC 10C 9S 8D")
    await town.open_lobby(map="farm", pace="by post")
    path = f"/channels/{town.bob.user.dm_channel.id}/messages"
    town.env.inject_error("POST", path, status=403, code=50278, times=None)
    town.env.backend.remove_member(town.guild.id, town.bob.id)
    await town.press(town.ann, "Start")
    await town.wait_hours(1)
    await town.slash(town.ann, "game handover", seat="Bob")
    assert "**Sharp** plays" in town.story
    assert len(town.requests("POST", town.bob.user.dm_channel)) == 1


async def test_a_full_disk_changes_nothing_and_play_goes_on_when_there_is_room(town, caplog):
    await town.open_lobby(map="farm")
    before, database = town.stored, town.env.bot._database
    async with database.transaction() as db:
        await db.execute("PRAGMA max_page_count = 1")  # It cannot be set below the present size.
    assert "disk is full" in text_of(await town.press(town.ann, "Start"))
    assert town.stored == before
    assert [r.levelno for r in caplog.records if "Make room" in r.message] == [logging.ERROR]
    caplog.clear()
    async with database.transaction() as db:
        await db.execute("PRAGMA max_page_count = 100000")
    await town.press(town.ann, "Start")
    assert "Ready" in labels_of(town.live)


async def test_one_persons_commands_are_limited_by_the_minute(town, monkeypatch):
    monkeypatch.setenv("FARO_COMMANDS_A_MINUTE", "3")
    await town.restart()
    rolls = [text_of(await town.slash(town.ann, "roll", dice="d6")) for _ in range(4)]
    assert ["over 3 commands" in roll for roll in rolls] == [False, False, False, True]
    assert "🎲" in text_of(await town.slash(town.bob, "roll", dice="d6"))
    await town.wait(61)
    assert "🎲" in text_of(await town.slash(town.ann, "roll", dice="d6"))


@pytest.mark.parametrize(
    ("setting", "command", "options"),
    [
        ("GAMES_A_SERVER", "game new", {}),
        ("CAMPAIGNS_A_SERVER", "campaign start", {"name": "One"}),
        ("POSSES_A_SERVER", "posse create", {"name": "One"}),
        ("UPLOADS_AN_HOUR", "posse import", {"file": ("One.csv", ANNS.encode())}),
    ],
)
async def test_a_server_has_limits_of_its_own(town, monkeypatch, setting, command, options):
    monkeypatch.setenv(f"FARO_{setting}", "1")
    await town.restart()
    await town.slash(town.ann, command, **options)
    town.channel = town.guild.create_text_channel("yard")
    assert " 1 " in text_of(await town.slash(town.bob, command, **options))
    assert town.messages == []
    elsewhere = town.env.create_guild("Elsewhere")
    town.channel = elsewhere.create_text_channel("yard")
    await town.slash(elsewhere.add_member(town.bob.user), command, **options)
    assert len(town.messages) == 1
