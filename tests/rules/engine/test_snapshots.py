import copy
import json

from hypothesis import given
from hypothesis import strategies as st

from rules.engine.snapshots import patch_between, patched

keys = st.sampled_from("abc")
values = st.recursive(
    st.none() | st.integers(0, 2) | keys,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner),
)
snapshots = st.fixed_dictionaries({"x": values, "y": values})


@given(snapshots, snapshots)
def test_a_stored_patch_turns_one_position_into_the_other_and_spares_the_first(start, end):
    before = copy.deepcopy(start)
    stored = json.loads(json.dumps(patch_between(start, end)))
    assert (patched(start, stored), start) == (end, before)
