"""Lobbies that everybody leaves, channels that are deleted, and servers that remove Faro."""

import pytest

from tests.e2e.campaigning import campaign_of, found_both
from tests.e2e.driver import labels_of, text_of


async def test_a_lobby_closes_when_its_last_player_leaves(town):
    await town.open_lobby()
    for player in (town.ann, town.bob):
        await town.press(player, "Leave")
    assert not town.stored.open
    assert "The lobby is open" in text_of(await town.slash(town.cy, "game new"))


@pytest.mark.parametrize(("command", "reply"), [("game new", "is open"), ("game end", "is over")])
async def test_a_lobby_of_bots_gives_way_to_anybody(town, command, reply):
    await town.slash(town.ann, "game new")
    await town.press(town.ann, "Add a bot")
    await town.press(town.ann, "Leave")
    assert "Start" in labels_of(town.live)
    assert reply in text_of(await town.slash(town.cy, command))


def kept(town):
    return {
        table: town.sql(f"SELECT count(*) FROM {table}")[0][0]
        for table in ("campaigns", "annals", "games", "log")
    }


@pytest.fixture
async def settled(town):
    """A campaign with a ruling, and a fight under way."""
    await found_both(town)
    await town.slash(town.ann, "campaign correct", value="20")
    await town.start()
    return town


async def test_a_deleted_channels_campaign_stops_counting_at_once(town, monkeypatch):
    monkeypatch.setenv("FARO_CAMPAIGNS_A_SERVER", "1")
    await town.restart()
    await town.slash(town.ann, "campaign start", name="Old")
    old, town.channel = town.channel, town.guild.create_text_channel("yard")
    assert "keeps 1 campaigns" in text_of(await town.slash(town.ann, "campaign start", name="New"))
    await town.delete(old)
    assert "It has begun" in text_of(await town.slash(town.ann, "campaign start", name="New"))


@pytest.mark.parametrize("gone", ["channel", "guild"])
@pytest.mark.parametrize("faro_hears", [True, False])
async def test_what_a_place_had_is_purged_after_thirty_days(settled, gone, faro_hears):
    town = settled
    await town.delete(getattr(town, gone), faro_hears)
    assert town.sql("SELECT count(*) FROM games WHERE open") == [(0,)]
    await town.restart_after(29 * 24)
    assert all(kept(town).values())
    await town.restart_after(25)
    assert not any(kept(town).values())


async def test_the_purge_spares_other_channels(settled):
    town, old = settled, settled.channel
    town.channel = town.guild.create_text_channel("yard")
    await found_both(town)
    await town.delete(old)
    await town.restart_after(31 * 24)
    assert town.sql("SELECT channel_id FROM campaigns") == [(town.channel.id,)]


async def test_a_server_that_invites_faro_back_keeps_its_campaigns(settled):
    town = settled
    await town.remove_and_invite_again()
    await town.restart_after(31 * 24)
    assert [roster.name for roster in (await campaign_of(town)).rosters] == ["Aces", "Bandits"]
