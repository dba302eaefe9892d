"""Maps that no TOML file could describe, built by hand."""

import math

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.maps.compiled import Area, Building, CompiledMap, Walls
from rules.maps.field import Field
from rules.maps.shapes import Segment, Shape
from rules.maps.squares import Square
from rules.maps.terrain import TABLES, Piece

DIAGONAL = Segment((0, 0), (8, 8))
DOOR = Segment((3.7, 3.7), (4.3, 4.3))
WOOD = Area(Piece.WOODS, Shape(((7, 0), (16, 0), (16, 4.5))))


def field_of(width=16, height=8, **things):
    return Field(CompiledMap("By hand", width, height, landmarks={}, **things), TABLES)


def drawn(field, mark):
    """The marks of the ground's nodes, in rows."""
    marks = [str(mark(node)) for node in range(field.ground)]
    return [
        marks[at : at + field.compiled.width] for at in range(0, field.ground, field.compiled.width)
    ]


def rows(picture):
    return [row.split() for row in picture.strip().splitlines()]


@pytest.fixture
def field():
    return field_of(walls=Walls((DIAGONAL,), doors=(DOOR,)), areas=(WOOD,))


def test_a_wall_fills_and_a_wood_covers_the_squares_whose_centres_are_in_them(field):
    def mark(node):
        return "#" if node not in field.standable else "y" if field.pieces[node] else "."

    assert drawn(field, mark) == rows("""
        # . . . . . . . y y y y y y y y
        . # . . . . . . . . y y y y y y
        . . # . . . . . . . . . y y y y
        . . . # . . . . . . . . . . y y
        . . . . # . . . . . . . . . . .
        . . . . . # . . . . . . . . . .
        . . . . . . # . . . . . . . . .
        . . . . . . . # . . . . . . . .
    """)


def test_a_diagonal_wall_is_seen_through_only_at_its_door(field):
    eye = field.nodes["A8"]
    seen = field.sight.outlook(eye).seen
    assert drawn(field, lambda node: "A" if node == eye else "o" if seen[node] else ".") == rows("""
        . . . . . . o o o o . . . . . .
        o . . . . o o o o . . . . . . .
        o o . . o o o . . . . . . . . .
        o o o . o o . . . . . . . . . .
        o o o o . . . . . . . . . . . .
        o o o o o . . . . . . . . . . .
        o o o o o o . . . . . . . . . .
        A o o o o o o . . . . . . . . .
    """)


def test_a_walk_goes_by_the_door_and_pays_double_in_the_wood(field):
    """Each square shows the whole inches to it, if they are fewer than ten."""
    costs = field.paths.reach(field.nodes["D5"], 9.9).costs
    assert drawn(field, lambda node: int(costs[node]) if node in costs else ".") == rows("""
        . 5 5 4 4 4 5 5 7 9 . . . . . .
        4 . 4 3 3 3 4 5 6 7 9 . . . . .
        3 2 . 2 2 2 3 4 5 6 7 8 . . . .
        3 2 1 . 1 2 3 4 5 6 7 8 9 . . .
        3 2 1 0 . 2 3 4 5 6 7 8 9 . . .
        3 2 1 1 1 . 4 5 6 7 8 9 . . . .
        3 2 2 2 2 2 . 5 6 7 8 9 . . . .
        4 3 3 3 3 3 4 . 7 8 9 . . . . .
    """)


@pytest.mark.parametrize(
    ("eye", "other", "seen"), [("G1", "P1", False), ("G2", "P2", True), ("G4", "P4", True)]
)
def test_a_wood_blocks_sight_only_where_it_is_deep(field, eye, other, seen):
    """Seven and a half inches of it lie between them in row 1, 5.5 in row 2 and 1.5 in row 4."""
    assert field.sight.outlook(field.nodes[eye]).seen[field.nodes[other]] == seen


def test_a_window_in_a_gap_is_seen_through_and_not_walked_through():
    pane = Segment((4, 3.1), (4, 3.9))
    segments = (Segment((4, -1), pane.start), Segment(pane.end, (4, 9)))
    field = field_of(walls=Walls(segments, windows=(pane,)))
    outside, inside = field.nodes["A4"], field.nodes["E4"]
    assert field.obstacles.between(outside, inside).window
    assert field.sight.outlook(outside).seen[inside]
    assert math.isinf(field.paths.distances(outside)[inside])


def test_the_roof_of_an_l_shaped_building_is_l_shaped():
    ell = Shape(((1, 1), (3, 1), (3, 2), (2, 2), (2, 3), (1, 3)))
    field = field_of(buildings=(Building("Ell", ell, ladders=(Square.parse("A2"),)),))
    assert field.names[field.ground :] == ["B2 roof", "C2 roof", "B3 roof"]
    path = field.paths.reach(field.nodes["A2"], 6).path(field.nodes["B3 roof"])
    assert [field.names[node] for node in path] == ["A2", "B2 roof", "B3 roof"]


@settings(max_examples=25)
@given(st.floats(1, 7), st.floats(1, 7), st.floats(0, math.pi), st.integers(0, 63))
def test_nobody_sees_or_walks_through_a_wall_at_any_angle(x, y, angle, start):
    dx, dy = 20 * math.cos(angle), 20 * math.sin(angle)
    wall = Segment((x - dx, y - dy), (x + dx, y + dy))
    field = field_of(8, 8, walls=Walls((wall,)))
    seen, walk = field.sight.outlook(start).seen, field.paths.distances(start)
    for other in field.standable - {start}:
        between = shapely.LineString(field.centres[[start, other]])
        if between.intersects(shapely.LineString(wall)):
            assert (seen[other], walk[other]) == (False, math.inf)
        assert seen[other] == field.sight.outlook(other).seen[start]
