"""The jobs on offer, their lobbies and their stakes."""

import pytest

from rules.campaign.county import rulings, stories
from rules.campaign.county.openings import is_open
from rules.campaign.county.state import Notice, Threat
from rules.content.county.library import JOBS
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.rulebooks import POSSE_RULEBOOKS, RULEBOOKS
from rules.skirmish.scenarios.library import SCRIPTS
from tests.rules.campaign.county.shire import Shire, account_of, news_in
from tests.rules.campaign.territory import RECOVERS, cost, floored, names, shot


def test_offers_stay_until_the_posse_fights_and_then_none_can_be_taken_again():
    shire = Shire()
    offered = list(shire.outfit.jobs)
    shire.tend()
    assert shire.outfit.jobs == offered
    assert all(is_open(shire.campaign, job) for job in offered)
    shire.do(offered[0])
    assert len(shire.outfit.jobs) == 3
    assert not any(is_open(shire.campaign, job) for job in offered)


@pytest.mark.parametrize(("won", "holder"), [(True, "posse"), (False, "gang"), (None, "nobody")])
def test_a_holding_that_nobody_has_goes_to_the_winner(won, holder):
    shire = Shire()
    shire.do(job := shire.job("claim"), won=won)
    keys = {"posse": shire.posse.key, "gang": job.enemy, "nobody": 0}
    assert shire.county.places[job.place].holder == keys[holder]


@pytest.mark.parametrize(("won", "kept"), [(True, True), (None, True), (False, False)])
def test_a_threat_is_put_on_offer_at_once_and_a_defence_ends_it(won, kept):
    shire = Shire()
    gang, bank = shire.gangs[0], shire.give("bank")
    bank.threat = Threat(gang=gang.key, since=0)
    shire.tend()
    (job,) = [job for job in shire.outfit.jobs if job.kind == "defend"]
    shire.do(job, won=won)
    assert bank.holder == (shire.posse if kept else gang).key
    assert not (bank.threat and bank.threat.gang == gang.key)


def test_a_holding_that_another_player_won_meanwhile_stays_theirs():
    shire = Shire("Doc Ada Tom", "Ike Bo Cy")
    job = shire.job("claim")
    place = shire.county.places[job.place]
    place.holder = shire.rosters[1].key
    assert ("too-late" in news_in(shire.do(job)), place.holder) == (True, shire.rosters[1].key)


def test_a_job_from_a_season_that_has_closed_says_that_its_stake_has_gone():
    shire = Shire()
    job = shire.job("claim").model_copy(update={"season": 0})
    assert "out-of-season" in news_in(shire.do(job))
    assert shire.county.held_by(shire.posse.key) == []


def test_a_job_pays_only_its_winners_who_share_it():
    shire = Shire("Doc Ada Tom", "Ike Bo Cy", numbers={"county-pay.raid": 50})
    done = shire.fight_gang(shire.gangs[0], guests=[(shire.rosters[1], 1)])
    assert [account.reward for account in done.report.accounts] == [25, 25, 0]
    assert account_of(shire.fight_gang(shire.gangs[0], won=False), shire.posse).reward == 0


def test_hired_guards_stand_in_for_a_player_who_risks_only_the_holding():
    shire = Shire("Doc Ada Tom", "Ike Bo Cy")
    holding, defender = shire.county.bordering(shire.posse.key)[0], shire.rosters[1]
    holding.holder, shire.outfit.is_new = defender.key, False
    job, before = shire.job("take", enemy=defender.key), defender.model_copy(deep=True)
    guards = shire.open(job).entrants[1]
    assert (guards.posse.name, guards.roster) == ("Hired guards", 0)
    assert cost(guards.figures) <= cost(shire.posse.figures)
    shire.do(job)
    assert (holding.holder, defender) == (shire.posse.key, before)


def test_a_gang_that_is_in_another_fight_sends_guards_and_is_left_alone():
    shire = Shire()
    gang = shire.gangs[0]
    gang.cash, before = 500, names(gang.members)
    done = shire.fight_gang(gang, engaged={gang.key})
    assert (done.report.county.job.guards, names(gang.members), gang.cash) == (True, before, 500)


def test_a_latecomer_has_a_hideout_the_median_purse_and_help_in_a_first_job():
    shire = Shire("Doc Ada Tom", "Ike Bo Cy", numbers={"rivals.purse": 150})
    for holding in shire.county.held_by(0):
        holding.holder = shire.posse.key
    late = shire.join("Al Ben Col Dee Eve Flo Gil")
    shire.tend()
    assert late.cash == 200 - 7 * 24
    for job in shire.county.outfit(late.key).jobs:
        own, enemy = (cost([*e.figures, *e.parts.values()]) for e in shire.open(job).entrants)
        assert own > enemy
        assert job.enemy not in (shire.posse.key, shire.rosters[1].key)


def test_the_quarry_is_the_gangs_own_figure_whoever_else_rides_with_them():
    shire = Shire("Doc Ada Tom", "Ike Bo Cy")
    gang = shire.gangs[0]
    boss = gang.leader
    job = shire.job("hunt", figure=boss.key)
    done = shire.do(job, floored(boss.name, "Ada"), guests=[(shire.rosters[1], 2)])
    assert [(c.figure.name, c.dollars) for c in account_of(done, shire.posse).claims] == [
        (boss.name, 25)
    ]
    assert (boss.fights, boss.bounty) == (1, 0)


def test_three_robberies_make_outlaws_whose_bounties_double_and_who_get_no_honest_work():
    shire = Shire()
    for _ in range(3):
        shire.stack("card-sharp")
        done = shire.do(shire.job("rob-stage"))
    assert "outlaws" in news_in(done)
    assert (shire.openings("escort-stage"), shire.openings("hunt")) == ([], [])
    gang = shire.gangs[0]
    shire.stack("card-sharp")
    shire.fight_gang(gang, floored(gang.leader.name, "Ada"))
    assert shire["Ada"].bounty == 10


def test_lawmen_run_up_no_bounty_and_collect_half_as_much_again():
    shire = Shire(numbers={"rivals.bounty": 20})
    shire.outfit.repute, gang = 3, shire.gangs[0]
    shire.stack("card-sharp")
    done = shire.fight_gang(gang, floored(gang.leader.name, "Ada"))
    assert (shire["Ada"].bounty, account_of(done, shire.posse).claims[0].dollars) == (0, 30)
    assert shire.openings("rob-stage") == []


def test_a_posted_job_is_offered_to_all_until_one_wins_its_stake():
    shire = Shire("Doc Ada Tom", "Ike Bo Cy")
    bank = next(place for place in shire.county.holdings if place.kind == "bank")
    notice = Notice(
        scenario="own", script=SCRIPTS["bank-job"], place=bank.key, holding=True, dollars=77
    )
    rulings.post(shire.campaign, notice)
    shire.do(shire.job("posted"), won=False)
    assert all("posted" in [job.kind for job in outfit.jobs] for outfit in shire.county.players)
    done = shire.do(shire.job("posted", winner := shire.rosters[1]))
    assert (account_of(done, winner).reward, bank.holder) == (77, winner.key)
    assert shire.openings("posted") == []


def _with_everything_open():
    shire = Shire(numbers={"holdings.fewest": 10})
    gang = shire.gangs[0]
    shire.give("saloon").threat = Threat(gang=gang.key, since=0)
    shire.fight_gang(gang, shot(gang.leader.name, "Doc"), rolls=[RECOVERS], won=None)
    shire.county.bordering(shire.posse.key)[0].holder = gang.key
    shire["Ada"].held_by, gang.members[1].held_by, shire["Tom"].bounty = (
        gang.key,
        shire.posse.key,
        50,
    )
    return shire


@pytest.mark.parametrize("kind", sorted(JOBS.keys() - {"showdown", "posted"}))
def test_each_job_is_put_in_words_that_name_its_place(kind):
    shire = _with_everything_open()
    shire.outfit.lead = kind
    job = shire.job(kind)
    for turn in range(len(JOBS[kind].stories)):
        brief = stories.brief(shire.campaign, job.model_copy(update={"number": 3 * turn}))
        assert shire.county.places[job.place].name in brief.story
        assert "a stranger" not in brief.title + brief.story + brief.stake


@pytest.mark.parametrize("rulebook", POSSE_RULEBOOKS)
@pytest.mark.parametrize(
    ("kind", "turns"),
    [
        *(("hunt", 2), ("rescue", 2)),
        *(
            pytest.param(k, None, marks=pytest.mark.sweep)
            for k in ("hunt", "rescue", "hunted", "guard", "duel", "defend", "rob-stage", "claim")
        ),
    ],
)
def test_a_job_is_played_to_a_result_in_every_rulebook(rulebook, kind, turns):
    shire = _with_everything_open()
    shire.county.habit = shire.county.habit.model_copy(update={"rulebook": rulebook})
    lobby = shire.open(shire.job(kind))
    lobby.turn_limit = turns or lobby.turn_limit
    book = RULEBOOKS[rulebook].overridden(lobby.overrides, shire.campaign.catalogue)
    players = [OPPONENTS[entrant.opponent or "sharp"] for entrant in lobby.entrants]
    *_, last = play_out(book, lobby, players, bytes(32))
    position = last.moment.position
    keys = [fighter.figure.key for fighter in position.fighters if fighter.figure.key]
    assert position.result
    assert len(keys) == len(set(keys))
    assert {figure.key for _, figure in lobby.parts.values()} <= set(keys)
