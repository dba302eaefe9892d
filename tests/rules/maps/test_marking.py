"""Marks on an imported map, and what they do to sight, cover and paths."""

import math
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ui.marking import TOOLS
from rules.errors import InvalidInputError
from rules.maps import charts
from rules.maps.compiled import Landmark
from rules.maps.marking import Erasure, WallMark, marked, read_spans
from rules.maps.reading import read_map
from rules.maps.squares import Block, Square
from rules.maps.terrain import Piece
from tests.rules.maps.exports import export, two_rooms
from tests.rules.maps.test_importing import field_of, sees, walk


def after(*marks, file=export):
    plan = field_of(file()).compiled
    for mark, squares in marks:
        plan = marked(plan, mark, squares)
    return read_map(charts.write(plan))


@pytest.mark.parametrize(
    "typed",
    [
        "C3, D5:F8",
        "c3 d5-f8",
        "C3; D 5 to F 8.",
        "C-3 and d5 – f8",
        "Ｃ３，Ｄ５：Ｆ８",  # noqa: RUF001
        "C3,D5..F8,",
    ],
)
def test_squares_are_read_as_people_type_them(typed):
    assert [str(span.block) for span in read_spans(typed, Block.parse("A1:L10"))] == ["C3", "D5:F8"]


@pytest.mark.parametrize(
    ("mark", "other"),
    [(WallMark.NORTH, "E4"), (WallMark.EAST, "F5"), (WallMark.SOUTH, "E6"), (WallMark.WEST, "D5")],
)
def test_a_wall_on_one_side_parts_a_square_from_that_neighbour_alone(mark, other):
    field = after((mark, "E5"))
    assert [beside for beside in ("E4", "F5", "E6", "D5") if not sees(field, "E5", beside)] == [
        other
    ]


def test_a_room_is_shut_until_it_has_a_door():
    room = (WallMark.ROUND, "D3:G6")
    assert walk(after(room), "E6", "E7") == math.inf
    assert walk(after(room, (WallMark.DOOR, "E6")), "E6", "E7") == 1
    assert walk(after(room, (WallMark.DOOR, "D6:C6")), "D6", "C6") == 1
    glazed = after(room, (WallMark.WINDOW, "E7"))
    assert sees(glazed, "E6", "E9") and walk(glazed, "E6", "E7") == math.inf


def test_a_wall_at_an_angle_runs_from_the_first_square_to_the_second():
    field = after((WallMark.STRAIGHT, "C8:H3"))
    assert (sees(field, "D4", "G7"), sees(field, "D8", "H4")) == (False, True)


def test_what_an_import_guessed_can_be_changed():
    assert walk(after((WallMark.DOOR, "F8"), file=two_rooms), "F8", "G8") == 1
    assert walk(after((Erasure.WALLS, "F5"), file=two_rooms), "F5", "G5") == 1
    assert not sees(after((Erasure.OPENINGS, "G8"), file=two_rooms), "F8", "G8")
    assert not after((Erasure.COVER, "C7"), file=two_rooms).compiled.areas


def test_cover_stands_on_terrain_and_a_hole_can_be_cut_in_either():
    field = after((Piece.BARREL, "E5"), (Piece.WOODS, "D4:H6"), (Erasure.TERRAIN, "G5"))
    row = [field.pieces[field.nodes[f"{column}5"]] for column in "CDEFGH"]
    assert row == [None, Piece.WOODS, Piece.BARREL, Piece.WOODS, None, Piece.WOODS]


def test_a_start_that_is_walled_off_is_picked_again():
    west = after().compiled.landmarks[Landmark.WEST]
    assert after((WallMark.ROUND, str(west))).compiled.landmarks[Landmark.WEST] != west


def test_a_start_that_is_put_in_another_part_takes_the_other_side_with_it():
    field = after((WallMark.EAST, "F1:F10"), (Landmark.WEST, "L1"))
    assert all(square.x > 5 for square in field.compiled.landmarks.values())


@pytest.mark.parametrize(
    ("mark", "squares", "said"),
    [
        (Piece.CRATE, "M1", "off the map"),
        (Piece.CRATE, "the middle", "not a square"),
        (Piece.CRATE, "C3 4", "not a square"),
        (Piece.CRATE, "A1:B2:C3", "too many corners"),
        (Piece.CLIFF, "A1:L9", "40 open squares"),
        (WallMark.DOOR, "D3", "more than one wall"),
        (WallMark.DOOR, "K9", "no wall"),
        (WallMark.DOOR, "D4:D6", "not side by side"),
        (WallMark.STRAIGHT, "B2", "both ends"),
        (Landmark.VAULT, "E4", "Nobody can walk to E4"),
        (Landmark.VAULT, "A1:A2", "one square"),
        (Landmark.EAST, "E4", "Nobody can stand on E4"),
    ],
)
def test_a_mark_that_cannot_be_made_says_why(mark, squares, said):
    with pytest.raises(InvalidInputError, match=said):
        after((WallMark.ROUND, "D3:G6"), (mark, squares))


_squares = st.builds(Square, st.integers(0, 11), st.integers(0, 9)).map(str)
_marks = st.tuples(
    st.sampled_from([mark for tool in TOOLS.values() for mark in tool.marks]),
    st.lists(_squares, min_size=1, max_size=2).map(":".join),
)


@settings(max_examples=30)
@given(st.lists(_marks, max_size=8))
def test_after_any_marks_every_landmark_has_a_square_of_its_own_that_can_be_walked_to(marks):
    plan = field_of(two_rooms()).compiled
    for mark, squares in marks:
        with suppress(InvalidInputError):
            plan = marked(plan, mark, squares)
    field = read_map(charts.write(plan))
    nodes = {field.landmark(name) for name in plan.landmarks}
    assert len(nodes) == len(plan.landmarks) >= 2 and nodes <= field.standable
    assert all(field.paths.distances(min(nodes))[node] < math.inf for node in nodes)
