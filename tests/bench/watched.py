"""`faro`, which prints the length of each long callback, and of each wait that its loop has."""

import asyncio
import logging
import time

from bot.client import Faro
from tests.bench.timing import say
from tests.wire.launcher import main

_BEAT = 0.002
_TASKS = []


class _SlowCallbacks(logging.Handler):
    def emit(self, record):
        if record.msg.startswith("Executing"):
            say(f"callback {record.args[-1]} {record.args[0]}")


async def _heartbeat():
    while True:
        before = time.perf_counter()
        await asyncio.sleep(_BEAT)
        if (late := time.perf_counter() - before - _BEAT) > _BEAT:
            say(f"stall {late}")


async def _watched_set_up(bot, set_up=Faro.setup_hook):
    await set_up(bot)
    loop, log = asyncio.get_running_loop(), logging.getLogger("asyncio")
    loop.set_debug(True)
    loop.slow_callback_duration = _BEAT
    log.handlers, log.propagate = [_SlowCallbacks()], False
    _TASKS.append(asyncio.create_task(_heartbeat()))


Faro.setup_hook = _watched_set_up
main()
