"""The pictures of imported maps. Each is kept once, for as long as a map or a fight needs it."""

from aiosqlite import Connection
from cachetools import LRUCache

from bot.art.backdrops import Backdrop
from bot.store.database import Database

_MOST_BYTES_CACHED = 16 * 2**20
_IN_USE = """WITH
    texts(guild_id, text) AS (
        SELECT guild_id, text FROM maps
        UNION ALL SELECT guild_id, json_extract(state, '$.lobby.map') FROM games
        WHERE id IN (
            SELECT id FROM games WHERE open
            UNION SELECT game_id FROM posts WHERE delivered < revision
        ) AND instr(state, 'picture') AND json_valid(state)
    ),
    in_use(guild_id, hash) AS (
        SELECT guild_id, json_extract(text, '$.map.picture') FROM texts WHERE json_valid(text)
    )"""


class Pictures:
    """Reads pictures by their hashes, and keeps the latest in memory."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._recent = LRUCache[str, bytes](_MOST_BYTES_CACHED, len)

    async def get(self, key: str) -> bytes | None:
        if key not in self._recent:
            async with self._database.reading() as db:
                rows = await db.execute_fetchall(
                    "SELECT content FROM pictures WHERE hash = ?", (key,)
                )
            self._recent.update((key, content) for (content,) in rows)
        return self._recent.get(key)


async def save(db: Connection, picture: Backdrop) -> None:
    await db.execute(
        "INSERT OR IGNORE INTO pictures (hash, content) VALUES (?, ?)",
        (picture.hash, picture.content),
    )


async def bytes_of_server(db: Connection, guild_id: int) -> int:
    """The size of the pictures that a server's maps and games use."""
    ((size,),) = await db.execute_fetchall(
        f"""{_IN_USE} SELECT total(length(content)) FROM pictures
        WHERE hash IN (SELECT hash FROM in_use WHERE guild_id = ?)""",
        (guild_id,),
    )
    return int(size)


async def free_unused(db: Connection) -> None:
    await db.execute(
        f"""{_IN_USE} DELETE FROM pictures
        WHERE hash NOT IN (SELECT hash FROM in_use WHERE hash IS NOT NULL)"""
    )
