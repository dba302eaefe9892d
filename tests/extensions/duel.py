"""Ann's Ada against Bob's Bea at high noon, played by the controls."""

import pytest

from tests.e2e.driver import controls_of, labels_of

PASSES = ("Done", "No reaction", "Wait for Combat", "Hold fire", "Wait 20 Counts")

each_book = pytest.mark.parametrize(
    "book",
    ["battleground", "magnificent-seven", "fire-and-steel", "aces-and-eights", "legends-acw"],
)


async def found_posses(town, adas_traits=""):
    for who, name, traits in ((town.ann, "Ada", adas_traits), (town.bob, "Bea", "")):
        sheet = f"name,class,role,weapons,traits\n{name},Competent,leader,Peacemaker,{traits}\n"
        await town.slash(who, "posse import", file=(f"{name}'s.csv", sheet.encode()))


async def play_until_ada_fires(town, book):
    """Ann fires as soon as she can, and all else is passed. Gives Ada as she then stands."""
    await town.start(ready=False, rulebook=book, map="main-street", scenario="high-noon")
    for _ in range(40):
        position = town.stored.view(0).position
        if position.seats[0].luck.shots:
            return position.fighter("a0")
        if targets := await town.suggestions(town.ann, "shoot", "target"):
            await town.slash(town.ann, "shoot", target=targets[0]["value"])
        else:
            await pass_on(town, town.ann if str(town.ann.id) in town.live.content else town.bob)
    raise AssertionError("Ada never fires")


async def pass_on(town, who):
    message = town.live
    if "Answer in private" in labels_of(message):
        message = (await town.press(who, "Answer in private")).response
    labels = [
        c["label"] for c in controls_of(message) if "label" in c and ":answer:" in c["custom_id"]
    ]
    await town.press(who, next((x for x in labels if x in PASSES), labels[0]), message)
