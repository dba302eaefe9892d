"""One tap a figure, as a player meets it in Discord."""

import pytest

from tests.e2e.driver import STEP_BY_STEP, controls_of, labels_of, text_of

YARD = b"""
name = "Yard"
width = 30
height = 12
landmarks = { west = "C6", east = "P6" }
pieces.trough = ["H5"]
"""
RIFLES = "name,class,weapons\n{}\n"


async def open_yard(town, dice, figures=("Ada", "Abe"), hands=("KS 9S", "7D 5D")):
    """Ann's riflemen face Bob's two across an open yard, and she has played her first card."""
    await town.slash(town.ann, "map upload", file=("yard.toml", YARD))
    for who, names in ((town.ann, figures), (town.bob, ("Bea", "Ben"))):
        sheet = RIFLES.format("\n".join(f"{name},Greenhorn,Henry" for name in names))
        await town.slash(who, "posse import", file=(f"{names[0]}s.csv", sheet.encode()))
    dice.stack(*hands)
    dice.low = True
    await town.start(map="yard")


@pytest.fixture
async def yard(town, dice):
    await open_yard(town, dice)
    return town


def plan_buttons(message):
    return [
        c["label"] for c in controls_of(message) if "label" in c and ":answer:" in c["custom_id"]
    ]


def starting(message, words):
    return next(label for label in labels_of(message) if label.startswith(words))


def moved(town, columns):
    """The square so many columns east of Ada."""
    square = town.square_of("a0")
    return chr(ord(square[0]) + columns) + square[1:]


async def test_a_card_opens_on_a_group_and_one_tap_plays_the_whole_activation(yard):
    assert "Ada has 2 actions left" in text_of(yard.live)
    *plans, done = plan_buttons(yard.live)
    assert 2 <= len(plans) <= 4 and done == "Done"
    assert [c["placeholder"] for c in controls_of(yard.live) if "options" in c] == [
        "Shoot at…",
        "Go to…",
        "Someone else, or step by step…",
    ]
    await yard.press(yard.ann, starting(yard.live, "Aim, fire at"))
    assert "+2 aim" in yard.story
    assert "Abe has 2 actions left" in text_of(yard.live)


async def test_a_menu_switches_to_another_group(yard):
    await yard.press(yard.ann, "Abe")
    assert "Abe has 2 actions left" in text_of(yard.live)


async def test_step_by_step_stays_open_for_the_same_figure(yard):
    panel = await yard.steps(yard.ann)
    assert {"Aim", "Crouch", "Drop prone"} <= set(labels_of(panel))
    panel = (await yard.press(yard.ann, "Aim", panel)).response
    assert "Ada has 1 action left" in text_of(panel)
    assert plan_buttons(yard.live)[0].startswith("Fire at"), "the channel's plans keep up"


async def test_a_plan_that_is_tapped_twice_is_played_once(yard):
    results = await yard.at_once(yard.ann, plan_buttons(yard.live)[0], times=2)
    assert sum("That moment has passed" in text_of(result) for result in results) == 1
    assert "Abe has 2 actions left" in text_of(yard.live)


async def test_move_takes_as_many_actions_as_the_square_needs(yard):
    square = moved(yard, 8)
    await yard.slash(yard.ann, "move", to=square.lower())
    assert yard.square_of("a0") == square
    assert "Abe has 2 actions left" in text_of(yard.live)


async def test_a_square_out_of_reach_offers_to_go_as_far_as_possible(yard):
    start = yard.square_of("a0")
    refusal = (await yard.slash(yard.ann, "move", to="AC12")).response
    assert "Ada has 12″" in text_of(refusal)
    assert yard.square_of("a0") == start
    label = starting(refusal, "Go as far as")
    await yard.press(yard.ann, label, refusal)
    assert yard.square_of("a0") == label.split()[-1]


async def test_shoot_suggests_the_plans_and_takes_a_bare_name(yard):
    first, *_ = await yard.suggestions(yard.ann, "shoot", "target")
    assert first["name"].startswith(plan_buttons(yard.live)[0])
    await yard.slash(yard.ann, "shoot", target="ben")
    assert yard.stored.view(0).position.seats[0].luck.shots > 0


async def test_undo_takes_a_plan_back_as_one_decision(yard):
    start = yard.square_of("a0")
    await yard.slash(yard.ann, "move", to=moved(yard, 8))
    await yard.press(yard.ann, "Undo")
    await yard.press(yard.bob, "Allow the undo")
    assert yard.square_of("a0") == start
    assert "Ada has 2 actions left" in text_of(yard.live)


async def test_a_large_group_takes_one_order(town, dice):
    await town.slash(town.ann, "posse import", file=("Spare.csv", b"name\nSid\n"))
    for number, value in (
        ("prices.purse", "2000"),
        ("posses.roster", "20"),
        ("posses.fielded", "20"),
        ("hired-guns.most", "0"),  # A good one would react, and so hold up the order.
    ):
        await town.slash(town.ann, "campaign override", number=number, value=value)
    hands = ("KS QC 10C 9S 8D", "JC 7D 5D 4D 3C")
    await open_yard(town, dice, [f"Hand {n}" for n in range(20)], hands)
    await town.press(town.ann, "Hand 1 and 3 others")  # The card opens on the leader, who is alone.
    assert plan_buttons(town.live)[0] == "All 4: fire at will"
    before = town.stored.fight.position["ground"]["stands"]
    await town.press(town.ann, starting(town.live, "All 4: advance on"))
    after = town.stored.fight.position["ground"]["stands"]
    assert sum(after[key]["square"] != before[key]["square"] for key in after) == 4
    assert STEP_BY_STEP in labels_of(town.live) and "Hand 0 has" in text_of(town.live)


async def test_at_an_own_table_one_form_asks_how_and_how_far(street, dice):
    dice.low = True
    shown = await street.press(street.ann, "Rattler Finn…")
    await street.submit(street.ann, shown, {"range": "8", "way": ["1"]})
    assert "+2 aim" in street.story
