import io
import re

import numpy as np
import pytest
from PIL import Image

from bot.art.books.aces_and_eights import ShotClock
from rules.books.aces_and_eights.book import BOOK
from rules.books.aces_and_eights.shot_clock import Lay, place
from rules.books.aces_and_eights.tasks import Act
from rules.cards import Card
from rules.engine.position import Posture
from tests.e2e.driver import fields_of, labels_of, prefilled, text_of
from tests.e2e.test_by_post import queue

SETTING_UP = 3
"""/game new, Join and Start."""


async def duel(town, ground):
    """Play as people would who only want to shoot, and count every click and every form."""
    await town.start(ready=False, rulebook=BOOK.id, scenario="high-noon", map=ground)
    clicks = SETTING_UP
    while not town.stored.fight.over:
        message = town.live
        who = {p.id: p for p in (town.ann, town.bob)}[int(re.search(r"\d+", message.content)[0])]
        wanted = ("Broad daylight", "Carry on", "teady fire at", "…", "Reload (", "Wait 20")
        label = next(label for part in wanted for label in labels_of(message) if part in label)
        pressed = await town.press(who, label)
        if pressed.modal:
            await town.submit(who, pressed, {"range": "50"})
        clicks += 1 + bool(pressed.modal)
    return clicks


@pytest.mark.parametrize("ground", ["main-street", "own-table"])
async def test_a_duel_takes_under_twenty_clicks_in_all(town, dice, ground):
    miss, wound = [(2,)], [(20,), 5, 3]
    dice.load(3, 2, 9, 2, *(miss * 2 + wound) * 3, *miss * 2, (20,), 6, 5, 6)
    assert await duel(town, ground) < 20
    assert "The smoke clears" in town.story


async def test_a_placed_shot_ends_its_message_with_the_picture(town, dice):
    dice.load(1, 1, (10,), 1, (19,), 6)
    await town.start(ready=False, rulebook=BOOK.id, scenario="high-noon")
    await town.press(town.ann, "Broad daylight")
    form = await town.press(town.ann, "Silas Crowe (quick)")
    assert list(fields_of(form.modal)) == ["range", "cover", "spot", "visibility", "ticks"]
    assert prefilled(fields_of(form.modal)["spot"]) == ["chest"]
    await town.submit(town.ann, form, {"range": "5", "spot": ["head"]})
    await town.press(town.bob, "Wait 20 Counts")
    (shown,) = [message for message in town.messages if "shoots at" in text_of(message)]
    assert "**A hit in the head**, for **28 points**" in text_of(shown)
    assert "times 4, for **28 points**" in text_of(await town.press(town.cy, "Details", shown))
    assert "goes down in the dust" in text_of(shown)
    assert Image.open(io.BytesIO(town.file(shown.attachments[0]))).format == "JPEG"


async def test_resolve_shows_the_picture(town):
    words = "weapon=henry feet=5 accuracy=20 target-gait=horse-standing"
    await town.slash(town.cy, "resolve", rulebook=BOOK.id, situation=words)
    assert "A hit in the chest" in text_of(town.live)
    assert "chest of a rider" in town.live.attachments[0].description


@pytest.mark.parametrize("posture", Posture)
def test_every_silhouette_is_light_enough_to_send_and_is_described(posture):
    hole = place(BOOK.tables, Lay(posture=posture, masked=25), 15, Card.parse("9S"))
    illustration = ShotClock(hole=hole, total=15, points=0)
    assert len(illustration.draw()) < 400_000
    assert "The Nine of Spades puts the shot 20 inches off. Just wide." in illustration.describe()


async def test_time_is_told_in_counts_and_seconds_from_the_lobby_to_the_result(town, dice):
    dice.load(1, 1, (10,), 1)
    await town.open_lobby(rulebook=BOOK.id, scenario="high-noon")
    settings = await town.press(town.ann, "Settings")
    assert "Time limit, in spells of 6 seconds" in [
        f["label"] for f in settings.modal["components"]
    ]
    await town.press(town.ann, "Start")
    await town.press(town.ann, "Broad daylight")
    await town.slash(town.ann, "game adjust", figure="turn limit", change="1")
    for who in (town.ann, town.bob) * 3:
        await town.press(who, "Wait 20 Counts")
    assert "corrects the time limit: 6 seconds" in town.story
    assert "**Time runs out on Count 60.**" in town.story
    assert "Time has run out" in town.story
    assert re.findall(r"(?i)\bturns?\b", town.story) == []


async def test_a_push_at_an_own_table_is_told_in_feet(town, dice):
    dice.load(1, 1, (10,), 1)
    await town.start(ready=False, rulebook=BOOK.id, scenario="high-noon")
    await town.press(town.ann, "Broad daylight")
    await town.submit(town.ann, await town.press(town.ann, "Silas Crowe"), {"how": ["touching"]})
    dice.load(11, 6611111, 66)
    await town.press(town.bob, "Wait 20 Counts")
    assert "5 ft (1″ on the table) straight back" in town.story


async def test_a_queued_aim_holds_the_gun_on_its_target(town, dice):
    dice.load(1, 1, (10,), 1)
    await town.start(ready=False, rulebook=BOOK.id, scenario="high-noon", pace="by post")
    await town.press(town.ann, "Broad daylight")
    await queue(town, town.ann, "Marshal Hale", first="Aim", then="Aim")
    await town.press(town.bob, "Wait 20 Counts")
    assert town.story.count("cocked and trained on Silas Crowe") == 1


async def test_a_shot_at_a_runner_is_stated_again_as_it_goes_off(town, dice):
    dice.load(1, 1, 1, 1)
    await town.start(ready=False, rulebook=BOOK.id, scenario="high-noon")
    await town.press(town.ann, "Broad daylight")
    form = await town.press(town.ann, "Silas Crowe (quick)")
    await town.submit(town.ann, form, {"range": "50", "cover": ["heavy"]})
    await town.submit(town.bob, await town.press(town.bob, "Move"))
    assert "How does the shot stand now?" in text_of(town.live)
    dice.load((1,))
    await town.slash(town.ann, "shoot", target="Silas", range=20)
    assert "20 ft)" in town.story


@pytest.mark.parametrize(("total", "card", "hit"), [(17, "6C", False), (15, "9H", True)])
def test_only_a_hit_is_drawn_as_a_star(total, card, hit):
    hole = place(BOOK.tables, Lay(), total, Card.parse(card))
    picture = Image.open(io.BytesIO(ShotClock(hole=hole, total=total, points=hit).draw()))
    red, green, blue = np.moveaxis(np.asarray(picture.convert("RGB"))[:, :660], 2, 0)
    assert ((red > 240) & (green > 190) & (blue < 90)).any() == hit


def first_figure(town):
    return BOOK.read_position(town.stored.fight.position).fighters[0]


async def test_one_tap_runs_to_a_pin_and_fires_from_there(town, dice):
    dice.load(1, 1, (10,), 1)
    await town.start(ready=False, rulebook=BOOK.id, scenario="high-noon", map="main-street")
    await town.press(town.ann, "Broad daylight")
    await town.press(town.ann, next(label for label in labels_of(town.live) if "dive, " in label))
    while (marshal := first_figure(town)).task.act is Act.MOVING:
        await town.press(town.bob, "Wait 20 Counts")
    assert (marshal.task.act, marshal.posture) == (Act.FIRING, Posture.PRONE)


async def test_a_gambler_rolls_again_and_a_roper_tangles_his_man(town, dice):
    dice.load(9, 1, (10,), 1, 1, 66)
    await town.start(ready=False, rulebook=BOOK.id, scenario="high-noon")
    game = town.stored
    game.fight.position["fighters"][0]["figure"]["skills"] = ["gambler", "roper"]
    town.store(game)
    await town.press(town.ann, "Broad daylight")
    await town.press(town.ann, "Roll again")
    await town.press(town.ann, "Rope Silas Crowe")
    await town.press(town.bob, "Wait 20 Counts")
    assert "rolls again" in town.story
    assert "Silas Crowe is tangled in a rope until Count" in town.story
