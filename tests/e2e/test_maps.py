import io
import re

import pytest
from PIL import Image

from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from tests.e2e.driver import controls_of, labels_of, menu_of, text_of
from tests.e2e.test_whole_fights import assert_finished
from tests.e2e.thumbs import Thumbs
from tests.rules.maps.test_reading import SMALL


@pytest.fixture
async def on_the_map(town, dice):
    dice.stack("KS QC 10C 9S 8D", "JC 7D 5D 4D 3C")
    await town.start(map="main-street")
    await town.slash(town.ann, "game place", figure="June", to="B11")
    await town.slash(town.ann, "game place", figure="Crowe", to="Y11")
    await town.press(town.ann, "June Calloway")
    return town


async def test_one_player_finishes_a_fight_against_sharp_by_buttons_and_menus_alone(town):
    await town.start_against_sharp()
    assert "Shootout** at Main Street" in town.story
    await Thumbs(town, [town.ann]).play_until()
    assert_finished(town)
    assert "**Sharp** plays" in town.story
    assert {user.id for message in town.messages for user in message.mentions} <= {town.ann.id}


async def test_sharps_activation_is_one_message_and_undo_passes_over_it(town, dice):
    dice.stack("KS JC 10C 9S 7D", "QD 8D 5D 4D 3C")
    dice.low = True
    await town.start_against_sharp(map="farm")
    await town.ready(town.ann)
    await town.press(town.ann, "Amos Pike")
    await town.press(town.ann, "Done")
    assert [embed.title for embed in town.messages[-2].embeds[-2:]] == ["Kings!", "Queens!"]
    assert "**Sharp** plays `Q" in text_of(town.messages[-2])
    assert "**Jacks!**" in town.live.content
    await town.press(town.ann, "Undo")
    assert "Amos Pike has 2 actions left" in text_of(town.live)


async def test_two_people_can_team_up_against_bots(town):
    await town.open_lobby(map="corral", scenario="jailbreak")
    await town.press(town.bob, "Side 1")
    for label in ("Add a bot", "Add a bot", "Add a bot", "Remove a bot", "Start"):
        await town.press(town.ann, label)
    assert [seat["side"] for seat in town.stored.fight.position["seats"]] == [1, 1, 2, 2]
    assert "Waiting for **Ann** and **Bob**." in text_of(town.live)


async def test_sharp_takes_up_its_turn_again_after_a_restart(town, dice, monkeypatch):
    async def dies(*arguments):
        pass

    dice.stack("8D 7D 5D 4D 3C", "KS JC 10C 9S 7S")
    await town.start_against_sharp(map="farm")
    monkeypatch.setattr(town.env.bot._service, "_play_bots", dies)
    await town.ready(town.ann)
    assert not controls_of(town.live)
    await town.restart()
    assert controls_of(town.live)


async def test_a_fault_in_the_bots_thinking_does_not_stop_the_game(town, monkeypatch, caplog):
    monkeypatch.setitem(OPPONENTS, "sharp", lambda view, dice: 1 / 0)
    await town.start_against_sharp(map="farm")
    await town.ready(town.ann)
    assert [user.id for user in town.live.mentions] == [town.ann.id]
    assert "could not decide" in caplog.text
    caplog.clear()


async def test_the_bot_needs_a_map(town):
    await town.slash(town.ann, "game new")
    await town.press(town.ann, "Add a bot")
    settings = await town.press(town.ann, "Settings")
    assert "cannot see your table" in text_of(
        await town.submit(town.ann, settings, {"map": ["own-table"]})
    )


async def test_the_settings_change_the_scenario_and_the_map(town):
    await town.open_lobby()
    settings = await town.press(town.ann, "Settings")
    await town.submit(town.ann, settings, {"map": ["farm"], "scenario": ["bank-job"]})
    assert "Bank job** at Hollis Farm" in text_of(town.live)
    assert "Side 1, the robbers: **Ann**" in text_of(town.live)


async def test_only_the_newest_message_has_the_map(on_the_map):
    town = on_the_map
    assert [bool(message.attachments) for message in town.messages] == [False, False, True]
    picture = town.file(town.live.attachments[0])
    assert Image.open(io.BytesIO(picture)).width == 1000
    assert len(picture) < 400_000


async def test_one_pick_moves_and_redraws(on_the_map, dice):
    town = on_the_map
    before = town.file(town.live.attachments[0])
    place = menu_of(town.live, "Go to…")[0]
    game = town.stored
    game.replay()
    pin = game.view(0).offers.pins[0]
    assert place["label"].startswith("①")
    dice.low = True
    await town.press(town.ann, place["label"])
    assert town.square_of("a1") == pin
    assert town.file(town.live.attachments[0]) != before


async def test_any_square_can_be_typed_and_a_bad_one_says_why(on_the_map):
    town = on_the_map
    refusal = await town.submit(
        town.ann, await town.press(town.ann, "Any other square…"), {"square": "E12"}
    )
    assert refusal.ephemeral
    assert "Nobody can stand on the wagon at E12" in text_of(refusal)
    assert "Try again" in labels_of(refusal.response)
    assert [c["value"] for c in await town.suggestions(town.ann, "move", "to", "a11")] == ["a11"]
    await town.slash(town.ann, "move", to="a11")
    assert town.square_of("a1") == "A11"


async def test_a_buildings_name_serves_for_a_square(on_the_map, dice):
    town, dice.low = on_the_map, True
    await town.submit(
        town.ann, await town.press(town.ann, "Any other square…"), {"square": "the livery"}
    )
    assert town.square_of("a1") == "F8", "its nearer door"


async def test_one_pick_fires(on_the_map, dice):
    town = on_the_map
    target = menu_of(town.live, "Shoot at…")[0]
    assert re.fullmatch(r"Aim, fire at \w+ · \d+%", target["label"])
    dice.load(12)
    assert (await town.press(town.ann, target["label"])).modal is None
    assert town.story.count("June Calloway shoots") == 1


async def test_the_map_button_gives_the_whole_map_with_a_key_and_then_a_close_up(on_the_map):
    town = on_the_map
    whole = await town.press(town.cy, "Map")
    assert whole.ephemeral
    assert f"`Ca` **June Calloway**: {town.square_of('a1')}" in text_of(whole)
    first = town.file(whole.response.attachments[0])
    close_up = await town.press(town.cy, "Close-up", whole.response)
    assert town.file(close_up.response.attachments[0]) != first


async def test_a_player_sees_in_private_what_one_enemy_sees(on_the_map):
    town = on_the_map
    whole = await town.press(town.bob, "Map")
    first = town.file(whole.response.attachments[0])
    offered = [option["value"] for option in controls_of(whole.response)[0]["options"]]
    assert offered == [f["id"] for f in town.stored.fight.position["fighters"] if f["seat"] == 0]
    sight = await town.press(town.bob, "Ca · June Calloway", whole.response)
    assert "**June Calloway** sees these enemies:" in text_of(sight)
    assert town.file(sight.response.attachments[0]) != first


async def test_a_move_leaves_a_trail_that_an_undo_takes_away(on_the_map):
    town = on_the_map
    start, before = town.square_of("a1"), town.stored.traces.recent
    await town.slash(town.ann, "move", to="D14")
    (trail,) = town.stored.traces.since(1)[len(before) :]
    assert (trail.figure, trail.squares[0], trail.squares[-1]) == ("a1", start, "D14")
    await town.press(town.ann, "Undo")
    assert town.stored.traces.recent == before


async def test_a_server_uploads_a_map_and_fights_on_it(town):
    saved = await town.slash(town.bob, "map upload", file=("yard.toml", SMALL.encode("utf-16")))
    assert "It is saved" in text_of(saved)
    await town.start(map="penas yard", ready=False)
    await town.slash(town.bob, "map remove", name="Peña")
    await town.restart()
    assert "Peña's Yard" in text_of(await town.press(town.ann, "Map"))
    assert await town.suggestions(town.ann, "game new", "map", "pena") == []


async def test_an_upload_keeps_its_name_when_a_later_release_ships_a_map_of_the_same(town):
    text = SMALL.replace("Peña's Yard", "Mission")
    row = (town.guild.id, town.bob.id, text)
    town.sql("INSERT INTO maps VALUES (?, 'mission', 'Mission', ?, ?)", *row)
    replaced = await town.slash(town.bob, "map upload", file=("m.toml", text.encode()))
    assert "It is saved" in text_of(replaced)
    await town.slash(town.ann, "game new", map="mission")
    assert town.stored.lobby.map == text
    await town.submit(town.ann, await town.press(town.ann, "Settings"), {"scenario": ["hanging"]})
    assert town.stored.lobby.map == SHIPPED["mission"]


@pytest.mark.parametrize(("encoding", "warned"), [("cp1252", True), ("utf-8", False)])
async def test_a_map_that_is_not_unicode_comes_with_how_to_save_it(town, encoding, warned):
    saved = text_of(
        await town.slash(town.bob, "map upload", file=("a.toml", SMALL.encode(encoding)))
    )
    assert "Peña's Yard" in saved
    assert ("check the names" in saved, "UTF-8" in saved) == (warned, warned)


async def test_a_map_stored_before_a_check_was_added_is_still_played_and_replaced(town):
    text = SMALL.replace("Peña's", "Søren's").replace("barrel", 'boulder = ["E6"]\nbarrel')
    refusal = await town.slash(town.bob, "map upload", file=("a.toml", text.encode()))
    assert "nobody can walk in" in text_of(refusal)
    row = (town.guild.id, "sørens-yard", "Søren's Yard", town.bob.id, text)
    town.sql("INSERT INTO maps (guild_id, key, name, user_id, text) VALUES (?, ?, ?, ?, ?)", *row)
    await town.start(map="sorens", ready=False)
    assert town.stored.fight and town.stored.lobby.map == text
    mended = text.replace("E6", "A1")
    await town.slash(town.bob, "map upload", file=("a.toml", mended.encode()))
    assert town.sql("SELECT key, text FROM maps") == [("sørens-yard", mended)]


async def test_an_uploaded_map_is_its_uploaders_and_its_servers_alone(town):
    file = ("yard.toml", SMALL.encode())
    await town.slash(town.bob, "map upload", file=file)
    assert "somebody else's" in text_of(await town.slash(town.cy, "map upload", file=file))
    assert "somebody else's" in text_of(await town.slash(town.cy, "map remove", name="yard"))
    elsewhere = town.env.create_guild("Elsewhere")
    visitor, channel = elsewhere.add_member(town.bob.user), elsewhere.create_text_channel("yard")
    assert "no map" in text_of(await visitor.slash(channel, "map show", name="Peña"))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (SMALL.replace("B2", "Q2").encode(), "Q2 is off the map"),
        (b"#" * 100_000, "16 KiB"),
        (SHIPPED["farm"].encode(), "Change the name"),
    ],
    ids=["faulty", "huge", "taken"],
)
async def test_a_bad_upload_is_refused_in_private_and_saves_nothing(town, content, said):
    refusal = await town.slash(town.bob, "map upload", file=("map.toml", content))
    assert refusal.ephemeral
    assert said in text_of(refusal)
    assert town.sql("SELECT * FROM maps") == []


@pytest.mark.parametrize("name", SHIPPED)
async def test_every_map_is_shown_with_its_file(town, name):
    picture, file = (await town.slash(town.cy, "map show", name=name)).response.attachments
    assert Image.open(io.BytesIO(town.file(picture))).width == 1000
    assert town.file(file).decode() == SHIPPED[name]
