"""Discord turns requests away, or fails after acting on them."""

import asyncio
import random
from collections import Counter

import pytest

from tests.wire.table import Table
from tests.wire.waiting import until

_FAULTS = [(429, False)] * 6 + [(500, False), (502, True), (504, True), (503, False), (503, True)]
"""A status, and whether the request takes effect all the same."""


def fail_a_fifth(discord, seed):
    dice, dealt = random.Random(seed), Counter()
    faults = dice.sample(_FAULTS, len(_FAULTS))

    async def meddle(call):
        if dice.random() >= 0.2:
            return discord.serve(call)
        status, takes_effect = fault = faults[dealt.total() % len(faults)]
        dealt[fault] += 1
        if takes_effect:
            discord.serve(call)
        return discord.reply({"message": "Not now", "retry_after": 0.05, "global": False}, status)

    discord.meddle = meddle
    return dealt


async def test_short_fights_are_told_in_full_though_a_fifth_of_requests_fail(discord, witness):
    tables = [Table(discord, seed=seed) for seed in range(4)]
    await asyncio.gather(*(table.start() for table in tables))
    dealt = fail_a_fifth(discord, seed=1)

    async def fight(table):
        await table.play(6)
        await table.concede()

    await asyncio.gather(*map(fight, tables))
    await witness.check_the_end(tables)
    assert set(dealt) == set(_FAULTS)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", [1, 2])
async def test_whole_fights_are_told_in_full_though_a_fifth_of_requests_fail(
    discord, witness, seed
):
    tables = [Table(discord, seed=seed * 10 + number) for number in range(6)]
    dealt = fail_a_fifth(discord, seed)

    async def fight(table, ground):
        await table.found_posses()
        await table.start(turns=2, ground=ground)
        await table.play()

    await asyncio.gather(*map(fight, tables, ["saloon"] + ["own-table"] * 5))
    await witness.check_the_end(tables)
    for table in tables:
        witness.check_the_aftermath(table)
    assert set(dealt) == set(_FAULTS)


@pytest.mark.parametrize("next_step", ["answer", "game status"])
async def test_a_message_that_changes_after_an_unconfirmed_send_shows_once(
    discord, witness, table, next_step
):
    press = await table.reach_a_button()
    await witness.all_delivered()

    async def fail_after_sending(call):
        answer = discord.serve(call)
        if call.path != f"/channels/{table.channel}/messages":
            return answer
        discord.meddle = None
        return discord.reply({}, 503)

    discord.meddle = fail_after_sending
    await table.command(table.ann, "game status")
    await until(lambda: "Could not deliver" in witness.host.bot.output, "the send to fail")
    if next_step == "answer":
        await until(press().answered.is_set, "the acknowledgement")
    else:
        await table.command(table.ann, next_step)
    await witness.all_delivered()
    witness.check_the_messages(table)
