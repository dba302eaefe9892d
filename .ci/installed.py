"""Checks an installed Faro from another folder: it must deal a hand, with its picture."""

import asyncio
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import simcord

import bot


async def deal_a_hand() -> None:
    faro = bot.create_bot(bot.Settings(database=Path(tempfile.mkdtemp(dir="."), "faro.db")))
    async with simcord.run(faro, settle_timeout=60) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("table")
        host, guest = (guild.add_member(env.create_user(name)) for name in ("host", "guest"))
        await host.slash(channel, "game new")
        await guest.slash(channel, "game join")
        await host.slash(channel, "game start")
        assert guest.user.dm_channel.last_message.attachments
    await faro.close()


assert Path(bot.__file__).is_relative_to(sys.prefix)
asyncio.run(deal_a_hand())
command = [Path(sys.executable).with_name("faro"), "odds", "battleground", "brawl"]
assert json.loads(subprocess.check_output([*command, "attack=2", "block=1", "--json"]))["outcomes"]
sys.stdout.write("The installed Faro runs.\n")
