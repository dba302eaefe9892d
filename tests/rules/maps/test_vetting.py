"""What a new map is refused for, though one that is stored already still opens."""

import tracemalloc

import pytest

from rules.errors import InvalidInputError
from rules.maps.reading import SHIPPED, read_map, read_upload
from rules.toml_files import LARGEST_FILE
from tests.rules.maps.test_reading import SMALL

DOOR = 'doors = ["E5"]'
COSTLY = {
    "dotted key": ("a." * 8000 + "a=1", "too deeply at line 1"),
    "quoted key": ('\n"#" . ' + "'=' . " * 2600 + "a=1", "too deeply at line 2"),
    "header": ("[" + "a." * 8000 + "a]", "too deeply"),
    "list header": ("[[" + "a." * 8000 + "a]]", "too deeply"),
    "after a string": ('x = """\n\\"""#""""\n' + "a." * 8000 + "a=1", "too deeply at line 3"),
    "inline key": ("x={y='''\n#'''," + "a." * 8000 + "a=1}", "too deeply at line 2"),
    "lists": ("a=" + "[" * 8000 + "]" * 8000, "too deeply"),
    "tables": ("a=" + "{a=" * 4000 + "1" + "}" * 4000, "too deeply"),
    "integer": ("width=" + "9" * 16000, "too long a number"),
    "hexadecimal": ("[[buildings]]\nname=0x" + "f" * 16000, "too long a number"),
    "bad buildings": ("buildings=[" + "{}," * 5400 + "]", "missing"),
    "bad squares": (SMALL + "wall=[" + "0," * 8000 + "]", "not a square"),
    "bad kinds": (SMALL + "".join(f"{n}=[0]\n" for n in range(1800)), "no such kind"),
    "bad keys": ("".join(f"{n}=0\n" for n in range(2400)), "no such setting"),
    "open strings": ('"\\' * 8000, "not valid TOML"),
}


@pytest.mark.parametrize("name", COSTLY)
def test_a_file_made_to_be_costly_is_refused_in_little_memory(name):
    text, said = COSTLY[name]
    assert len(text.encode()) <= LARGEST_FILE
    read_upload(SMALL.encode())
    tracemalloc.start()
    try:
        with pytest.raises(InvalidInputError, match=said):
            read_upload(text.encode())
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 8_000_000


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"J5"', '"A4"', "landmarks.east: the other side starts on A4"),
        ('"J5"', '"J5"\nambush = "a4"', "landmarks.ambush: the other side starts on A4"),
        ("barrel", 'boulder = ["E6"]\nbarrel', "building Shed: .* door at E5"),
        ("barrel", 'boulder = ["E5"]\nbarrel', "building Shed: .* door at E5"),
        ("barrel", 'crate = ["D4:D5", "E4", "F4:F5"]\nbarrel', "building Shed: .* door at E5"),
        (f'"D2:G5"\n{DOOR}', '"D1:G5"\ndoors = ["E1"]', "building Shed: .* door at E1"),
        (DOOR, f'{DOOR}\nwindows = ["E5"]', "E5 is both a door and a window"),
        (DOOR, f'{DOOR}\nkind = "mesa"', "remove its doors"),
        (f"{DOOR}\n\n[pieces]", 'kind = "mesa"\n[pieces]\ncrate = ["E3"]', "crate at E3"),
        ("Peña's Yard", "\u200b", "name: nothing in it can be seen"),
    ],
)
def test_a_senseless_map_is_refused_as_an_upload_but_opens_if_stored(old, new, said):
    text = SMALL.replace(old, new)
    with pytest.raises(InvalidInputError, match=said):
        read_upload(text.encode())
    assert read_map(text).compiled.width == 10


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (DOOR, ""),
        (f"{DOOR}\n\n[pieces]", 'doors = ["E5", "G3"]\n[pieces]\nboulder = ["E6"]'),
        ("barrel", 'fence = ["E6"]\nbarrel'),
        ("Shed", "a.b.c.d.e.f.g.h.i.j [[[[[[[[[["),
        ("width", "# " + ". f " * 36 + "_" * 200 + "\nwidth"),
        ("[pieces]\nbarrel", "[pieces] # Peña's\nbarrel"),
    ],
    ids=["no door", "one door of two", "a fence", "a name", "a drawing", "a comment"],
)
def test_what_only_looks_like_a_fault_is_accepted(old, new):
    assert old in SMALL
    assert read_upload(SMALL.replace(old, new).encode()).name == "Peña's Yard"


@pytest.mark.parametrize("name", SHIPPED)
def test_faros_own_maps_would_pass_as_uploads(name):
    assert read_upload(SHIPPED[name].encode()).text == SHIPPED[name]
