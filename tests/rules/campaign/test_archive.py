import json
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.campaign.annals import Ruling
from rules.campaign.archive import Archive
from rules.campaign.standings import close_season
from rules.errors import InvalidInputError
from tests.extremes import COSTLY_CAMPAIGNS
from tests.rules.campaign.territory import DAY, DEAD, shot, two_posses


def exported():
    land = two_posses(prices={})  # Or prices would be most of the overrides to be mangled.
    land.campaign.overrides["battleground"] = {"revolvers.schofield": (1, 2, 3, 4, 5)}
    land.fight(shot("Ike", "Doc"), shot("Bo", "Doc"), rolls=[DEAD, 14, 6])
    land.fight()
    land.annals.append(close_season(land.campaign, DAY))
    land.annals.append(Ruling(day=DAY, by=land.rosters[0].owner, change="switched prices off"))
    land.fight()
    return Archive(campaign=land.campaign, annals=land.annals)


def places(node, path=()):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield (*path, key)
            yield from places(node[key], (*path, key))


ARCHIVE = exported()
TEXT = ARCHIVE.model_dump_json()
PLACES = list(places(json.loads(TEXT)))
OVERRIDES = [place for place in PLACES if len(place) < 3 or "overrides" in place]
GONE = object()
WORDS = st.sampled_from(
    ["", " ", "\0", "\ud800", "x" * 5000, "faro-posse", "cards", "grave", "pay.posse", "wounds"]
)
JUNK = st.recursive(
    st.sampled_from([None, True, -1, 0, 2, 10**9, 10**400]) | st.floats() | WORDS | st.text(),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=5,
)


def mangled(place, junk):
    node = document = json.loads(TEXT)
    for key in place[:-1]:
        node = node[key]
    if junk is GONE:
        del node[place[-1]]
    else:
        node[place[-1]] = junk
    return json.dumps(document).encode()


def refused_or_whole(content):
    """Whether a file is refused in a message that can be sent, or can be exported again."""
    try:
        archive = Archive.read(content)
    except InvalidInputError as error:
        return 0 < len(str(error).encode()) < 2000
    return Archive.read(archive.model_dump_json().encode()) == archive


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be"])
def test_an_export_is_read_back_whole(encoding):
    assert Archive.read(TEXT.encode(encoding)) == ARCHIVE


@settings(max_examples=250)
@given(st.sampled_from(PLACES) | st.sampled_from(OVERRIDES), st.just(GONE) | JUNK)
def test_an_export_with_any_value_changed_is_read_or_politely_refused(place, junk):
    assert refused_or_whole(mangled(place, junk))


@given(
    st.sampled_from(["utf-8", "utf-16", "utf-32"]),
    st.integers(0, len(TEXT)),
    st.integers(0, 4 * len(TEXT)),
    st.binary(max_size=8),
)
def test_an_export_with_any_bytes_changed_is_read_or_politely_refused(encoding, at, cut, patch):
    content = TEXT.encode(encoding)
    assert refused_or_whole(content[:at] + patch + content[at + cut :])


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(b"", id="empty"),
        pytest.param(b"[" * 100_000, id="nested"),
        pytest.param(b"9" * 100_000, id="a long number"),
        pytest.param(mangled(("format",), 9), id="newer"),
        pytest.param(mangled(("campaign", "last_key"), 1), id="keys to be used again"),
        pytest.param(mangled(("campaign", "rosters", 0, "cash"), -1), id="debt"),
        pytest.param(mangled(("campaign", "rewind", "fight"), 0), id="no fight to take back"),
        pytest.param(mangled(("campaign", "overrides", "chess"), {}), id="unknown rulebook"),
        pytest.param(
            mangled(("campaign", "overrides", "campaign", "hired-guns.wage"), 0), id="limits"
        ),
    ],
)
def test_a_file_that_could_not_be_played_on_is_refused(content):
    with pytest.raises(InvalidInputError):
        Archive.read(content)


@pytest.mark.parametrize("name", COSTLY_CAMPAIGNS)
def test_a_file_made_to_be_costly_is_refused_in_little_memory(name):
    content = COSTLY_CAMPAIGNS[name]()
    tracemalloc.start()
    try:
        with pytest.raises(InvalidInputError, match="campaign"):
            Archive.read(content)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 100 * 2**20


@pytest.mark.parametrize("history", ["victims", "felled_by"])
def test_a_history_has_a_thousand_names_at_most(history):
    place = ("campaign", "rosters", 0, "members", 0, history)
    assert Archive.read(mangled(place, [{"name": "Bo"}] * 1000))
    with pytest.raises(InvalidInputError, match=f"{history}: it lists over 1,000"):
        Archive.read(mangled(place, [{"name": "Bo"}] * 1001))


@pytest.mark.parametrize(
    "figure",
    [
        ("campaign", "rosters", 0, "members", 0, "figure"),
        ("campaign", "rewind", "rosters", 0, "members", 0, "figure"),
        ("annals", 0, "face"),
        ("annals", 1, "member", "figure"),
    ],
    ids=["living", "kept for a takeback", "in the newspaper", "buried"],
)
@pytest.mark.parametrize(
    ("field", "key", "said"),
    [
        ("weapons", "gatling", "no weapon called “gatling”"),
        ("weapons", "dynamite", "no weapon called “dynamite”"),
        ("traits", "scarred", "no trait called “scarred”"),
        ("injuries", "gout", "no injury called “gout”"),
    ],
)
def test_a_figure_with_something_that_is_not_in_the_catalogue_is_refused(figure, field, key, said):
    with pytest.raises(InvalidInputError, match=said):
        Archive.read(mangled((*figure, field), [key]))


def test_a_casualty_with_an_injury_that_is_not_in_the_catalogue_is_refused():
    place = ("annals", 0, "accounts", 1, "casualties", 1, "injury")
    with pytest.raises(InvalidInputError, match="Bo: this Faro has no injury called “gout”"):
        Archive.read(mangled(place, "gout"))


def test_a_field_that_is_given_twice_is_refused():
    with pytest.raises(InvalidInputError, match="season: it is given twice"):
        Archive.read(TEXT.replace('"season":', '"season":9,"season":', 1).encode())


def test_an_archive_is_written_as_pydantic_would_write_it():
    assert ARCHIVE.write() == TEXT
