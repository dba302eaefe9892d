"""A campaign's own weapons, from `/campaign weapon` to the newspaper."""

import json

from tests.e2e.campaigning import attached, campaign_of, confirm, exported, gun_down, roster
from tests.e2e.driver import fields_of, labels_of, text_of
from tests.extensions.duel import each_book, found_posses, play_until_ada_fires

NAME = "Smith & Wesson No. 3"


async def weapon(town, who=None, **options):
    return text_of(await town.slash(who or town.ann, "campaign weapon", **options))


async def arm(town, figure, weapons):
    await town.slash(town.ann, "campaign correct", figure=figure, detail="weapons", value=weapons)


@each_book
async def test_it_is_bought_at_its_price_and_fired(town, book):
    await found_posses(town)
    await weapon(town, name=NAME, like="Schofield", price=13, shots=9, range=150, power=1)
    await town.slash(town.ann, "posse equip", figure="Ada", sell="peacemaker", buy=NAME)
    assert (await roster(town, "Ada's")).cash == 200 - 27 + 3 - 13
    ada = await play_until_ada_fires(town, book)
    assert [arm.weapon.name for arm in ada.arms] == [NAME]
    assert "own1" not in town.story


async def test_a_fight_keeps_it_as_it_was_at_the_start(rivals):
    town = rivals
    await weapon(town, name=NAME, like="Schofield", power=1)
    await arm(town, "Ada", NAME)
    await town.start()
    await weapon(town, name=NAME, rename="Old Betsy", power=-2)
    await town.restart()
    assert NAME in text_of(await town.slash(town.ann, "game status"))
    assert town.stored.view(0).position.fighter("a0").arms[0].weapon.tuning.power == 1


async def test_it_is_listed_stocked_recruited_with_and_sold_for_half(rivals):
    town = rivals
    await weapon(town, name=NAME, like="Schofield", price=13, shots=5, range=150, power=1)
    facts = "like the Schofield, $13, 5 shots, 150% range, power +1"
    assert f"made the weapon {NAME}: {facts}" in town.story
    assert f"**{NAME}**: {facts}" in await weapon(town, town.cy)
    (offered,) = await town.suggestions(town.ann, "posse recruit", "weapons", "smith")
    sheet = await town.slash(
        town.ann, "posse recruit", name="Lou", weapons=f"2x {offered['value']}"
    )
    assert f"{NAME} ×2" in text_of(sheet)
    card = (await town.press(town.ann, "Lou", sheet.response)).response
    assert f"{NAME}, $13" in labels_of(card)
    await town.press(town.ann, f"{NAME}, $6", card)
    assert (await roster(town, "Aces")).cash == 122 - 14 - 26 + 6
    assert NAME in text_of(await town.slash(town.ann, "posse wanted", figure="Lou"))


async def test_only_a_referee_makes_one_and_a_bad_one_changes_nothing(rivals):
    town = rivals
    assert "referee" in await weapon(town, town.bob, name=NAME, like="Henry")
    for options, refusal in (
        ({"like": "Henry"}, "Give the weapon's name"),
        ({"name": NAME, "price": 5}, "say which weapon it is like"),
        ({"name": NAME, "like": "Henri"}, "Did you mean Henry rifle?"),
        ({"name": "Colt Six", "like": "Henry"}, "could be taken for other kit"),
        ({"name": "2 Henry", "like": "Henry"}, "could be taken for other kit"),
        ({"name": "=SUM(A1)", "like": "Henry"}, "will not do"),
        ({"name": "**Bold**", "like": "Henry"}, "will not do"),
        ({"name": "Longbow", "like": "Bow", "shots": 3}, "is not a gun"),
        ({"name": "Machete", "like": "Sabre", "power": 1}, "does not shoot"),
        ({"name": "Henry", "remove": True}, "There is no weapon of this campaign's own"),
    ):
        assert refusal in await weapon(town, **options)
    assert (await campaign_of(town)).weapons == ()


async def test_ten_of_them_fit_the_menus_and_an_eleventh_is_refused(rivals):
    town = rivals
    for number in range(10):
        await weapon(town, name=f"Mark {number}", like="Henry")
    assert "10 weapons of its own at most" in await weapon(town, name="Mark X", like="Henry")
    assert "same name" in await weapon(town, name="Mark 1", rename="mark 2")
    assert "Mark 9, $16" in labels_of(
        (await town.slash(town.bob, "posse equip", figure="Bea")).response
    )
    form = await town.slash(town.bob, "posse recruit")
    assert len(fields_of(form.modal)["weapon"]["options"]) == 25
    assert "Mark 9" in text_of(await town.submit(town.bob, form, {"weapon": ["own10"]}))


async def test_its_files_are_read_at_home_and_refused_in_another_campaign(rivals):
    town = rivals
    await weapon(town, name=NAME, like="Schofield")
    await arm(town, "Ada", f"{NAME}; Henry")
    files = [await attached(town, town.ann, "posse export", format=f) for f in ("csv", "json")]
    for file in files:
        reply = await town.slash(town.ann, "posse import", file=file, posse="Aces")
        assert "Nothing changed" in text_of(reply)
    archive = await exported(town)

    town.channel = town.guild.create_text_channel("another")
    await town.slash(town.bob, "campaign start", name="Another")
    await weapon(town, town.bob, name="Old Betsy", like="Sharps")
    for file in files:
        refusal = text_of(await town.slash(town.bob, "posse import", file=file))
        assert "is not a weapon in this campaign" in refusal and "/campaign weapon" in refusal

    town.channel = town.guild.create_text_channel("moved")
    spoilt = json.loads(archive)
    spoilt["campaign"]["weapons"][0]["tuning"]["range"] = 0
    reply = await town.slash(
        town.ann, "campaign import", file=("c.json", json.dumps(spoilt).encode())
    )
    assert "must be from 50 to 200" in text_of(reply)
    await town.slash(town.ann, "campaign import", file=("c.json", archive))
    assert f"{NAME}, Henry rifle" in text_of(await town.slash(town.ann, "posse show"))


async def test_it_is_removed_once_nobody_carries_it_and_history_still_names_it(rivals, dice):
    town = rivals
    await weapon(town, name="Old Betsy", like="Henry")
    await arm(town, "Abe", "Betsy")
    await arm(town, "Ben", "Betsy")
    await gun_down(town, dice, "Ben", 11)
    assert "Abe of Aces carries the Old Betsy" in await weapon(town, name="Betsy", remove=True)
    await town.slash(town.ann, "posse equip", figure="Abe", sell="Betsy")
    assert "None yet" in await weapon(town, name="Betsy", remove=True)
    assert "no kit called" in text_of(
        await town.slash(town.ann, "posse equip", figure="Abe", buy="Betsy")
    )
    assert "by Abe's Old Betsy" in text_of(await town.slash(town.bob, "campaign boothill"))
    assert "Old Betsy" in text_of(await town.slash(town.bob, "posse wanted", figure="Ben"))
    assert (await campaign_of(town)).fights == 1
    await confirm(town, town.ann, "campaign takeback", "Take it back")
    assert (await roster(town, "Aces")).figures[1].weapons == ("henry",)


async def test_a_referee_gives_it_to_an_added_figure_and_a_saved_scenario_has_its_like(rivals):
    town = rivals
    await weapon(town, name=NAME, like="Schofield")
    await town.start(map="main-street")
    await town.slash(
        town.ann, "game add", name="Guard", weapons=f"{NAME}, horse", side="bystanders"
    )
    assert NAME in text_of(await town.slash(town.ann, "game status"))
    _, file = await attached(town, town.ann, "scenario save", name="Guarded")
    assert b'weapons = ["Schofield"]' in file
