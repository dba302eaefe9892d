"""How long the worst legal input holds the event loop, over the wire."""

import asyncio
import re
import time
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from rules.engine.lobby import MOST_SEATS
from rules.rulebooks import RULEBOOKS
from tests.bench.clicks import start_a_host
from tests.bench.timing import say, verdict
from tests.extremes import heaviest_map, largest_campaign
from tests.wire.table import Table
from tests.wire.waiting import until

WATCHED = Path(__file__).with_name("watched.py")
TARGET = 100
"""In milliseconds."""
_MUMBLE = "m " * 50


@asynccontextmanager
async def _watching(host, what):
    """Report on the block, and on whatever Faro goes on doing for a second after it."""
    seen = len(host.bot.output)
    yield
    await asyncio.sleep(1)
    output = host.bot.output[seen:]
    assert "ERROR" not in output, output
    callback, stall = (
        1000 * max(map(float, re.findall(rf"^{kind} (\S+)", output, re.MULTILINE)), default=0)
        for kind in ("callback", "stall")
    )
    say(f"  {what}: {callback:.0f} ms, {verdict(callback <= TARGET)}; {stall:.0f} ms")


async def _restart(host):
    await host.bot.stop()
    await host.start(script=WATCHED)


async def _look_around(table):
    for command in ("hand", "game status", "game recap", "queue", "orders"):
        await table.command(table.ann, command)
    await table.suggest(table.ann, "game adjust", "figure", _MUMBLE)
    await table.suggest(table.ann, "shoot", "target", "m")


async def _keep_the_books(table):
    ann = table.ann
    for command in ("status", "history", "boothill", "settings", "export"):
        await table.command(ann, f"campaign {command}")
    for command in ("posse wanted", "posse equip", "campaign correct"):
        await table.suggest(ann, command, "figure", _MUMBLE)
        await table.command(ann, command, figure=_MUMBLE)
    await table.command(ann, "posse show")
    await table.command(ann, "posse export", format="json")
    await table.command(ann, "campaign correct", value="+20")
    await table.command(ann, "posse edit", name="Renamed")


async def _ordinary(host):
    table = Table(host.discord)
    async with _watching(host, "The baseline, three a side on a shipped map"):
        await table.found_posses()
        await _keep_the_books(table)
        await table.start(ground="main-street")
        await table.play(10)
        await _look_around(table)
        await table.concede()


async def _extreme(host):
    table, backend = Table(host.discord), host.discord.backend
    players = [table.ann, table.bob]
    while len(players) < MOST_SEATS:
        players.append(backend.make_user(f"Player {len(players)}").id)
        backend.add_member(backend.get_channel(table.channel).guild_id, players[-1])
    campaign = ("campaign.json", largest_campaign(players))
    async with _watching(host, "Importing a campaign at its limits"):
        assert "Imported" in await table.command(table.ann, "campaign import", file=campaign)
    async with _watching(host, "Reading, searching, changing and exporting it"):
        await _keep_the_books(table)
    async with _watching(host, "Uploading the heaviest map"):
        reply = await table.command(
            table.ann, "map upload", file=("m.toml", heaviest_map().encode())
        )
        assert "It is saved" in reply, reply
    for book in RULEBOOKS.values():
        if book.uses_posses:
            await _crowded_fight(host, table, book, players[: book.most_sides])
    async with _watching(host, "Forgetting one of its players"):
        asked = table.slash(table.bob, "forget-me")
        await until(lambda: table.reply_to(asked), "the question")
        sure = table.press(table.bob, "Forget me", table.private_message(asked))
        await until(lambda: "forgotten" in table.reply_to(sure), "the forgetting")


async def _crowded_fight(host, table, book, players):
    what = f"{book.title} there, for {len(players)} full posses"
    async with _watching(host, f"{what}, from the lobby"):
        await table.command(table.ann, "game new", rulebook=book.id, map="labyrinth")
        for player in players[1:]:
            await table.command(player, "game join")
        assert "on" in await table.command(table.ann, "game start")
        await table.play(len(players) + 4)
    await _restart(host)
    async with _watching(host, f"{what}, from cold caches to the aftermath"):
        await _look_around(table)
        for player in players[1:]:
            await table.command(player, "game concede")
        await until(lambda: not host.sql("SELECT 1 FROM games WHERE open"), "the end")


async def _coming_online(host):
    async def seconds_to_restart():
        await host.bot.stop()
        started = time.perf_counter()
        await host.start(script=WATCHED)
        return time.perf_counter() - started

    idle, table = await seconds_to_restart(), Table(host.discord)
    await table.command(table.ann, "game new")
    await until(lambda: table.live, "the lobby")
    for label in ("Leave", *["Add a bot"] * MOST_SEATS)[::-1]:
        await table.press(table.ann, label).answered.wait()
    await table.command(table.ann, "game start")
    say(f"Coming online during a fight of bots: {await seconds_to_restart():.1f} s to {idle:.1f} s")


async def _measure():
    async with AsyncExitStack() as stack:
        host = await start_a_host(stack, script=WATCHED)
        await _ordinary(host)
        await _extreme(host)
        await _coming_online(host)


def holding():
    say("The longest callback of the event loop; and its longest wait for any cause:")
    asyncio.run(_measure())
