"""What each seat of a fight could see when it last acted."""

from collections.abc import Mapping

from bot.store.statements import Reader, Transaction
from rules.ground.last_seen import LastSeen


async def load(db: Reader, game_id: int, seat: int) -> LastSeen | None:
    query = "SELECT seen FROM last_seen WHERE game_id = ? AND seat = ?"
    rows = await db.read(query, (game_id, seat))
    return next((LastSeen.load(kept) for (kept,) in rows), None)


def save(db: Transaction, game_id: int, last_seen: Mapping[int, LastSeen]) -> None:
    for seat, seen in last_seen.items():
        db.write(
            "INSERT OR REPLACE INTO last_seen (game_id, seat, seen) VALUES (?, ?, ?)",
            (game_id, seat, seen.model_dump_json()),
        )
