import sqlite3
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from bot.shell.logins import record_login
from bot.store.backups import Backups
from bot.store.database import Database
from bot.store.files import DatabaseError, migrations
from tests.bot.test_shell import faro


def sql(path, script):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(script).fetchall()


@pytest.fixture
async def live(tmp_path):
    """An open database, whose one person is still only in the write-ahead log."""
    database = Database(tmp_path / "faro.db")
    await database.open()
    async with database.transaction() as db:
        await db.execute("INSERT INTO people (user_id) VALUES (1)")
    yield database
    await database.close()


async def test_a_backup_is_taken_from_a_database_in_use_and_overwrites_nothing(live):
    assert faro("backup copy.db").exit_code == 0
    assert sql("copy.db", "SELECT user_id FROM people") == [(1,)]
    for taken in ("copy.db", "faro.db"):
        assert "exists already" in faro("backup", taken).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
async def test_a_backup_is_for_its_owner_alone(live):
    faro("backup copy.db")
    assert Path("copy.db").stat().st_mode & 0o077 == 0


async def test_restoring_keeps_the_database_that_it_replaces(live):
    faro("backup copy.db")
    async with live.transaction() as db:
        await db.execute("INSERT INTO people (user_id) VALUES (2)")
    await live.close()
    assert "What was there is now" in faro("restore copy.db").stdout
    (kept,) = Path().glob("faro-replaced-*.db")
    assert [sql(path, "SELECT count(*) FROM people") for path in ("faro.db", kept)] == [
        [(1,)],
        [(2,)],
    ]


def scribble(path):
    content = bytearray(path.read_bytes())
    content[8192:12288] = b"\xff" * 4096
    path.write_bytes(content)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: path.write_text("Buy oats. " * 50), "no database"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:20000]), "damaged"),
        (scribble, "damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer Faro"),
        (lambda path: sql(path, "DROP TABLE games"), "another program"),
        (Path.unlink, "Check the name"),
    ],
)
async def test_a_bad_backup_is_refused_and_the_database_left_alone(live, spoil, said):
    faro("backup copy.db")
    await live.close()
    before = Path("faro.db").read_bytes()
    spoil(Path("copy.db"))
    refusal = faro("restore copy.db")
    assert (refusal.exit_code, said in refusal.stderr) == (1, True)
    assert Path("faro.db").read_bytes() == before


async def test_daily_backups_are_taken_once_a_day_and_rotate(live, tmp_path):
    backups = Backups(tmp_path / "faro.db", tmp_path / "backups", kept=3)
    backups.take_before_migrating(1, date(2030, 1, 1))
    for day in (1, 2, 2, 3, 4, 5):
        backups.take_daily(date(2030, 1, day))
    assert sorted(path.name for path in backups.folder.iterdir()) == [
        *(f"faro-daily-2030-01-0{day}.db" for day in (3, 4, 5)),
        "faro-version-1-2030-01-01.db",
    ]


@pytest.fixture
def first_version(tmp_path):
    with closing(sqlite3.connect(tmp_path / "faro.db")) as db:
        db.executescript(f"{migrations()[1]} PRAGMA user_version = 1;")
    return tmp_path / "faro.db"


async def test_a_backup_is_taken_before_a_migration(first_version, tmp_path):
    database = Database(first_version, Backups(first_version, tmp_path / "backups", 7))
    await database.open()
    await database.close()
    (backup,) = (tmp_path / "backups").iterdir()
    assert sql(backup, "PRAGMA user_version") == [(1,)]
    assert sql(first_version, "PRAGMA user_version") > [(1,)]


async def test_nothing_is_migrated_if_that_backup_fails(first_version, tmp_path):
    (tmp_path / "backups").write_text("in the way")
    with pytest.raises(DatabaseError, match="Could not copy"):
        await Database(first_version, Backups(first_version, tmp_path / "backups", 7)).open()
    assert sql(first_version, "PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize("lifetime", [1, 60, 400])
def test_a_day_of_crashing_stays_far_under_a_thousand_logins(tmp_path, lifetime):
    now, logins = 0, 0
    while now < 24 * 3600:
        now += record_login(tmp_path / "logins", now) + lifetime
        logins += 1
    assert 100 < logins < 600


def test_the_doctor_names_each_thing_to_fix(tmp_path):
    (tmp_path / "faro.db").write_text("Buy oats. " * 50)
    report = faro("doctor")
    fixes = [
        line.partition(":")[0] for line in report.stdout.splitlines() if line.startswith("FIX")
    ]
    assert (report.exit_code, fixes) == (1, ["FIX Database", "FIX Token"])
    (tmp_path / ".env").write_text("FARO_BACKUPS_KEPT=many\n")
    assert "FIX Settings: FARO_BACKUPS_KEPT" in faro("doctor").stdout
