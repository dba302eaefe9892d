"""Your Magnificent 7 in Discord, with the figures that no player holds."""

from tests.e2e.campaigning import found_both, roster
from tests.e2e.driver import labels_of, text_of

ANN_WINS = (65, 12)


async def start(town, dice, **options):
    """Bob's two Greenhorns act first, then his Competent, and then Ann's figures."""
    await found_both(town)
    await town.open_lobby(rulebook="magnificent-seven", **options)
    dice.load(*ANN_WINS)
    await town.press(town.ann, "Start")


async def stand_about(town, *players):
    for player in players:
        await town.press(player, "Done")


async def test_the_townsfolk_are_on_the_map_and_in_the_status_and_can_be_corrected(town, dice):
    await start(town, dice, map="main-street")
    assert "Out and about today: Widow Pruitt" in town.story
    status = text_of(await town.press(town.ann, "Status"))
    assert "In town" in status
    assert "**Old Zeke** (Greenhorn): bystander" in status
    assert "**Parson Bell**: " in text_of(await town.press(town.ann, "Map"))
    more = await town.press(town.ann, "More")
    figures = await town.press(town.ann, "Correct something", more.response)
    form = await town.press(town.ann, "Old Zeke", figures.response)
    await town.submit(town.ann, form, {"change": ["knocked-out"]})
    assert "corrects Old Zeke: knocked out" in town.story


async def test_the_law_comes_to_an_own_table_and_into_the_newspaper(town, dice):
    await start(town, dice)
    dice.load(12)
    await town.slash(town.bob, "shoot", target="Ada", range=20.0)
    ann, bob = town.ann, town.bob
    for stirring in ((6, 1, 1, 1), (1, 1, 1)):
        dice.load(*stirring, *ANN_WINS)
        await stand_about(town, bob, bob, bob, ann, ann, ann)
    dice.load(1, 1, 1, 1)
    await stand_about(town, bob, bob, bob, ann, ann, ann)
    assert "Stand them at the middle of the table edge on **Ann**'s left" in town.story
    assert labels_of(town.live)[:4] == ["Bea", "Ben", "Bix", "Nobody"]

    dice.load(12, 65)
    await town.submit(ann, await town.press(ann, "Bix"), {"range": "4"})
    await town.press(bob, "Nobody")
    assert "**Marshal Coburn** (Practised, Leader): lawman" in text_of(
        await town.press(ann, "Status")
    )
    dice.load(*ANN_WINS)
    await town.press(ann, "Nobody")
    dice.load(45)
    await town.slash(bob, "game concede")
    assert "Bix, shot down by Marshal Coburn's Colt Frontier Six" in town.story
    assert "Widow Pruitt, who lit out" not in town.story
    assert (await roster(town, "Bandits")).members[2].felled_by[0].name == "Marshal Coburn"
