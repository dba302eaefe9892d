"""`faro doctor`: looks at everything that a host can get wrong, and changes nothing."""

import asyncio
import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from bot.settings import Settings
from bot.shell import portal
from bot.shell.host import HostingError, check_token, read_settings, token_in
from bot.store.backups import Backups
from bot.store.files import DatabaseError, InUseError, exclusive_use, inspect, migrations

_LEAST_ROOM = 100 * 2**20


def examine() -> Iterator[tuple[str, bool, str]]:
    """For each check, its name, whether it passed, and what was found or what to do."""
    try:
        settings = read_settings()
    except HostingError as error:
        yield "Settings", False, str(error)
        return
    source = Path(".env").resolve()
    yield "Settings", True, f"Read from {source}." if source.exists() else "There is no .env here."
    checks: dict[str, Callable[[Settings], str]] = {
        "Database": _database,
        "Disk": _disk,
        "Backups": _backups,
        "Token": _token,
    }
    for name, check in checks.items():
        try:
            yield name, True, check(settings)
        except (HostingError, DatabaseError) as error:
            yield name, False, str(error)


def _database(settings: Settings) -> str:
    path = settings.database_file
    _require_writable(path, "FARO_DATABASE")
    if not path.exists():
        return f"{path} will be made when Faro first runs."
    old = inspect(path, thoroughly=True) < max(migrations())
    found = f"{path} is sound." + " It will be backed up and upgraded at the next start." * old
    try:
        with exclusive_use(path):
            return found
    except InUseError:
        return f"{found} Faro is running on it."


def _disk(settings: Settings) -> str:
    path = settings.database_file
    free = shutil.disk_usage(_nearest(path)).free
    needed = _LEAST_ROOM + 2 * (path.stat().st_size if path.is_file() else 0)
    if free < needed:
        raise HostingError(f"Only {free // 2**20} MiB is free. Make room for {needed // 2**20}.")
    return f"{free // 2**20} MiB is free."


def _backups(settings: Settings) -> str:
    folder = settings.backup_folder
    _require_writable(folder, "FARO_BACKUPS")
    if folder.is_file():
        raise HostingError(f"{folder} is a file. Set FARO_BACKUPS to a folder.")
    if not settings.backups_kept:
        return "Daily backups are switched off."
    dailies = Backups(settings.database_file, folder, settings.backups_kept).dailies()
    return f"The newest is {dailies[-1]}." if dailies else f"They will go to {folder}."


def _token(settings: Settings) -> str:
    application = asyncio.run(check_token(token_in(settings)))
    found = f"Discord knows it as {application.name}."
    if changes := portal.changes_needed(application):
        raise HostingError(" ".join([found, f"Open it at {portal.ADDRESS}.", *changes]))
    return found


def _require_writable(path: Path, setting: str) -> None:
    if not os.access(_nearest(path), os.W_OK):
        raise HostingError(f"Faro may not write to {path}. Allow that, or change {setting}.")


def _nearest(path: Path) -> Path:
    return next(place for place in (path, *path.resolve().parents) if place.exists())
