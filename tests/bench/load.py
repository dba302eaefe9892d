"""A thousand open fights, clicked at a steady rate whether or not Faro keeps up."""

import asyncio
import gc
import os
import re
import statistics
import time
from collections import deque
from contextlib import AsyncExitStack
from pathlib import Path

from tests.bench.clicks import start_a_host
from tests.bench.timing import say, verdict
from tests.wire.network import Network
from tests.wire.table import Table
from tests.wire.waiting import until

FIGHTS, SERVERS, RATE = 1000, 10, 20
DEADLINE = 3
_WARMING = 8


class Town:
    """The open fights, all on a map. Each click takes the first plan, which changes the picture."""

    def __init__(self, host):
        self.host, self.discord = host, host.discord
        self.tables, self.network = deque(), None
        self.unseen = {}
        """For each channel that awaits its next picture, when it was clicked."""
        self.pictures = []
        self._tokens = {}
        """The channel of each click, by its token."""
        self.discord.meddle = self._note

    async def open(self):
        guilds = [self.discord.backend.create_guild(f"Town {n}") for n in range(SERVERS)]
        waiting = deque(Table(self.discord, guilds[n % SERVERS], seed=n) for n in range(FIGHTS))

        async def usher():
            while waiting:
                table = waiting.popleft()
                await table.start(ground="main-street")
                await table.reach_a_button()
                await self._hands_arrive(table)
                self.tables.append(table)

        await asyncio.gather(*(usher() for _ in range(8)))
        self.network = Network(self.discord)
        self.discord.meddle = self._note

    async def _hands_arrive(self, table):
        """Wait for a fight's DMs. Left to pile up, they would be measured with the clicks."""
        owed = "SELECT 1 FROM posts WHERE recipient IN (?, ?) AND delivered < revision"
        await until(lambda: not self.host.sql(owed, table.ann, table.bob), "the hands")

    async def _note(self, call):
        for file in call.files:
            file.fp.truncate(1)  # Or the stand-in would keep every picture.
        if self.network is None:
            return self.discord.serve(call)
        answer = await self.network.carry(call)
        if call.files and (channel := self._channel_of(call)) in self.unseen:
            self.pictures.append(time.perf_counter() - self.unseen.pop(channel))
        return answer

    def _channel_of(self, call):
        _, root, number, token, *_ = call.path.split("/")
        return int(number) if root == "channels" else self._tokens.get(token)

    async def run(self, rate, seconds):
        """The delays of the acknowledgements and of the pictures, and the requests a second."""
        clicks, self.pictures, self._tokens = [], [], {}
        self.network.calls.clear()
        started = time.perf_counter()
        for number in range(rate * seconds):
            await asyncio.sleep(max(started + number / rate - time.perf_counter(), 0))
            clicks.append(self._click())
        limited = sum(
            not path.startswith(("/interactions", "/webhooks")) for _, path, _ in self.network.calls
        )
        await until(lambda: all(click.acknowledged for click in clicks), "the last answers")
        owed = "SELECT 1 FROM posts WHERE delivered < revision"
        await until(lambda: not self.host.sql(owed), "the last pictures")
        self.unseen.clear()
        return [click.delay for click in clicks], self.pictures, limited / seconds

    def _click(self):
        """Click in the fight that has waited longest, so that none is still in Faro's memory."""
        self.tables.rotate(-1)
        while not (asked := self.tables[0].question):
            self.tables.rotate(-1)
        table, (who, answers) = self.tables[0], asked
        click = self.discord.press(who, table.live, *answers[0])
        self.unseen[table.channel], self._tokens[click.record.token] = click.sent, table.channel
        return click

    @property
    def cpu_seconds(self):
        stat = Path(f"/proc/{self.host.bot.child.pid}/stat").read_text().split()
        return (int(stat[13]) + int(stat[14])) / os.sysconf("SC_CLK_TCK")

    @property
    def megabytes(self):
        status = Path(f"/proc/{self.host.bot.child.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1000


def p99(delays):
    return statistics.quantiles(delays, n=100)[98] * 1000


async def _measure():
    async with AsyncExitStack() as stack:
        town = Town(await start_a_host(stack))
        await town.open()
        # The stand-in's own collections would be counted as Faro's delay.
        gc.disable()
        stack.callback(gc.enable)
        await town.run(_WARMING, seconds=20)
        for rate in range(_WARMING, RATE, 3):
            await _report(town, rate, seconds=20)
        acks = await _report(town, RATE, seconds=60)
        late, refused = sum(delay > DEADLINE for delay in acks), town.network.turned_away
        say(f"  acknowledged late: {late} of {len(acks)}, {verdict(not late)}")
        say(f"  requests turned away: {refused}, {verdict(not refused)}")
        say(f"  peak memory: {town.megabytes:.0f} MB, {verdict(town.megabytes < 300)}")


async def _report(town, rate, seconds):
    used = town.cpu_seconds
    acks, pictures, requests = await town.run(rate, seconds)
    say(
        f"  at {rate}: p99 {p99(acks):.0f} ms to the acknowledgement and {p99(pictures):.0f} to "
        f"the picture; {(town.cpu_seconds - used) / len(acks) * 1000:.0f} ms of CPU a click; "
        f"{requests:.0f} of Discord's 50 requests a second; {town.megabytes:.0f} MB"
    )
    return acks


def loading():
    say(f"{FIGHTS} open fights, at rising rates, and last at {RATE} clicks a second for a minute:")
    asyncio.run(_measure())
