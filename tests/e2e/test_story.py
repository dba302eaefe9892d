"""The story in Discord: its folded lines, the details behind them, and its pings."""

from tests.e2e.driver import labels_of, text_of

REACTION = "Otis Mudd needs 7 to react: `1` `2`"


async def miss(street, dice):
    dice.load(12, 12)
    await street.slash(street.ann, "shoot", target="Otis", range=15)


async def test_a_folded_roll_is_a_tap_away_for_anybody_in_private(street, dice):
    assert "Details" not in labels_of(street.live)
    await miss(street, dice)
    assert "June Calloway shoots at Otis Mudd (15″, in the open, no reaction: " in street.story
    assert REACTION not in street.story
    shown = await street.press(street.cy, "Details")
    assert shown.ephemeral
    assert REACTION in text_of(shown) and "Winchester" in text_of(shown)


async def test_the_details_outlast_the_scene_the_game_and_a_restart(street, dice):
    await miss(street, dice)
    scene = street.live.id
    await street.slash(street.ann, "game end")
    await street.restart()
    (closed,) = [message for message in street.messages if message.id == scene]
    assert labels_of(closed) == ["Details"]
    assert REACTION in text_of(await street.press(street.bob, "Details", closed))


async def test_the_details_are_erased_with_a_player_who_is_forgotten(street, dice):
    await miss(street, dice)
    told = street.live.id
    await street.slash(street.ann, "game skip")
    (scene,) = [message for message in street.messages if message.id == told]
    assert labels_of(scene) == ["Details"]
    asked = await street.slash(street.bob, "forget-me")
    await street.press(street.bob, labels_of(asked.response)[0], asked.response)
    assert street.sql("SELECT * FROM workings") == []
    assert "have been erased" in text_of(await street.press(street.ann, "Details", scene))


async def test_an_interrupt_names_its_default_and_its_details_span_both_messages(street, dice):
    dice.load(66)
    await street.slash(street.ann, "shoot", target="Otis", range=15)
    due = int(street.stored.due.timestamp())
    assert f"With no answer, **Dodge** is taken <t:{due}:R>." in text_of(street.live)
    dice.load(12)
    await street.press(street.bob, "Dodge")
    details = text_of(await street.press(street.cy, "Details"))
    assert "needs 7 to react: `6` `6`" in details and "June Calloway shoots: `1` `2`" in details


async def test_on_a_map_details_takes_the_place_of_status_which_is_under_more(town, dice):
    dice.stack("KS QC 10C 9S 8D", "JC 7D 5D 4D 3C")
    await town.start(map="farm", scenario="high-noon")
    assert "Status" in labels_of(town.live)
    dice.load(66)
    await town.slash(town.ann, "shoot", target="Silas")
    assert labels_of(town.live)[-5:] == ["Map", "My hand", "Details", "Undo", "More"]
    assert "Status" in labels_of((await town.press(town.cy, "More")).response)


async def test_moves_made_a_click_apart_share_a_line_and_an_undo_lists_what_to_put_back(town, dice):
    dice.stack("KS QC 10C 9S 8D", "JC 7D 5D 4D 3C")
    await town.start()
    await town.press(town.ann, "Marshal Hale")
    await town.press(town.ann, "Move 6″")
    await town.restart()
    await town.press(town.ann, "Move 6″")
    move = "👣 Move Marshal Hale up to 6″ (half in difficult ground)"
    assert f"{move}, twice." in town.story
    await town.press(town.ann, "Undo")
    assert f"put this back as it was:\n> {move}." in text_of(town.live)


async def test_a_player_who_has_just_clicked_is_named_without_a_sound(street, dice):
    dice.load(66)
    await street.slash(street.ann, "shoot", target="Otis", range=15)
    assert street.pings[-1] == (street.bob.id, False)


async def test_a_player_who_has_not_clicked_for_a_minute_is_pinged_aloud(street, dice):
    await street.wait(61)
    dice.load(66)
    await street.slash(street.ann, "shoot", target="Otis", range=15)
    assert street.pings[-1] == (street.bob.id, True)
