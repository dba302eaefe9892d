import pytest

from rules.campaign.aftermath import has_aftermath
from rules.campaign.archive import Archive
from rules.campaign.roster import Score
from rules.content.ready_made import READY_MADE
from rules.engine.actions import Concede
from rules.engine.play import begin, play
from rules.engine.position import Ending, Result
from rules.figures import LARGEST_COUNT, Grade
from rules.rulebooks import RULEBOOKS
from tests.balance.campaigns import play_campaign
from tests.rules.campaign.territory import (
    DEAD,
    RECOVERS,
    Territory,
    floored,
    names,
    shot,
    two_posses,
)
from tests.rules.skirmish import SEED
from tests.sweeping import seeds

BOOK = RULEBOOKS["battleground"]
WINNER, LOSER = 30 + 10, 30


def earned(land, *downfalls, **options):
    before = [roster.cash for roster in land.rosters]
    report = land.fight(*downfalls, **options)
    gains = [roster.cash - was for roster, was in zip(land.rosters, before, strict=True)]
    assert gains == [account.takings for account in report.accounts][: len(gains)]
    return gains


def conceded(lobby, seat):
    return play(BOOK, begin(BOOK, lobby, SEED, "0").fight, Concede(seat=seat), "1").moment.position


def test_a_conceded_fight_has_an_aftermath():
    land = two_posses()
    position = conceded(lobby := land.lobby(), 0)
    assert has_aftermath(land.campaign, lobby, position)
    land.settle(lobby, position)
    assert [(r.cash - 128, r.score) for r in land.rosters] == [
        (LOSER, Score(lost=1)),
        (WINNER, Score(won=1)),
    ]


def test_a_friendly_leaves_no_mark():
    land = two_posses()
    lobby = land.lobby(friendly=True)
    assert not has_aftermath(land.campaign, lobby, conceded(lobby, 0))


@pytest.mark.parametrize("result", [None, Result(ending=Ending.CALLED_OFF, winner=None)])
def test_a_fight_that_goes_on_or_that_the_referee_ends_leaves_no_mark(result):
    land = two_posses()
    position = BOOK.set_up(lobby := land.lobby())
    position.result = result
    assert not has_aftermath(land.campaign, lobby, position)


@pytest.mark.parametrize(
    ("winner", "pay"), [(1, [WINNER, LOSER]), (2, [LOSER, WINNER]), (None, [LOSER, LOSER])]
)
def test_each_posse_is_paid_30_dollars_and_a_winner_ten_more(winner, pay):
    assert earned(two_posses(), winner=winner) == pay


def test_a_draw_is_scored_for_both():
    land = two_posses()
    land.fight(winner=None)
    assert [roster.score for roster in land.rosters] == [Score(drawn=1)] * 2


@pytest.mark.parametrize("scenario", ["bank-job", "ambush"])
@pytest.mark.parametrize(("winner", "pay"), [(1, [WINNER + 50, LOSER]), (None, [LOSER, LOSER])])
def test_only_a_winner_has_the_scenarios_loot(scenario, winner, pay):
    land = two_posses()
    land.campaign.overrides[BOOK.id] = {f"{scenario}.loot": 50}
    assert earned(land, winner=winner, lobby=land.lobby(scenario=scenario)) == pay


def test_every_posse_of_a_winning_team_wins_and_they_share_the_loot():
    land = Territory("Doc Ada Tom", "Ike Bo Cy", "Sam Lou Al")
    land.campaign.overrides[BOOK.id] = {"bank-job.loot": 50}
    lobby = land.lobby(sides=(1, 2, 1), scenario="bank-job")
    assert earned(land, lobby=lobby) == [WINNER + 25, LOSER, WINNER + 25]
    assert [roster.score.won for roster in land.rosters] == [1, 0, 1]


def test_each_enemy_adds_five_dollars_of_bounty_which_is_collected_once():
    land = two_posses()
    assert earned(land, floored("Ike", "Doc"), floored("Bo", "Doc")) == [WINNER, LOSER]
    assert land["Doc"].bounty == 10
    assert earned(land, floored("Doc", "Cy")) == [WINNER, LOSER + 10]
    assert earned(land, floored("Doc", "Cy")) == [WINNER, LOSER]


def test_the_bounty_on_the_dead_is_collected():
    land = two_posses()
    land["Ike"].bounty = 15
    assert earned(land, shot("Ike", "Doc"), rolls=[DEAD]) == [WINNER + 15, LOSER]


def test_a_scar_adds_ten_dollars_from_the_next_fight_on():
    land = two_posses()
    assert earned(land, shot("Ike", "Doc"), rolls=[15, 6]) == [WINNER, LOSER]
    assert land["Ike"].figure.injuries == ("scarred",)
    land["Ike"].bounty = 5
    assert earned(land, floored("Ike", "Doc")) == [WINNER + 15, LOSER]
    assert earned(land, floored("Ike", "Doc")) == [WINNER + 10, LOSER]


@pytest.mark.parametrize("by", ["Doc", "Sam", "Ada", None])
def test_friendly_fire_or_an_accident_neither_collects_a_bounty_nor_raises_one(by):
    land = Territory("Doc Ada Tom", "Ike Bo Cy", "Sam Lou Al")
    land["Ada"].bounty = 20
    assert earned(land, floored("Ada", by), lobby=land.lobby(sides=(1, 2, 1))) == [40, 30, 40]
    assert [land[name].bounty for name in ("Ada", "Doc", "Sam")] == [20, 0, 0]


def test_two_who_shoot_each_other_down_each_collect_and_each_score():
    land = two_posses()
    land["Doc"].bounty = 20
    pay = earned(land, shot("Doc", "Ike"), shot("Ike", "Doc"), rolls=[RECOVERS, RECOVERS])
    assert pay == [WINNER + 5, LOSER + 20 + 5]
    assert [(land[n].bounty, land[n].figure.points) for n in ("Doc", "Ike")] == [(0, 2)] * 2


def test_a_hired_gun_collects_for_his_posse_and_counts_as_an_enemy_but_rolls_no_injury():
    land = Territory("Doc Ada Tom Al", "Ike Bo Cy")
    land["Ada"].bounty = 20
    lobby = land.lobby(hired_guns=True)
    (gun,) = names(lobby.entrants[1].lent)
    assert earned(land, floored("Ada", gun), shot(gun, "Doc"), lobby=lobby) == [WINNER, LOSER + 20]
    assert (land["Ada"].bounty, land["Doc"].bounty, land["Doc"].figure.points) == (0, 5, 2)


def test_a_ready_made_posse_can_be_fought_for_pay_and_points_and_gets_neither():
    land = Territory("Doc Ada Tom")
    lobby = land.lobby()
    lobby.seat(posse := next(iter(READY_MADE.values())))
    assert earned(land, shot(posse.figures[0].name, "Doc"), lobby=lobby) == [WINNER]
    assert (land["Doc"].figure.points, land.annals[0].accounts[1].takings) == (2, 0)


@pytest.mark.parametrize("deaths", range(5))
def test_a_posse_under_three_figures_is_filled_up_with_free_greenhorns(deaths):
    land = Territory("Doc Ada Tom", "Ike Bo Cy Al")
    dead = [shot(name) for name in ("Ike", "Bo", "Cy", "Al")[:deaths]]
    assert earned(land, *dead, rolls=[DEAD] * deaths) == [WINNER, LOSER]
    figures, living = land.rosters[1].figures, 4 - deaths
    assert [f.grade for f in figures] == ["competent"] * living + ["greenhorn"] * (3 - living)
    assert sum("leader" in figure.roles for figure in figures) == 1


def test_a_posse_without_a_leader_promotes_its_best_figure():
    land = two_posses()
    land.change("Cy", grade=Grade.EXPERT)
    report = land.fight(shot("Ike"), rolls=[DEAD])
    assert (land["Cy"].figure.roles, report.accounts[1].promoted.name) == (("leader",), "Cy")
    assert report.accounts[0].promoted is None


def test_a_laid_up_leader_keeps_his_place():
    land = two_posses()
    land.fight(shot("Ike"), rolls=[34])
    land.fight()
    assert [figure.roles for figure in land.rosters[1].figures] == [("leader",), (), ()]


def test_a_fight_is_settled_by_the_numbers_that_it_was_played_with():
    land = two_posses(numbers={"pay.posse": 100})
    lobby = land.lobby()
    land.campaign.overrides = {}
    assert earned(land, lobby=lobby) == [110, 100]


def test_the_largest_counts_that_a_posse_file_can_hold_leave_the_campaign_readable():
    land = two_posses()
    land.change("Doc", points=LARGEST_COUNT)
    land.change("Ike", injuries=("scarred",))
    land["Doc"].bounty = land["Doc"].fights = land["Ike"].bounty = LARGEST_COUNT
    land.fight(floored("Ike", "Doc"))
    land.dealings().sell(land["Ada"], "colt-peacemaker")
    land.dealings().dismiss(land["Tom"])
    archive = Archive(campaign=land.campaign, annals=land.annals)
    assert Archive.read(archive.model_dump_json().encode()) == archive


@pytest.mark.parametrize("number", seeds(2, quick=0))
def test_no_posse_is_ever_in_debt_in_a_whole_campaign(number):
    saga = play_campaign(number, player="random", ground=None)
    assert (len(saga.winners), saga.least_cash >= 0) == (10, True)
