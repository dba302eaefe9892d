"""Stored games, and their logs."""

import asyncio
from collections.abc import Sequence
from datetime import datetime

from aiosqlite import Connection
from pydantic import BaseModel, TypeAdapter
from pydantic.alias_generators import to_snake
from pydantic_core import to_json

from bot.actors import Actor
from bot.game import Game
from rules.engine.record import Draw

_DRAWS = TypeAdapter(list[Draw])
_INVOLVING = "(instr(state, :text) OR id IN (SELECT game_id FROM log WHERE user_id = :id))"


async def open_state(db: Connection, game_id: int) -> str | None:
    rows = await db.execute_fetchall("SELECT state FROM games WHERE id = ? AND open", (game_id,))
    return next((state for (state,) in rows), None)


async def open_in(db: Connection, channel_id: int) -> int | None:
    rows = await db.execute_fetchall(
        "SELECT id FROM games WHERE channel_id = ? AND open", (channel_id,)
    )
    return next((game_id for (game_id,) in rows), None)


async def all_open(db: Connection) -> list[int]:
    return [game for (game,) in await db.execute_fetchall("SELECT id FROM games WHERE open")]


async def open_on_server(db: Connection, guild_id: int) -> list[int]:
    query = "SELECT id FROM games WHERE guild_id = ? AND open"
    return [game for (game,) in await db.execute_fetchall(query, (guild_id,))]


async def open_under(db: Connection, campaign_id: int, channel_id: int) -> list[int]:
    """The open games of a campaign, and the one in a channel, which may not have joined it."""
    rows = await db.execute_fetchall(
        """SELECT id FROM games WHERE campaign_id = ? AND open
        UNION SELECT id FROM games WHERE channel_id = ? AND open""",
        (campaign_id, channel_id),
    )
    return [game for (game,) in rows]


async def open_involving(db: Connection, user_id: int) -> list[int]:
    """The open games that somebody has a part in, or has had."""
    rows = await db.execute_fetchall(
        f"SELECT id FROM games WHERE open AND {_INVOLVING}", _who(user_id)
    )
    return [game for (game,) in rows]


async def discard_posts_involving(db: Connection, user_id: int) -> None:
    """Delete what is kept of the messages in a user's games, and their working.

    One that was sent and could still change is taken down, or its controls would stay for good.
    """
    theirs, who = f"game_id IN (SELECT id FROM games WHERE {_INVOLVING})", _who(user_id)
    await db.execute(f"DELETE FROM posts WHERE NOT direct AND message_id IS NULL AND {theirs}", who)
    await db.execute(
        f"""UPDATE posts SET message = NULL, final = TRUE, revision = revision + 1
        WHERE NOT direct AND {theirs}""",
        who,
    )
    await db.execute(f"DELETE FROM workings WHERE {theirs}", who)


async def forget(db: Connection, user_id: int) -> None:
    """Delete the finished games that somebody had a part in, but not the posts still owed."""
    theirs, who = f"SELECT id FROM games WHERE NOT open AND {_INVOLVING}", _who(user_id)
    await db.execute(f"UPDATE posts SET game_id = NULL WHERE game_id IN ({theirs})", who)
    await db.execute(f"DELETE FROM games WHERE id IN ({theirs})", who)
    await db.execute("UPDATE log SET user_id = NULL WHERE user_id = ?", (user_id,))


def _who(user_id: int) -> dict[str, object]:
    return {"id": user_id, "text": str(user_id)}


async def due_by(db: Connection, now: datetime) -> list[int]:
    rows = await db.execute_fetchall("SELECT id FROM games WHERE due <= ?", (now.timestamp(),))
    return [game for (game,) in rows]


async def save(db: Connection, game: Game) -> None:
    due = game.due.timestamp() if game.due else None
    state = await asyncio.to_thread(game.model_dump_json)
    await db.execute(
        """INSERT INTO games (id, guild_id, channel_id, campaign_id, open, due, state)
        VALUES (?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET campaign_id = excluded.campaign_id,
            open = excluded.open, due = excluded.due, state = excluded.state""",
        (game.id, game.guild_id, game.channel_id, game.campaign_id, game.open, due, state),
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
    """Add a change to a game's log. It fails if the same cause has been logged before."""
    history = await asyncio.to_thread(
        lambda: (_tagged(actions), _tagged(events), _DRAWS.dump_json(draws).decode())
    )
    await db.execute(
        """INSERT INTO log (game_id, cause, user_id, at, action, events, draws)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (game_id, actor.cause, actor.user_id or None, at.timestamp(), *history),
    )


async def draws(db: Connection, game_id: int) -> list[Draw]:
    rows = await db.execute_fetchall(
        "SELECT draws FROM log WHERE game_id = ? AND draws != '[]' ORDER BY id", (game_id,)
    )
    return await asyncio.to_thread(
        lambda: [draw for (listed,) in rows for draw in _DRAWS.validate_json(listed)]
    )


def _tagged(models: Sequence[BaseModel]) -> str:
    return to_json([{to_snake(type(model).__name__): model} for model in models]).decode()
