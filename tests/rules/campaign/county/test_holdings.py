"""A county's places, their income and their favours."""

import pytest

from rules.campaign.annals import Fate
from rules.campaign.county import survey
from rules.campaign.county.lobbies import JOB_SCRIPTS
from rules.content.county.library import HOLDINGS, JOBS
from rules.errors import IllegalActionError
from rules.maps.reading import read_map
from rules.skirmish.scenarios.reading import read_scenario
from rules.skirmish.scenarios.vetting import lacks
from tests.rules.campaign.county.shire import Shire, account_of
from tests.rules.campaign.territory import recruit, shot, two_posses


@pytest.mark.parametrize(
    ("players", "holdings", "gangs"), [(1, 8, 2), (2, 8, 2), (4, 12, 3), (12, 20, 3)]
)
def test_a_county_has_eight_holdings_and_two_for_each_player_past_the_second(
    players, holdings, gangs
):
    shire = Shire(*["Doc Ada Tom"] * players)
    county = shire.county
    assert (len(county.holdings), len(county.gangs)) == (holdings, gangs)
    assert (
        len({county.hideout_of(roster.key).key for roster in shire.campaign.rosters})
        == players + gangs
    )
    assert (
        len({place.name for place in county.places})
        == len({place.cell for place in county.places})
        == len(county.places)
    )


@pytest.mark.parametrize("seed", range(12))
def test_trails_join_every_place_even_as_latecomers_add_to_them(seed):
    shire = Shire(seed=seed)
    for _ in range(seed):
        shire.join("Ike Bo Cy")
        shire.tend()
    county = shire.county
    reached = {0}
    for _ in county.places:
        near = (county.joined_to(county.places[key]) for key in reached)
        reached |= {place.key for places in near for place in places if not place.is_hideout}
    assert reached == {holding.key for holding in county.holdings}
    assert all(county.bordering(outfit.posse) for outfit in county.outfits)


def test_the_smallest_county_has_every_favour():
    favours = {holding.favour for holding in Shire().county.holdings}
    assert favours == {"money", "recruits", "doctor", "guns", "horses", "jail", "news"}


@pytest.mark.parametrize("kind", HOLDINGS)
def test_a_holdings_map_is_its_own_on_every_visit_and_plays_every_job(kind):
    holding = next(p for p in Shire(*["Doc"] * 3).county.places if p.kind == kind)
    chart = survey.map_of(holding)
    assert (chart, read_map(chart).compiled.name) == (survey.map_of(holding), holding.name)
    played = {key for each in (*JOBS.values(), *HOLDINGS.values()) for key in each.scenarios}
    assert [key for key in played if lacks(read_scenario(JOB_SCRIPTS[key]), chart)] == []


@pytest.mark.parametrize(
    ("kinds", "dollars"),
    [
        (["saloon"], 8),
        (["bank", "mine"], 40),
        (["bank", "saloon", "jail"], 36 - 3),
        (["bank", "saloon", "jail", "doctor"], 44 - 3 - 6),
    ],
)
def test_income_comes_with_a_fight_and_each_holding_past_the_second_costs_more(kinds, dollars):
    shire = Shire("Doc Ada Tom", "Ike Bo Cy")
    shire.give(*kinds)
    shire.give("gunsmith", to=(idle := shire.rosters[1]))
    purses = shire.posse.cash, idle.cash
    account = account_of(shire.fight_gang(shire.gangs[0], won=False), shire.posse)
    assert (account.income, account.cash, idle.cash) == (
        dollars,
        purses[0] + 30 + dollars,
        purses[1],
    )


def test_a_saloon_takes_a_quarter_off_a_recruit_and_no_more_comes_back():
    shire = Shire("Doc")
    shire.give("saloon")
    shire.dealings().hire([recruit("Zed")])
    assert shire.posse.cash == 176 - 18
    shire.dealings().dismiss(shire["Zed"])
    assert shire.posse.cash == 176


def test_only_the_gunsmiths_holder_has_cheap_guns_and_the_rare_one():
    shire = Shire("Doc")
    with pytest.raises(IllegalActionError, match="gunsmith"):
        shire.dealings().buy(shire["Doc"], "evans")
    shire.give("gunsmith")
    shire.dealings().buy(shire["Doc"], "evans")
    shire.dealings().buy(shire["Doc"], "horse")
    assert shire.posse.cash == 176 - 27 - 14
    assert "evans" not in two_posses().campaign.catalogue.weapons


def test_the_doctors_saves_one_who_would_have_died():
    shire = Shire()
    shire.give("doctor")
    done = shire.fight_gang(shire.gangs[0], shot("Ada"), rolls=[22, 1])
    assert account_of(done, shire.posse).casualties[0].fate is Fate.MAIMED


def test_a_ranch_sends_a_horse_after_each_fight_until_there_are_two():
    shire, horses = Shire(), []
    shire.give("ranch")
    for _ in range(3):
        shire.stack("card-sharp")
        shire.fight_gang(shire.gangs[0])
        horses.append(sum(figure.horse for figure in shire.posse.figures))
    assert horses == [1, 2, 2]


def test_a_halt_a_ferry_or_a_telegraph_brings_a_fourth_job():
    shire = Shire()
    assert len(shire.outfit.jobs) == 3
    shire.give(next(place.kind for place in shire.county.holdings if place.favour == "news"))
    assert len(shire.outfit.jobs) == 4
