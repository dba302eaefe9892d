"""A host's machine: a folder with a database, and the processes that are started in it."""

import asyncio
import os
import shutil
import sqlite3
import sys
from asyncio.subprocess import DEVNULL, PIPE, STDOUT
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

import pytest

from tests.wire.standin import TOKEN
from tests.wire.waiting import LONGEST, until

LAUNCHER = Path(__file__).with_name("launcher.py")
_ROOT = Path(__file__).parents[2]


def need_sigterm():
    if sys.platform == "win32":
        pytest.skip("Windows has no SIGTERM")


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

    async def _listen(self):
        while chunk := await self.child.stdout.read(2**16):
            self._said += chunk


class TerminalProcess(Process):
    """A process on a pseudo-terminal. Its output is all that shows there, echoes included."""

    def __init__(self, child, terminal):
        self._terminal = terminal
        self._answered = 0
        super().__init__(child)

    async def answer(self, prompt, keys):
        """Wait for a new prompt, and press those keys."""
        await until(lambda: prompt in self.output[self._answered :] or not self.running, prompt)
        assert self.running, self.output
        self._answered = len(self.output)
        os.write(self._terminal, keys.encode())

    async def _listen(self):
        with suppress(OSError):  # This is how Linux says that the other end has closed.
            while chunk := await asyncio.to_thread(os.read, self._terminal, 2**16):
                self._said += chunk
        os.close(self._terminal)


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

    async def launch(self, *arguments, **options):
        """Start `script PORT ARGUMENTS`. Other options are `FARO_` variables, in lower case."""
        streams = {"stdin": DEVNULL, "stdout": PIPE}
        self.processes.append(Process(await self._spawn(arguments, streams, **options)))
        return self.processes[-1]

    async def launch_in_terminal(self, *arguments, **options):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminals")
        ours, theirs = os.openpty()
        # In a session of its own, it cannot ask at the terminal that runs the tests.
        streams = {"stdin": theirs, "stdout": theirs, "start_new_session": True}
        child = await self._spawn(arguments, streams, **options)
        os.close(theirs)
        self.processes.append(TerminalProcess(child, ours))
        return self.processes[-1]

    async def _spawn(self, arguments, streams, script=LAUNCHER, port=None, **settings):
        settings = {"token": TOKEN, "database": self.database} | settings
        environment = {key: os.environ[key] for key in os.environ if not key.startswith("FARO_")}
        environment |= {f"FARO_{key.upper()}": str(value) for key, value in settings.items()}
        return await asyncio.create_subprocess_exec(
            *map(str, (sys.executable, script, port or self.discord.port, *arguments)),
            cwd=self.folder,
            env=environment | {"PYTHONPATH": str(_ROOT), "PYTHONDONTWRITEBYTECODE": "1"},
            stderr=STDOUT,
            **streams,
        )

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
