import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store.database import ConflictError, Database
from bot.store.files import DatabaseError


@pytest.fixture
async def database(tmp_path):
    opened = Database(tmp_path / "new folder" / "faro.db")
    await opened.open()
    yield opened
    await opened.close()


async def test_a_new_file_is_migrated_and_made_durable(database):
    async with database.reading() as db:
        pragmas = [
            await db.execute_fetchall(f"PRAGMA {p}")
            for p in ("journal_mode", "synchronous", "fullfsync")
        ]
        assert pragmas == [[("wal",)], [(2,)], [(1,)]]
        assert await db.execute_fetchall("SELECT * FROM games") == []


async def test_a_failed_transaction_is_never_seen_by_another_coroutine(database):
    async def fail():
        async with database.transaction() as db:
            await db.execute("INSERT INTO people (user_id) VALUES (1)")
            await db.execute("INSERT INTO people (user_id) VALUES (1)")

    async def read():
        async with database.reading() as db:
            return await db.execute_fetchall("SELECT * FROM people")

    failure, rows = await asyncio.gather(fail(), read(), return_exceptions=True)
    assert (type(failure), rows) == (ConflictError, [])


async def test_a_file_that_is_no_database_is_refused_unharmed(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy oats. " * 50)
    with pytest.raises(DatabaseError, match="FARO_DATABASE"):
        await Database(notes).open()
    assert notes.read_text() == "Buy oats. " * 50


async def test_a_database_from_a_newer_faro_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "faro.db")) as db:
        db.execute("PRAGMA user_version = 999")
    with pytest.raises(DatabaseError, match="newer Faro"):
        await Database(tmp_path / "faro.db").open()
