"""Skills and notes on a roster. What skills do in a fight is tested with each rulebook."""

import json

from rules.content.catalogue import CATALOGUE
from tests.e2e.campaigning import attached, confirm, exported, gun_down, roster
from tests.e2e.driver import fields_of, labels_of, text_of
from tests.extensions.duel import each_book

NAMES = {skill.name for skill in CATALOGUE.skills.values()}


async def card_of(town, who, name):
    return (await town.press(who, name, (await town.slash(who, "posse show")).response)).response


async def edit(town, who, name, **values):
    return await town.submit(who, await town.slash(who, "posse edit", figure=name), values)


async def test_skills_are_bought_by_command_and_form_at_the_campaigns_prices(rivals):
    town = rivals
    await town.slash(town.ann, "campaign override", number="skill-prices.scout", value="20")
    sheet = await town.slash(town.ann, "posse recruit", name="Doc", skills="sawbones; scout")
    assert "**Doc**: Greenhorn, Sawbones, Scout" in text_of(sheet)
    assert "**$84** in cash · worth $116" in text_of(sheet)  # 14 + 4 + 20

    form = await town.slash(town.ann, "posse recruit", name="Lou")
    await town.submit(town.ann, form, {"roles": ["musician", "roper"]})  # 14 + 5 + 2
    card = await edit(town, town.ann, "Doc", skills=["sawbones"])
    assert "⭐ Sawbones: Patches a friend's wound." in text_of(card)
    aces = await roster(town, "Aces")
    assert [f.skills for f in aces.figures[3:]] == [("sawbones",), ("roper",)]
    assert aces.cash == 84 - 21 + 20


async def test_an_advance_keeps_its_three_skills_and_a_veteran_cannot_buy_one(rivals, dice):
    town = rivals
    await gun_down(town, dice, "Ben", 45)

    async def menu():
        sheet = await town.slash(town.ann, "posse show")
        return (await town.press(town.ann, "Advance (1)", sheet.response)).response

    offered = set(labels_of(await menu()))
    assert len(offered & NAMES) == 3 and {"Brawn", "Hardy"} <= offered
    await town.restart()
    assert set(labels_of(again := await menu())) == offered
    pick = min(offered & NAMES)
    assert f"**Abe**: Competent, {pick}" in text_of(await town.press(town.ann, pick, again))

    assert "skills" not in fields_of((await town.slash(town.bob, "posse edit", figure="Bea")).modal)
    file = ("b.csv", b"name,skills\nBea,Grit")
    reply = await town.slash(town.bob, "posse import", file=file, posse="Bandits")
    assert "History is earned in fights" in text_of(reply)
    await town.slash(town.ann, "campaign correct", figure="Bea", detail="skills", value="Scout")
    assert "corrected Bea: skills from none to Scout" in town.story
    assert (await roster(town, "Bandits")).figures[0].skills == ("scout",)


async def test_an_archive_with_an_unknown_skill_is_refused(rivals):
    town = rivals
    archive = json.loads(await exported(town))
    archive["campaign"]["rosters"][0]["members"][0]["figure"]["skills"] = ["juggler"]
    town.channel = town.guild.create_text_channel("elsewhere")
    file = ("c.json", json.dumps(archive).encode())
    assert "no skill called “juggler”" in text_of(
        await town.slash(town.ann, "campaign import", file=file)
    )


@each_book
async def test_the_rules_find_every_skill_by_name(town, book):
    for name in NAMES:
        assert (
            name
            in text_of(
                await town.slash(town.newcomer(name), "rules", rulebook=book, topic=name)
            ).split("\n", 2)[2]
        )


async def test_notes_are_edited_shown_as_text_exported_and_cleared(rivals):
    town = rivals
    card = await edit(town, town.ann, "Ada", notes="=Born in *Cork*\n\n@everyone owes her")
    assert "> =Born in \\*Cork\\*\n> @\u200beveryone owes her" in text_of(card)
    await town.slash(town.ann, "posse edit", figure="Ada", name="Adah")
    _, csv = await attached(town, town.ann, "posse export")
    assert b"\"'=Born in *Cork*\n'@everyone owes her\"" in csv
    assert "Cork" not in text_of(await edit(town, town.ann, "Adah", notes=""))
    reply = await town.slash(town.ann, "posse import", file=("a.csv", csv), posse="Aces")
    assert "**Adah**: new notes" in text_of(reply)
    assert "Cork" in text_of(await card_of(town, town.ann, "Adah"))


async def test_status_shows_skills_and_notes_but_not_those_of_a_hidden_enemy(rivals):
    town = rivals
    await edit(town, town.ann, "Ada", notes="Born in Cork", skills=["grit"])
    await town.start(ready=False, rulebook="fire-and-steel", map="main-street")
    own, other = [text_of(await town.press(who, "Status")) for who in (town.ann, town.bob)]
    assert "> Born in Cork" in own and "Grit" in own
    assert "Counter 1a" in other and "Cork" not in other and "Grit" not in other
    assert "Cork" not in town.story


async def test_notes_are_forgotten_with_their_owner(rivals, dice):
    town = rivals
    await edit(town, town.ann, "Abe", notes="Born in Cork")
    await gun_down(town, dice, "Ben", 45)
    assert b"Cork" in await exported(town)
    await confirm(town, town.ann, "forget-me", "Forget me")
    assert b"Cork" not in await exported(town, town.bob)
    assert b"Cork" not in town.database.read_bytes()
