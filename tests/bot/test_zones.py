from datetime import UTC, datetime
from zoneinfo import ZoneInfo, available_timezones

import pytest

from bot.reminders import ReminderSettings
from bot.zones import clock_of, find_zone, suggest_zones
from rules.errors import AmbiguousNameError, InvalidInputError

WINTER, SUMMER = (datetime(2026, month, 15, 12, tzinfo=UTC) for month in (1, 7))


def hours_ahead(zone):
    times = (when.astimezone(clock_of(zone)) for when in (WINTER, SUMMER))
    return tuple(time.utcoffset().total_seconds() / 3600 for time in times)


@pytest.mark.parametrize(
    ("spellings", "winter", "summer"),
    [
        (["GMT+2", "UTC+2", "utc + 02:00", "+0200", "Etc/GMT-2"], 2, 2),
        (["GMT-5", "UTC−5", "Etc/GMT+5"], -5, -5),
        (["UTC+5:30", "GMT+5.5", "UTC+5.30", "+530", "India"], 5.5, 5.5),
        (["UTC-3:30"], -3.5, -3.5),
        (["UTC", "gmt", "GMT+0"], 0, 0),
        (["EST", "edt", "Eastern Standard Time", "new york", "US/Eastern"], -5, -4),
        (["MST", "Mountain Time"], -7, -6),
        (["Pacific Time", "PST", "PT"], -8, -7),
        (["UK", "BST", "British Summer Time", "London time"], 0, 1),
        (["CET", "CEST", "europe/berlin", "Rome", "Poland", "Amster"], 1, 2),
        (["AEST", "Sydney"], 11, 10),
    ],
    ids=str,
)
def test_a_zone_keeps_the_clock_that_was_meant(spellings, winter, summer):
    for typed in spellings:
        assert hours_ahead(find_zone(typed)) == (winter, summer), typed


def test_an_abbreviation_of_several_zones_is_asked_about():
    with pytest.raises(AmbiguousNameError, match="Dublin or Asia/Jerusalem or Asia/Kolkata"):
        find_zone("IST")
    assert suggest_zones("ist")[:3] == ["Europe/Dublin", "Asia/Jerusalem", "Asia/Kolkata"]


@pytest.mark.parametrize(
    "typed",
    ["CAT", "CHAT", "GMT2", "UTC 2", "UTC+15", "UTC+2:10", "EST+2", "", "../etc", "localtime"],
)
def test_what_names_no_zone_is_not_guessed_at(typed):
    with pytest.raises(InvalidInputError, match="as in UTC"):
        find_zone(typed)


@pytest.mark.parametrize("typed", ["", "e", "etc", "Etc/GMT+2", "gmt", "GMT+", "GMT+2", "gmt 2"])
def test_no_zone_with_a_reversed_sign_is_offered(typed):
    assert not [zone for zone in suggest_zones(typed) if "GMT" in zone]


def test_whatever_is_offered_is_taken_as_it_stands():
    for zone in [*suggest_zones("")[:40], *suggest_zones("gmt+5:45"), *suggest_zones("-9")]:
        assert hours_ahead(find_zone(zone)) == hours_ahead(zone)


def test_every_zone_that_could_be_stored_keeps_its_clock():
    for zone in available_timezones():
        assert SUMMER.astimezone(clock_of(zone)).hour == SUMMER.astimezone(ZoneInfo(zone)).hour


def test_quiet_hours_end_by_an_offsets_clock():
    reminders = ReminderSettings(quiet_hours=(17, 19), zone=find_zone("UTC+5:30"))
    assert reminders.reachable_from(WINTER) == WINTER.replace(hour=13, minute=30)
