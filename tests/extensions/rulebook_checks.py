"""Run by test_extensions.py, once the folder tin_star is among the books."""

from rules.engine.position import Ending, Result
from rules.opponents.matches import Series, play_bout
from tests.e2e.campaigning import found_both
from tests.e2e.driver import text_of
from tests.e2e.thumbs import Thumbs
from tests.rules.scenarios.files import script


async def test_it_is_played_on_a_map_from_the_lobby_to_the_aftermath(town):
    await found_both(town)
    await town.start(ready=False, rulebook="tin star", map="corral")
    assert town.live.attachments, "the map is drawn"
    await Thumbs(town, [town.ann, town.bob]).play_until()
    assert "needs 5 to hit" in town.story
    assert "goes down in the dust" in town.story
    assert "The aftermath of fight 1" in text_of(town.live)


async def test_the_bot_plays_it(town):
    await town.slash(town.ann, "game new", rulebook="tin star", map="corral")
    await town.press(town.ann, "Add a bot")
    await town.press(town.ann, "Start")
    await Thumbs(town, [town.ann]).play_until()
    assert "The smoke clears" in town.story
    assert town.stored.view(None).position.seats[1].luck.shots


def test_a_scenarios_event_happens_as_its_turn_begins():
    noon = script('when = { turn = 1 }, win = "Blues"')
    series = Series("tin-star", ["random"] * 2, scenario="own", script=noon)
    assert play_bout(series, 0).result == Result(ending=Ending.OBJECTIVE, winner=2)


async def test_its_rules_can_be_looked_up(town):
    reply = await town.slash(town.cy, "rules", rulebook="tin star", topic="tin star")
    assert "moves 6 inches" in text_of(reply)
