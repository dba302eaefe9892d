"""The end of a season, taking a fight back, forgetting a player, and exports."""

import json

import pytest

from rules.campaign import founding
from rules.campaign.archive import Archive
from rules.campaign.county import cards
from rules.campaign.county.state import Showdown
from rules.campaign.forgetting import forget
from rules.campaign.taking_back import take_back
from rules.errors import InvalidInputError
from tests.balance.seasons import Players
from tests.rules.campaign.county.shire import Shire, news_in
from tests.rules.campaign.territory import (
    DEAD,
    cost,
    names,
    shot,
)
from tests.sweeping import seeds

FIVE = ("bank", "mine", "saloon", "jail", "doctor")


def at_the_showdown(*posses):
    shire = Shire(*posses)
    shire.give(*FIVE)
    shire.fight_gang(shire.gangs[0])
    return shire


def as_it_stands(shire):
    """All but the counters that only ever rise."""
    dump = shire.campaign.model_dump(
        exclude={"rewind": True, "last_key": True, "county": {"last_job"}}
    )
    rosters = [roster | {"revision": 0} for roster in dump["rosters"]]
    return dump | {"rosters": sorted(rosters, key=lambda roster: roster["key"])}


def test_more_than_half_the_holdings_bring_the_showdown_and_half_do_not():
    shire = Shire()
    shire.give(*FIVE[:4])
    shire.fight_gang(shire.gangs[0])
    assert shire.county.showdown is None
    assert [job.kind for job in at_the_showdown().outfit.jobs] == ["showdown"]


def test_so_does_the_last_of_the_seasons_fights():
    shire = Shire(numbers={"county-season.fights": 2})
    called = ["showdown-set" in news_in(shire.fight_gang(shire.gangs[0])) for _ in range(2)]
    assert called == [False, True]


@pytest.mark.parametrize(("won", "is_champion"), [(True, True), (None, True), (False, False)])
def test_the_showdown_names_a_champion_and_the_same_posses_get_a_new_county(won, is_champion):
    shire = at_the_showdown()
    old, posses = [place.number for place in shire.county.places], names(shire.campaign.rosters)
    shire["Ada"].held_by = shire.gangs[0].key
    done = shire.do(job := shire.outfit.jobs[0], won=won)
    assert done.season.champion.posse == (job.posse if is_champion else job.enemy)
    assert done.season.story[-1].news == "showdown-won"
    assert (shire.campaign.season, names(shire.campaign.rosters)) == (2, posses)
    assert set(old).isdisjoint(place.number for place in shire.county.places)
    assert (shire.county.held_by(shire.posse.key), shire["Ada"].held_by) == ([], 0)
    assert len(shire.outfit.jobs) == 3


@pytest.mark.parametrize("wins", [0, 2])
def test_against_another_player_the_leader_has_more_help_the_further_ahead_it_is(wins):
    numbers = {"county-season.edge": 34, "county-season.lead": 34, "hired-guns.wage": 34}
    shire = Shire("Doc Ada Tom", "Ike Bo Cy", numbers=numbers)
    leader, second = shire.rosters
    leader.score.won = wins
    shire.county.showdown = Showdown(leader=leader.key, second=second.key, place=0, since=0)
    shire.county.outfit(second.key).is_new = False
    lobby = shire.open(shire.job("showdown", second), (leader, 1))
    assert [cost(entrant.lent) for entrant in lobby.entrants] == [0, 34 + 34 * wins]


def test_a_showdown_that_nobody_fights_holds_up_nobody_else():
    shire = at_the_showdown("Doc Ada Tom", "Ike Bo Cy")
    other = shire.rosters[1]
    assert other.key not in (shire.county.showdown.leader, shire.county.showdown.second)
    closed = [bool(shire.do(shire.job("raid", other), won=False).season) for _ in range(4)]
    assert closed == [False, False, False, True]


def test_a_take_back_undoes_the_stake_the_card_and_the_fall_of_a_gang():
    shire = Shire(numbers={"rivals.claim": 1})
    job = shire.job("claim")
    before, gang = as_it_stands(shire), shire.campaign.roster(job.enemy)
    downfalls = [shot(member.name, "Ada") for member in gang.members[2:]]
    shire.do(job, *downfalls, rolls=[DEAD] * len(downfalls))
    take_back(shire.campaign)
    shire.tend()
    assert as_it_stands(shire) == before


def test_a_take_back_reopens_a_season():
    shire = at_the_showdown("Doc Ada Tom", "Ike Bo Cy")
    before = as_it_stands(shire)
    shire.do(shire.outfit.jobs[0])
    take_back(shire.campaign)
    shire.tend()
    assert as_it_stands(shire) == before


def test_a_take_back_does_not_let_another_posse_choose_twice():
    shire = Shire("Doc Ada Tom", "Ike Bo Cy")
    shire.stack("saddlebag")
    shire.fight_gang(shire.gangs[0])
    shire.do(shire.job("raid", shire.rosters[1]))
    cards.choose(shire.campaign, shire.posse.key, 1, 0)
    cash = shire.posse.cash
    take_back(shire.campaign)
    assert (shire.posse.cash, shire.outfit.dilemma) == (cash, None)


def test_forgetting_a_player_leaves_the_county_whole_and_without_their_names():
    shire = Shire("Doc Ada Tom", "Ike Bo Cy")
    bank, gang = shire.give("bank"), shire.gangs[0]
    shire.stack("fever")
    shire.do(shire.job("claim", enemy=gang.key), shot(gang.members[1].name, "Ada"), rolls=[44])
    places = len(shire.county.places)

    campaign, annals = forget(shire.campaign, shire.annals, shire.posse.owner.id)

    text = Archive(campaign=campaign, annals=tuple(annals)).write()
    county = Archive.read(text.encode()).campaign.county
    assert [name for name in ("Posse 1", '"Doc"', "Ada", '"Tom"') if name in text] == []
    assert (len(county.places), county.places[bank.key].holder) == (places, 0)
    assert [len(outfit.jobs) for outfit in county.players] == [3]
    assert not any(member.held_by for roster in campaign.rosters for member in roster.members)
    assert campaign.referees == [shire.rosters[1].owner]


def test_a_retired_posse_leaves_its_ground_and_a_gang_that_is_handed_over_is_replaced():
    shire = Shire("Doc Ada Tom", "Ike Bo Cy")
    bank, gang = shire.give("bank"), shire.gangs[0]
    founding.set_retired(shire.campaign, shire.posse, True)
    founding.hand_over(shire.campaign, gang, shire.posse.owner)
    shire.tend()
    assert (bank.holder, shire.outfit, len(shire.gangs)) == (0, None, 2)
    assert len(shire.county.outfit(gang.key).jobs) >= 3


@pytest.mark.parametrize("number", seeds(30, quick=1))
@pytest.mark.parametrize("players", [1, 3])
def test_a_whole_season_ends_varied_and_its_export_opens_unchanged(number, players):
    group = Players(number, players)
    record = group.season()
    archive = Archive(campaign=group.campaign, annals=tuple(group.annals))
    tens = [record.jobs[at : at + 10] for at in range(len(record.jobs) - 9)]
    assert record.champion
    assert record.fewest_offers
    assert all(
        len({job[1] for job in ten}) >= 6 and len({job[2] for job in ten}) >= 5 for ten in tens
    )
    assert Archive.read(archive.write().encode()) == archive


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        (("places", 0, "kind"), "casino", "casino"),
        (("places", 1, "trails"), [99], "numbered from 0"),
        (("outfits", 0, "lead"), "heist", "heist"),
        (("habit", "rulebook"), "cards", "cards"),
        (("deck",), ["joker"], "joker"),
        (("last_job",), 999_999_999, "more in it"),
        (
            ("notice",),
            {"scenario": "x", "script": "[" * 99, "place": 0, "holding": False, "dollars": 0},
            "nests",
        ),
    ],
)
def test_a_county_that_has_been_spoilt_in_its_file_is_refused(path, value, said):
    file = json.loads(Archive(campaign=Shire().campaign, annals=()).write())
    part = file["campaign"]["county"]
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    with pytest.raises(InvalidInputError, match=said):
        Archive.read(json.dumps(file).encode())
