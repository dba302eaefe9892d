"""The referee's hand: placing, adding and removing figures, latecomers, and naming a winner."""

import tomllib

import pytest

from rules.engine.view import UndoTerms
from rules.rulebooks import RULEBOOKS
from tests.e2e.driver import called_in, text_of
from tests.e2e.thumbs import Thumbs
from tests.rules.books import each_book


def position_in(town):
    game = town.stored
    return game.book.read_position(game.fight.position)


def named(town, name):
    return next(figure for figure in position_in(town).fighters if figure.figure.name == name)


def square_of(town, name):
    return position_in(town).ground.stands[named(town, name).id].square


async def hand(town, label):
    more = (await town.press(town.ann, "More")).response
    panel = (await town.press(town.ann, "Referee's hand", more)).response
    return await town.press(town.ann, label, panel)


async def begin(town, **options):
    await town.open_lobby(**{"map": "main-street"} | options)
    await town.press(town.ann, "Field three each")
    await town.limit_turns(2)
    await town.press(town.ann, "Start")


async def ruled(town, command, **options):
    """Give a ruling, and go ahead after any warning."""
    reply = await town.slash(town.ann, command, **options)
    if "under way" in text_of(reply):
        reply = await town.press(town.ann, "Answer for them, and correct", reply.response)
    return reply


async def test_each_ruling_by_command_is_told_and_logged(town):
    await begin(town)
    await ruled(town, "game place", figure="june", to="m 11")
    guards = {"name": "Guard", "count": 2, "class": "expert", "weapons": "Henry, horse"}
    await ruled(town, "game add", side="bob", at="N14", **guards)
    await ruled(town, "game remove", figure="Guard II")
    guard = named(town, "Guard")
    assert (square_of(town, "June Calloway"), square_of(town, "Guard")) == ("M11", "N14")
    assert (guard.seat, guard.figure.grade, guard.figure.horse) == (1, "expert", True)
    assert named(town, "Guard II").status == "taken off"
    for words in ("**Ann** places", "**Ann** brings on", "**Ann** takes"):
        assert words in town.story
    assert any("N14" in str(row) for row in town.sql("SELECT * FROM log"))


async def test_each_ruling_can_be_made_by_buttons(town):
    await begin(town)
    whose = (await hand(town, "Add figures")).response
    form = await town.press(town.ann, "Bystanders", whose)
    await town.submit(town.ann, form, {"name": "Teller", "kit": "none", "at": "vault"})
    teller = [f"#{named(town, 'Teller').id}"]
    await town.submit(town.ann, await hand(town, "Place a figure"), {"figure": teller, "to": "M11"})
    assert square_of(town, "Teller") == "M11"
    await town.submit(town.ann, await hand(town, "Remove a figure"), {"figure": teller})
    assert named(town, "Teller").status == "taken off"


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [
        ("game place", {"figure": "june", "to": "Bnak"}, "Bank"),
        ("game place", {"figure": "june", "to": "ZZ99"}, "Main Street"),
        ("game add", {"name": "Kid", "weapons": "Henri"}, "Henry"),
        ("game add", {"name": "Kid", "at": "nowhere"}, "nowhere"),
        ("game remove", {"figure": "Zorro"}, "Zorro"),
        ("game end", {"winner": "Zorro"}, "Zorro"),
    ],
)
async def test_a_bad_ruling_is_refused_and_changes_nothing(town, command, options, said):
    await begin(town)
    before = town.stored
    assert said in text_of(await ruled(town, command, **options))
    assert town.stored == before


async def test_only_a_referee_rules(town):
    await begin(town)
    for command, options in {
        "game place": {"figure": "june", "to": "M11"},
        "game add": {"name": "Kid"},
        "game remove": {"figure": "june"},
        "game seat": {"side": "1"},
        "game end": {"winner": "2"},
        "scenario save": {},
    }.items():
        assert "Only the referee" in text_of(await town.slash(town.bob, command, **options))


@each_book
async def test_the_referee_runs_a_side_and_a_latecomer_rides_in(town, book):
    await begin(town, rulebook=book)
    await ruled(town, "game seat", side="bob")
    await town.press(
        town.cy, "Fort Amity Bluecoats", (await town.press(town.cy, "Ride in")).response
    )
    reply = await ruled(town, "game add", name="Marshal", at="middle")
    if RULEBOOKS[book].most_sides == 2:
        assert "is for 2 sides" in text_of(reply)
    else:
        assert [player.name for player in town.stored.players] == ["Ann", "Bob", "Cy", "Ann"]
    assert (position_in(town).seats[2].side, len(position_in(town).posse(2))) == (2, 3)
    await Thumbs(town, [town.ann, town.bob, town.cy]).play_until()
    assert "The smoke clears" in town.story


async def test_a_referees_second_seat_has_its_own_name_and_is_not_asked_to_allow_their_undo(town):
    await begin(town)
    await ruled(town, "game add", name="Slim")
    assert "**Ann (referee)**" in town.story
    await Thumbs(town, [town.ann, town.bob]).play_until(
        lambda _: town.stored.view(0).undo is UndoTerms.NEEDS_CONSENT
    )
    await town.slash(town.ann, "game undo")
    assert town.stored.undo_asked_by is not None
    assert town.live.content.startswith(f"<@{town.bob.id}>, your call.")


async def test_an_open_seat_is_taken_once_and_not_by_a_player(town):
    await begin(town)
    await town.press(
        town.ann, "A side of their own", (await hand(town, "Seat a latecomer")).response
    )
    notice = town.live
    assert "a seat already" in text_of(await town.press(town.bob, "Ride in", notice))
    await town.slash(town.cy, "game join")
    late = await town.press(town.newcomer("Dee"), "Ride in", notice)
    assert "has been taken" in text_of(late)
    assert position_in(town).sides == [1, 2, 3]


async def test_a_named_winner_has_an_aftermath(rivals):
    town = rivals
    await town.start()
    asked = await town.press(
        town.ann, "Side 2: Bob", (await hand(town, "Name the winner")).response
    )
    await town.press(town.ann, "Yes, end it", asked.response)
    assert position_in(town).result.winner == 2
    assert "The aftermath of fight 1" in town.story


async def test_a_fight_staged_with_no_file_is_saved_as_one_and_played_again(town):
    await town.slash(town.ann, "game new", map="farm")
    await town.press(town.bob, "Join")
    await town.press(town.ann, "Leave")
    await town.submit(town.ann, await town.press(town.ann, "Settings"), {"stakes": ["staged"]})
    await town.press(town.ann, "Start")
    await town.press(town.ann, "Begin the fight")
    assert "Only one side has figures" in town.story
    whose = (await town.press(town.ann, "Add figures")).response
    form = await town.press(town.ann, "My own side", whose)
    await town.submit(town.ann, form, {"name": "Hired hand", "count": "2", "at": "M11"})
    saved = await town.slash(town.ann, "scenario save", name="Raid")
    await town.press(town.ann, "Begin the fight")
    assert sorted(called_in(town.live)) == sorted([town.ann.id, town.bob.id])
    await town.slash(town.ann, "game end")
    file = ("raid.toml", town.file(saved.response.attachments[0]))
    assert "It is saved" in text_of(await town.slash(town.ann, "scenario upload", file=file))
    await town.slash(town.ann, "game new", scenario="raid")
    await town.press(town.ann, "Start")
    assert [player.name for player in town.stored.players] == ["Ann", "Faro"]
    assert square_of(town, "Hired hand") == "M11"


async def test_a_duel_that_a_third_side_has_joined_is_saved_as_an_ordinary_fight(town):
    await town.slash(town.ann, "game new", scenario="high-noon")
    await town.press(town.bob, "Join")
    await town.press(town.ann, "Start")
    await ruled(town, "game add", name="Marshal", at="north")
    saved = await town.slash(town.ann, "scenario save", name="Three")
    file = tomllib.loads(town.file(saved.response.attachments[0]).decode())
    assert (len(file["sides"]), file.get("duel")) == (3, None)
