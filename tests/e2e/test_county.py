"""A county, played through the real bot."""

import json
import re
from datetime import timedelta

import pytest

from bot.ui.routes import Verb
from rules.skirmish.scenarios.library import SCRIPTS
from tests.e2e.campaigning import annals_of, campaign_of, confirm, exported, roster
from tests.e2e.county import (
    buttons_for,
    county_of,
    jobs_of,
    leave_it_to_the_bot,
    offers_on,
    ride_in,
    take,
)
from tests.e2e.driver import labels_of, private_reply, text_of
from tests.e2e.test_recording import BY, FELL, RUN, Clerk
from tests.loaded_dice import Scripted

MARSHALS, RIDERS, GREYS = "Dry Fork Marshals", "Crooked Spur Riders", "Cane Hollow Greys"
GANG = "Red Sash Boys"
A_WHOLE_SEASON = pytest.param(10, marks=pytest.mark.sweep)


@pytest.fixture(autouse=True)
def _the_same_county(monkeypatch):
    monkeypatch.setattr("bot.handlers.campaign.county.new_seed", lambda: 5)


@pytest.fixture
async def county(town):
    await town.slash(town.ann, "county start")
    await override(town, "jobs.minutes", 1)
    await ride_in(town, town.ann, MARSHALS)
    return town


@pytest.fixture
async def feud(county):
    """Ann has fought once, and the holdings next to hers are Bob's."""
    town = county
    await ride_in(town, town.bob, RIDERS)
    await override(town, "county-season.fights", 50)
    await win(town, town.ann, "")
    for holding in (await county_of(town)).bordering((await roster(town, MARSHALS)).key):
        await town.slash(town.ann, "county give", holding=holding.name, posse=RIDERS)
    return town


async def override(town, number, value):
    reply = await town.slash(town.ann, "campaign override", number=number, value=str(value))
    assert "Changed" in text_of(reply)


async def win(town, who, job):
    await take(town, who, job)
    await town.press(who, "Start")
    await town.slash(town.ann, "game end", winner=f"{town.stored.lobby.entrants[0].side}")


def front_pages(town):
    return [text_of(m) for m in town.messages if "Gazette, No." in text_of(m)]


async def play_a_job(town, who, panel):
    """Settle any card, take the first job, and let the bot play it."""
    if cards := buttons_for(panel, Verb.CARD):
        panel = private_reply(await town.press(who, cards[1]["label"], panel))
    await town.press(who, offers_on(panel)[0], panel)


@pytest.mark.parametrize("fights", [2, A_WHOLE_SEASON])
async def test_one_player_plays_a_season_by_its_controls_across_restarts(county, fights):
    town, panel = county, await jobs_of(county, county.ann)
    await override(town, "county-season.fights", fights)
    while "Champions!" not in town.story:
        await play_a_job(town, town.ann, panel)
        await town.restart()
        await town.press(town.ann, "Start")
        await leave_it_to_the_bot(town, town.ann)
        await town.restart()
        panel = town.live

    campaign, pages = await campaign_of(town), front_pages(town)
    openings = [page.split("\n\n")[1].split()[0] for page in pages]
    dead = {a["member"]["figure"]["name"] for a in await annals_of(town) if a["kind"] == "grave"}
    assert len(set(openings)) == len(pages) == campaign.fights <= fights + 1
    assert re.search("won the showdown with|with no reporter by", town.story)
    assert (campaign.season, len(offers_on(panel))) == (2, 3)
    assert dead.isdisjoint(member.name for posse in campaign.rosters for member in posse.members)


@pytest.mark.parametrize("fights", [2, A_WHOLE_SEASON])
async def test_three_play_a_season_by_post_though_one_joins_late_and_one_goes_silent(town, fights):
    await town.slash(town.ann, "county start", rulebook="legends-acw", pace="by post")
    await override(town, "county-season.fights", fights)
    await ride_in(town, town.ann, MARSHALS)
    await ride_in(town, town.bob, RIDERS)
    turns = iter([town.ann, town.bob, *[town.cy, town.ann] * 30])
    while "Champions!" not in town.story:
        if (who := next(turns)) is town.cy and GREYS not in town.story:
            await ride_in(town, who, GREYS)
        await play_a_job(town, who, await jobs_of(town, who))
        await town.restart()
        if "Defend" in labels_of(town.live) and town.stored.job.invited == town.bob.id:
            await town.restart_after(25)
            await town.wait(120)
        elif "Defend" in labels_of(town.live):
            await town.press(town.cy if who is town.ann else town.ann, "Leave it to the guards")
        await town.press(who, "Start")
        await leave_it_to_the_bot(town, who)

    silent = await roster(town, RIDERS)
    assert (await campaign_of(town)).season == 2
    assert {member.fights for member in silent.members} <= {0, 1}
    assert all([len(offers_on(await jobs_of(town, who))) == 3 for who in (town.bob, town.cy)])


async def test_a_dead_rival_stays_dead_and_a_wounded_one_comes_looking(county, monkeypatch):
    town, dice = county, Scripted()
    dice.faces += [1, 1, 5, 5, *[1] * 12]
    monkeypatch.setattr("bot.handlers.campaign.recording.secure_dice", lambda: dice)
    (state,), *_ = town.sql("SELECT state FROM campaigns")
    town.sql("UPDATE campaigns SET state = ?", state.replace('"deck":[]', '"deck":["card-sharp"]'))
    boss, hand = (member.name for member in (await roster(town, GANG)).members[:2])
    clerk = await Clerk(town).begin(side1=[MARSHALS], side2=[GANG])
    await clerk.press(MARSHALS)
    await clerk.tell(FELL, GANG, shot_down=[boss, hand])
    await clerk.tell(BY, f"{boss}, {hand}", *[[f"Amos Pike of {MARSHALS}"]] * 2)
    await clerk.press(RUN)
    await town.restart()

    sheet = text_of(await town.slash(town.ann, "posse show", posse=GANG))
    assert boss not in sheet
    assert re.search(f"{hand}.*Scarred", sheet, re.IGNORECASE)
    assert f"{boss} Slain!" in front_pages(town)[-1]
    await take(town, town.ann, f"Amos Pike meets {hand}")
    await town.press(town.ann, "Start")
    fighters = town.stored.fight.position["fighters"]
    assert [fighter["figure"]["name"] for fighter in fighters] == ["Amos Pike", hand]


async def test_two_taps_lead_from_an_aftermath_to_the_next_fights_cards(county):
    town = county
    await win(town, town.ann, "")
    dealt = len(town.dms(town.ann))
    await town.press(town.ann, offers_on(town.live)[0])
    await town.press(town.ann, "Start")
    assert len(town.dms(town.ann)) == dealt + 1


async def test_the_map_has_a_picture_and_says_the_same_in_words(county):
    town = county
    await town.slash(town.ann, "county give", holding="bank", posse=MARSHALS)
    panel = private_reply(await town.slash(town.cy, "county map"))
    assert f"**Drovers' Bank**: {MARSHALS}" in text_of(panel)
    assert f"**{MARSHALS}** (Ann): 1 holding, 1 point" in text_of(panel)
    assert town.file(panel.attachments[0]).startswith(b"\xff\xd8")
    assert f"gave Drovers' Bank to {MARSHALS}" in town.story


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("county start", {}),
        ("county give", {"holding": "bank"}),
        ("county post", {"scenario": "shootout"}),
    ],
)
async def test_only_a_referee_changes_the_county(county, command, options):
    assert "Only a referee" in text_of(await county.slash(county.bob, command, **options))


async def test_without_a_county_the_commands_say_how_to_get_one(rivals):
    for command in ("county map", "county jobs"):
        assert "/county start" in text_of(await rivals.slash(rivals.bob, command))


async def test_somebody_elses_button_or_an_old_one_shows_your_own_jobs(county):
    town = county
    await ride_in(town, town.bob, RIDERS)
    await win(town, town.ann, "")
    offers = town.live
    theirs = text_of(await town.press(town.bob, offers_on(offers)[0], offers))
    await win(town, town.ann, "")
    stale = text_of(await town.press(town.ann, offers_on(offers)[0], offers))
    assert "another posse's" in theirs
    assert f"Jobs for the {RIDERS}" in theirs
    assert "no longer on offer" in stale


async def test_a_player_is_asked_to_defend_and_fights_with_their_own_posse(feud):
    town = feud
    await take(town, town.ann, "Take")
    assert town.pings[-1] == (town.bob.id, True)
    assert "has yet to answer" in text_of(await town.slash(town.ann, "game start"))
    assert "Only the player" in text_of(await town.press(town.cy, "Leave it to the guards"))
    await town.press(town.bob, "Defend")
    await town.press(town.ann, "Start")
    assert [player.name for player in town.stored.players] == ["Ann", "Bob"]
    await town.slash(town.bob, "game concede")
    assert re.search(f"took .* from the {RIDERS}|passed from the {RIDERS}", front_pages(town)[-1])
    assert [text_of(m).count("Jobs for") for m in town.messages[-2:]] == [1, 1]


async def test_the_new_owner_of_a_posse_that_is_asked_to_defend_is_asked_too(feud):
    town = feud
    await take(town, town.ann, "Take")
    await town.slash(town.bob, "posse give", player=town.cy)
    assert town.pings[-1] == (town.cy.id, True)
    assert sum("Defend" in labels_of(message) for message in town.messages) == 1
    await town.press(town.cy, "Defend")
    assert [player.name for player in town.stored.players] == ["Ann", "Cy"]


@pytest.mark.parametrize("declines", [True, False])
async def test_hired_guards_defend_for_one_who_declines_or_never_answers(feud, declines):
    town, before = feud, await roster(feud, RIDERS)
    await take(town, town.ann, "Take")
    await (town.press(town.bob, "Leave it to the guards") if declines else town.wait(70))
    assert "hired guards will defend" in text_of(town.live)
    assert town.pings[-1] == (town.ann.id, True)
    await town.press(town.ann, "Start")
    await leave_it_to_the_bot(town, town.ann)
    assert "left the fighting to hired guards" in front_pages(town)[-1]
    assert await roster(town, RIDERS) == before


async def test_a_player_sets_up_their_own_job_but_cannot_rule_on_it(county):
    town = county
    await ride_in(town, town.bob, RIDERS)
    await take(town, town.bob, "")
    assert "open already" in text_of(await take(town, town.bob, ""))
    assert (await town.press(town.bob, "Settings")).modal
    await town.press(town.bob, "Start")
    for command, options in {"game end": {"winner": "1"}, "game pace": {"deadline": 0}}.items():
        assert "a referee of the campaign" in text_of(
            await town.slash(town.bob, command, **options)
        )
    await town.slash(town.ann, "game pace", pace="by post")
    assert town.stored.deadline == timedelta(hours=24)


async def test_a_change_of_pace_gives_a_defender_more_time_and_never_less(feud):
    town, waits = feud, []
    await take(town, town.ann, "Take")
    for pace in ("by post", "live"):
        await town.submit(town.ann, await town.press(town.ann, "Settings"), {"pace": [pace]})
        waits.append(town.stored.due - town.stored.asked)
    assert waits == [timedelta(hours=24)] * 2


async def test_the_showdown_is_not_fought_twice_at_once(county):
    town, street = county, county.channel
    await ride_in(town, town.bob, RIDERS)
    await override(town, "county-season.fights", 1)
    await override(town, "county-season.win", 9)
    for who in (town.ann, town.bob):
        await win(town, who, "")
    for attacker, defender in ((town.ann, town.bob), (town.bob, town.ann)):
        await take(town, attacker, "The showdown")
        await town.press(defender, "Leave it to the guards")
        started = await town.press(attacker, "Start")
        town.move_to_thread(street)
        await town.env.settle()
    assert f"{MARSHALS} is in another fight" in text_of(started)


async def test_a_lobby_that_is_ended_while_it_waits_leaves_no_timer(feud):
    await take(feud, feud.ann, "Take")
    await feud.slash(feud.ann, "game end")
    assert feud.sql("SELECT due FROM games WHERE due IS NOT NULL") == []


async def test_a_job_is_off_once_its_holding_has_changed_hands(feud):
    town = feud
    await take(town, town.ann, "Take")
    lobby, place = town.live, (await county_of(town)).places[town.stored.job.job.place]
    await town.slash(town.ann, "county give", holding=place.name)
    assert "This job is off" in text_of(next(m for m in town.messages if m.id == lobby.id))


async def test_friends_ride_on_either_side_and_cannot_take_the_job_away(county):
    town = county
    await ride_in(town, town.bob, RIDERS)
    await take(town, town.ann, "Hunt")
    await town.press(town.bob, "Ride along")
    await town.press(town.cy, "Ride against")
    assert "cannot be against" in text_of(await town.press(town.ann, "Ride against"))
    assert "posse's own" in text_of(await town.slash(town.ann, "game join", posse="union"))
    await town.press(town.ann, "Start")
    game = town.stored
    seats = [(p.name, e.side) for p, e in zip(game.players, game.lobby.entrants, strict=True)]
    assert seats == [("Ann", 1), ("Bob", 1), ("Cy", 2), ("Faro", 2)]
    await town.slash(town.ann, "game end", winner="1")
    assert f"The {RIDERS} rode with the {MARSHALS}" in front_pages(town)[-1]


async def test_a_lobby_that_is_left_standing_gives_way_to_another_players_job(county):
    town = county
    await ride_in(town, town.bob, RIDERS)
    await take(town, town.ann, "")
    assert "has a game already" in text_of(await take(town, town.bob, ""))
    await town.wait(70)
    await take(town, town.bob, "")
    assert town.stored.players[0].name == "Bob"


async def test_faro_plays_on_for_one_who_goes_silent_in_a_job_that_others_wait_behind(county):
    town = county
    await ride_in(town, town.bob, RIDERS)
    await take(town, town.ann, "")
    await town.press(town.ann, "Start")
    await town.wait(70)
    assert "Sharp acts for **Ann**" in town.story


async def test_a_jobs_rulebook_and_pace_are_kept_for_the_next(county):
    town = county
    await take(town, town.ann, "")
    form = await town.press(town.ann, "Settings")
    await town.submit(town.ann, form, {"rulebook": ["fire-and-steel"], "pace": ["by post"]})
    await town.press(town.ann, "Start")
    await town.slash(town.ann, "game concede")
    await take(town, town.ann, "")
    assert re.search("Fire and Steel.* by post", text_of(town.live))


async def test_the_holder_of_a_rail_halt_may_place_their_own_figures(county):
    town = county
    await take(town, town.ann, "Hunt")
    assert "Place my own" not in labels_of(town.live)
    await town.slash(town.ann, "county give", holding="Alkali Halt", posse=MARSHALS)
    lobby = next(m for m in reversed(town.messages) if "Start" in labels_of(m))
    await town.press(town.ann, "Place my own", lobby)
    await town.press(town.ann, "Start", lobby)
    assert town.stored.fight.position["deploying"] == [0]


async def test_the_gunsmiths_holder_is_shown_its_prices_and_its_rare_gun(county):
    town = county
    await town.slash(town.ann, "campaign correct", posse=MARSHALS, value="100")
    shops = []
    for posse in ({}, {"posse": MARSHALS}):
        await town.slash(town.ann, "county give", holding="Cold Iron Forge", **posse)
        shops.append(labels_of((await town.slash(town.ann, "posse equip", figure="Amos")).response))
    assert ["Evans repeater, $27" in shop for shop in shops] == [False, True]
    assert ["Henry rifle, $12" in shop for shop in shops] == [False, True]


@pytest.mark.parametrize("scenario", ["last-stand", "train-robbery"])
async def test_a_referee_posts_a_job_from_a_scenario_of_their_own(county, scenario):
    town, text = county, re.sub('name = ".*"', 'name = "Our *Own*"', SCRIPTS[scenario], count=1)
    await town.slash(town.ann, "scenario upload", file=("own.toml", text.encode()))
    await town.slash(town.ann, "county post", scenario="Our Own", pay=99, holding="bank")
    assert json.loads(await exported(town))["campaign"]["county"]["notice"]["script"] == text
    await win(town, town.ann, "Our *Own*")
    assert "$99 for the job" in town.story
    assert len((await county_of(town)).held_by((await roster(town, MARSHALS)).key)) == 1


async def test_a_referee_adds_a_paragraph_that_stays_on_the_page_as_text(county):
    town = county
    await win(town, town.ann, "")
    refused = await town.slash(town.bob, "campaign newspaper", paragraph="Lies")
    await town.slash(town.ann, "campaign newspaper", paragraph="The *mayor* {x}  has fled.")
    again = await town.slash(town.bob, "campaign newspaper")
    assert "Only a referee" in text_of(refused)
    assert "The \\*mayor\\* {x} has fled." in text_of(again)


async def test_a_choice_is_logged_and_a_take_back_strikes_it_out_with_the_fight(county):
    town, offers = county, text_of(await jobs_of(county, county.ann))
    (state,), *_ = town.sql("SELECT state FROM campaigns")
    town.sql("UPDATE campaigns SET state = ?", state.replace('"deck":[]', '"deck":["saddlebag"]'))
    await win(town, town.ann, "Claim")
    card = town.live
    assert "Only Ann" in text_of(await town.press(town.bob, "Keep it", card))
    assert "+$30" in text_of(await town.press(town.ann, "Keep it", card))
    assert "settled" in text_of(await town.press(town.ann, "Hand it in", card))
    assert "The flap goes in the fire" in text_of(await town.slash(town.cy, "campaign history"))
    await confirm(town, town.ann, "campaign takeback", "Take it back")
    assert {annal["kind"] for annal in await annals_of(town)} == {"ruling"}
    assert text_of(await jobs_of(town, town.ann)) == offers


async def test_an_ordinary_fight_in_the_county_pays_income_and_turns_cards_too(county):
    town = county
    await town.slash(town.ann, "county give", holding="bank", posse=MARSHALS)
    await town.start()
    await town.slash(town.bob, "game concede")
    assert "$20 from holdings" in town.story
    assert "🃏" in text_of(town.live)


async def test_a_referee_closes_a_season_early(county):
    town = county
    await override(town, "county-season.win", 5)
    await win(town, town.ann, "Claim")
    await confirm(town, town.ann, "campaign season", "Close the season")
    assert f"The {MARSHALS} Are Champions!" in town.story
    assert "season 2" in text_of(town.live)


async def test_an_exported_county_goes_on_in_another_channel(county):
    town = county
    await win(town, town.ann, "Claim")
    file, offers = await exported(town), offers_on(town.live)
    town.channel = town.guild.create_text_channel("elsewhere")
    await town.slash(town.ann, "campaign import", file=("county.json", file))
    assert await exported(town) == file
    assert offers_on(await jobs_of(town, town.ann)) == offers


@pytest.mark.parametrize("declines", [True, False])
async def test_forget_me_leaves_the_county_whole(feud, declines):
    town = feud
    await take(town, town.ann, "Take")
    if declines:
        await town.press(town.bob, "Leave it to the guards")
    await confirm(town, town.bob, "forget-me", "Forget me")
    stored = b"".join(file.read_bytes() for file in town.database.parent.glob("faro.db*"))
    assert [
        trace for trace in (str(town.bob.id), RIDERS, "Rosa Quintero") if trace.encode() in stored
    ] == []
    await win(town, town.ann, "")
    assert (len((await county_of(town)).holdings), len(front_pages(town))) == (8, 2)


async def test_one_who_is_forgotten_in_mid_job_is_offered_no_more_jobs(feud):
    town = feud
    await take(town, town.ann, "Take")
    await town.press(town.bob, "Defend")
    await town.press(town.ann, "Start")
    earlier = {message.id for message in town.messages}
    await confirm(town, town.ann, "forget-me", "Forget me")
    since = "\n".join(text_of(m) for m in town.messages if m.id not in earlier)
    assert re.findall(f"Jobs for the ({MARSHALS}|{RIDERS})", since) == [RIDERS]


async def test_a_double_tap_closes_one_season(town):
    await town.slash(town.ann, "county start")
    question = (await town.slash(town.ann, "campaign season")).response
    await town.at_once(town.ann, "Close the season", 2, message=question)
    assert (await campaign_of(town)).season == 2
