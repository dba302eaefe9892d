import pytest

from rules.campaign.muster import muster, side_worths
from rules.content.ready_made import READY_MADE
from rules.engine.lobby import Band, Lobby
from rules.rulebooks import RULEBOOKS
from tests.rules.books import BOOKS
from tests.rules.campaign.territory import Territory, cost, names, recruit


def three_each(rulebook):
    lobby = Lobby(rulebook=rulebook, posse_size=3)
    lobby.seat(READY_MADE["lawmen"])
    lobby.seat(READY_MADE["outlaws"])
    return lobby


@pytest.mark.parametrize("rulebook", BOOKS)
def test_every_rulebook_fields_the_first_three(rulebook):
    position = RULEBOOKS[rulebook].set_up(three_each(rulebook))
    assert [sorted(f.figure.name for f in position.posse(seat)) for seat in (0, 1)] == [
        ["Amos Pike", "June Calloway", "Marshal Hale"],
        ["Dutch Varga", "Powder Kate", "Silas Crowe"],
    ]


def test_each_of_a_players_posses_fields_so_many():
    lobby = three_each("legends-acw")
    lobby.add_ally(lobby.entrants[0], Band(posse=READY_MADE["union"]))
    position = RULEBOOKS["legends-acw"].set_up(lobby)
    assert [len(unit.founders) for unit in position.units] == [3, 3, 3]


def test_the_leader_rides_wherever_he_stands_in_line_and_those_at_home_do_not():
    land = Territory([*map(recruit, "ABCD"), recruit("Boss", roles=["leader"])], "Ike")
    land["B"].at_home = True
    assert names(land.lobby(posse_size=3).fielded().entrants[0].figures) == ["A", "C", "Boss"]


def test_worth_and_hired_guns_go_by_who_is_fielded():
    land = Territory("A B C D E F G", "X Y Z")
    lobby = land.lobby(hired_guns=True, posse_size=4)
    assert side_worths(lobby, land.campaign.tables) == {1: 4 * 24, 2: 3 * 24}
    assert [cost(entrant.lent) for entrant in lobby.entrants] == [0, 24]
    lobby.posse_size = 3
    muster(land.campaign, lobby)
    assert [entrant.lent for entrant in lobby.entrants] == [(), ()]
