"""Statements on their way to SQLite's thread.

A pass to that thread and back costs more than most statements do. So writes wait, and go together
with the next read or with the commit.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import aiosqlite

Row = tuple[Any, ...]
Values = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Values]


class Connection(aiosqlite.Connection):
    async def run(self, statements: Sequence[Statement]) -> list[Row]:
        """Run statements in one pass, up to the first that fails. Gives the rows of the last."""

        def in_order() -> list[Row]:
            rows = []
            for sql, values in statements:
                rows = self._conn.execute(sql, values).fetchall()
            return rows

        rows: list[Row] = await self._execute(in_order)  # type: ignore[no-untyped-call]
        return rows


async def connect(path: Path) -> Connection:
    """A connection that begins no transaction of its own accord."""
    connection = Connection(lambda: sqlite3.connect(path, isolation_level=None), iter_chunk_size=64)
    await connection
    return connection


class Reader:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._waiting: list[Statement] = []

    async def read(self, sql: str, values: Values = ()) -> list[Row]:
        statements, self._waiting = [*self._waiting, (sql, values)], []
        return await self._connection.run(statements)


class Transaction(Reader):
    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self.write("BEGIN IMMEDIATE")

    def write(self, sql: str, values: Values = ()) -> None:
        """If it fails, the error is raised by the next read or by the commit."""
        self._waiting.append((sql, values))

    async def commit(self) -> None:
        await self.read("COMMIT")
