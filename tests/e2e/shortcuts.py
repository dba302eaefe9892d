"""Spares the end-to-end tests some waits and repeated work, none of which they check."""

import asyncio
import sqlite3
from functools import partial, wraps

import aiosqlite
from cachetools import LRUCache, cached
from pydantic_core import to_json

from bot.art.board_picture import draw_board
from bot.art.hand import draw_hand
from bot.client import Faro
from bot.services.clock import Clock

_DRAWN = LRUCache(32 * 2**20, getsizeof=len)
"""Most tests open with the same hands and the same board."""


def take_shortcuts(monkeypatch):
    monkeypatch.setenv("FARO_BACKUPS_KEPT", "0")
    monkeypatch.setattr(Faro._back_up, "count", 1)  # Some tests let a month go by.
    monkeypatch.setattr("bot.store.database.connect", partial(aiosqlite.connect, factory=_Unsynced))
    for loop in (Clock._tick, Clock._retry, Clock._sweep, Faro._back_up):
        monkeypatch.setattr(loop, "coro", _in_a_task(loop.coro))
    for draw in (draw_board, draw_hand):
        monkeypatch.setattr(f"bot.ui.pictures.{draw.__name__}", cached(_DRAWN, _subject)(draw))


class _Unsynced(sqlite3.Connection):
    """A connection that never waits for the disk. `tests/wire` runs with the real setting."""

    def executescript(self, script):
        script = script.replace("PRAGMA synchronous = FULL;", "")
        return super().executescript(f"PRAGMA synchronous = OFF; {script}")


def _in_a_task(tick):
    """SimCord sees at once that a task has ended, but takes 50 ms to see that a loop is asleep."""

    @wraps(tick)
    async def run(owner):
        await asyncio.create_task(tick(owner))

    return run


def _subject(shown, backdrop=None):
    return to_json(shown), backdrop
