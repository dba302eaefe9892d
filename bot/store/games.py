"""Games, and their logs."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel, TypeAdapter
from pydantic_core import to_json

from bot.game import Actor, Game
from bot.store.database import Connection
from rules.engine.record import Draw

_DRAWS = TypeAdapter(list[Draw])


async def load(db: Connection, game_id: int) -> Game | None:
    rows = await db.execute_fetchall("SELECT state FROM games WHERE id = ?", (game_id,))
    return next((Game.model_validate_json(state) for (state,) in rows), None)


async def open_in(db: Connection, channel_id: int) -> Game | None:
    rows = await db.execute_fetchall(
        "SELECT state FROM games WHERE channel_id = ? AND open", (channel_id,)
    )
    return next((Game.model_validate_json(state) for (state,) in rows), None)


async def all_open(db: Connection) -> list[int]:
    return [game for (game,) in await db.execute_fetchall("SELECT id FROM games WHERE open")]


async def due_by(db: Connection, now: datetime) -> list[int]:
    rows = await db.execute_fetchall("SELECT id FROM games WHERE due <= ?", (now.timestamp(),))
    return [game for (game,) in rows]


async def save(db: Connection, game: Game) -> None:
    await db.execute(
        """INSERT INTO games (id, guild_id, channel_id, open, due, state) VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE
        SET open = excluded.open, due = excluded.due, state = excluded.state""",
        (
            game.id,
            game.guild_id,
            game.channel_id,
            game.open,
            game.due.timestamp() if game.due else None,
            game.model_dump_json(),
        ),
    )


async def is_logged(db: Connection, game_id: int, cause: str) -> bool:
    query = "SELECT 1 FROM log WHERE game_id = ? AND cause = ?"
    return bool(await db.execute_fetchall(query, (game_id, cause)))


async def log(
    db: Connection,
    game_id: int,
    actor: Actor,
    at: datetime,
    actions: Sequence[BaseModel],
    events: Sequence[BaseModel],
    draws: list[Draw],
) -> None:
    await db.execute(
        """INSERT INTO log (game_id, cause, user_id, at, action, events, draws)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (
            game_id,
            actor.cause,
            actor.user_id or None,
            at.timestamp(),
            _tagged(actions),
            _tagged(events),
            _DRAWS.dump_json(draws).decode(),
        ),
    )


async def draws(db: Connection, game_id: int) -> list[Draw]:
    rows = await db.execute_fetchall(
        "SELECT draws FROM log WHERE game_id = ? AND draws != '[]' ORDER BY id", (game_id,)
    )
    return [draw for (listed,) in rows for draw in _DRAWS.validate_json(listed)]


def _tagged(models: Sequence[BaseModel]) -> str:
    return to_json([{type(model).__name__: model} for model in models]).decode()
