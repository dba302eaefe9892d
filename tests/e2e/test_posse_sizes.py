from tests.e2e.campaigning import ANNS, roster
from tests.e2e.driver import labels_of, text_of

SUGGESTION = "a long evening"


async def add_bots(town, count):
    for _ in range(count):
        await town.press(town.ann, "Add a bot")


async def test_four_each_is_suggested_to_four_players_and_taken_in_one_tap(town):
    await town.open_lobby(map="corral")
    await add_bots(town, 1)
    assert SUGGESTION not in text_of(town.live)
    await add_bots(town, 1)
    assert "press **Field four each**" in text_of(town.live)
    assert "Only the referee" in text_of(await town.press(town.bob, "Field four each"))
    await town.press(town.ann, "Field four each")
    assert SUGGESTION not in text_of(town.live)
    assert text_of(town.live).count("4 strong") == 4
    await town.press(town.ann, "Start")
    assert len(town.stored.view(None).position.fighters) == 16


async def test_it_holds_for_a_latecomer_and_can_be_taken_back(town):
    await town.slash(town.ann, "game new", map="own-table")
    await town.press(town.ann, "Field three each")
    await town.press(town.bob, "Join")
    assert "(Silas Crowe, Powder Kate, Dutch Varga)" in text_of(town.live)
    await town.press(town.ann, "Field everyone")
    assert text_of(town.live).count("6 strong, $200") == 2


async def test_a_duel_and_a_game_of_cards_have_nothing_to_shorten(town):
    await town.slash(town.ann, "game new", rulebook="cards")
    assert "Field four each" not in labels_of(town.live)
    await town.slash(town.ann, "game new", map="own-table")
    await town.press(town.ann, "Field four each")
    await town.submit(town.ann, await town.press(town.ann, "Settings"), {"scenario": ["high-noon"]})
    assert town.stored.lobby.posse_size is None
    assert "Field three each" not in labels_of(town.live)


async def test_in_a_campaign_those_left_at_home_have_not_fought(town):
    posse = ANNS + "Al,Greenhorn,,Henry\n"
    await town.slash(town.ann, "posse import", file=("Aces.csv", posse.encode()))
    await town.open_lobby()
    await town.press(town.ann, "Field three each")
    assert "Aces, 3 strong, $78 (Ada, Abe, Amy)" in text_of(town.live)
    await town.press(town.ann, "Start")
    await town.slash(town.bob, "game concede")
    assert [member.fights for member in (await roster(town, "Aces")).members] == [1, 1, 1, 0]


async def test_the_fullest_lobby_has_room_for_every_control(rivals):
    town = rivals
    await town.open_lobby(rulebook="legends-acw", map="farm")
    await add_bots(town, 4)
    assert "press **Field three each**" in text_of(town.live)
    wanted = {
        "Change a bot",
        "Field another posse",
        "Field three each",
        "Line-up",
        "Side 2",
        "More",
    }
    assert wanted <= set(labels_of(town.live))
