"""Discord is far away and has rate limits, and the host's uplink may be slow."""

import asyncio

from bot.handlers.responder import DEFER_AFTER
from tests.wire.network import Network
from tests.wire.table import Table
from tests.wire.waiting import until


async def test_hurried_players_are_never_turned_away_by_a_rate_limit(discord, witness):
    network = Network(discord, trip=0.02, with_a_file=0.05)
    tables = [Table(discord, seed=seed) for seed in range(3)]

    async def fight(table):
        await table.start()
        await table.play(8)
        await table.concede()

    await asyncio.gather(*map(fight, tables))

    await witness.check_the_end(tables)
    sends = network.calls.count(("POST", f"/channels/{tables[0].channel}/messages", False))
    assert sends >= 5
    assert network.turned_away == 0


async def test_a_channel_that_never_answers_holds_up_no_other(discord, witness, table):
    other, released = Table(discord), asyncio.Event()

    async def hold(call):
        if call.path.startswith(f"/channels/{table.channel}/"):
            await released.wait()
        return discord.serve(call)

    discord.meddle = hold
    await table.command(table.bob, "game concede")
    await other.start()
    await other.finish()
    assert not table.record

    released.set()
    await witness.check_the_end([table, other])


async def test_the_next_controls_do_not_wait_for_an_old_scene(discord, witness, table):
    old, released = table.live, asyncio.Event()

    async def hold(call):
        if call.method != "POST":
            await released.wait()
        return discord.serve(call)

    discord.meddle = hold
    table.slash(table.ann, "game status")
    await until(lambda: table.live.id != old.id, "the controls to come down")

    released.set()
    await witness.all_delivered()
    witness.check_the_messages(table)


async def test_on_a_slow_uplink_a_click_is_acknowledged_ahead_of_its_picture(discord, witness):
    table = Table(discord)
    await table.start(ground="main-street")
    await table.reach_a_button()
    await witness.all_delivered()
    network = Network(discord, trip=0, with_a_file=DEFER_AFTER + 0.5)

    for _ in range(2):
        click = table.press(table.ann, "Map")
        await until(lambda click=click: table.private_message(click), "the map")
        assert table.private_message(click).attachments

    first_answers = [with_a_file for _, path, with_a_file in network.calls if "callback" in path]
    assert first_answers == [True, False, False]
