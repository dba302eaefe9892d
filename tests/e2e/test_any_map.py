"""Generated and imported maps, through the bot."""

import io
import math
import sqlite3
from contextlib import closing

import pytest
from PIL import Image

from bot import create_bot
from bot.settings import Settings
from bot.store.files import back_up
from bot.ui.message import Message
from rules.maps.compiled import Landmark
from rules.maps.generated.making import Recipe, generate
from rules.maps.reading import read_map
from tests.e2e.driver import controls_of, labels_of, open_town, text_of
from tests.e2e.test_whole_fights import assert_finished
from tests.e2e.thumbs import Thumbs
from tests.rules.maps.exports import BLUE, export, picture, two_rooms
from tests.rules.maps.test_reading import SMALL


def plan_of(town):
    return read_map(town.stored.lobby.map).compiled


def kept(town):
    ((text,),) = town.sql("SELECT text FROM maps")
    return read_map(text)


def pictures(town):
    return len(town.sql("SELECT hash FROM pictures"))


def is_on_its_own_picture(town, message):
    image = Image.open(io.BytesIO(town.file(message.attachments[0]))).resize((20, 20))
    colours = (image.getpixel((x, y)) for x in range(20) for y in range(20))
    return sum(math.dist(colour, BLUE) < 60 for colour in colours) > 20


async def upload(town, who=None, name="Old_mill.dd2vtt", content=None, **options):
    file = (name, content or two_rooms())
    return await town.slash(who or town.ann, "map upload", file=file, **options)


async def mark(town, panel, tool, what, squares):
    form = await town.press(town.ann, tool, panel.response)
    return await town.submit(town.ann, form, {"what": [what], "squares": squares})


async def test_a_numbered_town_is_fought_in_to_a_result(town):
    await town.start_against_sharp(map="Town 12", turns=3)
    assert "(`town-12`)" in town.story
    assert town.stored.lobby.map == generate(Recipe("town", 12))
    await town.restart()
    await Thumbs(town, [town.ann]).play_until()
    assert_finished(town)


async def test_the_lobby_shows_a_random_map_and_the_referee_can_have_another(town):
    await town.open_lobby(map="random")
    first, shown = plan_of(town).key, town.file(town.live.attachments[0])
    assert "Only the referee" in text_of(await town.press(town.bob, "Another map"))
    await town.press(town.ann, "Another map")
    assert plan_of(town).key != first and town.file(town.live.attachments[0]) != shown


async def test_another_map_is_of_the_kind_that_was_asked_for_and_settings_keep_it(town):
    await town.open_lobby(map="ranch")
    await town.press(town.ann, "Another map")
    key = plan_of(town).key
    await town.submit(town.ann, await town.press(town.ann, "Settings"), {"scenario": ["hanging"]})
    assert plan_of(town).key == key and key.startswith("ranch-")
    await town.press(town.ann, "Start")
    assert town.stored.fight


async def test_settings_and_suggestions_offer_a_generated_map(town):
    await town.open_lobby()
    await town.submit(town.ann, await town.press(town.ann, "Settings"), {"map": ["random"]})
    assert Recipe.parse(plan_of(town).key)
    suggested = await town.suggestions(town.ann, "game new", "map", "wilds 40")
    assert [choice["value"] for choice in suggested] == ["wilds-40"]


async def test_a_scene_on_a_generated_map_is_saved_with_its_number(town):
    await town.start(map="wilds-3", scenario="hanging", ready=False)
    saved = await town.slash(town.ann, "scenario save", name="Rope")
    await town.slash(town.ann, "game end")
    file = ("rope.toml", town.file(saved.response.attachments[0]))
    assert "It is saved" in text_of(await town.slash(town.ann, "scenario upload", file=file))
    await town.start(scenario="rope", map="wilds-3", ready=False)
    assert plan_of(town).key == "wilds-3" and town.stored.fight


@pytest.mark.parametrize("name", ["Town 5", "Random"])
async def test_an_upload_keeps_a_name_that_is_a_generated_maps(town, name):
    text = SMALL.replace("Peña's Yard", name)
    await upload(town, name="a.toml", content=text.encode())
    await town.slash(town.ann, "game new", map=name.lower().replace(" ", "-"))
    assert town.stored.lobby.map == text
    suggested = await town.suggestions(town.ann, "game new", "map", name)
    await town.slash(
        town.ann, "game new", map=next(c["value"] for c in suggested if ":" in c["value"])
    )
    assert plan_of(town).key


async def test_an_export_is_fought_on_over_its_own_picture_which_outlasts_the_map(town):
    reply = await upload(town)
    assert "**Old mill**, 12″ by 10″" in text_of(reply)
    assert "3 lengths of wall, 1 door, 1 window and 1 piece of cover" in text_of(reply)
    assert is_on_its_own_picture(town, reply.response)
    await town.start_against_sharp(map="old mill", turns=3)
    await town.slash(town.ann, "map remove", name="old mill")
    await town.restart()
    assert is_on_its_own_picture(town, (await town.press(town.ann, "Map")).response)
    await Thumbs(town, [town.ann]).play_until()
    assert_finished(town)
    await town.restart()
    assert pictures(town) == 0


async def test_a_plain_picture_is_marked_until_a_bank_can_be_robbed_on_it(town):
    assert "width in squares" in text_of(await upload(town, name="a.png", content=picture()))
    file = ("IMG_0042.png", picture())
    panel = await town.slash(town.ann, "map upload", file=file, name="Gulch", width=12)
    assert "open ground" in text_of(panel) and "Bank job" not in text_of(panel)
    for tool, what, squares in (
        ("Walls", "round", "E2:H4"),
        ("Walls", "door", "f4"),
        ("Cover", "wagon", "C7:D8, J7"),
        ("Terrain", "water", "F8:G10"),
        ("Landmarks", "vault", "G2"),
    ):
        panel = await mark(town, panel, tool, what, squares)
    assert "Bank job" in text_of(panel)
    await town.start_against_sharp(map="gulch", scenario="bank-job")
    field = read_map(town.stored.fight.position["ground"]["map"])
    assert [field.describe(field.nodes[at]) for at in ("E7", "F9")] == [
        "E7, by the wagon",
        "F9, in the water",
    ]
    assert str(field.compiled.landmarks[Landmark.VAULT]) == "G2"


async def test_a_mark_can_be_undone_after_a_restart_and_a_bad_one_keeps_what_was_typed(town):
    panel = await upload(town)
    before = kept(town).compiled
    refusal = await mark(town, panel, "Cover", "crate", "C3, Z99")
    assert "Z99 is off the map" in text_of(refusal) and kept(town).compiled == before
    again = await town.press(town.ann, "Try again", refusal.response)
    assert "C3, Z99" in str(again.modal)
    panel = await town.submit(town.ann, again, {"squares": "C3"})
    assert len(kept(town).compiled.areas) == 2
    await town.restart()
    await town.press(town.ann, "Undo", panel.response)
    assert kept(town).compiled == before


async def test_only_its_uploader_is_offered_the_marks_and_a_like_name_does_not_wipe_them(town):
    await mark(town, await upload(town), "Cover", "crate", "C3")
    assert not controls_of((await town.slash(town.bob, "map show", name="old mill")).response)
    panel = await town.slash(town.ann, "map show", name="old mill")
    assert "with marks on it" in text_of(await upload(town, content=export()))
    assert len(kept(town).compiled.areas) == 2
    await town.slash(town.ann, "map remove", name="old mill")
    assert "has been removed" in text_of(await town.press(town.ann, "Walls", panel.response))
    assert town.sql("SELECT * FROM earlier_maps") == []


async def test_the_largest_table_is_marked_part_by_part_and_played_in_a_frame(town):
    panel = await upload(town, content=export(size=(64, 64)))
    assert "AU47:BL64" in labels_of(panel.response)
    closer = await town.press(town.ann, "AU47:BL64", panel.response)
    await mark(town, closer, "Landmarks", "east", "BL64")
    await town.start_against_sharp(map="old mill")
    await town.ready(town.ann)
    ((message,),) = town.sql("SELECT message FROM posts WHERE NOT direct ORDER BY id DESC LIMIT 1")
    left, top, right, bottom = Message.load(message).board.window.bounds
    assert max(right - left, bottom - top) <= 31


async def test_a_picture_is_stored_once_backed_up_and_freed_with_its_last_map(town, tmp_path):
    await upload(town)
    await upload(town, town.bob, "other.uvtt", export())
    assert pictures(town) == 1
    back_up(town.database, copy := tmp_path / "copy.db")
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("SELECT * FROM pictures").fetchall() == town.sql("SELECT * FROM pictures")
    await upload(town, content=export(image=picture((240, 200))))
    assert pictures(town) == 2
    await town.slash(town.ann, "map remove", name="old mill")
    assert pictures(town) == 1
    await town.press(town.bob, "Forget me", (await town.slash(town.bob, "forget-me")).response)
    assert pictures(town) == 0


async def test_a_picture_past_the_servers_quota_is_refused_and_nothing_is_kept(tmp_path):
    settings = Settings(database=tmp_path / "faro.db", picture_megabytes_a_server=1)
    Image.effect_noise((1400, 1400), 90).save(file := io.BytesIO(), "PNG")
    async with open_town(settings.database, create_bot(settings)) as town:
        refusal = await upload(town, name="a.png", content=file.getvalue(), width=20)
        assert "keeps 1 MB of map pictures" in text_of(refusal)
        assert (pictures(town), town.sql("SELECT * FROM maps")) == (0, [])
