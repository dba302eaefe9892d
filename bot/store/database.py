"""The SQLite file: opening it, migrating it, and taking turns on its one connection."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import resources
from pathlib import Path

import aiosqlite

Connection = aiosqlite.Connection


class DatabaseError(Exception):
    """The database cannot be used. The message tells the host what to do."""


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path.expanduser()
        self._connection: Connection | None = None
        # Coroutines that share a connection share its transaction, so even reads take turns.
        self._turn = asyncio.Lock()

    async def open(self) -> None:
        """Create the file if need be, and bring its schema up to date."""
        try:
            await asyncio.to_thread(_create_privately, self._path)
            connection = self._connection = await aiosqlite.connect(
                self._path, isolation_level=None
            )
            await _migrate(connection)
        except (OSError, sqlite3.Error, DatabaseError) as error:
            await self.close()
            raise DatabaseError(
                f"Faro cannot use its database, {self._path}: {error}. Check that FARO_DATABASE "
                "names a Faro database, or a new file, in a folder that you can write to."
            ) from error

    async def close(self) -> None:
        async with self._turn:
            if self._connection:
                await self._connection.close()
                self._connection = None

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Connection]:
        async with self._turn:
            if self._connection is None:
                raise DatabaseError("The database is closed.")
            yield self._connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Commit all that is done inside, or none of it."""
        async with self.reading() as connection:
            try:
                await connection.execute("BEGIN IMMEDIATE")
                yield connection
                await connection.commit()
            except BaseException:
                await connection.rollback()
                raise

    async def wipe_the_deleted(self) -> None:
        """Empty the write-ahead log, which is the last place that deleted rows linger."""
        async with self.reading() as connection:
            await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")


def _create_privately(path: Path) -> None:
    """The file holds hands and seeds, so only its owner may read it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)


async def _migrate(connection: Connection) -> None:
    scripts = {
        int(file.name.partition("_")[0]): file.read_text(encoding="utf-8")
        for file in resources.files("migrations").iterdir()
        if file.name.endswith(".sql")
    }
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    if version > max(scripts):
        raise DatabaseError("it was written by a newer Faro, so upgrade this one")
    await connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        "PRAGMA secure_delete = ON;"
    )
    for number in sorted(scripts):
        if number > version:
            await connection.executescript(
                f"BEGIN IMMEDIATE; {scripts[number]}\nPRAGMA user_version = {number}; COMMIT;"
            )
