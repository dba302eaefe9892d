"""The unabridged story of each scene, which outlasts its messages' posts."""

from collections.abc import Iterable

from aiosqlite import Connection

from bot.ui.message import Post


async def add(db: Connection, game_id: int, posts: Iterable[Post]) -> None:
    if rows := [(game_id, *working) for post in posts for working in post.workings.items()]:
        await db.executemany("INSERT INTO workings (game_id, scene, text) VALUES (?, ?, ?)", rows)


async def load(db: Connection, channel_id: int, game_id: int, scenes: range) -> list[str]:
    """The lines of a run of scenes, by their numbers. Another channel's game has none."""
    rows = await db.execute_fetchall(
        """SELECT text FROM workings JOIN games ON games.id = game_id
        WHERE channel_id = ? AND game_id = ? AND scene >= ? AND scene < ? ORDER BY workings.id""",
        (channel_id, game_id, scenes.start, scenes.stop),
    )
    return [line for (text,) in rows for line in text.split("\n")]
