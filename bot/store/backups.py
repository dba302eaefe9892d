"""The backups that Faro takes by itself: one a day, and one before each migration."""

import glob
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from bot.store.files import back_up


@dataclass(frozen=True, slots=True)
class Backups:
    database: Path
    folder: Path
    kept: int
    """How many daily backups to keep. With 0 there are none."""

    def dailies(self) -> list[Path]:
        """The daily backups, oldest first."""
        return sorted(self.folder.glob(f"{glob.escape(self.database.stem)}-daily-????-??-??.db"))

    def take_daily(self, today: date) -> None:
        target = self.folder / f"{self.database.stem}-daily-{today.isoformat()}.db"
        if self.kept and not target.exists():
            back_up(self.database, target)
            for old in self.dailies()[: -self.kept]:
                old.unlink()

    def take_before_migrating(self, version: int, today: date) -> None:
        name = f"{self.database.stem}-version-{version}-{today.isoformat()}.db"
        back_up(self.database, self.folder / name)
