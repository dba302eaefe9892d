"""A host's machine: a folder with a database, and the processes that are started in it."""

import asyncio
import os
import shutil
import sqlite3
import sys
from asyncio.subprocess import DEVNULL, STDOUT
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

import pytest

from tests.wire.forking import Forked
from tests.wire.standin import TOKEN
from tests.wire.waiting import LONGEST, until

LAUNCHER = Path(__file__).with_name("launcher.py")
_ROOT = Path(__file__).parents[2]


unforked = pytest.mark.parametrize("forking", [False], ids=["unforked"])
"""For a test that needs a new interpreter: its start, its exit or its own seed for hashes."""


def need_sigterm():
    if sys.platform == "win32":
        pytest.skip("Windows has no SIGTERM")


class Process:
    """A child process, and the pipe or the pseudo-terminal that it writes to."""

    def __init__(self, child, stream):
        self.child = child
        self._stream = stream
        self._answered = 0
        self._said = bytearray()
        self._listening = asyncio.create_task(self._listen())

    @property
    def output(self):
        """Both streams so far, with a terminal's echoes."""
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
        need_sigterm()
        self.child.terminate()
        return await self.ended()

    async def kill(self):
        with suppress(ProcessLookupError):
            self.child.kill()
        await self.ended()

    def limit_files(self, size=None):
        """Fail every write past that many bytes of a file, as a full disk would."""
        if sys.platform != "linux":
            pytest.skip("only Linux can limit the files of another process")
        from resource import RLIM_INFINITY, RLIMIT_FSIZE, prlimit

        prlimit(self.child.pid, RLIMIT_FSIZE, (size or RLIM_INFINITY, RLIM_INFINITY))

    async def answer(self, prompt, keys):
        """Wait for a new prompt on its terminal, and press those keys."""
        await until(lambda: prompt in self.output[self._answered :] or not self.running, prompt)
        assert self.running, self.output
        self._answered = len(self.output)
        os.write(self._stream, keys.encode())

    async def _listen(self):
        with suppress(OSError):  # This is how Linux says that a terminal has closed.
            while chunk := await asyncio.to_thread(os.read, self._stream, 2**16):
                self._said += chunk
        os.close(self._stream)


@asynccontextmanager
async def machine(discord, folder, forking=False):
    host = Machine(discord, folder, forking)
    try:
        yield host
    finally:
        for process in host.processes:
            await process.kill()


class Machine:
    def __init__(self, discord, folder, forking):
        self.forking = forking
        self.discord = discord
        self.folder = folder
        self.database = folder / "faro.db"
        self.logins = folder / "faro.db.logins"
        self.processes = []
        self.bot = None

    async def launch(self, *arguments, **options):
        """Start `script PORT ARGUMENTS`. Other options are `FARO_` variables, in lower case."""
        return await self._spawn(arguments, *os.pipe(), **options)

    async def launch_in_terminal(self, *arguments, **options):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminals")
        return await self._spawn(arguments, *os.openpty(), **options)

    async def _spawn(self, arguments, ours, theirs, script=LAUNCHER, port=None, **settings):
        settings = {"token": TOKEN, "database": self.database} | settings
        environment = {key: os.environ[key] for key in os.environ if not key.startswith("FARO_")}
        environment |= {f"FARO_{key.upper()}": str(value) for key, value in settings.items()}
        environment |= {"PYTHONPATH": str(_ROOT), "PYTHONDONTWRITEBYTECODE": "1"}
        command = [*map(str, (script, port or self.discord.port, *arguments))]
        if self.forking:
            child = Forked(command, self.folder, environment, theirs)
        else:
            at_a_terminal = os.isatty(theirs)
            child = await asyncio.create_subprocess_exec(
                sys.executable,
                *command,
                cwd=self.folder,
                env=environment,
                stdin=theirs if at_a_terminal else DEVNULL,
                stdout=theirs,
                stderr=STDOUT,
                start_new_session=at_a_terminal,  # Or it would ask at the tests' own terminal.
            )
        os.close(theirs)
        self.processes.append(Process(child, ours))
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
