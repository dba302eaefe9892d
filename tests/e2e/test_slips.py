"""Nothing is taken or lost by a slip."""

import discord
import pytest

from tests.e2e.campaigning import ANNS, campaign_of, confirm, exported, found_both
from tests.e2e.driver import controls_of, fields_of, labels_of, prefilled, text_of


@pytest.mark.parametrize("in_a_thread", [True, False])
@pytest.mark.parametrize(
    ("command", "options"),
    [("campaign start", {"name": "Mine"}), ("posse create", {"name": "Mine"})],
)
async def test_a_strangers_campaign_gives_them_no_power(town, in_a_thread, command, options):
    if in_a_thread:
        town.move_to_thread(town.channel)
    await town.open_lobby()
    await town.slash(town.cy, command, **options)
    await town.slash(town.bob, "posse import", file=("Aces.csv", ANNS.encode()))
    await town.slash(town.ann, "game start")
    refusal = await town.slash(town.cy, "game handover", player=town.cy, seat="Bob")
    assert "Only the referee" in text_of(refusal)
    assert "no seat" in text_of(await town.slash(town.cy, "hand"))
    assert "Only the referee" in text_of(await town.slash(town.cy, "game end"))


async def test_a_campaigns_referee_referees_a_game_that_is_opened_under_it(town):
    await town.slash(town.cy, "campaign start", name="Mine")
    await town.start()
    assert "The game is over" in text_of(await town.slash(town.cy, "game end"))


async def test_end_the_game_asks_first_with_a_red_button(street):
    more = (await street.press(street.ann, "More")).response
    asked = (await street.press(street.ann, "End the game", more)).response
    assert street.stored.open
    assert controls_of(asked)[0]["style"] == discord.ButtonStyle.danger.value
    await street.press(street.ann, "Yes, end it", asked)
    assert not street.stored.open


@pytest.fixture
async def missed(street, dice):
    """Ann, who opened the game, has missed with a shot."""
    dice.load(12)
    await street.slash(street.ann, "shoot", target="Lem", range=20)
    return street


async def test_a_seated_referee_must_ask_to_undo_a_roll(missed):
    town, rolled = missed, missed.stored.fight
    await town.press(town.ann, "Undo")
    assert town.stored.fight == rolled
    assert "**Ann** asks to undo" in text_of(town.live)
    assert "for the other side to allow" in text_of(await town.press(town.ann, "Allow the undo"))
    assert town.stored.fight == rolled


async def test_a_seated_referee_must_ask_to_undo_a_deal(town):
    await town.open_lobby(rulebook="cards")
    await town.press(town.ann, "Start")
    await town.ready(town.ann)
    await town.ready(town.bob)
    while "Turn 2" not in town.story:
        await town.slash(town.ann, "game skip")
    dealt = town.stored.fight
    await town.slash(town.ann, "game undo")
    assert town.stored.fight == dealt


async def test_overruling_is_an_act_of_its_own_and_is_announced(missed):
    town = missed
    offer = await town.slash(town.ann, "game undo")
    await town.press(town.ann, "Overrule, and undo", offer.response)
    assert "**Ann** overrules as referee" in text_of(town.live)
    assert "June Calloway has 2 actions left" in text_of(town.live)


async def test_a_referee_with_no_seat_undoes_at_once(missed):
    town = missed
    await town.slash(town.moderator(), "game undo")
    assert "June Calloway has 2 actions left" in text_of(town.live)


@pytest.fixture
async def interrupted(street, dice):
    """Ann shoots at Dutch Varga from close by, and Bob has a minute to react."""
    dice.load(66)
    await street.slash(street.ann, "shoot", target="Dutch", range=4)
    assert "Hit the dirt" in labels_of(street.live)
    return street


async def test_a_request_to_undo_holds_an_interrupts_clock(interrupted, dice):
    town, asked = interrupted, interrupted.stored.fight
    await town.press(town.ann, "Undo")
    await town.wait(300)
    assert town.stored.fight == asked
    await town.press(town.bob, "Allow the undo")
    assert "June Calloway has 2 actions left" in text_of(town.live)


async def test_a_refused_undo_gives_the_interrupt_a_full_minute(interrupted, dice):
    town, asked = interrupted, interrupted.stored.fight
    await town.press(town.ann, "Undo")
    await town.wait(300)
    await town.press(town.bob, "Refuse it")
    await town.wait(50)
    assert town.stored.fight == asked
    dice.strict = False
    await town.wait(20)
    assert "No word from **Bob**" in town.story


async def test_an_undo_says_what_it_takes_back_and_what_to_put_back(street, dice):
    town = street
    await town.press(town.ann, "Move 6″")
    await town.press(town.bob, "Undo")
    asked = text_of(town.live)
    assert "At your table, this would be put back:\n> 👣 Move June Calloway" in asked
    await town.press(town.ann, "Allow the undo")
    assert "At your table, put this back as it was:\n> 👣 Move June Calloway" in text_of(town.live)


async def test_a_correction_during_an_interrupt_warns_the_referee_first(interrupted, dice):
    town, asked = interrupted, interrupted.stored.fight
    warning = await town.slash(town.ann, "game adjust", figure="Wes", change="drunk", reason="rum")
    assert "waits for **Bob**" in text_of(warning)
    assert town.stored.fight == asked
    dice.strict, dice.low = False, True
    await town.press(town.ann, "Answer for them, and correct", warning.response)
    assert "corrects Wes Tuttle: drunk (rum)." in town.story


async def test_a_posse_founded_in_a_lobby_takes_the_ready_made_ones_place(town):
    await town.open_lobby()
    await found_both(town)
    await town.slash(town.ann, "game start")
    await town.slash(town.bob, "game concede")
    assert [(r.name, r.score.won) for r in (await campaign_of(town)).rosters] == [
        ("Aces", 1),
        ("Bandits", 0),
    ]


async def test_but_not_the_place_of_one_that_was_picked(town):
    await town.open_lobby()
    await town.slash(town.bob, "game join", posse="cowboys")
    await found_both(town)
    assert [entrant.roster for entrant in town.stored.lobby.entrants] == [1, 0]


async def test_the_bot_is_not_given_the_posse_that_its_opponent_copied(town):
    await town.slash(town.ann, "game new")
    first = town.stored.lobby.entrants[0].posse
    await town.slash(town.ann, "game end")
    await town.slash(town.ann, "posse create", name="Mine", **{"from": first.name})
    await town.slash(town.ann, "game new")
    await town.press(town.ann, "Add a bot")
    ours, bots = ({f.name for f in entrant.figures} for entrant in town.stored.lobby.entrants)
    assert ours == {figure.name for figure in first.figures}
    assert not ours & bots


async def test_the_only_referee_cannot_step_down(rivals):
    town = rivals
    refusal = await town.slash(town.ann, "campaign referee", player=town.ann.user, remove=True)
    assert "only referee" in text_of(refusal)
    await town.slash(town.ann, "campaign referee", player=town.bob.user)
    await town.slash(town.ann, "campaign referee", player=town.ann.user, remove=True)
    assert [referee.name for referee in (await campaign_of(town)).referees] == ["Bob"]


async def test_a_forgotten_referee_leaves_the_job_to_a_player(rivals):
    await confirm(rivals, rivals.ann, "forget-me", "Forget me")
    assert [referee.name for referee in (await campaign_of(rivals)).referees] == ["Bob"]


async def test_an_old_button_shows_the_sheet_of_a_campaign_that_was_imported_again(rivals):
    town = rivals
    sheet, file = (await town.slash(town.bob, "posse show")).response, await exported(town)
    await confirm(town, town.ann, "campaign delete", "Delete it")
    await town.slash(town.ann, "campaign import", file=("c.json", file))
    present = await town.press(town.bob, "Recruit", sheet)
    assert "Bandits" in text_of(present)
    assert (await town.press(town.bob, "Recruit", present.response)).modal


async def test_forget_me_leaves_no_trace_of_a_seat_that_was_handed_over(town):
    zed = town.newcomer("Zedekiah")
    await town.slash(town.ann, "game new")
    await town.press(zed, "Join")
    await town.press(town.ann, "Start")
    await town.slash(zed, "game handover")
    await confirm(town, zed, "forget-me", "Forget me")
    stored = b"".join(path.read_bytes() for path in town.database.parent.glob("faro.db*"))
    assert b"Zedekiah" not in stored
    assert str(zed.id).encode() not in stored
    assert town.stored.open


async def test_an_invite_in_a_name_is_no_link(town):
    await town.slash(town.ann, "posse create", name="discord.gg/abc", **{"from": "cowboys"})
    assert "gg/abc" in town.story
    assert "discord.gg" not in town.story


async def test_markdown_in_a_title_is_plain_text(town):
    sheet = await town.slash(town.ann, "posse create", name="**Big** _Guns_")
    assert sheet.response.embeds[0].title == r"\*\*Big\*\* \_Guns\_"


async def test_try_again_brings_the_form_back_as_it_was_filled(street):
    town = street
    form = await town.slash(town.ann, "shoot", target="Lem")
    refusal = await town.submit(town.ann, form, {"range": "7,,5", "cover": ["heavy"]})
    again = fields_of((await town.press(town.ann, "Try again", refusal.response)).modal)
    assert (prefilled(again["range"]), prefilled(again["cover"])) == ("7,,5", ["heavy"])


async def test_three_sides_are_told_that_a_concession_makes_this_turn_the_last(town):
    await town.open_lobby()
    await town.press(town.cy, "Join")
    await town.press(town.ann, "Start")
    await town.slash(town.cy, "game concede")
    assert "**this turn is the last**" in town.story


async def test_a_figure_put_back_after_the_deal_is_said_to_miss_the_turn(town, dice):
    await town.open_lobby()
    await town.press(town.ann, "Start")
    await town.slash(town.ann, "game adjust", figure="Dutch", change="shot down")
    dice.low = True
    while "Turn 2" not in town.story:
        await town.slash(town.ann, "game skip")
    await town.slash(town.ann, "game adjust", figure="Dutch", change="back in")
    assert "Dutch Varga has missed this turn's call, and acts from the next." in town.story
