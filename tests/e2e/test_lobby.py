import pytest

from tests.e2e.driver import controls_of, is_up, labels_of, text_of


async def test_opening_a_game_seats_whoever_ran_it(town):
    assert (await town.slash(town.ann, "game new")).ephemeral
    assert "Side 1: **Ann**\nDry Fork Marshals, 6 strong, $200" in text_of(town.live)


async def test_the_lobby_is_one_message_that_is_edited(town):
    await town.open_lobby()
    await town.press(town.bob, "Cane Hollow Greys")
    await town.slash(town.cy, "game join", posse="union")
    await town.press(town.ann, "Leave")
    (lobby,) = town.messages
    assert "Cane Hollow Greys" in text_of(lobby)
    assert "Fort Amity Bluecoats" in text_of(lobby)
    assert "Dry Fork" not in text_of(lobby)


@pytest.mark.parametrize(
    ("who", "command", "options", "advice"),
    [
        ("bob", "game new", {}, "has a game already"),
        ("ann", "game start", {}, "needs two players"),
        ("ann", "game join", {}, "seat already"),
        ("bob", "game join", {"posse": "Buzard Crek"}, "Did you mean Buzzard Creek Gang"),
        ("bob", "game start", {}, "Press Join"),
        ("bob", "game end", {}, "Only the referee"),
        ("ann", "game undo", {}, "not started"),
        ("ann", "game concede", {}, "not started"),
        ("ann", "shoot", {"target": "Ike"}, "not started"),
    ],
)
async def test_a_refusal_is_private_and_changes_nothing(town, who, command, options, advice):
    await town.slash(town.ann, "game new")
    before = town.stored
    refusal = await town.slash(getattr(town, who), command, **options)
    assert refusal.ephemeral
    assert advice in text_of(refusal)
    assert town.stored == before


@pytest.mark.parametrize(
    ("command", "options", "advice"),
    [
        ("game new", {"rulebook": "batleground"}, "Did you mean battleground"),
        ("game new", {"map": "the moon"}, "Choose from"),
        ("game status", {}, "/game new"),
        ("hand", {}, "/game new"),
    ],
)
async def test_without_a_game_bad_input_opens_none(town, command, options, advice):
    refusal = await town.slash(town.ann, command, **options)
    assert refusal.ephemeral
    assert advice in text_of(refusal)
    assert town.sql("SELECT * FROM games") == []


async def test_a_fight_needs_two_sides(town):
    await town.open_lobby()
    await town.press(town.bob, "Side 1")
    assert "change sides" in text_of(await town.press(town.ann, "Start"))


async def test_the_referee_sets_the_turn_limit_and_the_pace(town, dice):
    dice.stack("KS QC 10C 9S 8D", "JC 7D 5D 4D 3C")
    await town.open_lobby()
    assert "Only the referee" in text_of(await town.press(town.bob, "Settings"))
    refusal = await town.submit(town.ann, await town.press(town.ann, "Settings"), {"turns": "lots"})
    assert "from 1 to 50" in text_of(refusal)
    again = await town.press(town.ann, "Try again", refusal.response)
    await town.submit(town.ann, again, {"turns": "3", "pace": ["by post"]})
    await town.press(town.bob, "Start")
    assert "Turn 1 of 3" in town.story
    assert "Ready" not in labels_of(town.live)


async def test_whoever_can_manage_the_channel_is_a_referee_too(town):
    await town.open_lobby()
    await town.slash(town.moderator(), "game end")
    assert "called off" in text_of(town.live)
    assert not controls_of(town.live)
    await town.slash(town.bob, "game new")
    assert "Join" in labels_of(town.live)


async def test_groups_can_be_rearranged_before_the_start(town, dice):
    dice.stack("KS QC 10C 9S 8D", "JC 7D 5D 4D 3C")
    await town.slash(town.cy, "game new", map="own-table")
    await town.slash(town.ann, "game join", posse="lawmen")
    await town.press(town.bob, "Join")
    plans = (await town.press(town.ann, "My plans")).response
    form = await town.press(town.ann, "Regroup", plans)
    await town.submit(town.ann, form, {"group-1": ["b0", "b5"], "group-5": ["b4"]})
    await town.press(town.cy, "Leave")
    await town.press(town.ann, "Start")
    await town.ready(town.ann)
    await town.ready(town.bob)
    for name in ("Marshal Hale", "Birdie Lang"):
        assert is_up(name, town.live) and town.story.count(" plays ") == 1
        await town.press(town.ann, "Done")
    assert town.story.count(" plays ") == 2


async def test_status_brings_the_lobby_down_and_shows_the_rosters(town):
    await town.open_lobby()
    old = town.live
    rosters = await town.slash(town.cy, "game status")
    assert "**Powder Kate** (Practised, Powder man): Henry rifle, 1 dynamite" in text_of(rosters)
    assert [message.id > old.id for message in town.messages] == [True]


async def test_a_lobby_is_replaced_by_its_opener_until_another_person_joins(town):
    await town.slash(town.ann, "game new")
    await town.press(town.ann, "Add a bot")
    assert "has a game already" in text_of(await town.slash(town.ann, "game new"))
    assert "has a game already" in text_of(await town.slash(town.bob, "game new", map="farm"))
    assert "Did you mean" in text_of(await town.slash(town.ann, "game new", rulebook="legnds-acw"))
    assert town.stored.open

    await town.slash(town.ann, "game new", rulebook="legends-acw")
    assert "Legends of the ACW" in text_of(town.live)
    assert [message.id for message in town.messages if message.components] == [town.live.id]
    await town.press(town.bob, "Join")
    assert "has a game already" in text_of(await town.slash(town.ann, "game new"))
