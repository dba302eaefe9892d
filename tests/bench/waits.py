"""The wait from a click to the next controls, with Discord's trips and rate limits."""

import asyncio
import statistics
import time
from contextlib import AsyncExitStack

import aiohttp

from tests.bench.clicks import start_a_host
from tests.bench.timing import say, verdict
from tests.wire.network import Network
from tests.wire.standin import TOKEN
from tests.wire.table import Table
from tests.wire.waiting import until

CLICKS = 120
THOUGHT = 1
"""The seconds for which a player looks at the controls, before pressing the first."""


class Stopwatch:
    def __init__(self, host):
        self.host, self.discord = host, host.discord
        self.network = Network(host.discord)

    async def one_request_with_a_picture(self):
        channel = Table(self.discord).channel
        url = f"http://127.0.0.1:{self.discord.port}/api/v10/channels/{channel}/messages"
        form = aiohttp.FormData({"payload_json": "{}"})
        form.add_field("files[0]", bytes(150_000), filename="map.jpg")
        async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
            began = time.perf_counter()
            await session.post(url, data=form, raise_for_status=True)
            return time.perf_counter() - began

    async def clicks(self, start):
        """For each click, its wait and the number of its requests to the channel."""
        measured = []
        while len(measured) < CLICKS:
            await start(table := Table(self.discord))
            await until(lambda: table.question, "the first question")
            while table.question and len(measured) < CLICKS:
                measured += await self._click(table)
        return zip(*measured, strict=True)

    async def _click(self, table):
        """Gives nothing for the click after which a player has no more to do."""
        before, asked = len(self.network.calls), table.question
        who, answers = asked
        click = self.discord.press(who, table.live, *answers[0])
        await click.answered.wait()
        if click.record.modal:
            click = table.fill(click)
        await until(lambda: table.question not in (asked, None) or table.record, "the controls")
        wait = time.perf_counter() - click.sent
        await asyncio.sleep(THOUGHT)
        here = f"/channels/{table.channel}/"
        requests = sum(path.startswith(here) for _, path, _ in self.network.calls[before:])
        return [] if table.record else [(wait, requests)]

    async def handing_over(self):
        """The wait from the commit that decides a fight between bots, to its result."""
        await (table := Table(self.discord)).start_against_bots(1)
        await until(lambda: table.question, "the first question")
        await table.command(table.ann, "game handover")
        is_open = "SELECT 1 FROM games WHERE channel_id = ? AND open"
        await until(lambda: not self.host.sql(is_open, table.channel), "the last shot")
        decided = time.perf_counter()
        await until(lambda: table.record, "the result")
        return time.perf_counter() - decided


async def _measure():
    async with AsyncExitStack() as stack:
        watch = Stopwatch(await start_a_host(stack))
        baseline = await watch.one_request_with_a_picture()
        say(f"  one request with a picture: {baseline * 1000:.0f} ms")
        for what, start in (
            ("two people", lambda table: table.start(ground="main-street")),
            ("against one bot", lambda table: table.start_against_bots(1)),
            ("against three bots", lambda table: table.start_against_bots(3)),
        ):
            waits, requests = await watch.clicks(start)
            ratio = statistics.median(waits) / baseline
            say(f"  {what}: median {ratio:.2f} times that, {verdict(ratio <= 1.15)}")
            say(f"    worst, with any thinking: {max(waits):.2f} s, {verdict(max(waits) <= 2.5)}")
            say(f"    most requests to the channel: {max(requests)}, {verdict(max(requests) <= 4)}")
        worst = max([await watch.handing_over() for _ in range(3)])
        say(f"  a bots' fight to its result, worst of 3: {worst:.1f} s, {verdict(worst <= 10)}")
        say(f"  requests turned away: {watch.network.turned_away}")


def waiting():
    say(f"From each of {CLICKS} clicks on a map, to the next controls:")
    asyncio.run(_measure())
