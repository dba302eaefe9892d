"""After a paste, Discord sends a suggestion's caption in place of its value."""

import re

import pytest

from tests.e2e.campaigning import found_both
from tests.e2e.driver import called_in, controls_of, open_town, text_of
from tests.e2e.thumbs import Thumbs


async def nothing(town):
    pass


async def posses(town):
    """Each posse has an Ada, so that only a caption's detail tells them apart."""
    await found_both(town)
    await town.slash(town.ann, "campaign correct", figure="Bea", detail="name", value="Ada")


async def lobby(town):
    await found_both(town)
    await town.slash(town.bob, "game new")


async def fight(town):
    await town.start(map="saloon")


async def acting(town):
    await fight(town)
    await Thumbs(town, (town.ann, town.bob)).play_until(
        lambda message: called_in(message) == [town.ann.id] and "Shoot" in str(controls_of(message))
    )


CASES = [
    (nothing, "game new", "rulebook", {}),
    (nothing, "game new", "map", {}),
    (nothing, "game new", "scenario", {}),
    (nothing, "map show", "name", {}),
    (nothing, "posse create", "from", {"name": "Aces"}),
    (nothing, "rules", "rulebook", {}),
    (nothing, "odds", "weapon", {"range": 8.0}),
    (nothing, "odds", "cover", {"range": 8.0, "weapon": "henry"}),
    (posses, "posse show", "posse", {}),
    (posses, "posse recruit", "class", {"name": "Al"}),
    (posses, "posse edit", "figure", {"name": "Al"}),
    (posses, "posse wanted", "figure", {}),
    (posses, "posse equip", "buy", {"figure": "Abe"}),
    (posses, "posse equip", "sell", {"figure": "Abe"}),
    (posses, "campaign correct", "posse", {"value": "+5"}),
    (posses, "campaign override", "number", {"value": "3"}),
    (lobby, "game join", "posse", {}),
    (fight, "game handover", "seat", {}),
    (fight, "game adjust", "figure", {"change": "shot down"}),
    (fight, "game adjust", "change", {"figure": "June Calloway"}),
    (acting, "shoot", "target", {}),
    (acting, "move", "to", {}),
]


@pytest.mark.parametrize(("set_up", "command", "option", "others"), CASES)
async def test_a_caption_does_what_its_value_does(tmp_path, set_up, command, option, others):
    outcomes = []
    for sent in ("value", "name"):
        async with open_town(tmp_path / f"{sent}.db") as town:
            await set_up(town)
            offered = await town.suggestions(town.ann, command, option, **others)
            for suggestion in offered[len(offered) // 2 :][:1]:
                reply = await town.slash(town.ann, command, **others, **{option: suggestion[sent]})
                outcomes.append(re.sub(r"\d{15,}", "", text_of(reply) + town.story))

    by_value, by_caption = outcomes
    assert by_caption == by_value
