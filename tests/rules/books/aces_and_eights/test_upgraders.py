"""What the release stored, and its own saved fights do not happen to show."""

import pytest

from rules.books.aces_and_eights.book import BOOK
from tests.rules.books.aces_and_eights.street import street

THROWN_KNIFE = {"id": "bowie-knife", "holds": 1, "rounds": 1, "thrown_at": "b0"}


def stored_by_the_release(dice, **fields):
    """Ann, read from a position in format 1 in which she has those fields."""
    position = street(dice).fight.position
    ann = position["fighters"][0] | {"arms": [], "guns": [], "task": None} | fields
    old = {"format": 1, "fighters": [ann], "objective": {"scenario": "shootout", "carrier": None}}
    return BOOK.read_position(position | old).fighter("a0")


def test_a_thrown_weapon_still_lies_beside_its_target(dice):
    (knife,) = stored_by_the_release(dice, guns=[THROWN_KNIFE]).arms
    assert (str(knife), knife.lies, knife.can_fire) == ("Bowie knife (thrown)", "b0", False)


@pytest.mark.parametrize(
    ("act", "key", "target"),
    [
        ("charging", "brawl-b0-bare", "b0"),
        ("lighting dynamite", "dynamite-b0", "b0"),
        ("picking up", "take-b0-bowie-knife", ""),
    ],
)
def test_only_a_task_that_is_directed_at_a_figure_keeps_its_target(dice, act, key, target):
    task = {"act": act, "due": 20, "order": {"option": key}, "volley": None}
    assert stored_by_the_release(dice, task=task).task.target == target
