"""No request can hold up another server."""

import json
import threading

import pytest
from discord import AppCommandOptionType

from bot.client import Faro
from rules.campaign.archive import Archive
from rules.engine.play import begin
from rules.maps import reading
from rules.maps.sight import Sight
from rules.opponents import OPPONENTS
from rules.rulebooks import POSSE_RULEBOOKS, RULEBOOKS
from tests.e2e.campaigning import exported
from tests.e2e.driver import text_of


async def test_every_text_option_has_a_length(town):
    texts = {
        f"/{command} {option['name']}": option.get("max_length")
        for command, options in town.commands.items()
        for option in options
        if option["type"] == AppCommandOptionType.string.value and not option.get("choices")
    }
    assert texts["/posse wanted figure"] == 100
    assert [name for name, length in texts.items() if not length or length > 500] == []


@pytest.mark.parametrize("rulebook", POSSE_RULEBOOKS)
async def test_no_step_or_survey_runs_on_the_event_loop(town, monkeypatch, rulebook):
    threads = set()

    def watch(owner, name):
        original = getattr(owner, name)

        def watched(*arguments):
            threads.add(threading.current_thread())
            return original(*arguments)

        monkeypatch.setattr(owner, name, watched)

    for owner, name in (
        (type(RULEBOOKS[rulebook]), "step"),
        (Sight, "outlook"),
        (reading, "Field"),
    ):
        watch(owner, name)
    await town.start(ready=False, rulebook=rulebook, map="main-street")
    for command in ("hand", "game status", "game recap", "queue", "game skip", "move"):
        await town.restart()
        reading._read_map.cache_clear()
        await town.slash(town.ann, command)
    await town.suggestions(town.ann, "shoot", "target")
    assert threads
    assert threading.current_thread() not in threads


async def test_faro_comes_online_while_its_bots_are_still_thinking(town, monkeypatch):
    await town.slash(town.ann, "game new")
    for label in ("Add a bot", "Add a bot", "Leave"):
        await town.press(town.ann, label)
    game = town.stored
    game.lobby.entrants[1].side, game.lobby.turn_limit = 3, 1
    game.fight = begin(game.book, game.lobby, bytes(32), "0").fight
    town.store(game)
    set_up, is_set_up, waits = Faro.setup_hook, threading.Event(), []

    async def set_up_and_say_so(bot):
        await set_up(bot)
        is_set_up.set()

    def sharp_once_it_is(view, dice, sharp=OPPONENTS["sharp"]):
        waits.append(bool(waits) or is_set_up.wait(10))
        return sharp(view, dice)

    monkeypatch.setattr(Faro, "setup_hook", set_up_and_say_so)
    monkeypatch.setitem(OPPONENTS, "sharp", sharp_once_it_is)
    await town.restart()
    assert waits[0]
    assert "The smoke clears" in town.story


async def test_a_history_from_before_the_bounds_opens_and_its_export_can_be_imported(rivals):
    town = rivals
    ((state,),) = town.sql("SELECT state FROM campaigns")
    stored = json.loads(state)
    stored["rosters"][0]["members"][0]["victims"] = [{"name": str(n)} for n in range(5000)]
    town.sql("UPDATE campaigns SET state = ?", json.dumps(stored))
    assert "Ada" in text_of(await town.slash(town.ann, "posse equip", figure="Ada", buy="horse"))
    assert "only their newest names" in text_of(await town.slash(town.ann, "campaign export"))
    victims = Archive.read(await exported(town)).campaign.rosters[0].members[0].victims
    assert [victim.name for victim in victims] == [str(n) for n in range(4000, 5000)]
