"""Legends of the ACW through the real bot: big posses, and several to a player."""

import pytest

from rules.cards import DECK
from rules.engine.lobby import Band
from rules.figures import Figure, Posse
from tests.e2e.campaigning import roster
from tests.e2e.driver import called_in, labels_of, text_of
from tests.e2e.thumbs import Thumbs

ROUTINE = (
    "Wait for my card",
    "Nobody",
    "Together, no enemy near",
    "Let it stand",
    "Half move, fire at will…",
    "Move and fire",
    "① Advance",
    "Done",
    "No",
    "None",
)


async def field_also(town, who, label):
    return await town.press(who, label, (await town.press(who, "Field another posse")).response)


def dozen(name):
    officers = [
        Figure(name=f"{name} {rank}", grade=rank, weapons=("henry",))
        for rank in ("expert", "practised")
    ]
    men = [Figure(name=f"{name} {number}", weapons=("henry",)) for number in range(10)]
    return Posse(name=name, figures=(*officers, *men))


async def start_with(town, dice, anns, bobs, **options):
    """Start a fight between two lists of figures, in which Ann's card always comes first."""
    await town.open_lobby(rulebook="legends-acw", **options)
    game = town.stored
    for entrant, name, figures in zip(
        game.lobby.entrants, ("Blue", "Grey"), (anns, bobs), strict=True
    ):
        entrant.posse = Posse(name=name, figures=figures)
    town.store(game)
    dice.decks += [DECK[:13]] * 3
    await town.press(town.ann, "Start")


def soldier(name, weapon="henry", **profile):
    return Figure(name=name, weapons=(weapon,), **profile)


async def clicks_by_turn(town, ground, turns):
    """Two dozens advance and fire. Sending a form counts as a click.

    An offer to spend Fame does not count, as the dice decide how many there are.
    """
    await town.open_lobby(rulebook="legends-acw", map=ground)
    game = town.stored
    game.lobby.turn_limit = turns
    for entrant, name in zip(game.lobby.entrants, ("Blue", "Grey"), strict=True):
        entrant.posse = dozen(name)
    town.store(game)
    await town.restart()
    await town.press(town.ann, "Start")
    clicks = [0] * turns
    while called_in(town.live):
        turn, who = max(town.stored.fight.position["turn"], 1), town.awaited
        offered = labels_of(town.live)
        label = next(label for words in ROUTINE for label in offered if label.startswith(words))
        pressed = await town.press(who, label)
        if pressed.modal:
            await town.submit(who, pressed, {"range": "15"})
        clicks[turn - 1] += ("Spend Fame" not in offered) + bool(pressed.modal)
    return clicks


@pytest.mark.parametrize(("ground", "most"), [("main-street", 3), ("own-table", 7)])
async def test_a_turn_of_twelve_a_side_takes_a_few_clicks(town, ground, most):
    assert 2 <= (await clicks_by_turn(town, ground, turns=1))[0] <= most


async def test_one_tap_moves_each_figure_and_fires_the_volley(town):
    await town.start(ready=False, rulebook="legends-acw", map="saloon")
    while not (plans := [one for one in labels_of(town.live) if one.startswith("Move and fire")]):
        await town.press(town.awaited, labels_of(town.live)[0])
    before = town.stored.fight.position
    seat = [town.ann, town.bob].index(who := town.awaited)
    await town.press(who, plans[0])
    after = town.stored.fight.position
    assert after["ground"]["stands"] != before["ground"]["stands"]
    assert after["seats"][seat]["luck"]["shots"] > before["seats"][seat]["luck"]["shots"]


async def test_a_player_fields_two_campaign_posses_and_each_has_its_aftermath(town):
    for who, name, kind in (
        (town.ann, "Tin Stars", "lawmen"),
        (town.ann, "Bluebellies", "union"),
        (town.bob, "Wild Bunch", "outlaws"),
    ):
        await town.slash(who, "posse create", name=name, **{"from": kind})
    await town.open_lobby(rulebook="legends-acw")
    other = next(name for name in ("Tin Stars", "Bluebellies") if name not in text_of(town.live))
    asked = await field_also(town, town.ann, "My own posse")
    await town.press(town.ann, other, asked.response)
    await town.limit_turns(1)
    await town.press(town.ann, "Start")
    await Thumbs(town, [town.ann, town.bob]).play_until()

    assert all(f"♦ · {name}" in town.story for name in ("Tin Stars", "Bluebellies", "Wild Bunch"))
    assert all(name in text_of(town.live) for name in ("Tin Stars", "Bluebellies", "Wild Bunch"))
    for name in ("Tin Stars", "Bluebellies"):
        posse = await roster(town, name)
        assert posse.cash >= 30
        assert {member.fights for member in posse.members} == {1}


async def test_the_fourteenth_posse_is_refused(town):
    await town.open_lobby(rulebook="legends-acw")
    for _ in range(11):
        await field_also(town, town.ann, "Fort Amity Bluecoats")
    assert "room for 13" in text_of(await field_also(town, town.bob, "Cane Hollow Greys"))
    await town.press(town.ann, "Start")
    assert all(f"`{rank}♦`" in town.story for rank in ("A", *range(2, 11), "J", "Q", "K"))


async def test_a_full_lobby_seats_no_further_player_or_bot_until_posses_go_home(town):
    await town.slash(town.ann, "game new", rulebook="legends-acw")
    for _ in range(12):
        await field_also(town, town.ann, "Fort Amity Bluecoats")
    refusals = [
        await town.press(town.bob, "Join"),
        await town.slash(town.bob, "game join"),
        await town.slash(town.bob, "game join", posse="outlaws"),
        await town.press(town.bob, "Buzzard Creek Gang"),
        await town.press(town.ann, "Add a bot"),
    ]
    assert all("room for 13 posses" in text_of(refusal) for refusal in refusals)
    assert len(town.stored.players) == len(town.stored.lobby.entrants) == 1
    await town.press(town.ann, "Dry Fork Marshals")
    assert "You are in" in text_of(await town.slash(town.bob, "game join"))


async def test_a_stored_lobby_with_too_many_posses_opens_and_can_be_thinned(town):
    await town.open_lobby(rulebook="legends-acw")
    game = town.stored
    game.lobby.entrants[0].allies = [Band(posse=dozen("Blue"))] * 12
    town.store(game)
    await town.restart()
    assert "cards for 13 posses" in text_of(await town.press(town.ann, "Start"))
    await town.press(town.ann, "Dry Fork Marshals")
    await town.press(town.ann, "Start")
    assert town.stored.fight


async def test_the_result_counts_wounds_and_a_re_rolled_shot_once(town, dice):
    await start_with(town, dice, [soldier("Abe", "coach-gun")], [soldier("Ben")])
    dice.load(4, 1, 1)
    await town.slash(town.ann, "shoot", target="Ben (both barrels)", range=5)
    await town.slash(town.bob, "game concede")
    # It hits on 4+, and has two tries to wound on 3+: 1/2 of 8/9.
    assert "0 wounds from 1 shot, with 0.4 expected" in town.story


async def test_a_woodsman_is_recruited_on_the_form(town):
    panel = (await town.slash(town.ann, "posse create", name="Scouts")).response
    form = await town.press(town.ann, "Recruit", panel)
    await town.submit(town.ann, form, {"name": "Nat", "proficiencies": ["brawn 1", "woodsman"]})
    (nat,) = (await roster(town, "Scouts")).figures
    assert (nat.brawn, nat.traits) == (1, ("woodsman",))


async def test_a_shot_after_a_move_does_not_use_the_old_cover(town, dice):
    await start_with(town, dice, [soldier("Abe")], [soldier("Ben")])
    dice.load(2)
    await town.slash(town.ann, "shoot", target="Ben", range=9, cover="heavy")
    await town.press(town.bob, "Half move")
    await town.press(town.bob, "Done")
    dice.load(4, 1)
    await town.slash(town.ann, "shoot", target="Ben", range=8)
    assert "to wound" in town.story
    assert "past the wall" not in town.story


async def test_a_carrier_gets_away_after_a_full_move(town, dice):
    await start_with(town, dice, [soldier("Abe")], [soldier("Ben")], scenario="ambush")
    await town.press(town.ann, "Full move")
    await town.press(town.ann, "Get away")
    assert "That settles what they came for" in town.story


async def test_a_straggler_is_reported_and_runs_into_a_wall(town, dice):
    flags = [soldier(role, roles=(role,)) for role in ("unit-flag", "national-flag")]
    anns = [soldier("Sarge", grade="practised"), soldier("Abe"), *flags]
    await start_with(town, dice, anns, [soldier("Ben")])
    await town.press(town.ann, "Somebody is isolated")
    dice.load(11, 1)
    named = {"who": ["a1"], "national-flag": ["a1"]}
    await town.submit(town.ann, await town.press(town.ann, "Name them"), named)
    await town.submit(town.ann, await town.press(town.ann, "A wall or fence is in the way"))
    assert all(words in town.story for words in ("national flag", "Takes to the hills", "Falls"))


async def test_a_major_who_falls_at_a_wall_is_told_that_the_cards_stay(town, dice):
    await town.open_lobby(rulebook="legends-acw")
    game = town.stored
    first, *others = (
        Posse(name=f"{figure.name}'s", figures=(figure,))
        for figure in (soldier("Max", grade="renowned"), soldier("Abe"), soldier("Cal"))
    )
    game.lobby.entrants[0].posse = first
    game.lobby.entrants[0].allies = [Band(posse=posse) for posse in others]
    game.lobby.entrants[1].posse = Posse(name="Grey", figures=(soldier("Ben"),))
    town.store(game)
    dice.decks.append(DECK[:13])
    await town.press(town.ann, "Start")
    await town.press(town.ann, "Swap the cards of Abe's and Cal's, joining Abe")
    dice.load(1)
    await town.submit(town.ann, await town.press(town.ann, "A wall or fence is in the way"))
    assert "does not reach Abe, so the cards stay as they are" in town.story


async def test_a_recruit_who_loads_a_musket_is_marked(town, dice):
    await start_with(town, dice, [soldier("Abe", "musket", grade="greenhorn")], [soldier("Ben")])
    dice.load(2)
    await town.slash(town.ann, "shoot", target="Ben", range=9)
    await town.press(town.bob, "Done")
    await town.press(town.ann, "Done")
    assert "Marked as standing to load: Abe" in town.story


async def test_slash_commands_order_the_whole_posse(town):
    await town.start(ready=False, rulebook="legends-acw")
    if "Wait for my card" in labels_of(town.live):
        await town.press(town.awaited, "Wait for my card")
    who = town.awaited
    await town.slash(who, "move", to="half")
    await town.slash(who, "shoot", target="shoot-at-will", range=8, cover="heavy")
    assert "up to 3″" in town.story
    assert town.story.count("8″") >= 3
