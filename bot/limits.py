"""How much one person and one server may ask of Faro."""

from collections import Counter, deque
from datetime import datetime, timedelta

from bot.game import RefusalError
from bot.settings import Settings

_ASK_THE_HOST = "or ask the host to raise the limit"


class Limits:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._commands = _Window(settings.commands_a_minute, timedelta(minutes=1))
        self._uploads = _Window(settings.uploads_an_hour, timedelta(hours=1))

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
        """Both are counted with whatever is being added."""
        settings = self._settings
        for what, count, most in (
            ("campaigns", campaigns, settings.campaigns_a_server),
            ("posses", posses, settings.posses_a_server),
        ):
            if count > most:
                raise RefusalError(
                    f"A server keeps {most} {what}. Use /campaign delete, {_ASK_THE_HOST}."
                )


class _Window:
    """Admits so many in any span of time, for each of many senders."""

    def __init__(self, most: int, span: timedelta) -> None:
        self.most = most
        self._span = span
        self._admitted: deque[tuple[datetime, int]] = deque()
        self._counts: Counter[int] = Counter()

    def admits(self, sender: int, now: datetime) -> bool:
        while self._admitted and self._admitted[0][0] <= now - self._span:
            _, earlier = self._admitted.popleft()
            self._counts[earlier] -= 1
            if not self._counts[earlier]:
                del self._counts[earlier]
        if self._counts[sender] >= self.most:
            return False
        self._admitted.append((now, sender))
        self._counts[sender] += 1
        return True
