import pytest

from rules.errors import InvalidInputError
from rules.forms import Choice, Form, Number, OneOf, Several

RANGE = Number("range", "Range", 0, 14)
PEOPLE = (Choice("a", "Ada Quill"), Choice("b", "Bo"), Choice("c", "Cy"))


@pytest.mark.parametrize("typed", ["7.5", " 7,5 ", '7.5"', "7.5″", "7.5 inches", "7.5in"])
def test_a_range_is_read_as_people_type_it(typed):
    assert RANGE.read(typed) == 7.5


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
