"""What a host does to a running Faro, and to its file."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from bot.shell.logins import FREE_STARTS
from bot.store.database import Database
from rules.engine.record import Record
from tests.wire.machine import need_sigterm, unforked
from tests.wire.table import Table
from tests.wire.waiting import until, within


async def test_sigterm_lets_the_click_in_hand_finish(discord, host, witness, table):
    need_sigterm()
    press = await table.reach_a_button()
    await witness.all_delivered()

    async def stop_before_answering(call):
        discord.meddle = None
        host.bot.child.terminate()
        await within(0.5, lambda: not host.bot.running)
        return discord.serve(call)

    discord.meddle = stop_before_answering
    click = press()
    assert await host.bot.ended() == 0
    assert "Faro has stopped" in host.bot.output
    assert click.acknowledged
    assert witness.times_logged([click]) == 1
    witness.check_the_messages(table)


@unforked
async def test_sigterm_under_a_hail_of_clicks_is_clean(discord, host, witness, table):
    need_sigterm()
    message = table.live

    async def hail():
        for _ in range(50_000):
            table.press(table.ann, "Status", message)
            if not host.bot.running:
                return
            await asyncio.sleep(0.02)

    status, _ = await asyncio.gather(host.bot.stop(), hail())
    assert status == 0
    assert "ERROR" not in host.bot.output


async def test_the_brake_holds_the_eleventh_start_back_from_the_gateway(discord, host):
    host.logins.write_text(f"{time.time()}\n" * (FREE_STARTS - 1))
    tenth = await host.launch("run")
    await until(lambda: discord.gateway.connected, "the tenth start")
    await tenth.kill()

    eleventh = await host.launch("run")
    await until(lambda: "It waits 5 minutes" in eleventh.output, "the brake")
    assert not await within(1, lambda: discord.gateway.logins > 1)
    assert await eleventh.stop() == 0
    assert discord.gateway.logins == 1


async def test_a_second_faro_and_a_restore_are_refused_while_one_runs(
    discord, host, witness, table
):
    assert (await host.faro("backup", "spare.db"))[0] == 0
    for status, said in await asyncio.gather(host.faro("run"), host.faro("restore", "spare.db")):
        assert status == 1
        assert "Another Faro is running" in said
    assert discord.gateway.logins == 1
    await table.finish()
    await witness.check_the_end([table])


async def test_a_backup_taken_in_play_is_restored_and_its_fight_finished(discord, host, table):
    backup = await host.launch("backup", "spare.db")
    for _ in range(10_000):
        await table.command(table.ann, "game status")
        if not backup.running:
            break
        await asyncio.sleep(0.1)
    assert await backup.ended() == 0
    await table.play(4)
    assert await host.bot.stop() == 0

    status, said = await host.faro("restore", "spare.db")
    assert (status, said.split()[0]) == (0, "Restored")
    await host.start()
    newest = table.messages[-1].id
    await table.command(table.ann, "game status")
    await until(lambda: table.messages[-1].id > newest, "the controls to come back down")
    await table.finish()
    assert Record.read(table.record).faults() == []


async def make_database(path):
    database = Database(path)
    await database.open()
    await database.close()


def damage(path):
    content = bytearray(path.read_bytes())
    content[4096:12288] = b"\xff" * 8192
    path.write_bytes(content)


def come_from_the_future(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 9999")


@pytest.mark.parametrize(
    ("spoil", "advice"), [(damage, "faro restore"), (come_from_the_future, "newer Faro")]
)
async def test_a_file_that_cannot_be_used_is_refused_untouched(discord, host, spoil, advice):
    await make_database(host.database)
    spoil(host.database)
    before = host.database.read_bytes()
    status, said = await host.faro("run")
    assert status == 1
    assert advice in said
    assert host.database.read_bytes() == before
    assert discord.gateway.logins == 0


@unforked
async def test_a_start_on_a_full_disk_is_refused_and_does_no_harm(discord, host):
    await make_database(host.database)
    before = host.database.read_bytes()
    bot = await host.launch("run")
    bot.limit_files(1024)
    assert await bot.ended() == 1
    assert "room" in bot.output
    assert host.database.read_bytes() == before
    assert discord.gateway.logins == 0


async def test_a_click_on_a_full_disk_changes_nothing_and_works_later(host, witness, table):
    press = await table.reach_a_button()
    await witness.all_delivered()
    before = witness.game(table)
    host.bot.limit_files(1024)
    click = press()
    await until(lambda: table.reply_to(click), "the refusal")
    assert "My disk is full" in table.reply_to(click)
    await until(lambda: "Make room" in host.bot.output, "a word to the host")
    assert witness.game(table) == before

    host.bot.limit_files()
    await table.finish()
    await witness.check_the_end([table])


async def test_the_doctor_passes_a_good_token_and_names_the_fix_for_a_bad_one(discord, host):
    good, bad = await asyncio.gather(host.faro("doctor"), host.faro("doctor", token="wrong-token"))
    assert good[0] == 0
    assert "ok  Token" in good[1]
    assert bad[0] == 1
    assert "FIX Token" in bad[1]
    assert "Reset Token" in bad[1]
    assert "wrong-token" not in bad[1]
    assert discord.gateway.logins == 0


@pytest.mark.parametrize("shards", [2])
async def test_each_of_two_shards_gets_the_commands_of_its_servers(discord, witness):
    guilds = [discord.backend.create_guild("Dry Fork", shard_id=n, shard_count=2) for n in (0, 1)]
    tables = [Table(discord, guild) for guild in guilds]
    for shard, table in enumerate(tables):
        await table.start()
        await table.concede()
        frames = discord.gateway.sessions[shard].frames
        heard = {f["d"]["channel_id"] for f in frames if f["t"] == "INTERACTION_CREATE"}
        assert heard == {str(table.channel)}
    await witness.check_the_end(tables)
