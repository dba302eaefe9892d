import pytest

from rules.errors import AmbiguousNameError, InvalidInputError
from rules.names import find

NAMES = ["Doc “Lucky” O’Shea", "José", "__Kid__", "Kid Curry", "Ike Crowe", "Silas Crowe", "🐎"]


def found(typed):
    return find(typed, NAMES, lambda name: (name,), "figure")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('doc "lucky" o\'shea', NAMES[0]),
        ("oshea", NAMES[0]),
        ("JOSE", "José"),
        ("kid", "__Kid__"),
        ("cur", "Kid Curry"),
        ("crowe silas", "Silas Crowe"),
        ("🐎", "🐎"),
    ],
)
def test_a_name_is_found_whatever_its_quotes_accents_or_case(typed, name):
    assert found(typed) == name


def test_two_matches_ask_which():
    with pytest.raises(AmbiguousNameError, match="Ike Crowe or Silas Crowe"):
        found("crowe")


def test_a_slip_gets_the_nearest_name():
    with pytest.raises(InvalidInputError, match="Did you mean Silas Crowe"):
        found("Sylas Crow")
