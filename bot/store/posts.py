"""Messages owed. They are committed with the state that they announce, and delivered afterwards."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.game import Game
from bot.store.database import Connection
from bot.ui.letter import Letter, Post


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
    letter: Letter | None
    final: bool
    revision: int
    message_id: int | None


async def owe(db: Connection, game: Game, posts: Iterable[Post]) -> None:
    """A post that replaces another keeps its place in the queue, so edits merge to the newest."""
    await db.executemany(
        """INSERT INTO posts (game_id, number, recipient, direct, letter, final)
        VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (game_id, number) DO UPDATE
        SET letter = excluded.letter, final = excluded.final, revision = revision + 1
        WHERE letter IS NOT excluded.letter OR final != excluded.final""",
        [
            (
                game.id,
                post.number,
                (to := Address.of(game, post)).id,
                to.direct,
                post.letter.model_dump_json() if post.letter else None,
                post.final,
            )
            for post in posts
        ],
    )


async def announce(db: Connection, channel_id: int, letters: Iterable[Letter]) -> None:
    """Owe a channel letters that belong to no game, and so are never edited."""
    await db.executemany(
        "INSERT INTO posts (recipient, direct, letter, final) VALUES (?, FALSE, ?, TRUE)",
        [(channel_id, letter.model_dump_json()) for letter in letters],
    )


async def addresses(db: Connection) -> list[Address]:
    rows = await db.execute_fetchall(
        "SELECT DISTINCT recipient, direct FROM posts WHERE delivered < revision"
    )
    return [Address(recipient, bool(direct)) for recipient, direct in rows]


async def next_owed(db: Connection, to: Address) -> Owed | None:
    rows = await db.execute_fetchall(
        """SELECT id, game_id, letter, final, revision, message_id FROM posts
        WHERE recipient = ? AND direct = ? AND delivered < revision ORDER BY id LIMIT 1""",
        (to.id, to.direct),
    )
    for post, game, letter, final, revision, message in rows:
        read = Letter.model_validate_json(letter) if letter else None
        return Owed(post, game, read, bool(final), revision, message)
    return None


async def settle(db: Connection, owed: Owed, message_id: int | None) -> None:
    """Note that a revision was delivered, and forget a post that will never change again."""
    done_with = "DELETE FROM posts WHERE id = ? AND revision = ?"
    if owed.final and (await db.execute(done_with, (owed.id, owed.revision))).rowcount:
        return
    await db.execute(
        "UPDATE posts SET delivered = ?, message_id = ? WHERE id = ?",
        (owed.revision, message_id, owed.id),
    )


async def write_off(db: Connection, to: Address) -> None:
    await db.execute("DELETE FROM posts WHERE recipient = ? AND direct = ?", (to.id, to.direct))
