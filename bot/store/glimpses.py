"""What each seat of a fight could see when it last acted."""

from collections.abc import Mapping

from bot.store.statements import Reader, Transaction
from rules.ground.glimpse import Glimpse


async def load(db: Reader, game_id: int, seat: int) -> Glimpse | None:
    query = "SELECT glimpse FROM glimpses WHERE game_id = ? AND seat = ?"
    rows = await db.read(query, (game_id, seat))
    return next((Glimpse.model_validate_json(kept) for (kept,) in rows), None)


def save(db: Transaction, game_id: int, glimpses: Mapping[int, Glimpse]) -> None:
    for seat, glimpse in glimpses.items():
        db.write(
            "INSERT OR REPLACE INTO glimpses (game_id, seat, glimpse) VALUES (?, ?, ?)",
            (game_id, seat, glimpse.model_dump_json()),
        )
