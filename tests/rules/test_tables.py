import pytest
from pydantic import ValidationError

from rules.tables import Topic


@pytest.mark.parametrize(
    "entry",
    [
        {"name": "no mark", "value": 1},
        {"name": "unknown mark", "value": 1, "mark": "X"},
        {"name": "not a number", "value": "1", "mark": "P"},
        {"name": "short row", "value": [1], "mark": "P"},
    ],
)
def test_a_faulty_entry_is_caught_on_load(entry):
    with pytest.raises(ValidationError):
        Topic.model_validate({"title": "T", "columns": ["a", "b"], "numbers": {"key": entry}})
