"""The cache of all that is worked out from maps."""

import gc
import tracemalloc
import weakref

import pytest

from rules.maps.caching import MEASUREMENTS, MOST_BYTES, remembered, size_of
from rules.maps.field import Field
from rules.maps.reading import SHIPPED, read_map
from rules.maps.terrain import TABLES


def fresh_field():
    return Field(read_map(SHIPPED["main-street"]).compiled, TABLES)


@pytest.mark.parametrize(
    "work",
    [
        lambda field, node: field.sight.outlook(node),
        lambda field, node: field.paths.distances(node),
        lambda field, node: field.paths.reach(node, 9),
    ],
    ids=["outlook", "distances", "reach"],
)
def test_a_size_is_within_a_half_of_what_python_allocates(work):
    field = fresh_field()
    work(field, 0)
    MEASUREMENTS.clear()
    work(field, 1)
    tracemalloc.start()
    results = [work(field, node) for node in range(270, 290)]
    allocated, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert sum(map(size_of, results)) == pytest.approx(allocated, rel=0.5)


def test_the_oldest_results_give_way_once_the_bytes_are_used_up():
    made, field = [], fresh_field()

    @remembered
    def quarter(field, number):
        made.append(number)
        return bytes(MOST_BYTES // 4)

    for number in (1, 2, 3, 1, 4, 1):
        quarter(field, number)
    MEASUREMENTS.clear()
    assert made == [1, 2, 3, 4, 1]


def test_it_keeps_no_map_alive():
    field = fresh_field()
    field.obstacles.between(270, 280)
    field.paths.distances(270)
    alive = weakref.ref(field)
    del field
    gc.collect()
    assert alive() is None
