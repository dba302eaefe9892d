"""Ann's Ada against Bob's Bea at high noon, played by the controls."""

import pytest

from tests.e2e.thumbs import Thumbs

each_book = pytest.mark.parametrize(
    "book",
    ["battleground", "magnificent-seven", "fire-and-steel", "aces-and-eights", "legends-acw"],
)


async def found_posses(town, adas_traits=""):
    for who, name, traits in ((town.ann, "Ada", adas_traits), (town.bob, "Bea", "")):
        sheet = f"name,class,role,weapons,traits\n{name},Competent,leader,Peacemaker,{traits}\n"
        await town.slash(who, "posse import", file=(f"{name}'s.csv", sheet.encode()))


async def play_until_ada_fires(town, book):
    """Gives Ada as she then stands in the fight."""

    def position():
        return town.stored.view(0).position

    await town.start(ready=False, rulebook=book, map="main-street", scenario="high-noon")
    thumbs = Thumbs(town, [town.ann, town.bob], peaceable=[town.bob])
    await thumbs.play_until(lambda _: position().seats[0].luck.shots)
    assert position().seats[0].luck.shots
    return position().fighter("a0")
