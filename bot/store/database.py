"""The SQLite file: opening it, migrating it, and taking turns on its one connection."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from aiosqlite import Connection, connect

from bot.store.backups import Backups
from bot.store.files import (
    FULL_FSYNC,
    DatabaseError,
    create_privately,
    inspect,
    is_disk_fault,
    migrations,
)

# At DEBUG, aiosqlite would log the values of every statement, and so hands and seeds.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class DiskError(DatabaseError):
    """The disk is full or failing, so a transaction was rolled back."""


class ConflictError(Exception):
    """A transaction broke a constraint of the schema, and so was rolled back."""


class Database:
    """One connection, which is lent to one coroutine at a time."""

    def __init__(self, path: Path, backups: Backups | None = None) -> None:
        self._path = path.expanduser()
        self._backups = backups
        self._connection: Connection | None = None
        # Coroutines that share a connection share its transaction, so even reads take turns.
        self._lock = asyncio.Lock()

    async def open(self) -> None:
        """Create the file if need be, check it, and bring its schema up to date."""
        try:
            version = await asyncio.to_thread(self._prepare)
            self._connection = await connect(self._path, isolation_level=None)
            await _migrate(self._connection, version)
        except (OSError, sqlite3.Error) as error:
            await self.close()
            raise DatabaseError(
                f"Faro cannot use its database, {self._path}: {error}. Check that its disk has "
                "room, and that FARO_DATABASE names a file in a folder that you can write to."
            ) from error
        except DatabaseError as error:
            raise DatabaseError(
                f"{error} Faro has not touched it. FARO_DATABASE names it."
            ) from None

    def _prepare(self) -> int:
        create_privately(self._path)
        version = inspect(self._path)
        if self._backups and 0 < version < max(migrations()):
            self._backups.take_before_migrating(version, datetime.now(UTC).date())
        return version

    async def close(self) -> None:
        async with self._lock:
            if self._connection:
                await self._connection.close()
                self._connection = None

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Connection]:
        """Borrow the connection for queries. Anything that writes needs a `transaction`."""
        async with self._lock:
            yield self._open_connection()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Borrow the connection, and commit all that is done with it, or none of it."""
        async with self._lock:
            connection = self._open_connection()
            try:
                await connection.execute("BEGIN IMMEDIATE")
                yield connection
                await connection.commit()
            except BaseException as error:
                await connection.rollback()
                if is_disk_fault(error):
                    raise DiskError(
                        f"Could not write to {self._path}: {error}. Make room on its disk."
                    ) from None
                if isinstance(error, sqlite3.IntegrityError):
                    raise ConflictError from error
                raise

    async def truncate_log(self) -> None:
        """Empty the write-ahead log, which is the last place that deleted rows linger."""
        async with self.reading() as db:
            await db.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    def _open_connection(self) -> Connection:
        if self._connection is None:
            raise DatabaseError("The database is closed.")
        return self._connection


async def _migrate(connection: Connection, version: int) -> None:
    await connection.executescript(
        f"{FULL_FSYNC}; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    for number, script in sorted(migrations().items()):
        if number > version:
            await connection.executescript(
                f"BEGIN IMMEDIATE; {script}\nPRAGMA user_version = {number}; COMMIT;"
            )
