"""What the host can set."""

from pathlib import Path

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    """Read from arguments, then `FARO_*` in the environment, then `.env` in the current folder."""

    model_config = SettingsConfigDict(
        env_prefix="FARO_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    token: SecretStr | None = None
    database: Path = Path("faro.db")
