"""What the host can set."""

from pathlib import Path

from pydantic import NonNegativeInt, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    """The settings, from arguments, then `FARO_*` in the environment, then a `.env` file."""

    model_config = SettingsConfigDict(
        env_prefix="FARO_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    token: SecretStr | None = None
    database: Path = Path("faro.db")
    backups: Path | None = None
    """The folder for backups. By default it is `backups`, beside the database."""
    backups_kept: NonNegativeInt = 7
    commands_a_minute: PositiveInt = 240
    uploads_an_hour: PositiveInt = 200
    games_a_server: PositiveInt = 200
    campaigns_a_server: PositiveInt = 200
    posses_a_server: PositiveInt = 2000
    picture_megabytes_a_server: PositiveInt = 50

    @property
    def database_file(self) -> Path:
        return self.database.expanduser().resolve()

    @property
    def backup_folder(self) -> Path:
        return self.backups.expanduser() if self.backups else self.database_file.parent / "backups"
