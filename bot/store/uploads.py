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


async def amend_map(db: Connection, guild_id: int, old: Upload, text: str) -> bool:
    """Change a map and keep what it was, unless it has changed since `old` was read."""
    changed = await db.execute(
        "UPDATE maps SET text = ? WHERE guild_id = ? AND key = ? AND text = ?",
        (text, guild_id, old.key, old.text),
    )
    if changed.rowcount:
        await db.execute(
            "INSERT OR REPLACE INTO earlier_maps (guild_id, key, text) VALUES (?, ?, ?)",
            (guild_id, old.key, old.text),
        )
    return bool(changed.rowcount)


async def earlier_map(db: Connection, guild_id: int, key: str) -> str | None:
    """What a map was before its last mark, if it has had one since it was uploaded."""
    query = "SELECT text FROM earlier_maps WHERE guild_id = ? AND key = ?"
    return next((text for (text,) in await db.execute_fetchall(query, (guild_id, key))), None)


async def remove(db: Connection, kind: Kind, guild_id: int, key: str) -> None:
    await db.execute(f"DELETE FROM {kind} WHERE guild_id = ? AND key = ?", (guild_id, key))


async def forget(db: Connection, user_id: int) -> None:
    for kind in Kind:
        await db.execute(f"DELETE FROM {kind} WHERE user_id = ?", (user_id,))
