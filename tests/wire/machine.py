"""A host's machine: a folder with a database, and the processes that are started in it."""

import asyncio
import os
import resource
import shutil
import sqlite3
import sys
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from tests.wire.standin import TOKEN
from tests.wire.waiting import LONGEST, until

LAUNCHER = Path(__file__).with_name("launcher.py")
_ROOT = Path(__file__).parents[2]


class Process:
    def __init__(self, child):
        self.child = child
        self._said = bytearray()
        self._listening = asyncio.create_task(self._listen())

    @property
    def output(self):
        """Both streams, so far."""
        return self._said.decode(errors="replace")

    @property
    def running(self):
        return self.child.returncode is None

    async def ended(self):
        """Its exit status."""
        async with asyncio.timeout(LONGEST):
            await asyncio.shield(self._listening)
            return await self.child.wait()

    async def stop(self):
        self.child.terminate()
        return await self.ended()

    async def kill(self):
        with suppress(ProcessLookupError):
            self.child.kill()
        await self.ended()

    def limit_files(self, size=resource.RLIM_INFINITY):
        """Fail every write past that many bytes of a file, as a full disk would."""
        resource.prlimit(self.child.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    async def _listen(self):
        while chunk := await self.child.stdout.read(2**16):
            self._said += chunk


@asynccontextmanager
async def machine(discord, folder):
    host = Machine(discord, folder)
    try:
        yield host
    finally:
        for process in host.processes:
            await process.kill()


class Machine:
    def __init__(self, discord, folder):
        self.discord = discord
        self.folder = folder
        self.database = folder / "faro.db"
        self.logins = folder / "faro.db.logins"
        self.processes = []
        self.bot = None

    async def launch(self, *arguments, script=LAUNCHER, port=None, **settings):
        """Start `script PORT ARGUMENTS`. Each setting is a `FARO_` variable, in lower case."""
        settings = {"token": TOKEN, "database": self.database} | settings
        environment = {key: os.environ[key] for key in os.environ if not key.startswith("FARO_")}
        environment |= {f"FARO_{key.upper()}": str(value) for key, value in settings.items()}
        child = await asyncio.create_subprocess_exec(
            *map(str, (sys.executable, script, port or self.discord.port, *arguments)),
            cwd=self.folder,
            env=environment | {"PYTHONPATH": str(_ROOT), "PYTHONDONTWRITEBYTECODE": "1"},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(Process(child))
        return self.processes[-1]

    async def faro(self, *arguments, **options):
        """Run a command to its end, and give its exit status and its output."""
        process = await self.launch(*arguments, **options)
        return await process.ended(), process.output

    async def start(self, **options):
        """`faro run`, with the login brake off, until every shard is connected."""
        gateway = self.discord.gateway
        await until(lambda: not gateway.connected, "the last bot's sockets to close")
        self.logins.unlink(missing_ok=True)
        bot = self.bot = await self.launch("run", **options)
        await until(lambda: gateway.connected or not bot.running, "the bot to connect")
        assert bot.running, bot.output
        return bot

    def sql(self, query, *values):
        """A stopped bot's file is read in a copy, so that recovering it is left to the bot."""
        path = self.database
        if not (self.bot and self.bot.running):
            path = self.folder / "copy.db"
            for ending in ("", "-wal"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{self.database}{ending}", f"{path}{ending}")
        with closing(sqlite3.connect(path, timeout=LONGEST)) as db, db:
            return db.execute(query, values).fetchall()
