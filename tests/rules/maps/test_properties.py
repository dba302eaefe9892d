import math

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.ground.events import Went
from rules.maps.reading import SHIPPED, read_map
from rules.maps.terrain import Piece
from tests.rules.random_fights import fight_at_random
from tests.sweeping import seeds

WALKABLE = {None, "road", "corn", "wheat", "woods", "marsh", "water", "ploughed", "rails", "grave"}
WALKABLE |= {"gallows", "bridge", "campfire"}


@settings(max_examples=25)
@given(st.sampled_from(sorted(SHIPPED)), st.data())
def test_sight_and_cover_are_the_same_from_both_ends(name, data):
    field = read_map(SHIPPED[name])
    nodes = data.draw(st.lists(st.sampled_from(sorted(field.standable)), min_size=6, max_size=6))
    for one in nodes:
        for other in nodes:
            out, back = field.sight.outlook(one), field.sight.outlook(other)
            assert out.seen[other] == back.seen[one]
            assert out.hidden[other] == back.own_cover[one]


@given(st.sampled_from(sorted(SHIPPED)), st.integers(1, 12), st.data())
def test_no_path_is_longer_than_its_allowance_or_crosses_a_wall(name, inches, data):
    field = read_map(SHIPPED[name])
    reach = field.paths.reach(data.draw(st.sampled_from(sorted(field.standable))), inches)
    path = reach.path(data.draw(st.sampled_from(sorted(reach.costs))))
    assert (
        sum(math.dist(*field.centres[path[at : at + 2]]) for at in range(len(path) - 1))
        <= inches + 1e-6
    )
    assert Piece.CLIFF not in [field.pieces[node] for node in path]
    if len(path) > 1 and not any(map(field.on_roof, path)):
        trail = shapely.LineString(field.centres[path])
        assert not any(trail.intersects(part) for part, _ in field.compiled.solids(glazed=True))


def check_positions(outcome, before):
    position = outcome.moment.position
    field, stands = position.ground.field, position.ground.stands
    squares = [stands[figure.id].square for figure in position.standing()]
    assert len(squares) == len(set(squares))
    assert {field.pieces[field.nodes[square]] for square in squares} <= WALKABLE
    moves = [event for event in outcome.events if isinstance(event, Went)]
    if before and moves and moves[0].how is None:
        mover = before.fighter(moves[0].figure)
        start, end = before.ground.node(mover), field.nodes[moves[0].place.partition(",")[0]]
        allowance = {"upright": 6, "mounted": 10}.get(mover.posture, 3)
        assert math.dist(field.centres[start], field.centres[end]) <= allowance


@pytest.mark.parametrize("number", seeds(120, quick=4))
def test_in_random_fights_nobody_ends_in_a_wall_or_on_another_or_moves_too_far(number):
    before = None
    for outcome in fight_at_random(number, on_a_map=True, reload_every=7):
        check_positions(outcome, before)
        before = outcome.moment.position
    assert before.result is not None
