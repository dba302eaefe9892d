"""SIGKILL at random moments of play."""

import asyncio
import itertools
import random

import pytest

from tests.wire.machine import unforked
from tests.wire.table import Table
from tests.wire.waiting import LONGEST, until

pytestmark = unforked

TABLES = 2
MOST_FIGHTS = 200


class Assassin:
    """Kills the bot at chosen moments, and keeps fights going for it to be killed in."""

    def __init__(self, witness, seed):
        self.witness = witness
        self.host = witness.host
        self.discord = witness.discord
        self.random = random.Random(seed)
        self.tables = []
        self.finished = False

    async def kill(self, times):
        ways = [self.in_a_last_click, self.after_a_send, self.in_a_click, self.at_a_request]
        for way in itertools.islice(itertools.cycle([*ways, self.at_any_time]), times):
            async with asyncio.timeout(LONGEST):
                await way()
            self.witness.check_the_file(self.tables)
            await self.host.start()
        self.finished = True

    async def at_any_time(self):
        await asyncio.sleep(self.random.uniform(0, 1))
        await self.host.bot.kill()

    async def in_a_click(self):
        await self._strike_during(lambda data: ":answer:" in data.get("custom_id", ""), 5)

    async def in_a_last_click(self):
        """The one that commits the result, the record and the aftermath."""
        await self._strike_during(lambda data: "'concede'" in str(data.get("options")), 1)

    async def at_a_request(self):
        await self._strike_at(lambda call: True, takes_effect=self.random.random() < 0.5)

    async def after_a_send(self):
        """Discord has the message, and Faro never learns so."""
        await self._strike_at(lambda call: call.path.endswith("/messages"), takes_effect=True)

    async def _strike_during(self, wanted, among):
        clicks = asyncio.Queue()

        def watch(event, payload):
            if event == "INTERACTION_CREATE" and wanted(payload["data"]):
                clicks.put_nowait(payload)

        self.discord.backend.subscribers.append(watch)
        for _ in range(self.random.randint(1, among)):
            await clicks.get()
        self.discord.backend.subscribers.remove(watch)
        delays = [click.delay for click in self.discord.clicks.values() if click.acknowledged]
        usual = sorted(delays)[len(delays) // 2]
        await asyncio.sleep(self.random.uniform(0, 2 * usual))
        await self.host.bot.kill()

    async def _strike_at(self, wanted, takes_effect):
        bot, countdown = self.host.bot, itertools.count(self.random.randint(0, 12), -1)

        async def meddle(call):
            if not (wanted(call) and next(countdown) == 0):
                return self.discord.serve(call)
            await bot.kill()
            return self.discord.serve(call) if takes_effect else self.discord.reply({}, 500)

        self.discord.meddle = meddle
        await until(lambda: not bot.running, "the fatal request")
        await bot.ended()
        self.discord.meddle = None

    async def provide_fights(self, conceding):
        for _ in range(MOST_FIGHTS):
            table = Table(self.discord, seed=self.random.random())
            self.tables.append(table)
            await table.found_posses()
            await table.start(turns=2)
            if conceding:
                await table.play(self.random.randint(3, 8))
                # A casualty gives the aftermath dice to roll.
                await table.command(table.ann, "game adjust", figure="Ben", change="shot down")
                await table.concede()
            await table.play()
            if self.finished:
                return
        raise AssertionError("the kills never end")


async def survive(witness, seed, kills):
    assassin = Assassin(witness, seed)
    async with asyncio.TaskGroup() as group:
        group.create_task(assassin.kill(kills))
        for number in range(TABLES):
            group.create_task(assassin.provide_fights(conceding=number == 0))
    await witness.check_the_end(assassin.tables)
    for table in assassin.tables:
        witness.check_the_aftermath(table)
    assert witness.discord.gateway.logins == kills + 1
    assert any(table.accepted for table in assassin.tables)


async def test_a_few_kills_lose_nothing_and_repeat_nothing(witness):
    await survive(witness, seed=0, kills=4)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(1, 21))
async def test_two_hundred_kills_lose_nothing_and_repeat_nothing(witness, seed):
    await survive(witness, seed, kills=10)
