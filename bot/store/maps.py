"""The maps that a server has uploaded."""

from dataclasses import astuple, dataclass

from bot.store.statements import Reader, Transaction


@dataclass(frozen=True, slots=True)
class Upload:
    key: str
    name: str
    user_id: int
    text: str


async def uploads(db: Reader, guild_id: int) -> list[Upload]:
    rows = await db.read(
        "SELECT key, name, user_id, text FROM maps WHERE guild_id = ? ORDER BY key", (guild_id,)
    )
    return [Upload(*row) for row in rows]


def save(db: Transaction, guild_id: int, upload: Upload) -> None:
    db.write(
        "INSERT OR REPLACE INTO maps (guild_id, key, name, user_id, text) VALUES (?, ?, ?, ?, ?)",
        (guild_id, *astuple(upload)),
    )


def remove(db: Transaction, guild_id: int, key: str) -> None:
    db.write("DELETE FROM maps WHERE guild_id = ? AND key = ?", (guild_id, key))


def forget(db: Transaction, user_id: int) -> None:
    db.write("DELETE FROM maps WHERE user_id = ?", (user_id,))
