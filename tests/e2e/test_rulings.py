"""What a campaign's referee can do."""

import pytest

from tests.e2e.campaigning import (
    annals_of,
    campaign_of,
    confirm,
    draw_on,
    gun_down,
    roster,
    shoot,
)
from tests.e2e.driver import text_of


async def test_the_last_aftermath_is_taken_back_once(rivals, dice):
    town = rivals
    before = await campaign_of(town)
    await gun_down(town, dice, "Ben", 11)
    await town.slash(town.ann, "posse equip", figure="Ada", buy="horse")
    assert "Only a referee" in text_of(await town.slash(town.bob, "campaign takeback"))
    await confirm(town, town.ann, "campaign takeback", "Take it back")
    assert "**Ann** took back the aftermath of fight 1" in text_of(town.live)
    after = await campaign_of(town)
    for was, now in zip(before.rosters, after.rosters, strict=True):
        assert (now.cash, now.members, now.score) == (was.cash, was.members, was.score)
    assert {annal["kind"] for annal in await annals_of(town)} == {"ruling"}
    assert "no aftermath" in text_of(await town.slash(town.ann, "campaign takeback"))


async def test_corrections_are_logged_in_public_and_in_the_history(rivals):
    town = rivals
    await town.slash(
        town.ann, "campaign correct", posse="Bandits", value="$75", reason="lost a bet"
    )
    assert "corrected the purse of Bandits from $122 to $75 (lost a bet)" in text_of(town.live)
    form = await town.slash(town.ann, "campaign correct", figure="Ben")
    await town.submit(town.ann, form, {"detail": ["class"], "value": "expert"})
    history = text_of(await town.slash(town.cy, "campaign history"))
    assert "corrected Ben: class from Greenhorn to Expert" in history
    assert "lost a bet" in history
    assert (await roster(town, "Bandits")).cash == 75


async def test_a_named_referee_can_rule_in_the_campaign_and_in_a_fight_under_way(rivals):
    town = rivals
    await town.start()
    assert "Only a referee" in text_of(
        await town.slash(town.cy, "campaign referee", player=town.cy)
    )
    await town.slash(town.ann, "campaign referee", player=town.cy)
    assert "named a referee: **Cy**" in town.story
    await town.slash(town.cy, "game end")
    await town.slash(town.cy, "campaign referee", player=town.ann, remove=True)
    assert "Only a referee" in text_of(await town.slash(town.ann, "campaign delete"))


async def test_an_override_is_listed_in_rules_and_holds_from_the_next_fight(rivals, dice):
    town = rivals
    await draw_on(town, dice, "Abe")
    (number,) = await town.suggestions(town.ann, "campaign override", "number", "rifle ranges mod")
    await town.slash(town.ann, "campaign override", number=number["value"], value="-1 1 2 0 -5")
    await town.slash(town.ann, "campaign override", number="dollars for each posse", value="100")
    assert "From the next fight" in text_of(
        await town.slash(town.cy, "rules", topic="rifle ranges")
    )
    await shoot(town, dice, town.ann, "Ben", 12)
    assert "−2 long range" in town.story
    await town.slash(town.bob, "game concede")
    assert "$30 pay" in text_of(town.live)

    contents = text_of(await town.slash(town.cy, "rules"))
    assert "Rifle ranges: modifier: **-1 1 2 0 -5**, not -1 1 2 0 -2" in contents
    topic = text_of(await town.slash(town.cy, "rules", topic="rifle ranges"))
    assert "`C` Modifier: **−1 / +1 / +2 / 0 / −5**" in topic
    assert "**−5**" in text_of(await town.slash(town.cy, "odds", weapon="henry", range=20.0))
    await draw_on(town, dice, "Abe")
    await shoot(town, dice, town.ann, "Ben", 12)
    assert "−5 long range" in town.story
    await town.slash(town.bob, "game concede")
    assert "$100 pay" in text_of(town.live)
    await town.slash(town.ann, "campaign override", number="rifles.range", value="usual")
    assert "Rifle ranges: " not in text_of(await town.slash(town.cy, "rules"))


@pytest.mark.parametrize(
    ("number", "value", "advice"),
    [
        ("shooting.aimed", "99", "from -10 to 10"),
        ("shooting.aimed", "two", "not a whole number"),
        ("shooting.aimed", "1 2", "takes 1 whole number"),
        ("rifles.henry", "5", "takes 5 whole numbers"),
        ("rifles.henry", "1 2 30 18 12", "must not fall"),
        ("wounds.mortal", "3", "must not fall"),
        ("kit.horse", "-1", "from 0"),
        ("price of tea", "1", "no number called"),
    ],
)
async def test_a_bad_override_is_refused(rivals, number, value, advice):
    refusal = await rivals.slash(rivals.ann, "campaign override", number=number, value=value)
    assert advice in text_of(refusal)
    assert (await campaign_of(rivals)).overrides == {}
