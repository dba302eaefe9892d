"""What each seat of a fight could see when it last acted."""

from collections.abc import Mapping

from bot.store.database import Connection
from rules.ground.glimpse import Glimpse


async def load(db: Connection, game_id: int, seat: int) -> Glimpse | None:
    query = "SELECT glimpse FROM glimpses WHERE game_id = ? AND seat = ?"
    rows = await db.execute_fetchall(query, (game_id, seat))
    return next((Glimpse.model_validate_json(kept) for (kept,) in rows), None)


async def save(db: Connection, game_id: int, glimpses: Mapping[int, Glimpse]) -> None:
    await db.executemany(
        "INSERT OR REPLACE INTO glimpses (game_id, seat, glimpse) VALUES (?, ?, ?)",
        [(game_id, seat, glimpse.model_dump_json()) for seat, glimpse in glimpses.items()],
    )
