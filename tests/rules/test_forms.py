import pytest

from rules.amounts import Unit
from rules.errors import InvalidInputError
from rules.forms import Choice, Form, Number, OneOf, Several

RANGE = Number("range", "Range", 0, 14, unit=Unit.INCHES)
FEET = Number("feet", "Feet", 0, 5000, unit=Unit.FEET)
HOURS = Number("hours", "Hours", 0, 720, unit=Unit.HOURS)
COUNT = Number("count", "Count", -10, 5000, whole=True)
PEOPLE = (Choice("a", "Ada Quill"), Choice("b", "Bo"), Choice("c", "Cy"))


@pytest.mark.parametrize(
    "typed",
    [
        *("7.5", " 7,5 ", '7.5"', "7.5″", "7.5 inches", "7.5in", "7.5''", "7.5’’", "7.5 IN."),
        *("7 1/2", "7-1/2", "7½", '7 ½"', "19.05 cm", "190,5mm", "7.5.", "7.500"),
    ],
)
def test_a_range_is_read_as_people_type_it(typed):
    assert RANGE.read(typed) == 7.5


@pytest.mark.parametrize(
    ("field", "typed", "number"),
    [
        (RANGE, "18 cm", 7.09),
        (RANGE, "17.78cm", 7),
        (RANGE, "3/4", 0.75),
        (RANGE, "0,125", 0.125),
        (FEET, "30 ft", 30),
        (FEET, "30'", 30),
        (HOURS, "1½ hours", 1.5),
        (HOURS, "90 min", 1.5),
        (COUNT, "1,000", 1000),
        (COUNT, "1 000", 1000),
        (COUNT, "−2", -2),
        (COUNT, "–2", -2),
    ],
)
def test_a_number_is_read_in_its_fields_own_unit(field, typed, number):
    assert field.read(typed) == number


@pytest.mark.parametrize(
    ("field", "typed", "advice"),
    [
        (COUNT, '3"', "whole number"),
        (COUNT, "3 in", "whole number"),
        (COUNT, "2.54 cm", "whole number"),
        (COUNT, "1.000", "Write 1000 or 1"),
        (FEET, "1,000", "Write 1000 or 1"),
        (RANGE, "7,125", "Write 7125 or 7.125"),
        (FEET, '7"', "number of feet"),
        (FEET, "18 cm", "number of feet"),
        (HOURS, "2 in", "number of hours"),
        (RANGE, "7'", "number of inches"),
        (RANGE, "7 indians", "number of inches"),
        (RANGE, "11/2", "number of inches"),
        (RANGE, "1/0", "number of inches"),
        (RANGE, "1²", "number of inches"),
        (RANGE, "1 2", "number of inches"),
        (RANGE, "1.5 1/2", "number of inches"),
    ],
)
def test_another_unit_or_a_number_with_two_readings_is_refused(field, typed, advice):
    with pytest.raises(InvalidInputError, match=advice):
        field.read(typed)


@pytest.mark.parametrize("typed", ["", "far", "15", "-1", "nan", "1e1", "7 feet", float("inf")])
def test_a_bad_range_is_told_its_limits(typed):
    with pytest.raises(InvalidInputError, match="from 0 to 14"):
        RANGE.read(typed)


def test_a_long_list_can_be_typed_by_name():
    assert Several("who", "Who", PEOPLE).read("cy\n\n ada \n") == ("a", "c")


def test_too_many_ticks_are_refused():
    with pytest.raises(InvalidInputError, match="2 at most"):
        Several("who", "Who", PEOPLE, most=2).read(("a", "b", "c"))


def test_a_form_fills_in_defaults_and_names_what_is_missing():
    form = Form("Shot", (RANGE, OneOf("who", "Who", PEOPLE, "b")))
    assert form.read({"range": "3"}) == {"range": 3, "who": "b"}
    with pytest.raises(InvalidInputError, match="Range is missing"):
        form.read({})
