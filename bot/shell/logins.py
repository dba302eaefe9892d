"""Keeps a crash loop from using up the thousand logins a day after which Discord resets a token."""

from pathlib import Path

FREE_STARTS = 10
"""The starts in any hour that need no pause."""
PAUSE = 300
"""The least seconds between starts after that, which makes about 530 logins a day at most."""

_HOUR = 3600


def record_login(log: Path, now: float) -> float:
    """Note a start, and return the seconds to wait before it may log in."""
    try:
        earlier = [float(line) for line in log.read_text(encoding="ascii").split()]
    except FileNotFoundError:
        earlier = []
    except (OSError, ValueError):
        earlier = [now] * FREE_STARTS
    recent = [start for start in earlier if start > now - _HOUR][-FREE_STARTS:]
    try:
        log.write_text("".join(f"{start}\n" for start in (*recent, now)), encoding="ascii")
    except OSError:
        return PAUSE
    return PAUSE if len(recent) >= FREE_STARTS else 0
