"""Work that no request waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from bot.locks import Locks
from bot.refusals import RefusalError
from bot.store.database import DiskError

log = logging.getLogger(__name__)


class Background:
    """Runs tasks. Those with the same key take turns, and one's failure stops no other."""

    def __init__(self) -> None:
        self._locks = Locks()
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopped = False

    def start(self, key: Hashable, work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        task = asyncio.create_task(self._run(key, work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def stop(self) -> None:
        """Cancel every task. Whatever they had not committed is done after the next start."""
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _run(self, key: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        async with self._locks[key]:
            if not self._stopped:
                await logging_failure(key, work())


async def logging_failure(key: Hashable, work: Awaitable[None]) -> None:
    """Await work that no request is waiting for, and log any error that it raises."""
    try:
        await work
    except RefusalError as refusal:
        log.debug("Gave up on %s: %s", key, refusal)
    except DiskError as error:
        log.error("%s", error)
    except Exception:
        log.exception("Could not finish %s", key)
