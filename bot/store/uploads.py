"""The maps and the scenarios that a server has uploaded."""

from dataclasses import astuple, dataclass
from enum import StrEnum

from aiosqlite import Connection


class Kind(StrEnum):
    """A kind of upload. Its value is the name of its table."""

    MAP = "maps"
    SCENARIO = "scenarios"


@dataclass(frozen=True, slots=True)
class Upload:
    key: str
    name: str
    user_id: int
    text: str


async def of_server(db: Connection, kind: Kind, guild_id: int) -> list[Upload]:
    rows = await db.execute_fetchall(
        f"SELECT key, name, user_id, text FROM {kind} WHERE guild_id = ? ORDER BY key", (guild_id,)
    )
    return [Upload(*row) for row in rows]


async def save(db: Connection, kind: Kind, guild_id: int, upload: Upload) -> None:
    await db.execute(
        f"""INSERT OR REPLACE INTO {kind} (guild_id, key, name, user_id, text)
        VALUES (?, ?, ?, ?, ?)""",
        (guild_id, *astuple(upload)),
    )


async def remove(db: Connection, kind: Kind, guild_id: int, key: str) -> None:
    await db.execute(f"DELETE FROM {kind} WHERE guild_id = ? AND key = ?", (guild_id, key))


async def forget(db: Connection, user_id: int) -> None:
    for kind in Kind:
        await db.execute(f"DELETE FROM {kind} WHERE user_id = ?", (user_id,))
