"""Battleground's special cards and deals, Hero Points and blind shots, in Discord."""

from tests.e2e.driver import fields_of, is_up, labels_of, text_of

PLAIN = "8D 7D 5D 4D 3C"
SHACK = b"""
name = "Shack"
width = 12
height = 12
landmarks = { west = "D6", east = "I6" }
[[buildings]]
name = "Shack"
at = "G2:J11"
doors = ["J3"]
"""


async def test_by_post_the_holder_of_a_special_deal_is_called_to_choose(town, dice):
    dice.stack("KS QC JC 9S 8S", "7D 7C 7H 4D 3C")
    await town.start(ready=False, pace="by post")
    assert "Ready asks who gets a special deal" in text_of(town.live)
    assert town.pings[-1] == (town.bob.id, True)
    form = await town.press(town.bob, "Ready")
    groups = fields_of(form.modal)["three-of-a-kind"]["options"]
    kate = [group["value"] for group in groups if group["label"] == "Powder Kate"]
    await town.submit(town.bob, form, {"three-of-a-kind": kate})
    assert "A bonus action this turn for Powder Kate" in town.story
    assert "Kings!" in text_of(town.live) and is_up("Marshal Hale", town.live)


async def test_a_card_and_a_deal_that_nobody_needs_are_explained(town, dice):
    dice.stack("QH JC 9S 9C 8S", PLAIN)
    await town.start()
    assert "**Ann**'s pair finds no marker to take off" in town.story
    await town.press(town.ann, "Marshal Hale")
    assert "The Queen is wasted: nobody here is wounded" in town.story


async def test_a_hero_point_rerolls_a_friends_rally(town, dice):
    dice.stack("KS QC JC 9S 8S", PLAIN)
    await town.start(ready=False)
    await town.slash(town.ann, "game adjust", figure="Amos", change="shaken")
    dice.load(12)
    await town.ready(town.ann)
    await town.ready(town.bob)
    assert "Spend one to re-roll the rally of a friend in sight?" in text_of(town.live)
    assert "**Re-roll**: the new roll is 42% to pass" in text_of(town.live), "7 or more, at -1"
    dice.load(56)
    await town.press(town.ann, "Re-roll")
    assert "Amos Pike rallies" in town.story


async def test_a_blind_shot_is_fired_on_a_map(town, dice):
    await town.slash(town.ann, "map upload", file=("shack.toml", SHACK))
    dice.stack("KS QC JC 9S 8S", PLAIN)
    await town.start(map="Shack")
    await town.press(town.ann, "June Calloway")
    panel = await town.steps(town.ann)
    target = next(label for label in labels_of(panel) if label.endswith("(blind)"))
    dice.load(12, 11)
    await town.slash(town.ann, "shoot", target=target.removesuffix(" (blind)"))
    assert "−4 blind shot" in town.story
