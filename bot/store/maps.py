"""The maps that a server has uploaded."""

from dataclasses import astuple, dataclass

from aiosqlite import Connection


@dataclass(frozen=True, slots=True)
class Upload:
    key: str
    name: str
    user_id: int
    text: str


async def uploads(db: Connection, guild_id: int) -> list[Upload]:
    rows = await db.execute_fetchall(
        "SELECT key, name, user_id, text FROM maps WHERE guild_id = ? ORDER BY key", (guild_id,)
    )
    return [Upload(*row) for row in rows]


async def save(db: Connection, guild_id: int, upload: Upload) -> None:
    await db.execute(
        "INSERT OR REPLACE INTO maps (guild_id, key, name, user_id, text) VALUES (?, ?, ?, ?, ?)",
        (guild_id, *astuple(upload)),
    )


async def remove(db: Connection, guild_id: int, key: str) -> None:
    await db.execute("DELETE FROM maps WHERE guild_id = ? AND key = ?", (guild_id, key))


async def forget(db: Connection, user_id: int) -> None:
    await db.execute("DELETE FROM maps WHERE user_id = ?", (user_id,))
