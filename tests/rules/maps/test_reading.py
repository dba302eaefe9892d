import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import InvalidInputError
from rules.maps import charts
from rules.maps.reading import read_map, read_upload
from rules.maps.squares import Square

SMALL = """name = "Peña's Yard"
width = 10
height = 8

[landmarks]
west = "A4"
east = "J5"

[[buildings]]
name = "Shed"
at = "D2:G5"
doors = ["E5"]

[pieces]
barrel = ["B2", "H7:I7"]
"""


@pytest.mark.parametrize(("text", "x", "y"), [("A1", 0, 0), (" k 12", 10, 11), ("AB3", 27, 2)])
def test_a_square_is_a_letter_and_a_number(text, x, y):
    assert Square.parse(text) == (x, y)
    assert str(Square(x, y)) == text.replace(" ", "").upper()


@pytest.mark.parametrize(
    "typed",
    ["b4.", "(B4)", "“b4”", "b,4", "B–4", "В4", "в4", "Β4", "Ｂ４"],  # noqa: RUF001
)
def test_a_square_is_found_in_any_punctuation_and_in_letters_of_the_same_shape(typed):
    field = read_map(SMALL)
    assert field.names[field.find(typed)] == "B4"


@pytest.mark.parametrize("typed", ["Б4", "B4.5", "B4 B5", "B1²", "B0^4", "B4+"])
def test_what_is_only_like_a_square_is_refused(typed):
    with pytest.raises(InvalidInputError, match="not a square"):
        read_map(SMALL).find(typed)


@pytest.mark.parametrize("typed", ["E3 roof.", "e3, roof", "E3 (rooftop)", "on the roof of E3"])
def test_a_roof_is_found_however_it_is_asked_for(typed):
    field = read_map(SMALL.replace("doors", 'ladders = ["C3"]\ndoors'))
    assert field.names[field.find(typed)] == "E3 roof"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_is_read_however_it_was_saved(encoding, newline):
    assert read_upload(SMALL.replace("\n", newline).encode(encoding)).text == SMALL


def test_a_map_pasted_from_a_chat_is_read():
    pasted = (
        "```toml\n" + SMALL.replace(" ", "\xa0").replace("doors", 'kind = "Saloon"\ndoors') + "```"
    )
    compiled = read_map(read_upload(pasted.encode()).text).compiled
    assert (compiled.name, compiled.buildings[0].kind) == ("Peña's Yard", "saloon")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("width = 10", "width = 900", "width: .* 64"),
        ("width = 10", "widht = 10", "widht: .* Did you mean width"),
        ("height = 8\n", "", "height: this is missing"),
        ("width = 10", "width = ", "line 2"),
        ('"B2"', "“B2”", "curly"),
        ("barrel", "barel", "pieces.barel: .* Did you mean barrel"),
        ('"B2"', '"B"', "pieces.barrel: “B” is not a square"),
        ('"B2"', "7", "pieces.barrel: “7” is not a square"),
        ('"B2"', '"K2"', "pieces.barrel: K2 is off the map, which is A1:J8"),
        ('"B2"', '"A1:ZZ999"', "off the map"),
        ('"B2"', '"H7"', "overlaps pieces.barrel at H7"),
        ('"B2"', '"A4"', "landmarks.west: nobody can stand on A4"),
        ('["B2", "H7:I7"]', '"B2"', "must be a list"),
        ('["B2", "H7:I7"]', str(["B2"] * 301), "300"),
        ('["B2", "H7:I7"]', '["C1:C8"]', "landmarks.east: nobody can walk"),
        ('"E5"', '"D5"', "building Shed: .* D5 .* corner"),
        ('doors = ["E5"]', 'ladders = ["E5"]', "building Shed: a ladder at E5"),
        ('doors = ["E5"]', 'dors = ["E5"]', "building Shed.dors: .* doors"),
        ('east = "J5"', "", "add east"),
        ("Peña's Yard", "", "name: this must be a word or two"),
        ("Peña's Yard", "  ", "name: this must be a word or two"),
        ("Peña's Yard", r"a\nb", "name: .* on one line"),
        ("[[buildings]]", "[buildings]", "double brackets"),
        ("Shed", " ", "building 1.name: this must be a word or two"),
        ('["B2", "H7:I7"]', "[" * 5000 + "]" * 5000, "nests too deeply"),
    ],
    ids=lambda part: part[:20],
)
def test_a_fault_is_named_with_its_place(old, new, said):
    with pytest.raises(InvalidInputError, match=said):
        read_map(SMALL.replace(old, new))


@pytest.mark.parametrize(
    ("content", "said"), [(b"#" * 20_000, "16 KiB"), (b"\x89PNG\0", "kind of file")], ids=len
)
def test_what_is_no_map_file_is_refused_unread(content, said):
    with pytest.raises(InvalidInputError, match=said):
        read_upload(content)


def test_an_upload_is_never_read_as_a_chart():
    chart = charts.write(read_map(SMALL).compiled)
    with pytest.raises(InvalidInputError, match="not valid TOML"):
        read_upload(chart.encode())


@given(st.integers(0, len(SMALL)), st.integers(0, 3), st.text('ABJ018:"[],=\n ', max_size=3))
def test_a_damaged_file_is_read_or_refused(at, cut, put):
    try:
        field = read_map(SMALL[:at] + put + SMALL[at + cut :])
        said = str(field.sight.outlook(0).seen[0])
    except InvalidInputError as refusal:
        said = str(refusal)
    assert said == "True" or said.startswith("That map")
