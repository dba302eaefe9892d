"""Whatever a parser is given, nothing but a RulesError escapes, and all that it says can be sent.

Raw dice text, small damage to a map, and most posse files are fuzzed beside their own tests.
"""

import copy
import json
import tomllib
from functools import reduce
from operator import getitem

from hypothesis import given, settings
from hypothesis import strategies as st

import rules
from rules.campaign.files import COLUMNS, read_posse
from rules.campaign.roster import Member
from rules.dice import seeded_dice
from rules.engine.record import Draw, Record, RecordedSeat, commitment_to, draw_values
from rules.maps.compiled import Landmark
from rules.maps.reading import read_map, read_upload
from rules.maps.terrain import Piece
from tests.rules.campaign.files.samples import as_csv, as_xlsx
from tests.rules.maps.test_reading import SMALL

ENCODINGS = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
NUMBERS = st.sampled_from([0, 1, 2, 6, 66, 100, 999, 1001, 10**6, 2**32 + 1, 10**30])
JUNK = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.integers(-3, 40) | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


def read_or_refused(read):
    """`read` gives what it has to say of its input."""
    try:
        said = read()
    except rules.RulesError as refusal:
        said = str(refusal)
        assert len(said) < 2000
    assert said.encode()


def places_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places_in(value[key], (*path, key))


@st.composite
def altered(draw, whole, values):
    """A document with one of its parts replaced or left out."""
    whole = copy.deepcopy(whole)
    *path, key = draw(st.sampled_from(list(places_in(whole))))
    holder = reduce(getitem, path, whole)
    if draw(st.integers(0, 5)):
        holder[key] = draw(values)
    else:
        del holder[key]
    return whole


@st.composite
def damaged(draw, text):
    content = text.encode(draw(ENCODINGS), "replace")
    start = draw(st.integers(0, len(content)))
    return (
        content[:start] + draw(st.binary(max_size=4)) + content[start + draw(st.integers(0, 9)) :]
    )


def joined(*parts):
    strategies = (st.sampled_from(part) if isinstance(part, list) else part for part in parts)
    return st.tuples(*strategies).map(lambda drawn: "".join(map(str, drawn)))


AMOUNTS = NUMBERS | st.integers(1, 8) | st.sampled_from(["", "0.5", ".1", "9" * 120, "٣", "²"])
OPERATIONS = st.lists(
    joined(
        ["k", "p", "d", "e", "!", "ra", "rr", "r", "ro", "mi", "ma", "cs"],
        ["", "", "h", "l", "<", ">", ">=", "<=", "="],
        AMOUNTS,
    ),
    max_size=3,
).map("".join)
NOTATION = st.recursive(
    joined(AMOUNTS, ["d", "D"], AMOUNTS | st.just("%"), OPERATIONS) | AMOUNTS.map(str),
    lambda inner: (
        joined(inner, ["+", "-", "*", "/", "//", "%", ">=", "<", "==", "*-"], inner)
        | joined(["(", "-("], inner, [")", ",)", ")[fire]"], OPERATIONS)
        | joined(["("], inner, [","], inner, [")"], OPERATIONS)
    ),
    max_leaves=5,
)
NESTS = st.builds(
    lambda parts, depth: parts[0] * depth + "d6" + parts[1] * depth,
    st.sampled_from([("(", ")"), ("-", ""), ("-(", ")"), ("(", ",)"), ("", "*9"), ("(", "")]),
    st.integers(1, 320),
)


@settings(max_examples=300)
@given(NOTATION | NESTS)
def test_dice_with_any_operations_and_any_numbers(notation):
    read_or_refused(lambda: str(rules.roll(notation, seeded_dice(b"", notation))))


ROWS = st.lists(
    st.lists(
        st.sampled_from([*COLUMNS, "Lou", "Henry; Bowie", "leader", "Expert", "yes", "", "=A1"])
        | NUMBERS
        | st.floats(allow_nan=False, allow_infinity=False)
        | st.booleans(),
        max_size=5,
    ),
    max_size=4,
)


@settings(max_examples=40)
@given(st.lists(st.sampled_from(list(COLUMNS)), max_size=4), ROWS)
def test_posse_tables_of_any_shape(headings, rows):
    def read(content):
        posse = read_posse("gang", content)
        assert [Member.model_validate_json(m.model_dump_json()) for m in posse.members]
        return " ".join([posse.name, *posse.warnings])

    table = [["name", *headings], *rows]
    read_or_refused(lambda: read(as_csv(table).encode()))
    read_or_refused(lambda: read(as_xlsx(Gang=table)))


SQUARES = joined(list("ABCDEFGHIJ"), st.integers(1, 8))
BLOCKS = SQUARES | joined(SQUARES, [":"], SQUARES)
ODD_SQUARES = joined(["", "A", "j", "AK", "ZZZ", "É", "ß"], AMOUNTS, ["", ":", ":A1", ":J8:A1"])
OPENINGS = st.lists(SQUARES, max_size=1)
PLANS = st.fixed_dictionaries(
    {
        "name": st.just("Yard"),
        "width": st.integers(10, 12),
        "height": st.integers(8, 9),
        "landmarks": st.fixed_dictionaries(
            dict.fromkeys(list(Landmark)[:2], SQUARES),
            optional=dict.fromkeys(list(Landmark)[2:], SQUARES),
        ),
        "buildings": st.lists(
            st.fixed_dictionaries(
                {"name": st.just("Shed"), "at": BLOCKS},
                optional={"kind": st.sampled_from(["saloon", "mesa"])}
                | dict.fromkeys(["doors", "windows", "ladders"], OPENINGS),
            ),
            max_size=2,
        ),
        "pieces": st.dictionaries(st.sampled_from(Piece), st.lists(BLOCKS, max_size=2), max_size=2),
    }
)


def as_toml(value, outermost=True):
    if isinstance(value, dict):
        pairs = [f"{as_toml(key)} = {as_toml(inner, False)}" for key, inner in value.items()]
        return "\n".join(pairs) if outermost else f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(as_toml(inner, False) for inner in value)}]"
    if value is None:
        return "1881-10-26"  # TOML has no null, but it has dates.
    return str(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def survey(content):
    field = read_map(read_upload(content).text)
    west = field.landmark(Landmark.WEST)
    assert field.sight.outlook(west).seen[west]
    return field.compiled.name


@given(st.binary() | damaged(SMALL))
def test_a_map_of_any_bytes(content):
    read_or_refused(lambda: survey(content))


@settings(max_examples=200)
@given(PLANS | altered(tomllib.loads(SMALL), JUNK | BLOCKS | ODD_SQUARES))
def test_a_map_with_anything_anywhere(plan):
    read_or_refused(lambda: survey(as_toml(plan).encode()))


SEED = "ab" * 32
RECORD = Record(
    rulebook="battleground",
    commitment=commitment_to(SEED),
    seed=SEED,
    seats=(RecordedSeat(seat=0, side=1, posse="Peña’s"),),
    count=2,
    draws=tuple(
        Draw(
            counter=n,
            cause="1",
            label="deal",
            kind=kind,
            sides=4,
            values=draw_values(SEED, "1", n, kind, 4, 2),
        )
        for n, kind in enumerate(["shuffle", "roll"])
    ),
)


def verify(content):
    return " ".join(Record.read(content).faults()) or "It is sound."


@given(st.binary() | damaged(RECORD.model_dump_json()))
def test_a_record_of_any_bytes(content):
    read_or_refused(lambda: verify(content))


@settings(max_examples=200)
@given(st.data(), ENCODINGS)
def test_a_record_with_anything_anywhere(data, encoding):
    sound = RECORD.model_dump(mode="json")
    odd = st.sampled_from(["\ud800", "roll", "shuffle", sound["seed"] + "\n", {"x" * 3000: 1}])
    record = data.draw(altered(sound, JUNK | odd) | st.just(sound | {"x" * 3000: 1}))
    read_or_refused(lambda: verify(json.dumps(record).encode(encoding)))
