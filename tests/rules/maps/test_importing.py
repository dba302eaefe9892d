"""Universal VTT files and plain pictures, from their bytes to what can be seen and walked."""

import io
import json
import math
import struct
import zlib
from contextlib import suppress

import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image

from bot.map_files import read_map_file
from rules.errors import InvalidInputError
from rules.maps.compiled import Landmark
from rules.maps.reading import read_map
from rules.maps.terrain import Piece
from tests.rules.maps.exports import BLUE, RED, cave, export, picture, two_rooms


def field_of(content, width=None):
    return read_map(read_map_file(content, "Ours", width).text)


def sees(field, one, other):
    return field.sight.outlook(field.nodes[one]).seen[field.nodes[other]]


def walk(field, one, other):
    return field.paths.distances(field.nodes[one])[field.nodes[other]]


def corners(content, width=None):
    """Whether each corner of the stored picture is red, in reading order."""
    image = Image.open(io.BytesIO(read_map_file(content, "Ours", width).backdrop.content))
    spots = [(x, y) for y in (5, image.height - 5) for x in (5, image.width - 5)]
    return [math.dist(c, RED) < math.dist(c, BLUE) for c in map(image.getpixel, spots)]


@pytest.mark.parametrize("origin", [(0, 0), (2, 12), (-3.5, 0.25)])
def test_walls_doors_windows_and_objects_lie_where_the_picture_has_them(origin):
    field = field_of(two_rooms(origin=origin))
    assert [sees(field, f"F{row}", f"G{row}") for row in (2, 5, 8)] == [True, False, True]
    assert [walk(field, f"F{row}", f"G{row}") for row in (2, 8)] == [1, pytest.approx(12, abs=1)]
    assert field.pieces[field.nodes["C7"]] is Piece.OBSTACLE
    assert field.sight.outlook(field.nodes["F7"]).hidden[field.nodes["B7"]] == 60


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_an_export_that_an_editor_has_saved_again_is_the_same_map(encoding):
    saved = json.dumps(json.loads(two_rooms()), indent=2).replace("\n", "\r\n").encode(encoding)
    assert read_map_file(saved, "Ours") == read_map_file(two_rooms(), "Ours")


def test_a_wide_portal_that_is_open_is_a_door():
    field = field_of(export([[(6, 0), (6, 10)]], windows=[[(6, 4), (6, 5)]]))
    assert walk(field, "F5", "G5") == 1


def test_walls_that_are_listed_among_the_objects_are_walls():
    room = [(1, 1), (5, 1), (5, 5), (1, 5), (1, 1)]
    field = field_of(export(objects=[room, [(8, 0), (8, 7)]]))
    assert not (field.compiled.areas or sees(field, "C3", "G3") or sees(field, "H3", "I3"))


@pytest.mark.parametrize("walls", [[], [[(-9, 0), (-9, 9)]], [[(3, 3)], [(4, 4), (4, 4)]]])
def test_with_no_wall_on_the_picture_it_is_open_ground(walls):
    file = json.loads(export(walls)) | {"format": 0.2, "portals": None}
    del file["objects_line_of_sight"]
    field = field_of(json.dumps(file).encode())
    assert field.sight.outlook(0).seen.all() and len(field.standable) == 120


def test_the_sides_start_apart_inside_a_sealed_room_and_not_in_the_void_round_it():
    room = [(3, 3), (11, 3), (11, 11), (3, 11), (3, 3)]
    west, east = field_of(export([room], size=(14, 14))).compiled.landmarks.values()
    assert all(3 <= along < 11 for along in (*west, *east)) and east.x - west.x >= 5


def test_a_picture_of_one_pixel_gives_way_to_faros_own():
    new = read_map_file(two_rooms(image=picture((1, 1))), "Ours")
    assert (new.backdrop, read_map(new.text).compiled.picture) == (None, "")


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "RGBA"), ("PNG", "P"), ("JPEG", "RGB"), ("JPEG", "CMYK"), ("WEBP", "RGB")],
)
def test_a_plain_picture_is_as_many_squares_high_as_its_shape_makes_it(kind, mode):
    content = picture((600, 410), kind, mode)
    plan = field_of(content, 12).compiled
    assert (plan.width, plan.height) == (12, 8)
    assert corners(content, 12) == [True, False, False, False]


def test_a_photograph_is_turned_the_way_that_the_phone_was_held():
    (exif := Image.Exif())[274] = 6
    content = picture((600, 400), "JPEG", exif=exif)
    assert field_of(content, 8).compiled.height == 12
    assert corners(content, 8) == [False, True, False, False]


def test_a_grey_picture_of_sixteen_bits_keeps_its_shade():
    Image.new("I;16", (400, 400), 2**14).save(file := io.BytesIO(), "PNG")
    kept = Image.open(io.BytesIO(read_map_file(file.getvalue(), "Ours", 10).backdrop.content))
    assert kept.getpixel((9, 9)) == (64, 64, 64)


def with_header_for(width, height):
    """A small PNG that claims another size."""
    png = picture()
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


REFUSED = {
    "too many bytes": (lambda: b"{" + b" " * 26 * 2**20, None, "26.0 MiB"),
    "too many pixels": (lambda: with_header_for(38_400, 38_400), 20, "38,400 by 38,400"),
    "the same inside": (lambda: export(image=with_header_for(7100, 7100)), None, "7,100 by"),
    "too many segments": (lambda: cave(segments=5050), None, "5,050 segments"),
    "too many values": (lambda: b'{"lights":[' + b"0," * 10**6 + b"0]}", None, "500,000 points"),
    "walls too long": (
        lambda: export([[(0, n / 4), (64, 64 - n / 4)] for n in range(250)], size=(64, 64)),
        None,
        "squares of walls",
    ),
    "too many squares": (lambda: export(size=(65, 10)), None, "65 by 10"),
    "too tall": (lambda: picture((100, 900)), 10, "10 by 90"),
    "no room": (lambda: export([[(x, 0), (x, 10)] for x in (3, 6, 9)]), None, "would have 30"),
    "cut short": (lambda: two_rooms()[:-99], None, "cut short"),
    "nested": (lambda: b'{"a":' + b"[" * 100_000, None, "nests too deeply"),
    "not a map": (lambda: b'{"name": "Gang"}', None, "resolution: field required"),
    "not a number": (lambda: export([[(math.nan, 0), (1, 1)]]), None, "line_of_sight.0.0.x"),
    "half a PNG": (lambda: picture()[:400], 12, "400 bytes, is damaged"),
    "half a WebP": (lambda: picture(kind="WEBP")[:200], 12, "200 bytes, is damaged"),
    "a GIF inside": (lambda: export(image=picture(kind="GIF")), None, "cannot read"),
    "a bitmap": (lambda: picture(kind="BMP"), 12, "A map can be Universal VTT"),
    "a GIF": (lambda: picture(kind="GIF"), 12, "A map can be Universal VTT"),
    "no width": (picture, None, "width in squares"),
    "another width": (two_rooms, 20, "12 squares wide"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_cause_and_the_size(case):
    make, width, said = REFUSED[case]
    with pytest.raises(InvalidInputError, match=said):
        read_map_file(make(), "Ours", width)


_spots = st.tuples(st.floats(-1, 13), st.floats(-1, 11))
_lines = st.lists(st.lists(_spots, max_size=5), max_size=5)
_pairs = st.lists(st.tuples(_spots, _spots), max_size=2)
_junk = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xy"), inner),
    max_leaves=6,
)


def check_playable(content, width=None):
    with suppress(InvalidInputError):
        field = field_of(content, width)
        west, east = map(field.landmark, (Landmark.WEST, Landmark.EAST))
        assert 0 < field.paths.distances(west)[east] < math.inf
        assert field.sight.outlook(west).seen[east] == field.sight.outlook(east).seen[west]


@settings(max_examples=60)
@given(_lines, _pairs, _pairs, _lines)
def test_any_geometry_is_played_or_refused(walls, doors, windows, objects):
    check_playable(export(walls, doors, windows, [line + line[:1] for line in objects]))


@settings(max_examples=150)
@given(st.data())
def test_an_export_with_any_value_replaced_is_played_or_refused(data):
    parent = file = json.loads(two_rooms())
    while True:
        key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else [0, -1]))
        if not (isinstance(parent[key], dict | list) and parent[key] and data.draw(st.booleans())):
            break
        parent = parent[key]
    parent[key] = data.draw(_junk)
    check_playable(json.dumps(file).encode())


@settings(max_examples=150)
@given(st.sampled_from(["PNG", "JPEG", "WEBP"]), st.data())
def test_a_picture_with_any_bytes_changed_is_played_or_refused(kind, data):
    content = bytearray(picture((96, 80), kind))
    for _ in range(3):
        content[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.integers(0, 255))
    check_playable(bytes(content), 12)


@settings(max_examples=30)
@given(st.lists(st.tuples(_spots, _spots), min_size=1, max_size=6), st.integers(0, 119))
def test_among_walls_at_any_angles_sight_is_mutual_and_nobody_passes_through(walls, eye):
    try:
        field = field_of(export(walls))
    except InvalidInputError:
        assume(False)
    drawn = shapely.MultiLineString([wall for wall in walls if math.dist(*wall) > 0.02])
    for node, others in enumerate(field.paths.neighbours):
        assert not any(
            drawn.intersects(shapely.LineString(field.centres[[node, n]])) for n in others
        )
    assume(eye in field.standable)
    for other in sorted(field.standable - {eye})[::3]:
        seen = field.sight.outlook(eye).seen[other]
        assert seen == field.sight.outlook(other).seen[eye]
        if seen:
            clear = field.sight.lines(eye, other).clear
            assert len(clear) and not shapely.intersects(drawn, clear).any()


@settings(max_examples=60)
@given(st.floats(5, 7), st.floats(4, 6), st.floats(0, math.pi), st.floats(0.5, 1.2))
def test_a_door_at_any_angle_can_be_walked_through(x, y, angle, width):
    def along(inches):
        return x + inches * math.cos(angle), y + inches * math.sin(angle)

    ends = along(-width / 2), along(width / 2)
    field = field_of(export([[along(-20), ends[0]], [ends[1], along(20)]], [ends]))
    dx, dy = -3 * math.sin(angle), 3 * math.cos(angle)
    one, other = field.nearest(x + dx, y + dy), field.nearest(x - dx, y - dy)
    assert field.paths.distances(one)[other] < 12
