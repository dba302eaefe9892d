"""Whatever the bytes, the result is a sound posse or a refusal that can be sent."""

import json

from hypothesis import given
from hypothesis import strategies as st

from rules.campaign.files import COLUMNS, read_posse, write_csv, write_json
from rules.campaign.roster import Member
from rules.errors import InvalidInputError
from rules.figures import read_name
from tests.rules.campaign.files.samples import GANG, as_csv, as_xlsx, member, read, unzipped, zipped

PARTS = unzipped(as_xlsx())
# The date in this part would make each run's examples differ.
del PARTS["docProps/core.xml"]

FILES = [as_csv().encode(), as_csv().encode("utf-16"), write_json("Gang", GANG).encode()]
CELLS = st.text(max_size=12) | st.text("0123456789+-.,e$ ;/'\"=\nx", max_size=12)
VALUES = st.recursive(
    CELLS | st.none() | st.booleans() | st.integers() | st.floats() | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(CELLS, inner, max_size=2),
    max_leaves=4,
)
KEYS = [*COLUMNS, "victims", "felled-by", "advances", "at-home", "id", "equipment"]


@st.composite
def spliced(draw, content):
    start = draw(st.integers(0, len(content)))
    patch = draw(st.binary(max_size=4) | CELLS.map(str.encode))
    return content[:start] + patch + content[start + draw(st.sampled_from([0, 1, len(patch)])) :]


def check(content, filename="gang"):
    try:
        posse = read_posse(filename, content)
    except InvalidInputError as error:
        said = [str(error)]
    else:
        said = [posse.name, *posse.warnings, *posse.passed_over]
        assert [Member.model_validate_json(m.model_dump_json()) for m in posse.members]
    assert all(0 < len(line.encode()) < 2000 for line in said)


@given(st.binary() | st.sampled_from([*FILES, zipped(PARTS)]).flatmap(spliced), st.text())
def test_any_bytes(content, filename):
    check(content, filename)


@given(st.sampled_from(sorted(PARTS)), st.data())
def test_any_damage_inside_a_workbook(name, data):
    check(zipped(PARTS | {name: data.draw(spliced(PARTS[name]))}))


@given(st.sampled_from(list(COLUMNS)), CELLS)
def test_any_cell(key, typed):
    cells = {"name": "Lou", key: typed}
    check(as_csv([cells.keys(), cells.values()]).encode())


@given(st.sampled_from([*KEYS, "kind", "format", "members"]), VALUES)
def test_any_json_value(key, value):
    posse = {"kind": "faro-posse", "format": 1, "members": [{"name": "Lou", key: value}]}
    check(json.dumps(posse).encode())
    check(json.dumps(posse | {key: value}).encode())


@given(CELLS)
def test_any_name_that_faro_accepts_comes_back(typed):
    try:
        posse = [member(read_name(typed))]
    except InvalidInputError:
        return
    assert read(write_csv(posse)).members == posse
    assert read(write_json("Gang", posse)).members == posse
