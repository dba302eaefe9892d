from typing import Literal

import pytest
from pydantic import ValidationError

from rules.documents import Document, renamed


class Poster(Document):
    upgraders = (
        lambda old: renamed(old, bounty="dollars"),
        lambda old: renamed(old, dollars="cents") | {"cents": old["dollars"] * 100},
    )

    format: Literal[3] = 3
    cents: int


@pytest.mark.parametrize(
    "stored",
    [
        '{"bounty": 5}',
        '{"format": 1, "bounty": 5}',
        '{"format": 2, "dollars": 5}',
        '{"format": 3, "cents": 500}',
    ],
)
def test_every_earlier_format_is_brought_up_to_date(stored):
    assert Poster.load(stored).model_dump() == {"format": 3, "cents": 500}


def test_a_format_from_a_later_release_is_refused_and_not_guessed_at():
    with pytest.raises(ValidationError, match="format"):
        Poster.load('{"format": 4, "cents": 500}')


def test_what_was_stored_is_left_as_it_was():
    stored = {"format": 1, "bounty": 5}
    Poster.load(stored)
    assert stored == {"format": 1, "bounty": 5}
