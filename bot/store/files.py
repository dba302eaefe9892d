"""The database as a file: checking it, copying it, and putting a copy back."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from importlib import resources
from pathlib import Path

from filelock import FileLock, Timeout

FULL_FSYNC = "PRAGMA fullfsync = ON"
"""On macOS, an ordinary sync leaves data in the drive's cache. Other systems ignore this."""

_RESTORE = "Put a backup in its place with faro restore"


class DatabaseError(Exception):
    """The database cannot be used. The message tells the host what to do."""


def is_disk_fault(error: BaseException) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


@cache
def migrations() -> dict[int, str]:
    """The script that leads to each version."""
    return {
        int(file.name.partition("_")[0]): file.read_text(encoding="utf-8")
        for file in resources.files("migrations").iterdir()
        if file.name.endswith(".sql")
    }


def inspect(path: Path, thoroughly: bool = False) -> int:
    """The version of a Faro database, or 0 for an empty file. It changes nothing.

    Raises DatabaseError if the file is anything else, or is damaged or too new.
    """
    try:
        with closing(_existing(path)) as db:
            ((version,),) = db.execute("PRAGMA user_version")
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            if version > max(migrations()):
                raise DatabaseError(f"{path} was written by a newer Faro. Upgrade this one.")
            if (version or tables) and not (version > 0 and {"games", "posts"} <= tables):
                raise DatabaseError(f"{path} is another program's database. Check the name.")
            verdict = db.execute(
                f"PRAGMA {'integrity' if thoroughly else 'quick'}_check"
            ).fetchone()
    except sqlite3.OperationalError as error:
        # Even reading needs room, for the index of the write-ahead log.
        advice = "Make room on its disk" if is_disk_fault(error) else "Check the name"
        raise DatabaseError(f"{path} cannot be read ({error}). {advice}.") from None
    except sqlite3.DatabaseError as error:
        raise DatabaseError(f"{path} is damaged, or no database ({error}). {_RESTORE}.") from None
    if verdict != ("ok",):
        raise DatabaseError(f"{path} is damaged. {_RESTORE}.")
    return int(version)


def back_up(source: Path, target: Path) -> None:
    """Copy a database as of one moment, even while Faro runs. The copy is whole or absent."""
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        create_privately(partial)
        with closing(_existing(source)) as original, closing(_existing(partial)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise DatabaseError(
            f"Could not copy {source} to {target} ({error}). Check that the folder can be "
            "written to, and that its disk has room."
        ) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def restore(backup: Path, database: Path, aside: Path) -> bool:
    """Put a backup in the database's place. Says whether there was one to move `aside`."""
    if not inspect(backup, thoroughly=True):
        raise DatabaseError(f"{backup} is empty. Pick another backup.")
    with exclusive_use(database):
        incoming = database.with_name(f"{database.name}.incoming")
        back_up(backup, incoming)
        _skip_used_post_ids(incoming)
        replacing = database.exists()
        # The log goes with the old file: it may hold its last commits, and would ruin the new.
        for ending in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{database}{ending}").rename(f"{aside}{ending}")
        incoming.replace(database)
    return replacing


def _skip_used_post_ids(path: Path) -> None:
    """Make a restored database number its posts beyond any that were sent.

    Discord drops a message whose nonce it has lately seen, and a nonce is made of a post's id.
    Nothing says how far the ids got after the backup, so they go on from the clock's reading.
    """
    try:
        with closing(_existing(path)) as db, db:
            db.execute("DELETE FROM sqlite_sequence WHERE name = 'posts'")
            db.execute("INSERT INTO sqlite_sequence VALUES ('posts', ?)", (time.time_ns() // 1000,))
    except sqlite3.Error as error:
        raise DatabaseError(f"Could not write to {path}: {error}. Make room on its disk.") from None


@contextmanager
def exclusive_use(database: Path) -> Iterator[None]:
    """Lock a database against any other Faro. The system frees the lock if this one dies."""
    lock = FileLock(f"{database}.lock")
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise InUseError(f"Another Faro is running on {database}. Stop that one first.") from None
    except OSError as error:
        raise DatabaseError(
            f"Faro cannot write beside {database} ({error.strerror}). Check FARO_DATABASE."
        ) from None
    try:
        yield
    finally:
        lock.release()


class InUseError(DatabaseError):
    """Another Faro has the database."""


def create_privately(path: Path) -> None:
    """Create a file that only its owner can read, for hands, seeds or a token."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)


def _existing(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)
    db.execute(FULL_FSYNC)
    return db
