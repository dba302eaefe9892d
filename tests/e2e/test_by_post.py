"""Queued orders, pings, reminders, deadlines, handovers and catching up."""

from datetime import timedelta

import pytest

from tests.e2e.driver import called_in, fields_of, labels_of, text_of
from tests.e2e.thumbs import Thumbs

ALTERNATING = ("KS JC 9C 7S 4D", "QD 10D 8D 5D 3C")
"""Ann's and Bob's cards take turns, and none is special."""


@pytest.fixture
async def post(town, dice):
    """A fight by post on the open farm. Ann's King has opened on Marshal Hale."""
    dice.stack(*ALTERNATING)
    dice.stack(*ALTERNATING)
    await town.start(ready=False, map="farm", pace="by post")
    return town


async def queue(town, who, slot, /, **values):
    form = await town.press(who, slot, (await town.slash(who, "queue")).response)
    for key, field in fields_of(form.modal).items():
        if key in values and "options" in field:
            values[key] = [o["value"] for o in field["options"] if values[key] in o["label"]][:1]
    return await town.submit(who, form, values)


def reminders(town):
    return town.story.count("The table is waiting")


async def test_a_whole_turn_takes_one_wait_for_each_player(post):
    await queue(post, post.ann, "Orders for everyone else")
    assert "Queens!" in text_of(post.live)
    await post.restart()
    await queue(post, post.bob, "Orders for everyone else")
    assert post.story.count(" plays ") == 11
    assert "Turn 2 of 8" in post.story
    assert called_in(post.live) == [post.ann.id]
    assert [user for user, _ in post.pings] == [post.bob.id, post.ann.id]


async def test_a_group_and_its_orders_are_played_on_their_card_and_stay_secret_till_then(post):
    before, goal = len(post.messages), post.square_of("b2")
    noted = await queue(
        post,
        post.bob,
        "Ten of Diamonds",
        who="Powder Kate",
        first="Move to",
        then="Do",
        square=goal,
    )
    assert (
        f"Ten of Diamonds: Powder Kate**: move to the square, then do nothing ({goal})"
        in text_of(noted)
    )
    assert len(post.messages) == before
    assert "Nothing is queued" in text_of(await post.slash(post.ann, "queue"))
    for who, name in ((post.ann, "Amos Pike"), (post.bob, "Big Lem"), (post.ann, "Eli Navarro")):
        group = next(label for label in labels_of(post.live) if name in label)
        await post.press(who, group)
        assert "Powder Kate" not in post.story
        for _ in group.split(", "):
            await post.press(who, "Done")
    assert post.story.count("Powder Kate moves to") == 1
    assert "Nines!" in text_of(post.live)


@pytest.mark.parametrize(("friend_at", "fires"), [("M11", False), ("B12", True)])
async def test_a_queued_order_passes_over_a_blast_that_may_hit_a_friend(
    town, dice, friend_at, fires
):
    for who, rows in ((town.ann, "Ada,Henry\nAbe,Henry"), (town.bob, "Bea,Shotgun\nBen,Henry")):
        await town.slash(who, "posse import", file=("Posse.csv", f"name,weapons\n{rows}".encode()))
    dice.stack("KS 3S", "10D 8D")
    dice.low = True
    await town.start(ready=False, map="main-street", pace="by post")
    for name, square in (("Bea", "K11"), ("Ada", "M10"), ("Ben", friend_at)):
        await town.slash(town.ann, "game place", figure=name, to=square)
    await queue(town, town.bob, "Ten of Diamonds", who="Bea", first="Shoot", target="Ada")
    await town.press(town.ann, "Done")
    assert ("Bea shoots at Ada" in town.story) is fires
    assert ("Bea drops a queued order: the shot may hit a friend" in town.story) is not fires


async def test_an_order_that_has_become_illegal_is_asked_about(post):
    await post.slash(post.ann, "game adjust", figure="Big Lem", change="fled")
    await queue(post, post.bob, "Queen of Diamonds", who="Silas", first="Shoot", target="Amos")
    await post.slash(post.ann, "game adjust", figure="Amos", change="fled")
    await post.press(post.ann, "Marshal Hale")
    await post.press(post.ann, "Done")
    assert "Silas Crowe has 2 actions left" in text_of(post.live)
    why = "the target is out of the fight"
    assert f"Silas Crowe drops a queued order: {why}." in text_of(post.live)
    assert post.pings[-1][0] == post.bob.id


async def test_the_queue_keeps_the_reason_for_an_order_that_was_dropped(post):
    await queue(post, post.bob, "Orders for everyone else", first="Shoot", target="Amos")
    await post.slash(post.ann, "game adjust", figure="Amos", change="fled")
    await post.slash(post.ann, "game skip")
    panel = text_of(await post.slash(post.bob, "queue"))
    assert "could not: the target is out of the fight." in panel


async def test_in_legends_orders_are_queued_for_a_whole_posse_and_nobody_can_aim(town):
    await town.start(ready=False, rulebook="legends-acw", map="farm", pace="by post")
    panel = (await town.slash(town.ann, "queue")).response
    posse, _ = labels_of(panel)
    fields = fields_of((await town.press(town.ann, posse, panel)).modal)
    offered = {option["label"] for key in ("first", "then") for option in fields[key]["options"]}
    assert ("Shoot" in offered, "Aim" in offered) == (True, False)


async def test_a_bad_order_is_refused_and_undo_clears_the_queues(post):
    assert "needs its square" in text_of(
        await queue(post, post.ann, "Jack of Clubs", first="Move to")
    )
    assert "off the map" in text_of(await queue(post, post.ann, "Jack of Clubs", square="Z99"))
    assert "no seat" in text_of(await post.slash(post.cy, "queue"))
    await queue(post, post.ann, "Orders for everyone else", first="Advance", then="Do")
    await post.slash(post.ann, "game undo")
    await post.press(post.bob, "Allow the undo")
    assert "action left" in text_of(post.live) or "actions left" in text_of(post.live)
    assert "Nothing is queued" in text_of(await post.slash(post.ann, "queue"))


async def test_one_players_turns_in_a_row_make_one_ping(town, dice):
    dice.stack("7D 5D 4D 3C 3D", "KS QC 10C 9S 8D")
    await town.start(ready=False, pace="by post")
    while "Sevens!" not in text_of(town.live):
        await town.press(
            town.bob, "Done" if "Done" in labels_of(town.live) else labels_of(town.live)[0]
        )
    assert town.story.count("**Bob** plays") == 5
    assert town.pings == [(town.bob.id, True), (town.ann.id, True)]


async def test_a_reminder_comes_after_eight_hours_and_only_once(post):
    await post.wait_hours(7.7)
    assert reminders(post) == 0
    await post.wait_hours(0.6)
    assert (reminders(post), post.pings) == (1, [(post.ann.id, True)])
    await post.restart()
    await post.wait_hours(20)
    assert reminders(post) == 1


async def test_timers_that_fell_due_while_faro_was_down_fire_once(post):
    await post.restart_after(hours=30)
    await post.wait(120)
    assert reminders(post) == 1
    await post.slash(post.ann, "game pace", deadline=24.0)
    await post.restart_after(hours=100)
    await post.wait(120)
    await post.restart()
    await post.wait(120)
    assert post.story.count("The deadline has gone by") == 1


async def test_a_muted_player_gets_no_reminder_but_can_still_be_skipped(post):
    assert "**muted**" in text_of(await post.slash(post.ann, "reminders", mute=True))
    await post.wait_hours(9)
    assert (reminders(post), post.pings) == (0, [])
    await post.slash(post.bob, "game skip")
    assert "Queens!" in text_of(post.live)


async def test_quiet_hours_hush_pings_and_put_reminders_off(post):
    hour = (post.env.now().hour + 9) % 24  # Tokyo is nine hours ahead all year.
    hours = {"quiet-from": hour, "quiet-until": (hour + 12) % 24, "time-zone": "tokyo"}
    assert "Asia/Tokyo" in text_of(await post.slash(post.bob, "reminders", **hours))
    await queue(post, post.ann, "Orders for everyone else")
    assert post.pings == [(post.bob.id, False)]
    await post.wait_hours(10.5)
    assert reminders(post) == 0
    await post.wait_hours(2)
    assert post.pings[1:] == [(post.bob.id, True)]


async def test_a_time_zone_is_answered_with_the_time_there(town):
    offered = await town.suggestions(town.ann, "reminders", "time-zone", "GMT+2")
    assert [choice["value"] for choice in offered] == ["UTC+2"]
    before = town.env.now()
    reply = text_of(await town.slash(town.ann, "reminders", **{"time-zone": "GMT+2"}))
    times = [now + timedelta(hours=2) for now in (before, town.env.now())]
    assert any(f"**UTC+2**, where it is {time:%H:%M} now" in reply for time in times)


async def test_an_absence_is_announced_and_holds_the_timers_until_the_player_is_back(post):
    await post.slash(post.ann, "game pace", deadline=12.0)
    await post.slash(post.ann, "reminders", away=10)
    assert "**Ann** is away until" in text_of(post.live)
    await post.wait_hours(13)
    assert "deadline has gone" not in post.story
    assert reminders(post) == 0
    await post.slash(post.ann, "reminders", away=0)
    await post.wait_hours(0.5)
    assert reminders(post) == 1
    assert "deadline has gone" not in post.story


async def test_after_the_deadline_sharp_plays_out_the_absentees_turn(post):
    await post.slash(post.ann, "game pace", reminder=1.0, deadline=2.0)
    assert "Only the referee" in text_of(await post.slash(post.bob, "game pace", deadline=0.0))
    await post.wait_hours(1.3)
    assert "The deadline is <t:" in text_of(post.live)
    await post.wait_hours(1)
    assert "Sharp acts for **Ann**" in post.story
    await queue(post, post.bob, "Orders for everyone else", first="Do", then="Do")
    assert post.story.count(" plays ") == 11
    assert "moves to" in post.story
    assert post.pings[-1][0] == post.ann.id


async def test_at_an_own_table_the_absentee_passes(town, dice):
    dice.stack(*ALTERNATING)
    await town.start(ready=False, pace="by post")
    await town.submit(town.ann, await town.slash(town.ann, "game pace"), {"deadline": "0,5"})
    await town.wait_hours(0.8)
    assert "I pass for **Ann**" in town.story
    assert "Queens!" in text_of(town.live)
    assert "👣" not in town.story


async def test_a_live_fight_goes_on_by_post_even_from_the_middle_of_a_reaction(street, dice):
    dice.load(66)
    await street.slash(street.ann, "shoot", target="Otis", range=15)
    dice.load(12)
    await street.slash(street.ann, "game pace", pace="by post")
    assert "Otis Mudd dodges" in street.story
    assert "Queue" in labels_of(street.live)
    assert "From the top" not in street.story


async def test_a_seat_goes_to_another_player_once_they_take_it(post):
    assert "two seats" in text_of(await post.slash(post.ann, "game handover", player=post.bob))
    assert "Only the referee" in text_of(
        await post.slash(post.bob, "game handover", player=post.cy, seat="Ann")
    )
    orders = (await post.slash(post.ann, "orders")).response
    await post.press(
        post.ann, "Go prone", (await post.press(post.ann, "Duck Back", orders)).response
    )
    await post.slash(post.ann, "game handover", player=post.cy)
    offer = post.live
    assert post.dms(post.cy) == []
    assert "not on offer" in text_of(await post.press(post.bob, "Take the seat", offer))
    await post.press(post.cy, "Take the seat", offer)
    assert "King of Spades" in text_of(post.dms(post.cy)[0])
    assert "Duck Back: **Ask me**" in text_of(await post.slash(post.cy, "orders"))
    assert "no seat" in text_of(await post.slash(post.ann, "hand"))
    await post.press(post.cy, "Amos Pike")
    assert "Amos Pike has 2 actions left" in text_of(post.live)


async def test_a_seat_goes_to_the_bot_and_back(post):
    more = (await post.press(post.ann, "More")).response
    asked = (await post.press(post.ann, "Give my seat to the bot", more)).response
    assert "takes over" not in post.story
    await post.press(post.ann, "Yes, hand it over", asked)
    assert "**Sharp** takes over from **Ann**" in post.story
    assert "Queens!" in text_of(post.live)
    await post.slash(post.ann, "game handover", player=post.cy, seat="sharp")
    await post.press(post.cy, "Take the seat")
    await post.slash(post.ann, "game adjust", figure="turn limit", change="1")
    await Thumbs(post, [post.bob, post.cy]).play_until()
    assert "**Cy** plays" in post.story
    assert "The smoke clears" in post.story


async def test_catching_up_is_private_and_says_what_changed_since_the_player_acted(post):
    await queue(post, post.ann, "King of Spades", who="Amos", first="Do", then="Do")
    was = post.square_of("b1")
    await queue(post, post.bob, "Queen of Diamonds", who="Kate", first="Advance", then="Do")
    await post.slash(post.ann, "game adjust", figure="Eli", change="1 wound")
    await post.slash(post.ann, "game adjust", figure="Wes", change="shot down")
    recap = await post.press(post.ann, "Catch up")
    assert recap.ephemeral
    assert [line[2:] for line in text_of(recap).splitlines() if "**: " in line] == [
        "**Wes Tuttle**: shot down.",
        "**Eli Navarro**: now 1 wound.",
        f"**Powder Kate**: moved from {was} to {post.square_of('b1')}.",
    ]
    assert "waiting for you" in text_of(recap)
