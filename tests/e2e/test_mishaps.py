"""Double taps, old buttons, silence, outages and missing permissions."""

import pytest

from tests.e2e.driver import controls_of, labels_of, text_of


async def test_simultaneous_clicks_advance_the_game_once(street):
    move = next(label for label in labels_of(street.live) if label.startswith("Move"))
    results = await street.at_once(street.ann, move, times=8)
    assert street.story.count("Move June Calloway") == 1
    assert sum("That moment has passed" in text_of(result) for result in results) == 7


async def test_a_repeated_interaction_changes_nothing(town):
    await town.open_lobby()
    await town.at_once(town.cy, "Join", times=2, same_interaction=True)
    assert [player.name for player in town.stored.players] == ["Ann", "Bob", "Cy"]


async def test_a_double_tap_on_undo_undoes_once(street):
    await street.press(street.ann, "Aim")
    await street.at_once(street.ann, "Undo", times=2)
    assert street.story.count("winds play back") == 1


async def test_a_stale_form_shows_the_present_controls(street):
    form = await street.press(street.ann, "Otis Mudd")
    await street.press(street.ann, "Aim")
    stale = await street.submit(street.ann, form, {"range": "5"})
    assert stale.ephemeral
    assert "June Calloway has 1 action left" in text_of(stale)
    await street.press(street.ann, "Done", stale.response)
    assert "Queens!" in text_of(street.live)


async def test_a_form_opened_before_a_restart_still_works(street, dice):
    form = await street.press(street.ann, "Otis Mudd")
    await street.restart()
    dice.load(12)
    await street.submit(street.ann, form, {"range": "20"})
    assert "June Calloway shoots" in text_of(street.live)


async def test_a_button_of_a_finished_game_says_so(street):
    more = (await street.press(street.bob, "More")).response
    await street.slash(street.ann, "game end")
    assert "That game is over" in text_of(await street.press(street.bob, "Concede", more))


async def test_an_unanswered_interrupt_takes_its_default_after_a_minute(street, dice):
    dice.load(66)
    await street.slash(street.ann, "shoot", target="Otis", range=15)
    await street.wait(50)
    assert "Dodge" in labels_of(street.live)
    dice.load(12)
    await street.wait(20)
    assert "No word from **Bob**" in text_of(street.live)
    assert "Otis Mudd dodges" in text_of(street.live)


async def test_a_quiet_player_is_reminded_once_and_then_anyone_may_move_on(street):
    count = len(street.messages)
    await street.wait_hours(1)
    assert len(street.messages) == count + 1
    assert "The table is waiting" in text_of(street.live)
    assert [user.id for user in street.live.mentions] == [street.ann.id]
    await street.press(
        street.bob, "Skip who is up", (await street.press(street.bob, "More")).response
    )
    assert "Queens!" in text_of(street.live)


async def test_status_brings_the_controls_down(street):
    old = street.live
    await street.slash(street.cy, "game status")
    assert street.live.id > old.id
    assert controls_of(street.live) == controls_of(old)


async def test_messages_owed_during_an_outage_survive_a_restart(town):
    await town.open_lobby()
    town.env.inject_error("POST", "/channels/*/messages", status=503, times=3)
    await town.press(town.ann, "Start")
    assert "Turn 1" not in town.story
    await town.restart()
    assert "Ready" in labels_of(town.live)
    assert len(town.dms(town.ann)) == len(town.dms(town.bob)) == 1


async def test_a_deleted_message_is_posted_again(street):
    street.env.backend.delete_message(street.channel.id, street.live.id)
    await street.slash(street.ann, "move")
    assert "June Calloway has 1 action left" in text_of(street.live)


async def test_a_message_that_automod_blocks_does_not_hold_up_the_rest(street):
    for method, path in (("POST", "/interactions/*"), ("PATCH", "/channels/*/messages/*")):
        street.env.inject_error(method, path, status=400, code=200000)
    await street.press(street.ann, "Done")
    assert "Discord blocked a message" in street.story
    assert "Queens!" in text_of(street.live)


async def test_without_send_messages_the_permission_is_named(town):
    town.deny_the_bot(send_messages=True)
    assert "Send Messages" in text_of(await town.slash(town.ann, "game new"))
    assert town.sql("SELECT * FROM games") == []


async def test_without_embeds_or_files_play_falls_back_to_text(town):
    town.deny_the_bot(embed_links=True, attach_files=True)
    assert "Embed Links and Attach Files" in text_of(await town.slash(town.ann, "game new"))
    await town.press(town.bob, "Join")
    await town.press(town.ann, "Start")
    assert "press Ready" in town.live.content
    await town.slash(town.ann, "game end")
    assert "Attach Files" in town.live.content
    assert not any(message.embeds or message.attachments for message in town.messages)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Doc “Lucky” O’Shea", "Doc “Lucky” O’Shea"),
        ("José", "José"),
        ("__Kid__", r"\_\_Kid\_\_"),
        ("@everyone", "@\u200beveryone"),
        ("'); DROP TABLE games; --", "'); DROP TABLE games; --"),
    ],
)
async def test_a_name_is_kept_as_typed_and_pings_nobody(town, name, shown):
    await town.slash(town.ann, "game new")
    await town.press(town.newcomer("guest", nick=name), "Join")
    assert f"**{shown}**" in text_of(town.live)
    assert town.stored.players[1].name == name
    assert not town.live.mention_everyone
