import re
from collections import Counter

import pytest

from bot.tutorial.fight import tutorial_lobby
from bot.tutorial.lessons import MARK, Lesson
from rules.maps.reading import read_upload
from tests.balance.tutorial import play_tutorial
from tests.bench.taps import first_plan

FIGHTS = 12


@pytest.fixture(scope="module")
def tutorials():
    return [play_tutorial(first_plan, number) for number in range(FIGHTS)]


def test_the_map_passes_the_checks_on_an_upload():
    assert read_upload(tutorial_lobby().map.encode()).name == "Mule Creek Mill"


def test_each_lesson_comes_up_in_most_fights(tutorials):
    reached = Counter(lesson for game, _, _ in tutorials for lesson in game.tutorial.given)
    assert [lesson for lesson in Lesson if reached[lesson] < FIGHTS * 2 / 3] == []


@pytest.mark.parametrize(
    ("lesson", "roll"), [("A shot", "[Ss]hoots at"), ("A brawl", "[Ss]wings at")]
)
def test_a_roll_is_explained_once_and_after_it_is_made(tutorials, lesson, roll):
    stories = ["\n".join(messages).split(f"{MARK} **{lesson}**") for _, _, messages in tutorials]
    assert max(map(len, stories)) == 2
    lines_above = [story[0].splitlines()[-2] for story in stories if len(story) == 2]
    assert [line for line in lines_above if not re.search(rf"{roll} .*: `\d`", line)] == []
