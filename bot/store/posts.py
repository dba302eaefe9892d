"""Messages owed. They are committed with the state that they announce, and delivered afterwards."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.game import Game
from bot.store.statements import Reader, Transaction
from bot.ui.message import Message, Post


@dataclass(frozen=True, slots=True)
class Address:
    """A channel, or with `direct` a user."""

    id: int
    direct: bool = False

    @classmethod
    def of(cls, game: Game, post: Post) -> "Address":
        return cls(post.user_id, direct=True) if post.user_id else cls(game.channel_id)


@dataclass(frozen=True, slots=True)
class Owed:
    id: int
    game_id: int | None
    message: Message | None
    final: bool
    revision: int
    message_id: int | None


def owe(db: Transaction, game: Game, posts: Iterable[Post]) -> None:
    """A post that replaces another keeps its place in the queue, so edits merge to the newest."""
    for post in posts:
        to, message = Address.of(game, post), post.message and post.message.model_dump_json()
        db.write(
            """INSERT INTO posts (game_id, number, recipient, direct, message, final)
            VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT (game_id, number) DO UPDATE
            SET message = excluded.message, final = excluded.final, revision = revision + 1
            WHERE message IS NOT excluded.message OR final != excluded.final""",
            (game.id, post.number, to.id, to.direct, message, post.final),
        )


def announce(db: Transaction, channel_id: int, messages: Iterable[Message]) -> None:
    """Owe a channel messages that belong to no game, and so are never edited."""
    for message in messages:
        db.write(
            "INSERT INTO posts (recipient, direct, message, final) VALUES (?, FALSE, ?, TRUE)",
            (channel_id, message.model_dump_json()),
        )


async def addresses(db: Reader) -> list[Address]:
    rows = await db.read("SELECT DISTINCT recipient, direct FROM posts WHERE delivered < revision")
    return [Address(recipient, bool(direct)) for recipient, direct in rows]


async def next_owed(db: Reader, to: Address) -> Owed | None:
    rows = await db.read(
        """SELECT id, game_id, message, final, revision, message_id FROM posts
        WHERE recipient = ? AND direct = ? AND delivered < revision ORDER BY id LIMIT 1""",
        (to.id, to.direct),
    )
    for post, game, stored, final, revision, message_id in rows:
        message = Message.load(stored) if stored else None
        return Owed(post, game, message, bool(final), revision, message_id)
    return None


def settle(db: Transaction, owed: Owed, message_id: int | None) -> None:
    """Note that a revision was delivered, and forget a post that will never change again."""
    if owed.final:
        db.write("DELETE FROM posts WHERE id = ? AND revision = ?", (owed.id, owed.revision))
    db.write(
        "UPDATE posts SET delivered = ?, message_id = ? WHERE id = ?",
        (owed.revision, message_id, owed.id),
    )


def write_off(db: Transaction, to: Address) -> None:
    db.write("DELETE FROM posts WHERE recipient = ? AND direct = ?", (to.id, to.direct))


def write_off_announcements(db: Transaction, channel_id: int) -> None:
    query = "DELETE FROM posts WHERE game_id IS NULL AND recipient = ? AND NOT direct"
    db.write(query, (channel_id,))
