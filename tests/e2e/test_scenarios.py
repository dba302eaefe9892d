"""Scenarios in Discord: the shipped ones, and a server's own."""

import re

import pytest

from rules.skirmish.scenarios.library import SCRIPTS
from tests.e2e.driver import labels_of, text_of
from tests.e2e.thumbs import Thumbs
from tests.rules.books import EVERY_PAIR
from tests.rules.scenarios.files import WATER_RIGHTS, script

WAVES = script(
    'when = { turn = 2 }, enter = "Bandit"',
    cast='name = "Bandit", side = "Blues", later = true, per-posse = true',
    blues="faro = true",
    top="turns = 2",
)


async def upload(town, text, who=None):
    return await town.slash(who or town.bob, "scenario upload", file=("s.toml", text.encode()))


@pytest.mark.parametrize(("book", "scenario"), EVERY_PAIR)
async def test_each_is_played_to_its_end_by_controls_alone(town, book, scenario):
    await town.slash(town.ann, "game new", rulebook=book, scenario=scenario)
    await town.press(town.bob, "Join")
    if "Field three each" in labels_of(town.live):
        await town.press(town.ann, "Field three each")
    await town.limit_turns(2)
    await town.press(town.ann, "Start")
    await Thumbs(town, [town.ann, town.bob]).play_until()
    assert "The smoke clears" in town.story


async def test_show_gives_the_aims_and_the_file(town):
    shown = await town.slash(town.cy, "scenario show", name="bank")
    assert "The law: a win if time runs out." in text_of(shown)
    assert town.file(shown.response.attachments[0]).decode() == SCRIPTS["bank-job"]


@pytest.mark.parametrize(("book", "turns", "kids"), [("battleground", 5, 2), ("legends-acw", 9, 0)])
async def test_each_rulebook_plays_a_scenario_with_its_own_numbers(town, book, turns, kids):
    cast = 'name = "Kid", side = "Blues", count = { usual = 2, legends-acw = 0 }'
    await upload(town, script(cast=cast, top="turns = { usual = 5, legends-acw = 9 }"))
    await town.open_lobby(rulebook=book, scenario="trial", map="main-street")
    assert ("Also here: 2 × Kid, for Blues." in text_of(town.live)) == bool(kids)
    await town.press(town.ann, "Start")
    await town.restart()
    position = town.stored.fight.position
    assert position["turn_limit"] == turns
    assert sum(figure["cast"] == "Kid" for figure in position["fighters"]) == kids


@pytest.mark.parametrize(("book", "turns"), [("battleground", 6), ("legends-acw", 12)])
async def test_rules_gives_a_shipped_scenarios_numbers_for_the_rulebook(town, book, turns):
    reply = await town.slash(town.cy, "rules", rulebook=book, topic="high-noon duel")
    assert re.search(rf"(?i)turns\W+{turns}\b", text_of(reply)), text_of(reply)


async def test_a_fight_keeps_its_own_copy_of_an_uploaded_one(town):
    assert "It is saved" in text_of(await upload(town, WATER_RIGHTS))
    await town.slash(town.ann, "game new", scenario="water")
    await town.press(town.bob, "Join")
    await town.slash(town.bob, "scenario remove", name="water")
    await town.submit(town.ann, await town.press(town.ann, "Settings"))
    lobby = text_of(town.live)
    assert "**Water Rights** at Main Street" in lobby
    assert "6 turns" in lobby
    assert "Side 2, Company: **Bob**" in lobby
    await town.press(town.ann, "Start")
    await town.restart()
    status = text_of(await town.press(town.cy, "Status"))
    assert "brings the deed to the west end" in status
    assert "Still to come: Deputy." in status
    assert await town.suggestions(town.ann, "game new", "scenario", "water") == []


@pytest.mark.parametrize(
    ("clean", "typed", "said"),
    [
        ('"Bank"', '"Bnak"', "Bank"),
        ("main-street", "mian-street", "Main Street"),
        ("Water Rights", "bank job", "Change the name"),
    ],
)
async def test_a_faulty_one_is_refused_in_private_and_changes_nothing(town, clean, typed, said):
    await upload(town, WATER_RIGHTS)
    refusal = await upload(town, WATER_RIGHTS.replace(clean, typed))
    assert refusal.ephemeral
    assert said in text_of(refusal)
    assert town.sql("SELECT text FROM scenarios") == [(WATER_RIGHTS,)]


async def test_it_is_its_uploaders_and_goes_when_they_are_forgotten(town):
    await upload(town, WATER_RIGHTS)
    assert "somebody else's" in text_of(await upload(town, WATER_RIGHTS, town.cy))
    asked = (await town.slash(town.bob, "forget-me")).response
    await town.press(town.bob, labels_of(asked)[0], asked)
    assert town.sql("SELECT * FROM scenarios") == []


async def test_its_text_stays_text(town):
    loud = "# @everyone **[win](https://example.com)**"
    await upload(town, script(f'when = {{ turn = 1 }}, say = "{loud}"', top=f'briefing = "{loud}"'))
    await town.start(scenario="trial", ready=False)
    assert "**[win]" not in town.story
    assert town.story.count("everyone") == 2


async def test_picking_a_scenario_that_the_map_does_not_suit_brings_its_own(town):
    await town.open_lobby(map="canyon")
    await town.submit(town.ann, await town.press(town.ann, "Settings"), {"scenario": ["bank-job"]})
    assert "**Bank job** at Main Street" in text_of(town.live)


@pytest.mark.parametrize(("ground", "player"), [("main-street", "Faro"), ("own-table", "Ann")])
async def test_players_team_up_against_faros_side_which_an_own_table_gives_the_referee(
    town, ground, player
):
    await upload(town, WAVES)
    await town.open_lobby(scenario="trial", map=ground)
    assert "Side 1, Reds: **Bob**" in text_of(town.live)
    assert f"Side 2, Blues: **{player}**" in text_of(town.live)
    await town.press(town.ann, "Field three each")
    await town.press(town.ann, "Start")
    await Thumbs(town, [town.ann, town.bob]).play_until()
    assert "Enter Bandit and Bandit II" in town.story.replace("*", "")
    assert "The smoke clears" in town.story


async def test_players_can_place_their_own_figures(town):
    await town.open_lobby(map="main-street")
    await town.submit(
        town.ann, await town.press(town.ann, "Settings"), {"stakes": ["own-deployment"]}
    )
    await town.press(town.ann, "Start")
    await town.press(town.ann, "June Calloway")
    form = await town.press(town.ann, "Any square…")
    assert "Nobody can start on Y12" in text_of(
        await town.submit(town.ann, form, {"square": "Y12"})
    )
    await town.submit(town.ann, await town.press(town.ann, "Any square…"), {"square": "d11"})
    assert "starts at" in town.story
    await town.press(town.ann, "Ready")
    await town.press(town.bob, "Ready")
    stands = town.stored.fight.position["ground"]["stands"]
    assert "D11" in [stand["square"] for key, stand in stands.items() if key.startswith("a")]
    assert "Turn 1" in town.story


async def test_a_full_lobby_is_told_to_make_room_for_faros_side(town):
    await town.slash(town.ann, "game new", scenario="last-stand")
    riders = [town.newcomer(f"Rider {number}") for number in range(9)]
    for rider in riders:
        await town.press(rider, "Join")
    assert "1 player must leave first" in text_of(await town.press(town.ann, "Start"))
    await town.press(riders[0], "Leave")
    await town.press(town.ann, "Start")
    assert town.stored.fight
