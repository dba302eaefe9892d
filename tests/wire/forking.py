"""Starts `faro` by forking a process that has imported it, as imports are most of a start."""

import multiprocessing
import os
import sys
from multiprocessing.connection import Connection
from unittest.mock import patch

from tests.wire import launcher
from tests.wire.waiting import until


class Forked:
    """A `faro` process, with the parts of `asyncio.subprocess.Process` that the tests use."""

    def __init__(self, arguments, folder, environment, output):
        """It writes to the descriptor `output`, and reads from it too if that is a terminal."""
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__])
        # The first fork starts the server, which must import Faro from this PYTHONPATH.
        with Connection(os.dup(output)) as stream, patch.dict(os.environ, environment):
            process = context.Process(target=_run, args=(arguments, folder, environment, stream))
            process.start()
        self._process = process
        self.pid, self.terminate, self.kill = process.pid, process.terminate, process.kill

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        await until(lambda: self.returncode is not None, "the process to end")
        return self.returncode


def _run(arguments, folder, environment, stream):
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    output = stream.fileno()
    os.dup2(output if os.isatty(output) else os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(output, 1)
    os.dup2(output, 2)
    sys.stdin, sys.stdout, sys.stderr = os.fdopen(0), os.fdopen(1, "w"), os.fdopen(2, "w", 1)
    sys.argv = arguments
    launcher.main()
