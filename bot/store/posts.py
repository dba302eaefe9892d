"""The queue of messages owed. They are committed with their change, and delivered later."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import LiteralString

from aiosqlite import Connection

from bot.game import Game
from bot.ui.message import Message, Post


@dataclass(frozen=True, slots=True)
class Address:
    """Where a message goes: a channel, or with `direct` a user's DMs."""

    id: int
    direct: bool = False

    @classmethod
    def of(cls, game: Game, post: Post) -> "Address":
        return cls(post.user_id, direct=True) if post.user_id else cls(game.channel_id)


@dataclass(frozen=True, slots=True)
class OwedPost:
    """A post whose newest revision is undelivered. It has a `message_id` if one was sent."""

    id: int
    game_id: int | None
    message: Message | None
    final: bool
    revision: int
    message_id: int | None


async def owe(db: Connection, game: Game, posts: Iterable[Post]) -> None:
    """Queue a game's posts. One that replaces another takes its place, so edits merge."""

    def row(post: Post) -> tuple[object, ...]:
        to, message = Address.of(game, post), post.message and post.message.model_dump_json()
        return game.id, post.number, to.id, to.direct, message, post.final

    await db.executemany(
        """INSERT INTO posts (game_id, number, recipient, direct, message, final)
        VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (game_id, number) DO UPDATE
        SET message = excluded.message, final = excluded.final, revision = revision + 1
        WHERE message IS NOT excluded.message OR final != excluded.final""",
        map(row, posts),
    )


async def announce(db: Connection, channel_id: int, messages: Iterable[Message]) -> None:
    """Queue messages for a channel that belong to no game, and so are never edited."""
    await db.executemany(
        "INSERT INTO posts (recipient, direct, message, final) VALUES (?, FALSE, ?, TRUE)",
        ((channel_id, message.model_dump_json()) for message in messages),
    )


async def owe_again(db: Connection, message_id: int) -> None:
    """Queue an edit that changes nothing in a message, unless one is owed already."""
    await db.execute(
        "UPDATE posts SET revision = revision + 1 WHERE message_id = ? AND delivered = revision",
        (message_id,),
    )


async def all_owed(db: Connection) -> dict[int, Address]:
    """Where each undelivered post is going, by its id."""
    rows = await db.execute_fetchall(
        "SELECT id, recipient, direct FROM posts WHERE delivered < revision"
    )
    return {post: Address(recipient, bool(direct)) for post, recipient, direct in rows}


async def owed_to(db: Connection, to: Address) -> tuple[list[int], list[int]]:
    """The ids of the posts that have yet to be sent, and of those whose messages are outdated."""
    rows = await db.execute_fetchall(
        """SELECT id, message_id FROM posts
        WHERE recipient = ? AND direct = ? AND delivered < revision ORDER BY id""",
        (to.id, to.direct),
    )
    return [post for post, sent in rows if not sent], [post for post, sent in rows if sent]


async def next_unsent(db: Connection, to: Address) -> OwedPost | None:
    where = "recipient = ? AND direct = ? AND message_id IS NULL"
    return await _first_owed(db, where, to.id, to.direct)


async def if_owed(db: Connection, post_id: int) -> OwedPost | None:
    return await _first_owed(db, "id = ?", post_id)


async def _first_owed(db: Connection, where: LiteralString, *values: int) -> OwedPost | None:
    rows = await db.execute_fetchall(
        f"""SELECT id, game_id, message, final, revision, message_id FROM posts
        WHERE {where} AND delivered < revision ORDER BY id LIMIT 1""",
        values,
    )
    for post, game, stored, final, revision, message_id in rows:
        message = Message.load(stored) if stored else None
        return OwedPost(post, game, message, bool(final), revision, message_id)
    return None


async def mark_delivered(db: Connection, owed: OwedPost, message_id: int | None) -> None:
    """Note that a revision was delivered, and forget a post that will never change again."""
    if owed.final:
        await db.execute(
            "DELETE FROM posts WHERE id = ? AND revision = ?", (owed.id, owed.revision)
        )
    await db.execute(
        "UPDATE posts SET delivered = ?, message_id = ? WHERE id = ?",
        (owed.revision, message_id, owed.id),
    )


async def discard(db: Connection, to: Address) -> None:
    """Delete every post to an address, delivered or not."""
    await db.execute("DELETE FROM posts WHERE recipient = ? AND direct = ?", (to.id, to.direct))


async def discard_announcements(db: Connection, channel_id: int) -> None:
    query = "DELETE FROM posts WHERE game_id IS NULL AND recipient = ? AND NOT direct"
    await db.execute(query, (channel_id,))
