"""The lines of a fan, against the same lines made and tested one by one with Shapely."""

import itertools
import math

import numpy as np
import shapely
from hypothesis import given
from hypothesis import strategies as st

from rules.maps.fans import OFFSETS, Fan, Screen

CENTRES = np.array(list(itertools.product(range(7), repeat=2))) + 0.5
POINTS = st.tuples(*[st.integers(-4, 32).map(lambda quarters: quarters / 4)] * 2)
SHAPES = st.lists(POINTS, min_size=3, max_size=4).map(lambda p: shapely.MultiPoint(p).convex_hull)
THINGS = st.tuples(SHAPES.filter(lambda shape: shape.area), st.sampled_from([0.25, 0.6, 1]))


def tied_lines(here, there, offset):
    """One line: whole, beside the eye, and beside the other base."""
    length = math.dist(here, there)
    dx, dy = along = (there - here) / length
    start, end = here + np.array([dy, -dx]) * offset, there + np.array([dy, -dx]) * offset
    stub = along * min(1.4, length / 2 + 0.2)
    ways = ([here, start, end, there], [here, start, start + stub], [end - stub, end, there])
    return [shapely.LineString(way) for way in ways]


@given(st.lists(THINGS, max_size=4), st.integers(0, len(CENTRES) - 1))
def test_a_line_is_hidden_by_the_most_that_anything_which_it_touches_hides(things, eye):
    others = np.delete(np.arange(len(CENTRES)), eye)
    lines = np.array([[tied_lines(CENTRES[eye], CENTRES[n], o) for o in OFFSETS] for n in others])
    expected = np.zeros(lines.shape)
    for shape, share in things:
        expected = np.maximum(expected, share * (shapely.distance(shape, lines) < 1e-9))
    found = Fan(CENTRES, eye, others).hidden_by(Screen(things, CENTRES))
    assert found.transpose(1, 2, 0).tolist() == expected.tolist()


def test_leaving_hidden_bases_alone_changes_nothing_about_the_others():
    dice = np.random.default_rng(0)
    posts = [(shapely.Point(at).buffer(0.12), 1) for at in dice.uniform(0, 7, (30, 2))]
    fan, screen = Fan(CENTRES, 0, np.arange(1, len(CENTRES))), Screen(posts, CENTRES)
    lines = np.array([[tied_lines(CENTRES[0], c, o) for o in OFFSETS] for c in CENTRES[1:]])
    expected = shapely.intersects(shapely.union_all([post for post, _ in posts]), lines)
    showing = ~expected[..., 0].all(axis=1)

    found = fan.hidden_by(screen, enough=1).transpose(1, 2, 0) > 0

    assert screen.ends.shape[1] > 1000
    assert 0 < showing.sum() < len(showing)
    assert found[..., 0].tolist() == expected[..., 0].tolist()
    assert found[showing].tolist() == expected[showing].tolist()
