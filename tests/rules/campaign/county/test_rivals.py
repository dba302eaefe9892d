"""The gangs: their moves, wounds, grudges and prisoners."""

import pytest

from rules.campaign.annals import Fate
from rules.campaign.county.state import Threat
from rules.campaign.prices import worth
from rules.content.county.library import GANGS, WORDS
from rules.opponents import OPPONENTS
from rules.skirmish.scenarios.library import scenario_of
from tests.rules.campaign.county.shire import Shire, account_of, news_in
from tests.rules.campaign.territory import DEAD, RECOVERS, floored, names, shot, two_posses

CAPTURED = 44


def test_every_gang_has_a_manner_that_can_be_played_and_names_never_come_round_soon():
    assert {gang.manner for gang in GANGS.values()} <= OPPONENTS.keys()
    assert (
        len({(n % len(WORDS["nicknames"]), n % len(WORDS["surnames"])) for n in range(1000)})
        == 1000
    )


@pytest.mark.parametrize("priced", [True, False])
def test_at_the_usual_prices_a_gang_is_a_real_posse_that_cost_no_more_than_a_players(priced):
    for gang in Shire(priced=priced, prices={}).gangs:
        assert 170 <= worth(gang.figures) == 200 - gang.cash
        assert gang.leader.name in [each.boss.name for each in GANGS.values()]


def test_a_boss_who_is_killed_stays_dead_and_another_takes_over():
    shire = Shire()
    gang = shire.gangs[0]
    boss = gang.leader.name
    done = shire.fight_gang(gang, shot(boss, "Ada"), rolls=[DEAD])
    assert [grave.member.name for grave in done.graves] == [boss]
    assert {"boss-killed", "new-boss"} <= set(news_in(done))
    again = shire.open(shire.job("raid", enemy=gang.key)).entrants[1]
    assert boss not in names(again.figures)
    assert gang.leader.name in names(again.figures)


def test_one_who_is_wounded_comes_back_scarred_and_calls_out_whoever_did_it():
    shire = Shire()
    gang = shire.gangs[0]
    hurt = gang.members[1]
    shire.stack("card-sharp")
    shire.fight_gang(gang, shot(hurt.name, "Ada"), rolls=[RECOVERS])
    assert hurt.figure.injuries == ("scarred",)
    (duel,) = [job for job in shire.outfit.jobs if job.kind == "duel"]
    assert [names(entrant.figures) for entrant in shire.open(duel).entrants] == [
        ["Ada"],
        [hurt.name],
    ]
    done = shire.do(duel, floored("Ada", hurt.name), won=False)
    assert "avenged" in news_in(done)
    assert shire.openings("duel") == []


def test_a_gang_that_is_wiped_out_is_followed_by_another_in_its_hideout():
    shire = Shire()
    gang = shire.gangs[0]
    hideout, (holding,) = shire.county.hideout_of(gang.key), shire.county.held_by(gang.key)
    downfalls = [shot(member.name, "Ada") for member in gang.members[2:]]
    done = shire.fight_gang(gang, *downfalls, rolls=[DEAD] * len(downfalls))
    assert {"broke-up", "rode-in"} <= set(news_in(done))
    assert (shire.campaign.find(gang.key), holding.holder, len(shire.gangs)) == (None, 0, 2)
    assert shire.campaign.roster(hideout.holder).name != gang.name


def test_a_gang_moves_after_a_players_fight_and_spends_what_it_has():
    shire = Shire(numbers={"rivals.claim": 1, "rivals.raid": 1})
    fought, rested = shire.gangs
    rested.cash, size = 100, len(rested.members)
    shire.fight_gang(fought)
    assert (len(shire.county.held_by(rested.key)), len(rested.members)) == (2, size + 1)


def test_a_threat_that_is_ignored_for_two_fights_is_carried_out():
    shire, holders = Shire(numbers={"rivals.seize": 1, "rivals.patience": 2}), []
    gang, bank = shire.gangs[0], shire.give("bank")
    bank.threat = Threat(gang=gang.key, since=0)
    for _ in range(2):
        shire.stack("card-sharp")
        shire.fight_gang(gang)
        holders.append(bank.holder)
    assert holders == [shire.posse.key, gang.key]


@pytest.mark.parametrize(
    ("won", "fate"), [(False, Fate.CAPTURED), (True, Fate.RECOVERS), (None, Fate.RECOVERS)]
)
def test_only_a_loser_is_captured(won, fate):
    shire = Shire()
    done = shire.fight_gang(shire.gangs[0], shot("Ada"), rolls=[CAPTURED], won=won)
    assert account_of(done, shire.posse).casualties[0].fate is fate


def test_without_a_county_nobody_is_captured():
    report = two_posses().fight(shot("Bo", "Ada"), rolls=[CAPTURED])
    assert (report.accounts[1].casualties[0].fate, report.county) == (Fate.RECOVERS, None)


@pytest.mark.parametrize(("has_a_jail", "lock"), [(False, 7), (True, 9)])
def test_a_prisoner_sits_out_until_a_rescue_which_is_harder_from_a_jail(has_a_jail, lock):
    shire = Shire()
    gang = shire.gangs[0]
    shire.give("jail", to=gang if has_a_jail else shire.gangs[1])
    shire.stack("card-sharp")
    shire.fight_gang(gang, shot("Ada"), rolls=[CAPTURED], won=False)
    (rescue,) = [job for job in shire.outfit.jobs if job.kind == "rescue"]
    lobby = shire.open(rescue)
    assert "Ada" not in names(lobby.entrants[0].figures)
    assert lobby.parts["the prisoner"][1].name == "Ada"
    assert scenario_of(lobby).events[0].when.lock == lock
    shire.stack("card-sharp")
    shire.do(rescue, won=False)
    assert shire["Ada"].held_by == gang.key
    assert "freed" in news_in(shire.do(shire.job("rescue")))
    assert not shire["Ada"].held_by


@pytest.mark.parametrize(("has_a_jail", "escapes"), [(False, True), (True, False)])
def test_a_prisoner_can_escape_but_not_from_a_jail(has_a_jail, escapes):
    shire = Shire(numbers={"capture.escape": 1})
    captor, other = shire.gangs
    shire.give("jail", to=captor if has_a_jail else other)
    shire["Ada"].held_by = captor.key
    assert ("escaped" in news_in(shire.fight_gang(other))) == escapes


@pytest.mark.parametrize(("won", "is_gone"), [(True, True), (False, False)])
def test_a_gangs_figure_that_is_held_for_the_judge_is_gone_for_good(won, is_gone):
    shire = Shire()
    gang = shire.gangs[0]
    boss = gang.leader
    boss.held_by = shire.posse.key
    done = shire.do(shire.job("guard"), won=won)
    assert (gang.find(boss.key) is None, "boss-killed" in news_in(done)) == (is_gone, False)
    assert gang.leader in gang.at_large
