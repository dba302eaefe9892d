"""What each seat of a fight could see when it last acted."""

from collections.abc import Mapping

from aiosqlite import Connection

from rules.ground.last_seen import LastSeen


async def load(db: Connection, game_id: int, seat: int) -> LastSeen | None:
    query = "SELECT seen FROM last_seen WHERE game_id = ? AND seat = ?"
    rows = await db.execute_fetchall(query, (game_id, seat))
    return next((LastSeen.load(kept) for (kept,) in rows), None)


async def save(db: Connection, game_id: int, last_seen: Mapping[int, LastSeen]) -> None:
    await db.executemany(
        "INSERT OR REPLACE INTO last_seen (game_id, seat, seen) VALUES (?, ?, ?)",
        ((game_id, seat, seen.model_dump_json()) for seat, seen in last_seen.items()),
    )
