import pytest

from rules.errors import AmbiguousNameError, InvalidInputError
from rules.names import find, fold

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


def among(typed, *names):
    return find(typed, names, lambda name: (name,), "figure")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *(("lukasz", "Łukasz"), ("soren", "Søren Kjær"), ("kjaer", "Søren Kjær"), ("thor", "Þór")),
        *(("łuk", "Łukasz"), ("иван", "Иван Грозный"), ("ivan", "Иван Грозный"), ("李", "李")),
    ],
)
def test_a_name_is_found_in_its_own_letters_or_in_plain_ones(typed, name):
    assert among(typed, "Łukasz", "Søren Kjær", "Þór", "Иван Грозный", "李", "丽") == name


@pytest.mark.parametrize("names", [("Søren", "Soren"), ("Иван", "Ivan"), ("Łukasz", "Lukasz")])
def test_names_that_are_alike_in_plain_letters_stay_apart(names):
    assert fold(names[0]) != fold(names[1])
    assert tuple(among(name.lower(), *names) for name in names) == names


@pytest.mark.parametrize(
    ("typed", "names"), [("luk", ("Łukasz", "Luke")), ("ivan", ("Иван", "Ivan Petrov"))]
)
def test_a_plain_spelling_never_takes_the_place_of_a_name_as_written(typed, names):
    with pytest.raises(AmbiguousNameError):
        among(typed, *names)
