import pytest

from rules.campaign.muster import side_worths
from tests.rules.campaign.territory import Territory, cost, names, recruit, two_posses

SEVEN = "A B C D E F G"


def riders(land, seat=0):
    return land.lobby().entrants[seat].figures


def lent(land, **options):
    return [entrant.lent for entrant in land.lobby(hired_guns=True, **options).entrants]


def test_a_posse_fields_seven_its_leader_and_the_dearest():
    kids = [recruit(f"Kid {number}", grade="greenhorn") for number in range(2)]
    boss = recruit("Boss", grade="greenhorn", roles=["leader"])
    posse = [*kids, *map(recruit, "ABCDEF"), boss]
    land = Territory(posse, "Ike", numbers={"prices.purse": 300})
    assert names(riders(land)) == [*"ABCDEF", "Boss"]


@pytest.mark.parametrize("why", ["laid_up", "at_home"])
def test_the_best_figure_leads_for_one_fight_while_the_leader_is_away(why):
    land = Territory([recruit("Doc", roles=["leader"]), recruit("Ada")], "Ike")
    land.dealings().hire([recruit("Tom", grade="expert")])
    setattr(land["Doc"], why, True)
    assert [(f.name, f.roles) for f in riders(land)] == [("Ada", ()), ("Tom", ("leader",))]
    assert [figure.roles for figure in land.rosters[0].figures] == [("leader",), (), ()]


def test_a_posse_with_nobody_fit_is_lent_a_greenhorn_for_one_fight():
    land = two_posses()
    for member in land.rosters[0].members:
        member.laid_up = True
    assert [figure.grade for figure in riders(land)] == ["greenhorn"]
    land.fight()
    assert names(riders(land)) == ["Doc", "Ada", "Tom"]


def test_a_sides_worth_is_that_of_the_figures_that_ride_out():
    land = Territory("Doc Ada", "Ike Bo Cy", "Sam")
    land["Bo"].laid_up = True
    lobby = land.lobby(sides=(1, 2, 1), hired_guns=True)
    assert side_worths(lobby, land.campaign.tables) == {1: 3 * 24, 2: 2 * 24}


@pytest.mark.parametrize("size", range(1, 7))
def test_the_weaker_side_is_lent_hired_guns_for_the_gap_and_no_more(size):
    strong, weak = lent(Territory(SEVEN, " ".join("UVWXYZ"[:size])))
    gap, cheapest = (7 - size) * 24, 15
    assert strong == ()
    assert gap - cheapest < cost(weak) <= gap


def test_equal_sides_are_lent_nobody():
    assert lent(two_posses()) == [(), ()]


def test_every_side_but_the_strongest_is_lent_guns():
    assert list(map(cost, lent(Territory("A B C", "D E", "F G")))) == [0, 24, 24]


def test_a_team_is_weighed_as_one_and_its_smaller_posse_gets_the_guns():
    land = Territory("A B C D", "E F", "G")
    assert list(map(cost, lent(land, sides=(1, 2, 2)))) == [0, 0, 24]


def test_a_campaign_sets_how_much_of_the_gap_is_made_up_and_by_how_many():
    half = Territory("A B C", "Z", numbers={"hired-guns.share": 50})
    few = Territory(SEVEN, "Z", numbers={"hired-guns.most": 2})
    assert (cost(lent(half)[1]), len(lent(few)[1])) == (24, 2)


def test_nobody_is_lent_for_a_duel_or_without_prices_or_if_the_lobby_declines():
    assert lent(Territory(SEVEN, "Z"), scenario="high-noon") == [(), ()]
    assert lent(Territory(SEVEN, "Z", priced=False)) == [(), ()]
    assert Territory(SEVEN, "Z").lobby(hired_guns=False).entrants[1].lent == ()


def test_hired_guns_have_names_of_their_own_and_leave_after_the_fight():
    land = Territory(SEVEN, "X Y Z")
    lobby = land.lobby(hired_guns=True)
    fielded = names(lobby.entrants[1].figures)
    assert len(set(fielded)) == len(fielded) > 3
    land.fight(lobby=lobby)
    assert names(land.rosters[1].members) == ["X", "Y", "Z"]
