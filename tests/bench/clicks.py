"""How a click's cost grows with a fight and a campaign. The cases take turns, to share noise."""

import asyncio
import itertools
import statistics
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from rules.campaign.files import write_csv
from rules.campaign.roster import Member
from rules.content.ready_made import READY_MADE
from tests.bench.timing import say, verdict
from tests.wire.machine import machine
from tests.wire.standin import stand_in
from tests.wire.table import Table
from tests.wire.waiting import until

CLICKS, ROUND = 400, 20
PAST_FIGHTS = 1000
_NAMES = f"""WITH RECURSIVE
    copies(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM copies LIMIT {PAST_FIGHTS}),
    first(game) AS (SELECT min(id) FROM games WHERE id > {PAST_FIGHTS}),
    newest(campaign) AS (SELECT max(id) FROM campaigns)"""
_HISTORY = (
    """INSERT INTO annals (campaign_id, kind, fight, entry)
    SELECT campaign, kind, i, entry FROM annals, copies, newest
    WHERE id = (SELECT min(id) FROM annals WHERE kind = 'fight')""",
    """INSERT INTO games (id, guild_id, channel_id, campaign_id, open, state)
    SELECT i, guild_id, channel_id, campaign, open, state FROM games, copies, first, newest
    WHERE id = game ON CONFLICT (id) DO UPDATE SET campaign_id = excluded.campaign_id""",
    """INSERT OR IGNORE INTO log (game_id, cause, at, action, events, draws)
    SELECT i, cause, at, action, events, draws FROM log, copies, first WHERE game_id = game""",
)
"""Copies one real fight into the newest campaign's past, many times over."""
HANDS = [f.but(roles=()) for posse in READY_MADE.values() for f in posse.figures]


async def start_a_host(stack, **options):
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    discord = await stack.enter_async_context(stand_in())
    host = await stack.enter_async_context(machine(discord, folder))
    await host.start(**options)
    return host


class Fights:
    """One campaign fight after another, with so many figures a side."""

    def __init__(self, host, figures, ground):
        self.host, self.figures, self.ground = host, figures, ground
        self.table, self.delays = None, []

    async def click(self):
        while not self.table or self.table.record:
            await self.open()
        before = len(self.table.accepted)
        await self.table.play(1)
        self.delays += [click.delay for click in self.table.accepted[before:]]
        await asyncio.sleep(0.02)

    async def open(self):
        table = self.table = Table(self.host.discord)
        await table.command(table.ann, "campaign start", name="Trial")
        for number, value in (
            ("posses.roster", 40),
            ("posses.fielded", 40),
            ("prices.purse", 9999),
        ):
            await table.command(table.ann, "campaign override", number=number, value=str(value))
        hands = zip(range(self.figures), itertools.cycle(HANDS))
        file = write_csv([Member(figure=hand.but(name=f"Hand {n}")) for n, hand in hands]).encode()
        for who in (table.ann, table.bob):
            await table.command(who, "posse import", file=("Hands.csv", file))
        await self.start(table)

    async def start(self, table):
        await table.start(ground=self.ground)


class Veterans(Fights):
    """The same, in campaigns that each get the annals, games and logs of many fights."""

    async def open(self):
        await super().open()
        for query in _HISTORY:
            self.host.sql(f"{_NAMES} {query}")


class InACounty(Fights):
    async def start(self, table):
        await table.command(table.ann, "county start")
        await until(lambda: table.live, "the county")
        # Or the players would take its buttons for the lobby's.
        del table.discord.backend.messages[table.channel][table.live.id]
        await super().start(table)


async def _measure():
    async with AsyncExitStack() as stack:
        faro, old_faro = await start_a_host(stack), await start_a_host(stack)
        past = Fights(old_faro, 7, "own-table")
        await past.open()
        await past.table.play()
        await until(lambda: "The aftermath" in past.table.story, "the aftermath")
        cases = {
            "table": Fights(faro, 7, "own-table"),
            "history": Veterans(old_faro, 7, "own-table"),
            **{figures: Fights(faro, figures, "main-street") for figures in (4, 40)},
            "county": InACounty(faro, 4, "main-street"),
        }
        for _ in range(CLICKS // ROUND):
            for case in cases.values():
                for _ in range(ROUND):
                    await case.click()
        return {name: statistics.median(case.delays) * 1000 for name, case in cases.items()}


def clicking():
    say(f"The median of about {CLICKS} clicks, each to its acknowledgement:")
    medians = asyncio.run(_measure())
    for what, case, baseline, most in (
        (f"{PAST_FIGHTS} fights of history, to none", "history", "table", 1.2),
        ("40 a side on a map, to 4", 40, 4, 10),
        ("A county, to none", "county", 4, 1.1),
    ):
        ours, theirs = medians[case], medians[baseline]
        ratio = ours / theirs
        say(f"  {what}: {ours:.1f} ms to {theirs:.1f}; {ratio:.2f} times, {verdict(ratio <= most)}")
