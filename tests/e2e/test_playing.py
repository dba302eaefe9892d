import re

import pytest

from tests.e2e.driver import (
    STEP_BY_STEP,
    controls_of,
    fields_of,
    labels_of,
    menu_of,
    prefilled,
    text_of,
)

NO_REACTION, MISS = 12, 12


async def take_a_shot(street, target="Otis Mudd", **values):
    form = await street.press(street.ann, target)
    return await street.submit(street.ann, form, {"range": "20"} | values)


async def test_the_channel_hears_the_rank_and_pings_only_who_is_up(street):
    assert street.live.embeds[0].title == "Kings!"
    assert [user.id for user in street.live.mentions] == [street.ann.id]
    sent = street.requests("POST", street.channel)[-1].json
    assert sent["allowed_mentions"] == {"users": [street.ann.id], "parse": []}


async def test_an_activation_is_one_message_and_only_the_newest_has_controls(street):
    count = len(street.messages)
    await street.press(street.ann, "Aim")
    assert len(street.messages) == count
    await street.press(street.ann, "Move 6″")
    assert [bool(controls_of(m)) for m in street.messages] == [False] * count + [True]
    assert "takes careful aim" in text_of(street.messages[-2])


async def test_a_shot_shows_its_dice_each_modifier_and_the_total(street, dice):
    dice.load(23)
    await take_a_shot(street, range="22", cover=["light"], ticks=["vantage"])
    working = "`2` `3` −2 long range, −1 light cover, +1 vantage over cover, +1 Practised = **4**"
    assert f"{working}. **A miss" in text_of(street.live)


async def test_the_same_shot_again_is_one_click_and_shows_its_chance(street, dice):
    dice.load(MISS, MISS)
    await take_a_shot(street)
    # At +1, any roll of 6 or more wounds in the open, but for three doubles: 23 of 36.
    single = menu_of(await street.steps(street.ann), "Shoot at…")[0]
    assert single["description"] == "20″, in the open: 64% to wound"
    assert labels_of(street.live)[0] == "Fire at Mudd · 64%"
    assert (await street.press(street.ann, "Fire at Mudd · 64%")).modal is None
    assert street.story.count("June Calloway shoots") == 2


async def test_after_measuring_again_the_form_comes_back_pre_filled(street, dice):
    dice.load(MISS)
    await take_a_shot(street, cover=["heavy"])
    await street.press(street.ann, "Measure again")
    fields = fields_of((await street.press(street.ann, "Otis Mudd")).modal)
    assert (prefilled(fields["range"]), prefilled(fields["cover"])) == ("20", ["heavy"])


async def test_after_a_move_the_shoot_command_uses_no_old_cover_or_ticks(street, dice):
    dice.load(MISS)
    await take_a_shot(street, range="55 cm", cover=["heavy"], ticks=["vantage"])
    await street.press(street.ann, "Move 6″")
    dice.stack("KS QC 10C 9S 8D", "JC 7D 5D 4D 3C")
    dice.low = True
    while "Kings!" not in text_of(street.live):
        assert "Skipped" in text_of(await street.slash(street.ann, "game skip"))
    await street.press(street.ann, "June Calloway")
    dice.load(MISS)
    await street.slash(street.ann, "shoot", target="Otis", range=8)
    _, first, second = street.story.split("June Calloway shoots")
    assert "21.65″, in heavy cover" in first and "vantage" in first
    assert "8″, in the open" in second and "vantage" not in second


async def test_a_bad_range_changes_nothing_and_offers_the_form_again(street):
    before = street.stored
    refusal = await take_a_shot(street, range="99")
    assert refusal.ephemeral
    assert "from 0 to 35" in text_of(refusal)
    assert street.stored == before
    assert (await street.press(street.ann, "Try again", refusal.response)).modal


async def test_an_interrupt_pings_its_player_in_a_new_message(street, dice):
    dice.load(66)
    asked_in = street.live
    await take_a_shot(street, range="5")
    assert street.live.id > asked_in.id
    assert [user.id for user in street.live.mentions] == [street.bob.id]
    assert labels_of(street.live)[:3] == ["Shoot it out", "Dodge", "Hit the dirt"]


async def test_slash_commands_reach_the_same_actions(street, dice):
    plan, choice = await street.suggestions(street.ann, "shoot", "target", "otis")
    assert [one["name"].split(" · ")[0] for one in (plan, choice)] == ["Otis Mudd…", "Otis Mudd"]
    dice.load(MISS)
    await street.slash(street.ann, "shoot", target=choice["value"], range=20, cover="light")
    await street.slash(street.ann, "move")
    assert "20″, in light cover" in street.story
    assert "Move June Calloway up to 6″" in street.story
    await street.press(street.ann, "Eli Navarro")
    dice.load(NO_REACTION, 111111)
    await street.slash(street.ann, "brawl", target="big lem", charge=True)
    assert "+2 charging" in text_of(await street.press(street.bob, "Details"))


async def test_shoot_without_a_range_opens_the_form_with_what_was_given(street):
    form = await street.slash(street.ann, "shoot", target="Otis", cover="moderate")
    assert prefilled(fields_of(form.modal)["cover"]) == ["moderate"]


async def test_two_matching_figures_are_offered_to_choose_between(town, dice):
    dice.stack("KS QC 10C 9S 8D", "JC 7D 5D 4D 3C")
    await town.open_lobby()
    await town.press(town.bob, "Fort Amity Bluecoats")
    await town.press(town.ann, "Start")
    await town.ready(town.ann)
    await town.ready(town.bob)
    await town.press(town.ann, "Amos Pike")
    asked = await town.slash(town.ann, "shoot", target="private")
    assert "Which do you mean" in text_of(asked)
    assert {"Private Doyle", "Private Lindqvist"} < set(labels_of(asked.response))
    assert (await town.press(town.ann, "Private Doyle", asked.response)).modal


@pytest.mark.parametrize("words", ["Move", "Done", "Otis Mudd…", STEP_BY_STEP])
@pytest.mark.parametrize("newly_opened", [False, True])
async def test_somebody_elses_button_gets_a_private_word(street, words, newly_opened):
    if newly_opened:
        await street.press(street.ann, "Done")
    label = next(label for label in labels_of(street.live) if label.startswith(words))
    before = street.stored
    for who, advice in ((street.bob, "for Ann to decide"), (street.cy, "no seat")):
        refusal = await street.press(who, label)
        assert refusal.ephemeral
        assert advice in text_of(refusal)
    assert street.stored == before


async def test_a_command_that_does_not_fit_the_moment_says_what_is_asked(street, dice):
    assert await street.suggestions(street.bob, "shoot", "target") == []
    dice.load(66)
    await take_a_shot(street, range="5")
    asked = re.search(r"▶️ \*\*(.+)\*\*", text_of(street.live))[1]
    assert f"cannot move just now. {asked}" in text_of(await street.slash(street.bob, "move"))


@pytest.fixture
async def crowded(town, dice):
    """Ann's King has opened on Marshal Hale, who has six posses against him."""
    flushes = (f"2{suit} 3{suit} 4{suit} 5{suit} 7{suit}" for suit in "SCHD")
    dice.stack("KS QC 10C 9S 8D", *flushes, "6S 8S 9C JS QS", "6C 8C 9H JC QH")
    await town.open_lobby()
    for number in range(5):
        await town.press(town.newcomer(f"Rider {number}"), "Join")
    await town.submit(town.ann, await town.press(town.ann, "Settings"), {"pace": ["by post"]})
    await town.press(town.ann, "Start")
    return town


async def test_more_than_25_plans_leave_a_way_to_the_rest_and_to_every_group(crowded, dice):
    town = crowded
    assert "June Calloway" in labels_of(town.live)
    assert "Marshal Hale II…" not in labels_of(town.live)
    everyone = (await town.press(town.ann, "All the choices…")).response
    assert "Brawl with Marshal Hale II" in labels_of(everyone)
    dice.low = True
    form = await town.press(town.ann, "Marshal Hale II…", everyone)
    await town.submit(town.ann, form, {"range": "8"})
    assert "Marshal Hale shoots at Marshal Hale II" in town.story


async def test_more_than_25_targets_leave_a_way_to_the_rest(crowded, dice):
    town = crowded
    await town.press(town.ann, "June Calloway")
    panel = await town.steps(town.ann)
    assert "Marshal Hale II" not in labels_of(panel)
    assert len(await town.suggestions(town.ann, "shoot", "target")) == 25
    everyone = (await town.press(town.ann, "All the choices…", panel)).response
    form = await town.press(town.ann, "Marshal Hale II", everyone)
    dice.load(14)
    await town.submit(town.ann, form, {"range": "20", "ticks": ["bystander"]})
    # Too many bystanders for a menu, so their names are typed.
    dice.load(MISS)
    await town.submit(town.ann, await town.press(town.ann, "Name them"), {"who": "tad mercer"})
    assert "goes wild toward Tad Mercer" in town.story
