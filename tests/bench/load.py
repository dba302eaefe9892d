"""A thousand open fights, clicked at a steady rate whether or not Faro keeps up."""

import asyncio
import gc
import itertools
import os
import random
import re
import statistics
import time
from collections import deque
from contextlib import AsyncExitStack
from pathlib import Path

from tests.bench.clicks import start_a_host
from tests.bench.timing import say, verdict
from tests.wire.table import Table
from tests.wire.waiting import until

FIGHTS, SERVERS = 1000, 10


class Town:
    """Every fourth fight is on a map, and gets enough of the clicks that one in four redraws."""

    def __init__(self, host):
        self.host, self.discord = host, host.discord
        self.tables, self.on_maps = [], set()
        self.random = random.Random(1)
        self.unseen = {}
        """For each channel that has been clicked in, when."""
        self.pictures = []
        self.discord.meddle = self.note

    async def note(self, call):
        if (found := re.match(r"/channels/(\d+)/messages", call.path)) and call.method != "DELETE":
            channel = int(found[1])
            if call.files and channel in self.unseen and channel in self.on_maps:
                self.pictures.append(call.arrived - self.unseen.pop(channel))
            elif channel not in self.on_maps:
                self.unseen.pop(channel, None)
        for file in call.files:
            file.fp.truncate(1)  # Or the stand-in would keep every picture.
        return self.discord.serve(call)

    async def open(self):
        guilds = [self.discord.backend.create_guild(f"Town {n}") for n in range(SERVERS)]
        self.tables = [Table(self.discord, guilds[n % SERVERS]) for n in range(FIGHTS)]
        self.on_maps = {table.channel for table in self.tables[::4]}
        waiting = deque(self.tables)

        async def usher():
            while waiting:
                table = waiting.popleft()
                await table.start(
                    ground="main-street" if table.channel in self.on_maps else "own-table"
                )

        await asyncio.gather(*(usher() for _ in range(4)))

    async def run(self, rate, seconds):
        """The delays of the acknowledgements, and of the pictures."""
        clicks, forms, self.pictures = [], deque(), []
        started = time.perf_counter()
        for number in range(rate * seconds):
            await asyncio.sleep(max(started + number / rate - time.perf_counter(), 0))
            redraws = len(self.pictures) + len(self.on_maps & self.unseen.keys())
            if click := self.click(forms, on_a_map=4 * redraws < len(clicks)):
                clicks.append(click)
        await until(lambda: all(click.acknowledged for click in clicks), "the last answers")
        owed = "SELECT 1 FROM posts WHERE delivered < revision"
        await until(lambda: not self.host.sql(owed), "the last pictures")
        self.unseen.clear()
        return [click.delay for click in clicks], self.pictures

    def click(self, forms, on_a_map):
        """Gives nothing if Faro is so far behind that no fight is ready for a click."""
        while forms and forms[0][1].acknowledged:
            table, opened = forms.popleft()
            if opened.record.modal:
                return self.sent(table, table.fill(opened))
        for table in map(self.random.choice, itertools.repeat(self.tables, FIGHTS)):
            fits = (table.channel in self.on_maps) == on_a_map and table.channel not in self.unseen
            if fits and (asked := table.question):
                click = self.discord.press(asked[0], table.live, *self.random.choice(asked[1]))
                forms.append((table, click))
                return self.sent(table, click)
        return None

    def sent(self, table, click):
        self.unseen[table.channel] = click.sent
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
        await town.run(rate=50, seconds=40)  # Past the first Ready, and into the fights.
        used = town.cpu_seconds
        acks, pictures = await town.run(rate=50, seconds=60)
        each, median = (town.cpu_seconds - used) / len(acks), statistics.median(acks)
        say(f"  median {median * 1000:.0f} ms; {each * 1000:.1f} ms of CPU a click")
        late, megabytes = sum(delay > 3 for delay in acks), town.megabytes
        say(f"  over 3 s: {late} of {len(acks)}, {verdict(not late)}")
        say(f"  p99 to the acknowledgement: {p99(acks):.0f} ms, {verdict(p99(acks) < 250)}")
        met = verdict(p99(pictures) < 1000)
        say(f"  p99 to each of {len(pictures)} pictures: {p99(pictures):.0f} ms, {met}")
        say(f"  peak memory: {megabytes:.0f} MB, {verdict(megabytes < 300)}")
        for rate in range(60, 300, 10):
            acks, pictures = await town.run(rate, seconds=10)
            say(f"  at {rate} a second: p99s of {p99(acks):.0f} and {p99(pictures):.0f} ms")
            if p99(acks) > 1000 or p99(pictures) > 3000:
                return


def loading():
    say(f"{FIGHTS} open fights, at 50 clicks a second for a minute:")
    asyncio.run(_measure())
