"""How much one person and one server may ask of Faro."""

import math
from datetime import datetime, timedelta

from cachetools import TTLCache

from bot.refusals import RefusalError
from bot.settings import Settings

_ASK_THE_HOST = "or ask the host to raise the limit"


class Limits:
    """Counts requests, and raises RefusalError for any that is over the host's settings."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._commands = _RateLimit(settings.commands_a_minute, timedelta(minutes=1))
        self._uploads = _RateLimit(settings.uploads_an_hour, timedelta(hours=1))

    def count_command(self, user_id: int, now: datetime) -> None:
        if not self._commands.admits(user_id, now):
            raise RefusalError(
                f"That is over {self._commands.most} commands in a minute. Wait, and try again."
            )

    def count_upload(self, guild_id: int, now: datetime) -> None:
        if not self._uploads.admits(guild_id, now):
            raise RefusalError(
                f"This server has sent me {self._uploads.most} files in an hour. Try again later."
            )

    def check_games(self, open_now: int) -> None:
        if open_now >= (most := self._settings.games_a_server):
            raise RefusalError(
                f"This server has {most} games open. Close one with /game end, {_ASK_THE_HOST}."
            )

    def check_campaigns(self, campaigns: int, posses: int) -> None:
        """Check a server's totals, which include whatever is being added."""
        settings = self._settings
        for what, count, most in (
            ("campaigns", campaigns, settings.campaigns_a_server),
            ("posses", posses, settings.posses_a_server),
        ):
            if count > most:
                raise RefusalError(
                    f"A server keeps {most} {what}. Use /campaign delete, {_ASK_THE_HOST}."
                )

    def check_pictures(self, size: int) -> None:
        """The size is in bytes, and includes the picture that is being added."""
        if size > (most := self._settings.picture_megabytes_a_server) * 10**6:
            raise RefusalError(
                f"A server keeps {most} MB of map pictures, and that would make "
                f"{size / 10**6:.1f}. Use /map remove, {_ASK_THE_HOST}."
            )


class _RateLimit:
    """Admits so many requests from each sender in any span of time."""

    def __init__(self, most: int, span: timedelta) -> None:
        self.most = most
        self._span = span
        self._admitted = TTLCache[int, list[datetime]](math.inf, span.total_seconds())

    def admits(self, sender: int, now: datetime) -> bool:
        recent = [then for then in self._admitted.get(sender, []) if then > now - self._span]
        if len(recent) >= self.most:
            return False
        self._admitted[sender] = [*recent, now]
        return True
