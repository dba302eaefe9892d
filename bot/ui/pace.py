"""Words and forms for a game's pace, and for a person's reminders."""

from datetime import datetime, timedelta

from bot.game import Game
from bot.reminders import ReminderSettings
from bot.ui.message import Message
from bot.zones import clock_of, zone_label
from rules.amounts import Unit
from rules.engine.lobby import Pace
from rules.forms import Choice, Form, Number, OneOf
from rules.names import counted
from rules.narration.text import plain

PACE, REMINDER, DEADLINE = "pace", "reminder", "deadline"
PACES = (
    Choice(Pace.LIVE, "Live", "Interrupts wait a minute for an answer"),
    Choice(Pace.POST, "By post", "Interrupts follow standing orders, and nobody waits for Ready"),
)
LONGEST_WAIT = 720
"""In hours."""

_HOUR = timedelta(hours=1)


def pace_form(game: Game) -> Form:
    def hours(key: str, label: str, now: timedelta | None, hint: str) -> Number:
        default = now / _HOUR if now else 0
        return Number(key, label, 0, LONGEST_WAIT, default, hint=hint, unit=Unit.HOURS)

    return Form(
        "Pace and deadlines",
        (
            OneOf(PACE, "Pace", PACES, game.lobby.pace),
            hours(REMINDER, "Hours before a reminder", game.reminder, "0 is the usual: 8 by post."),
            hours(DEADLINE, "Hours before Faro acts for you", game.deadline, "0 is no deadline."),
        ),
    )


def pace_words(game: Game) -> str:
    """The pace, with whatever is not usual about its timers."""
    timers = {"a reminder": game.reminder, "a deadline": game.deadline}
    set_ = [f"{name} after {_span(wait)}" for name, wait in timers.items() if wait]
    return f"{game.lobby.pace}, with {' and '.join(set_)}" if set_ else game.lobby.pace


def _span(wait: timedelta) -> str:
    if wait < _HOUR:
        return counted(round(wait / _HOUR * 60), "minute")
    return counted(round(wait / _HOUR, 1), "hour")


def reminders_message(reminders: ReminderSettings, now: datetime) -> Message:
    quiet = "none"
    if reminders.quiet_hours:
        start, end = reminders.quiet_hours
        quiet = f"{start}:00 to {end}:00, {plain(reminders.zone)}"
    back = reminders.away_until if reminders.is_away(now) else None
    local = now.astimezone(clock_of(reminders.zone))
    lines = [
        f"Reminders: **{'muted' if reminders.muted else 'on'}**",
        f"Quiet hours: **{quiet}**",
        f"Time zone: **{plain(zone_label(reminders.zone))}**, where it is {local:%H:%M} now",
        f"Away: until <t:{int(back.timestamp())}:f>" if back else "Away: **no**",
        "",
        "In your quiet hours and while you are away, reminders and deadlines wait, "
        "and the pings of a game by post make no sound.",
    ]
    return Message(title="Your reminders", text="\n".join(lines))
