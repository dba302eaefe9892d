"""Time zones as people name them. One is stored as its IANA name, or as an offset: `UTC+5:30`."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from rules.errors import AmbiguousNameError, InvalidInputError
from rules.names import echo, fold, matching, narrowed

_EVERYDAY_NAMES = {
    "UTC": "GMT, Zulu",
    "America/St_Johns": "NST, NDT, Newfoundland",
    "America/Halifax": "AST, ADT, Atlantic",
    "America/New_York": "ET, EST, EDT, Eastern, US Eastern",
    "America/Chicago": "CT, CST, CDT, Central, US Central",
    "America/Denver": "MT, MST, MDT, Mountain, US Mountain",
    "America/Phoenix": "Arizona",
    "America/Los_Angeles": "PT, PST, PDT, Pacific, US Pacific, LA",
    "America/Anchorage": "AKST, AKDT, Alaska",
    "America/Sao_Paulo": "BRT, Brasilia",
    "Pacific/Honolulu": "HST, Hawaii",
    "Europe/London": "UK, BST, British, Britain, United Kingdom, England, Scotland, Wales",
    "Europe/Dublin": "IST, Irish, Ireland",
    "Europe/Lisbon": "WET, WEST, Western European",
    "Europe/Berlin": "CET, CEST, MEZ, MESZ, Central European",
    "Europe/Athens": "EET, EEST, Eastern European",
    "Europe/Moscow": "MSK",
    "Africa/Johannesburg": "SAST, South Africa",
    "Asia/Jerusalem": "IST, IDT, Israel",
    "Asia/Riyadh": "AST, Arabia",
    "Asia/Kolkata": "IST, India, Indian",
    "Asia/Shanghai": "China, Beijing",
    "Asia/Singapore": "SGT",
    "Asia/Seoul": "KST, Korea",
    "Asia/Tokyo": "JST, Japan",
    "Australia/Perth": "AWST, Australian Western",
    "Australia/Adelaide": "ACST, ACDT, Australian Central",
    "Australia/Sydney": "AET, AEST, AEDT, Australian Eastern",
    "Pacific/Auckland": "NZST, NZDT, New Zealand",
}
"""Whoever says EST means New York's clock, summer time included. A shared name is asked about."""
_FILLER = re.compile(r"(?: (?:standard|daylight|summer|savings?|time|zone))+$")
_OFFSET = re.compile(
    r"(?:UTC|GMT)?\s*([-+−–])\s*([0-9]{1,2})(?::?(00|30|45)|[.,](0|00|5|30|45|75))?", re.IGNORECASE
)
_MINUTES = {"5": 30, "30": 30, "45": 45, "75": 45}
"""An offset's minutes, by what follows its hours, since 5:30 is also written 5.30 and 5.5."""
_FARTHEST_WEST, _FARTHEST_EAST = timedelta(hours=-12), timedelta(hours=14)
_POSIX = re.compile(r"Etc/GMT([-+])([1-9][0-9]?)")
"""These IANA names have their sign reversed: Etc/GMT+2 is two hours behind."""
_LONGEST_ABBREVIATION = 4
_ADVICE = "Give a city, as in Europe/Berlin, or an offset, as in UTC+2."


def clock_of(zone: str) -> tzinfo:
    """The time zone that a stored name stands for."""
    offset = _offset(zone)
    return ZoneInfo(zone) if offset is None else timezone(offset)


def zone_label(zone: str) -> str:
    """A stored name, with its true offset if it seems to say the opposite."""
    found = _POSIX.fullmatch(zone)
    return f"{zone} (UTC{'-' if found[1] == '+' else '+'}{found[2]})" if found else zone


def suggest_zones(typed: str) -> list[str]:
    """The zones to offer for what has been typed so far, the likeliest first."""
    if (offset := _offset(typed)) is not None:
        return [_offset_name(offset)]
    if re.search("[0-9]", typed):
        return []
    return list(dict.fromkeys(_named(typed) + matching(_bare(typed), _places(), _spellings)))


def find_zone(typed: str) -> str:
    """The name to store. Raises InvalidInputError unless just one zone is meant."""
    if (offset := _offset(typed)) is not None:
        return _offset_name(offset)
    found = _named(typed) or _in_database(typed) or _by_place(typed)
    if len(found) > 1:
        raise AmbiguousNameError(echo(typed), found)
    if not found:
        raise InvalidInputError(f"I know no time zone called “{echo(typed)}”. {_ADVICE}")
    return found[0]


def _offset(typed: str) -> timedelta | None:
    found = _OFFSET.fullmatch(narrowed(typed).strip())
    if found is None:
        return None
    size = timedelta(hours=int(found[2]), minutes=_MINUTES.get(found[3] or found[4], 0))
    offset = size if found[1] == "+" else -size
    return offset if _FARTHEST_WEST <= offset <= _FARTHEST_EAST else None


def _offset_name(offset: timedelta) -> str:
    if not offset:
        return "UTC"
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    return f"UTC{'+' if offset > timedelta() else '-'}{hours}" + (f":{minutes}" if minutes else "")


def _bare(typed: str) -> str:
    return _FILLER.sub("", fold(typed))


def _everyday_names(zone: str) -> list[str]:
    return _EVERYDAY_NAMES[zone].split(", ") if zone in _EVERYDAY_NAMES else []


def _named(typed: str) -> list[str]:
    bare = _bare(typed)
    return [zone for zone in _EVERYDAY_NAMES if bare in map(fold, (zone, *_everyday_names(zone)))]


def _spellings(zone: str) -> list[str]:
    return [zone, zone.rpartition("/")[2], *_everyday_names(zone)]


def _by_place(typed: str) -> list[str]:
    """The zones of matching places. A short name must be a whole word: CAT is not Catamarca."""
    found, bare = suggest_zones(typed), _bare(typed)
    if len(bare) > _LONGEST_ABBREVIATION:
        return found
    return [zone for zone in found if f" {bare} " in f" {fold(zone)} "]


def _in_database(typed: str) -> list[str]:
    return [zone for zone in _database() if zone.lower() == typed.strip().lower()]


@cache
def _database() -> list[str]:
    """Every IANA name. One in lower case is a stray file, such as localtime, and is left out."""
    return sorted(zone for zone in available_timezones() - {"Factory"} if zone[0].isupper())


@cache
def _places() -> list[str]:
    """The zones that are offered: the common ones, and then every other that is a place."""
    others = [zone for zone in _database() if "/" in zone and not zone.startswith("Etc/")]
    return list(dict.fromkeys([*_EVERYDAY_NAMES, *others]))
