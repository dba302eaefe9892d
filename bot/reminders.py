"""A person's reminder settings: muting, absences and quiet hours."""

from datetime import UTC, datetime, time, timedelta
from typing import Annotated, Literal

from pydantic import Field

from bot.zones import clock_of
from rules.documents import Document
from rules.model import Value

LONGEST_ABSENCE = 30
"""In days."""

Hour = Annotated[int, Field(ge=0, le=23)]


class ReminderSettings(Document, Value):
    format: Literal[1] = 1
    muted: bool = False
    away_until: datetime | None = None
    quiet_hours: tuple[Hour, Hour] | None = None
    zone: str = "UTC"

    def is_away(self, now: datetime) -> bool:
        return self.away_until is not None and now < self.away_until

    def is_quiet(self, now: datetime) -> bool:
        return self.reachable_from(now) > now

    def reachable_from(self, when: datetime) -> datetime:
        """The first moment from then on that is in neither an absence nor the quiet hours."""
        when = max(when, self.away_until or when)
        if self.quiet_hours is None:
            return when
        (start, end), local = self.quiet_hours, when.astimezone(clock_of(self.zone))
        if (local.hour - start) % 24 >= (end - start) % 24:
            return when
        day = local.date() + timedelta(days=local.hour >= end)
        return datetime.combine(day, time(end), local.tzinfo).astimezone(UTC)
