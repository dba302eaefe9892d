import json
import re

import pytest

from rules.engine.record import Record
from tests.e2e.driver import controls_of, is_live, labels_of, text_of
from tests.e2e.thumbs import Thumbs


def assert_finished(town):
    result = town.live
    assert "The smoke clears" in town.story
    record = Record.read(town.file(result.attachments[-1]))
    assert record.faults() == []
    assert record.seed in text_of(result)
    assert record.commitment in text_of(town.messages[0])
    assert not any(map(is_live, town.messages))
    assert town.sql("SELECT count(*) FROM posts") == [(0,)]


async def test_two_players_go_from_game_new_to_a_result_by_controls_alone(town):
    await town.start(ready=False)
    await Thumbs(town, [town.ann, town.bob]).play_until()
    assert_finished(town)
    turns = town.stored.fight.position["turn"]
    assert len(town.dms(town.ann)) == len(town.dms(town.bob)) == turns
    assert re.search(r"\d+ hits? from \d+ shots, with \d+\.\d expected", text_of(town.live))
    record = town.file(town.live.attachments[0]).decode()
    assert not any(
        str(who.id) in record or who.name in json.loads(record) for who in (town.ann, town.bob)
    )


async def test_a_fight_is_finished_with_closed_dms_and_a_restart_during_a_reaction(town):
    town.close_dms(town.bob)
    await town.start(ready=False, turns=3)
    thumbs = Thumbs(town, [town.ann, town.bob], seed=3)
    await thumbs.play_until(lambda message: "Hit the dirt" in labels_of(message))
    asked, fight = town.live, town.stored.fight
    assert "Hit the dirt" in labels_of(asked)

    await town.restart()

    assert town.stored.fight == fight
    assert (town.live.id, controls_of(town.live)) == (asked.id, controls_of(asked))
    await thumbs.play_until()
    assert_finished(town)
    assert town.stored.fight.position["turn"] > fight.position["turn"]
    assert len(town.requests("POST", town.bob.user.dm_channel)) == 1
    private = [text_of(message) for message in town.channel.history(viewer=town.bob)]
    assert sum("Your DMs are closed" in text for text in private) == 1


@pytest.mark.parametrize("clicks", [30, pytest.param(None, marks=pytest.mark.sweep)])
async def test_ten_players_fight_in_teams(town, clicks):
    players = [town.ann, *(town.newcomer(f"Rider {number}") for number in range(9))]
    await town.slash(town.ann, "game new", map="own-table")
    for number, player in enumerate(players):
        if number:
            await town.press(player, "Join")
            await town.press(player, f"Side {number % 2 + 1}")
    assert "seats are taken" in text_of(await town.press(town.cy, "Join"))
    await town.limit_turns(1)
    await town.press(town.ann, "Start")
    rosters = await town.press(town.cy, "Status")
    assert "page 1 of 2" in text_of(rosters)
    assert "Penny Ash II" in text_of(await town.press(town.cy, "Next", rosters.response))
    thumbs = Thumbs(town, players)
    await thumbs.play_until(lambda _: thumbs.clicks == clicks)
    if clicks:
        await town.slash(town.ann, "game end")
    assert_finished(town)


async def test_a_game_of_cards_only_deals_and_calls(town, dice):
    dice.stack("JS 9C", "QH 9D 9H 4C 3C")
    await town.open_lobby(rulebook="cards")
    await town.press(town.ann, "2 cards", (await town.press(town.ann, "My plans")).response)
    await town.limit_turns(1)
    await town.press(town.ann, "Start")
    await Thumbs(town, [town.ann, town.bob]).play_until()
    assert "The game is over" in text_of(town.live)
    called = re.findall(r"plays `(.+?)`", town.story)
    assert called[:5] == ["Q♥", "J♠", "9♣", "9♥", "9♦"]
    assert "-2 on its d20" in town.story


@pytest.mark.parametrize("kind", ["text", "forum"])
async def test_a_game_works_in_a_thread_or_a_forum_post(town, kind):
    town.move_to_thread(getattr(town.guild, f"create_{kind}_channel")("games"))
    await town.start()
    await town.slash(town.bob, "game concede")
    assert_finished(town)
    assert "**Ann** wins" in text_of(town.live)
