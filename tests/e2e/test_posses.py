"""Building and keeping a posse."""

import pytest

from tests.e2e.campaigning import (
    confirm,
    exported,
    found_both,
    roster,
)
from tests.e2e.driver import controls_of, fields_of, labels_of, menu_of, text_of
from tests.loaded_dice import Scripted


async def lift_the_limits(town, **values):
    panel = (await town.slash(town.ann, "campaign settings")).response
    form = await town.press(town.ann, "Change the settings", panel)
    return await town.submit(town.ann, form, values)


async def test_the_first_posse_begins_the_campaign_and_is_its_owners_default(town):
    made = await town.slash(town.ann, "posse create", name="Tin Stars", **{"from": "lawmen"})
    assert made.ephemeral
    assert "**$0** in cash · worth $200" in text_of(made)
    assert "That begins the campaign, and Ann is its referee" in text_of(town.live)
    await town.open_lobby()
    assert "**Ann**\nTin Stars, 6 strong, $200" in text_of(town.live)
    assert "This fight counts in the campaign, **Main Street**" in text_of(town.live)


async def test_a_posse_is_built_from_scratch_by_menus_and_forms_alone(town):
    panel = (await town.slash(town.ann, "posse create", name="Drifters")).response
    form = await town.press(town.ann, "Recruit", panel)
    choices = {"class": ["expert"], "weapon": ["schofield"], "roles": ["leader", "b-list"]}
    hired = await town.submit(
        town.ann, form, {"name": "Doc", "proficiencies": ["accuracy 1", "brawn 2"], **choices}
    )
    assert "**$132** in cash" in text_of(hired)  # 200 - 35 - 7 - 8 - 10 - 8
    card = await town.press(town.ann, "Doc", hired.response)
    guns = menu_of(card.response, "Buy a pistol or a rifle…")
    assert {gun["label"]: gun["description"] for gun in guns}["Winchester, $18"] == (
        "Carries 35″ in Battleground"
    )
    card = await town.press(town.ann, "Winchester, $18", card.response)
    card = await town.press(town.ann, "Horse, $8", card.response)
    form = await town.press(town.ann, "Edit", card.response)
    changes = {"name": "Doc Lucky", "roles": ["leader", "a-list"], "weapon": ["winchester"]}
    card = await town.submit(town.ann, form, changes)
    assert "Winchester, Schofield, Horse" in text_of(card)
    card = await town.press(town.ann, "Schofield, $3", card.response)
    assert "Drifters has **$95**" in text_of(card)  # 132 - 18 - 8 - 14 + 3
    assert "Expert, Leader, A-list, Accuracy 1, Brawn 2" in text_of(card)
    asked = await town.press(town.ann, "Dismiss", card.response)
    assert "**$200** in cash" in text_of(await town.press(town.ann, "Dismiss", asked.response))


async def test_slash_commands_with_autocomplete_do_the_same(town):
    await town.slash(town.ann, "posse create", name="Drifters")
    options = {"class": "practiced", "weapons": "henry; bowie knife", "alertness": 1}
    await town.slash(town.ann, "posse recruit", name="José O’Shea", **options)
    (figure,) = await town.suggestions(town.ann, "posse equip", "figure", "jose oshea")
    (gun,) = await town.suggestions(town.ann, "posse equip", "buy", "coach")
    assert gun["name"] == "Coach gun, $10"
    knife = await town.suggestions(town.ann, "posse equip", "sell", "bow", figure=figure["value"])
    trade = {"buy": gun["value"], "sell": knife[0]["value"]}
    await town.slash(town.ann, "posse equip", figure=figure["value"], **trade)
    await town.slash(town.ann, "posse edit", figure="JOSE", role="leader; musician")
    await town.slash(town.ann, "posse edit", name="High Plains Drifters")
    sheet = text_of(await town.slash(town.bob, "posse show", posse="high plains"))
    assert "**José O’Shea**: Practised, Leader, Musician, Alertness 1" in sheet
    assert "Henry rifle, Coach gun" in sheet
    assert "**$141** in cash" in sheet  # 200 - 28 - 16 - 2 - 4 + 1 - 10


@pytest.mark.parametrize(
    ("command", "options", "advice"),
    [
        ("posse create", {"name": "aces"}, "Pick another name"),
        ("posse create", {"name": "x" * 41}, "over 40 characters"),
        ("posse create", {"name": "New", "from": "lawmn"}, "Dry Fork Marshals"),
        ("posse recruit", {"class": "Expret"}, "Expert"),
        ("posse recruit", {"name": "ADA", "class": "expert"}, "Pick another name"),
        ("posse recruit", {"class": "renowned", "accuracy": 2, "weapons": "sharps;henry"}, "$124"),
        ("posse recruit", {"role": "a-list; b-list"}, "only one of those"),
        ("posse equip", {"figure": "A", "buy": "horse"}, "Which do you mean"),
        ("posse equip", {"figure": "Ada", "buy": "winchster"}, "Did you mean Winchester"),
        ("posse equip", {"figure": "Ada", "buy": "horse", "sell": "henry"}, "Colt Peacemaker"),
        ("posse edit", {"figure": "Ada", "name": "Abe"}, "Pick another name"),
        ("posse dismiss", {"figure": "Zed"}, "no figure called"),
        ("campaign start", {"name": "Again"}, "has a campaign already"),
        ("campaign takeback", {}, "no aftermath"),
        ("campaign season", {}, "takes 2 fights"),
        ("campaign newspaper", {}, "no such fight"),
        ("campaign correct", {"figure": "Ada", "detail": "class", "value": "x"}, "Expert"),
        ("campaign correct", {"posse": "Aces", "value": "-500"}, "from 0"),
    ],
)
async def test_a_refusal_is_private_and_changes_nothing(town, command, options, advice):
    await found_both(town)
    before = await exported(town)
    refusal = await town.slash(town.ann, command, **options)
    assert refusal.ephemeral
    assert advice in text_of(refusal)
    assert await exported(town) == before


async def test_a_refused_first_posse_begins_no_campaign(town):
    await town.slash(town.ann, "posse create", name="x" * 41)
    assert "no campaign here" in text_of(await town.slash(town.ann, "campaign status"))


CHANGES = [
    ("posse recruit", {"posse": "Aces", "class": "expert"}),
    ("posse equip", {"figure": "Ada", "buy": "horse"}),
    ("posse equip", {"figure": "Ada", "sell": "peacemaker"}),
    ("posse edit", {"figure": "Ada", "name": "Mud"}),
    ("posse edit", {"posse": "Aces", "name": "Mud"}),
    ("posse dismiss", {"figure": "Ada"}),
    ("posse retire", {"posse": "Aces"}),
    ("campaign correct", {"figure": "Ada", "detail": "class", "value": "expert"}),
    ("campaign correct", {"posse": "Aces", "value": "0"}),
]


async def test_nobody_but_its_owner_or_a_referee_can_change_a_posse(town):
    await found_both(town)
    before = await exported(town)
    for who in (town.bob, town.cy):
        for command, options in [*CHANGES, ("posse give", {"posse": "Aces", "player": who})]:
            assert "Only " in text_of(await town.slash(who, command, **options)), command
    sheet = (await town.slash(town.bob, "posse show", posse="Aces")).response
    assert labels_of(sheet) == ["Ada", "Abe", "Amy", "Show everyone"]
    card = (await town.press(town.bob, "Ada", sheet)).response
    assert labels_of(card) == ["Back", "Post a WANTED poster"]
    assert await exported(town) == before


async def test_an_old_control_stops_working_for_whoever_has_given_the_posse_away(town):
    await found_both(town)
    card = (await town.slash(town.bob, "posse equip", figure="Bea")).response
    await town.slash(town.bob, "posse give", player=town.cy)
    assert "**Bob** handed Bandits to **Cy**" in text_of(town.live)
    assert "Only Cy or a referee" in text_of(await town.press(town.bob, "Horse, $8", card))
    assert "Bandits" in text_of(await town.slash(town.cy, "posse show"))


async def test_a_referees_change_to_anothers_posse_is_public(town):
    await found_both(town)
    await town.slash(town.moderator(), "posse equip", figure="Bea", buy="horse")
    assert "**Dee** bought kit for Bea: Horse" in text_of(town.live)
    await town.slash(town.bob, "posse equip", figure="Ben", buy="horse")
    assert "Ben" not in text_of(town.live)


async def test_a_posse_is_in_one_fight_at_a_time_and_cannot_be_changed_under_it(town):
    await found_both(town)
    home = town.channel
    town.move_to_thread(home)
    thread = town.channel
    await town.open_lobby()
    town.channel = home
    await town.start()
    before = await exported(town)
    for command, options in CHANGES:
        assert "is in a fight" in text_of(await town.slash(town.ann, command, **options)), command
    assert "Its posses are in a fight" in text_of(
        await confirm(town, town.ann, "campaign delete", "Delete it")
    )
    assert await exported(town) == before
    town.channel = thread
    assert "Aces is in another fight" in text_of(await town.press(town.ann, "Start"))
    await town.press(town.ann, "Leave")
    await town.press(town.ann, "Join")
    assert "Aces" not in text_of(town.live)
    assert "is in a fight" in text_of(await town.press(town.ann, "My own posse"))


async def test_figures_are_left_at_home_and_the_weaker_side_is_lent_hired_guns(town):
    await found_both(town)
    await town.open_lobby()
    assert "hired gun" not in text_of(town.live)
    form = await town.press(town.bob, "Line-up")
    assert "the weaker is lent hired guns" in str(form.modal)
    ben = next(o for o in fields_of(form.modal)["home-0"]["options"] if o["label"] == "Ben")
    assert "stays home" in text_of(await town.submit(town.bob, form, {"home-0": [ben["value"]]}))
    assert "Bandits, 2 strong, $48, with 1 hired gun worth $" in text_of(town.live)
    rosters = text_of(await town.press(town.cy, "Rosters"))
    assert "**Ben**" not in rosters
    assert rosters.count("\n- ") == 6
    settings = await town.press(town.ann, "Settings")
    await town.submit(town.ann, settings, {"stakes": ["no-hired-guns"]})
    assert "hired gun" not in text_of(town.live)


async def test_a_player_with_two_posses_picks_one_or_a_ready_made_one(town):
    await found_both(town)
    await town.slash(town.ann, "posse create", name="Tin Stars", **{"from": "lawmen"})
    await town.open_lobby()
    assert "Tin Stars" in text_of(town.live)
    await town.press(town.ann, "Aces", (await town.press(town.ann, "My own posse")).response)
    assert "Aces, 3 strong" in text_of(town.live)
    assert "no posse called" in text_of(await town.slash(town.ann, "game join", posse="Bandits"))
    await town.slash(town.ann, "game join", posse="union")
    assert "Fort Amity Bluecoats" in text_of(town.live)


async def test_a_retired_posse_leaves_the_lobby_and_the_standings_and_can_come_back(town):
    await found_both(town)
    await town.open_lobby()
    lobby = town.live.id
    sheet = (await town.slash(town.bob, "posse retire")).response
    assert "Bandits" not in text_of(next(m for m in town.messages if m.id == lobby))
    assert "Retired: **Bandits**" in text_of(await town.slash(town.cy, "campaign status"))
    await town.press(town.bob, "Bring out of retirement", sheet)
    assert "Unranked: **Bandits**" in text_of(await town.slash(town.cy, "campaign status"))


async def test_the_doctor_is_paid_for_each_try_and_a_double_tap_pays_once(town, monkeypatch):
    rolls = Scripted(3, 4)
    monkeypatch.setattr("bot.handlers.posse.figures.secure_dice", lambda: rolls)
    await found_both(town)
    await town.slash(town.ann, "campaign correct", figure="Bea", detail="injuries", value="bad eye")
    sheet = (await town.slash(town.bob, "posse show")).response
    spare = (await town.slash(town.bob, "posse show")).response
    surgery = (await town.press(town.bob, "Doctor", sheet)).response
    twin = (await town.press(town.bob, "Doctor", spare)).response
    sheet = await town.press(town.bob, "Bea", surgery)
    assert "a 3, and no better" in text_of(town.live)
    assert "has changed since" in text_of(await town.press(town.bob, "Bea", twin))
    surgery = (await town.press(town.bob, "Doctor", sheet.response)).response
    sheet = await town.press(town.bob, "Bea", surgery)
    assert "a 4, and cured" in text_of(town.live)
    assert "**$82** in cash" in text_of(sheet)
    assert "Doctor" not in labels_of(sheet.response)
    assert (await roster(town, "Bandits")).figures[0].injuries == ()


async def test_forty_long_named_figures_are_paged_and_all_ride_out(town):
    await town.slash(town.ann, "campaign start", name="Big Shelf")
    lifted = {"prices": ["off"], "posses.roster": "40", "posses.fielded": "40"}
    assert "Prices are **off**" in text_of(await lift_the_limits(town, **lifted))
    everything = "sharps;henry;bow;sabre;lance;spear,2,2,2,hardy;observant,bad eye;game leg"
    rows = [f"{'_*' * 18} {number:02},renowned,{everything}" for number in range(40)]
    file = "\n".join(["name,class,weapons,accuracy,brawn,agility,traits,injuries", *rows]).encode()
    page = (await town.slash(town.bob, "posse import", file=("Horde.csv", file))).response
    seen = text_of(page)
    for _ in range(3):
        page = (await town.press(town.bob, "Next", page)).response
        seen += text_of(page)
    assert "page 4 of 4" in seen
    assert all(f" {number:02}**" in seen for number in range(40))
    assert "…" not in seen
    assert "$" not in seen
    assert len(fields_of((await town.press(town.bob, "Line-up", page)).modal)) == 2
    assert len(controls_of((await town.press(town.bob, "Doctor", page)).response)) > 1
    await town.start(ready=False)
    assert "Horde, 40 strong" in town.story
    assert "hired gun" not in town.story


async def test_with_prices_off_an_owner_corrects_their_own_figures(town):
    await found_both(town)
    options = {"figure": "Bea", "detail": "accuracy", "value": "2"}
    assert "Only a referee" in text_of(await town.slash(town.bob, "campaign correct", **options))
    await lift_the_limits(town, prices=["off"])
    assert "Accuracy 2" in text_of(await town.slash(town.bob, "campaign correct", **options))
    assert "Only Ann" in text_of(
        await town.slash(town.bob, "campaign correct", **options | {"figure": "Ada"})
    )
