"""Hidden figures and Aim markers, through the real bot."""

import re
from collections import defaultdict

import pytest

from rules.content.ready_made import READY_MADE
from rules.engine.record import draw_values
from tests.e2e.driver import labels_of, open_town, text_of

GANG = [figure.name for figure in READY_MADE["outlaws"].figures]
LAST_NAMES = [name.split()[-1] for name in GANG]
A_SHORT_MOVE = "Keep 1 impulse, move 6 inches"
GIVEAWAYS = ["Henry", "Single-barrelled", "Muzzle-loading", "ynamite", "Lightning-Fast", "B-list"]


def rig(monkeypatch, bobs_counters):
    """Bob's figures go under his counters in that order. Every d6 is a 1, so few are spotted."""
    shuffles = iter([(1, 2, 3, 4, 5, 6), bobs_counters])

    def draw(seed, cause, counter, kind, sides, count):
        if kind == "roll":
            return (1,) * count
        return next(shuffles, None) or draw_values(seed, "", counter, kind, sides, count)

    monkeypatch.setattr("rules.engine.play.draw_values", draw)


async def controls(town):
    """The message that has the awaited player's options."""
    if "Answer in private" in labels_of(town.live):
        return (await town.press(town.awaited, "Answer in private")).response
    return town.live


async def play_a_turn(town):
    """Ann's first figure shows itself, so that Bob's counters have somebody to shoot at."""
    shown = False
    while "Turn 2" not in town.story:
        who, panel = town.awaited, await controls(town)
        offered = labels_of(panel)
        if who is town.ann and not shown and "Any other square…" in offered:
            shown = await town.slash(who, "move", to="G10")
        elif who is town.bob and A_SHORT_MOVE in offered:
            await town.press(who, A_SHORT_MOVE, panel)
        elif who is town.bob and not shown and "Counters in plain view…" in offered:
            form = await town.press(who, "Counters in plain view…", panel)
            shown = await town.submit(who, form, {"who": ["a0"]})
        else:
            idle = {"Wait for Combat", "Hold fire", "No more in sight"}.intersection(offered)
            await town.press(who, idle.pop(), panel)


async def all_that_others_receive(database, ground):
    async with open_town(database) as town:
        # Opened here, or the two DMs would race each other for their channels' ids.
        assert town.dms(town.ann) == town.dms(town.bob) == []
        await town.open_lobby(rulebook="fire-and-steel", map=ground)
        # The lobby shows every roster, which is no secret.
        in_the_lobby = len(town.env.http_requests)
        await town.press(town.ann, "Start")
        await play_a_turn(town)
        for who in (town.ann, town.cy):
            for look in {"Map", "Status", "My plans"}.intersection(labels_of(town.live)):
                await town.press(who, look)
        for message in town.messages:
            if "Details" in labels_of(message):
                await town.press(town.ann, "Details", message)
        await town.suggestions(town.ann, "shoot", "target")
        await town.press(
            town.ann, "Correct something", (await town.press(town.ann, "More")).response
        )

        bobs = [i.token for i in town.env.backend.interactions.values() if i.user_id == town.bob.id]
        bobs.append(str(town.bob.user.dm_channel.id))
        sent = defaultdict(list)
        for request in town.env.http_requests[in_the_lobby:]:
            if not set(bobs) & set(request.path.split("/")):
                # Messages to different places race each other for their ids, and edits race sends.
                place = re.sub(r"/messages/\d+", "/messages", request.path)
                sent[request.method, place].append(request.json)
        for method, place in sent:
            if method == "PATCH":
                sent[method, place].sort(key=repr)
        seen = town.channel.history(viewer=town.ann) + town.dms(town.ann)
        pictures = [town.file(file) for message in seen for file in message.attachments]
        return sent, pictures, town.story, text_of(town.dms(town.bob)[0])


@pytest.mark.parametrize("ground", ["main-street", "own-table"])
async def test_who_is_under_a_counter_shows_in_nothing_that_others_receive(
    tmp_path, monkeypatch, ground
):
    rig(monkeypatch, (1, 2, 3, 4, 5, 6))
    sent, pictures, story, bobs_dm = await all_that_others_receive(tmp_path / "a.db", ground)
    rig(monkeypatch, (6, 5, 4, 3, 2, 1))
    changed = await all_that_others_receive(tmp_path / "b.db", ground)

    assert re.search(r"Initiative: Counter \db", story)
    assert bool(pictures) is (ground == "main-street")
    assert "**Counter 1b** is Silas Crowe" in bobs_dm
    assert "**Counter 1b** is Otis Mudd" in changed[3]
    assert (changed[0], changed[1]) == (sent, pictures)
    everything = str(dict(sent))
    assert "Counter 6b" in everything
    assert re.search(r"Counter \db's initiative", everything), "the working was looked at too"
    assert [word for word in (*LAST_NAMES, *GIVEAWAYS) if word in everything] == []


async def test_a_counters_orders_are_given_in_private_by_its_own_player_alone(town):
    await town.start(ready=False, rulebook="fire-and-steel", map="main-street")
    who = town.awaited
    other = town.bob if who is town.ann else town.ann
    assert re.search(r"Counter \d\w has 3 impulses", text_of(town.live))
    assert "It is" not in text_of(town.live)
    assert "to decide" in text_of(await town.press(other, "Answer in private"))
    assert "no seat" in text_of(await town.press(town.cy, "Answer in private"))
    assert await town.suggestions(other, "move", "to") == []

    panel = await town.press(who, "Answer in private")
    assert panel.ephemeral and panel.response.attachments
    assert "It is " in text_of(panel)
    assert "Wait for Combat" in labels_of(panel.response)


async def test_a_counter_that_fires_is_named_and_its_shot_is_worked_out(town, monkeypatch):
    rig(monkeypatch, (1, 2, 3, 4, 5, 6))
    await town.start(ready=False, rulebook="fire-and-steel")
    while "Counter 2a has" not in text_of(town.live):
        await town.press(town.awaited, "Lie low this turn", await controls(town))
    form = await town.press(town.ann, "Counters in plain view…", await controls(town))
    await town.submit(town.ann, form, {"who": ["b3"]})
    await town.slash(town.ann, "shoot", target="Big Lem", range=14, cover="moderate")
    assert "Counter 2a breaks cover to fire: **June Calloway**" in town.story
    details = text_of(await town.press(town.bob, "Details"))
    assert "**June Calloway** was under Counter 2a (Practised, Winchester)" in details
    assert "`1` +2 Practised, +4 rifle at 14″, −2 target in cover = **5**" in town.story
    assert "Wait for Combat" in labels_of(town.live)


def private_panels(town):
    return [m for m in town.channel.history(viewer=town.ann) if "It is " in text_of(m)]


@pytest.fixture
async def solo(town, monkeypatch):
    rig(monkeypatch, (1, 2, 3, 4, 5, 6))
    await town.start_against_sharp(rulebook="fire-and-steel")
    return town


async def test_each_counters_orders_come_unasked_and_the_last_ones_are_cleared_away(solo):
    asked = set()
    for _ in range(3):
        (panel,) = private_panels(solo)
        assert int(panel.id) > int(solo.live.id)
        asked.add(text_of(panel))
        await solo.press(solo.ann, "Lie low this turn", panel)
    assert len(asked) == 3


async def test_a_counters_plans_are_private_and_one_tap_plays_its_whole_go(solo):
    (panel,) = private_panels(solo)
    plan = next(label for label in labels_of(panel) if label.startswith("①"))
    assert "①" not in str(labels_of(solo.live))
    counter = re.search(r"Counter \da(?= has 3 impulses)", text_of(solo.live))[0]
    await solo.press(solo.ann, plan, panel)
    assert f"**Move: {counter}**\n👣 Moves to" in solo.story
    assert f"{counter} has" not in text_of(solo.live)


async def test_short_moves_share_a_message_while_nobody_needs_a_ping(solo):
    showing, before = solo.live.id, text_of(solo.live).count("🔵 **Move: Counter")
    for _ in range(3):
        await solo.press(solo.ann, "Lie low this turn", private_panels(solo)[0])
    assert solo.live.id == showing
    assert text_of(solo.live).count("🔵 **Move: Counter") == before + 3


async def test_a_counter_keeps_its_name_until_the_line_that_unmasks_it(solo):
    await solo.slash(solo.ann, "game place", figure="#b0", to="L11")
    up = re.search(r"Counter \da(?= has 3 impulses)", text_of(solo.live))[0]
    await solo.slash(solo.ann, "game place", figure=up, to="D11")
    await solo.slash(solo.ann, "move", to="H11")
    counter = re.findall(r"Move: (Counter \da)", solo.story.partition("oves to H11")[0])[-1]
    unmasked = rf"👁️ [\w ]+ spots \*\*[\w ]+\*\* under {counter}"
    assert re.search(rf"oves to H11[^👁]*{unmasked}", solo.story)


@pytest.fixture
def in_roster_order(monkeypatch):
    """Counters are dealt and move in that order, and every d6 is a 1."""

    def draw(seed, cause, counter, kind, sides, count):
        return (1,) * count if kind == "roll" else tuple(range(1, count + 1))

    monkeypatch.setattr("rules.engine.play.draw_values", draw)


async def until_up(town, counter):
    while f"{counter} has" not in text_of(town.live):
        await town.press(town.awaited, "Lie low this turn", await controls(town))


async def test_an_own_table_fires_from_an_aim_marker_at_a_passing_enemy(town, in_roster_order):
    await town.start(ready=False, rulebook="fire-and-steel")
    await until_up(town, "Counter 2a")
    form = await town.press(town.ann, "Counters in plain view…", await controls(town))
    await town.submit(town.ann, form, {"who": ["b3"]})
    for label in ("Aim at…", "An empty spot", "Wait for Combat"):
        await town.press(town.ann, label, await controls(town))
    await until_up(town, "Big Lem")
    await town.press(town.bob, "Move 6″")
    assert "Does Big Lem cross an NpoA?" in text_of(town.live)
    assert "Winchester" not in str(labels_of(town.live))
    assert labels_of(await controls(town)) == ["Big Lem (Counter 2a's Winchester)", "No shot"]

    await town.slash(town.ann, "shoot", target="Big Lem", range=14, cover="moderate")
    assert "June Calloway fires at Big Lem" in town.story
    assert "Big Lem is not stopped, and finishes the move." in town.story
    assert "Big Lem has 1 impulse" in text_of(town.live)


async def test_a_map_offers_the_shot_at_an_enemy_in_the_npoa(town, in_roster_order):
    await town.start(ready=False, rulebook="fire-and-steel", map="main-street")
    squares = {"6a": "B17", "1a": "D12", "6b": "Y8", "2b": "Y13"}
    for counter, square in squares.items():
        await town.slash(town.ann, "game place", figure=f"Counter {counter}", to=square)
    await until_up(town, "Counter 2b")
    await town.press(town.bob, "Aim at…", await controls(town))
    form = await town.press(town.bob, "Any other square…", await controls(town))
    await town.submit(town.bob, form, {"square": "H11"})
    await until_up(town, "Counter 1a")
    await town.slash(town.ann, "move", to="H11")
    assert "is in the sights of Counter 2b" in town.story
    assert "is crossing an NpoA. Take the shot?" in text_of(town.live)
    panel = await controls(town)
    await town.press(town.bob, labels_of(panel)[0], panel)
    assert f"{GANG[1]} fires at Marshal Hale" in town.story


@pytest.mark.parametrize("topic", ["machine gun", "jingal", "slugs", "bolt-action", "conspicuous"])
async def test_the_rules_say_what_is_not_played(town, topic):
    page = text_of(await town.slash(town.cy, "rules", rulebook="fire-and-steel", topic=topic))
    assert re.search(rf"{topic.replace(' ', '.')}.* not played, because", page, re.IGNORECASE)


async def test_a_counter_that_stares_an_enemy_down_is_named(town, monkeypatch):
    rig(monkeypatch, (1, 2, 3, 4, 5, 6))
    await town.open_lobby(rulebook="fire-and-steel")
    game = town.stored
    entrant = game.lobby.entrants[0]
    starers = [figure.but(skills=("hard-stare",)) for figure in entrant.posse.figures]
    entrant.posse = entrant.posse.model_copy(update={"figures": tuple(starers)})
    town.store(game)
    await town.press(town.ann, "Start")
    while "Counter 2a has" not in text_of(town.live):
        await town.press(town.awaited, "Lie low this turn", await controls(town))
    form = await town.press(town.ann, "Counters in plain view…", await controls(town))
    await town.submit(town.ann, form, {"who": ["b3"]})
    await town.press(town.ann, "Stare down Big Lem", await controls(town))
    await town.press(town.bob, "Nobody")
    assert "Counter 2a breaks cover to use a skill: **June Calloway**" in town.story
    assert "**June Calloway** gives Big Lem a hard stare" in town.story
    assert "is rattled into **1 morale marker**" in town.story
