import pytest

from rules.engine.actions import Correct
from rules.engine.position import Ending, Posture, Result, Status
from rules.engine.questions import Answer
from rules.errors import IllegalActionError
from rules.maps.reading import SHIPPED
from rules.skirmish.scenarios.library import (
    SCENARIOS,
)
from rules.skirmish.scenarios.vetting import lacks
from tests.rules.maps.sketch import line, where
from tests.rules.skirmish import Skirmish, figure

FIRST_SIDE_WINS = Result(ending=Ending.OBJECTIVE, winner=1)


def staged(dice, scenario, **options):
    posses = [figure("Doc"), figure("Ada")], [figure("Ike"), figure("Bo")]
    fight = Skirmish(dice, *posses, scenario=scenario, **options)
    fight.choose("Doc")
    return fight


def stand(fight, name, square):
    with fight.rigged() as position:
        position.ground.stands[fight[name].id].square = square


def shoot_down(fight, name):
    fight.play(Correct(answer=Answer(option=fight[name].id, values={"change": "shot-down"})))


@pytest.mark.parametrize(
    ("scenario", "name"),
    [
        (key, name)
        for key, s in SCENARIOS.items()
        for name in SHIPPED
        if not lacks(s, SHIPPED[name])
    ],
)
def test_each_side_deploys_apart_on_every_map_that_suits(dice, scenario, name):
    posses = [[figure(f"{side}{n}") for n in range(5)] for side in "AB"]
    hands = ["KS", "8D"] if scenario == "high-noon" else None
    position = Skirmish(
        dice, *posses, scenario=scenario, map=SHIPPED[name], ready=False, hands=hands
    ).position
    field, node = position.ground.field, position.ground.node
    assert len({node(fighter) for fighter in position.fighters}) == len(position.fighters)
    gaps = [
        field.apart(node(a), node(b)) for a in position.standing(0) for b in position.enemies(a)
    ]
    # Ten figures in Main Street's small barroom cannot help rubbing shoulders.
    assert min(gaps) > 1 or (scenario, name) == ("saloon-brawl", "main-street")


def test_a_scenario_refuses_a_map_without_its_landmark(dice):
    with pytest.raises(IllegalActionError, match="needs the vault"):
        staged(dice, "bank-job", map=SHIPPED["canyon"])


def test_a_scenario_with_roles_refuses_three_sides(dice):
    with pytest.raises(IllegalActionError, match="two sides"):
        Skirmish(dice, [figure("A")], [figure("B")], [figure("C")], scenario="ambush")
    dice.decks.clear()


def test_a_duel_is_between_the_best_figures_ten_inches_apart_in_the_open(dice):
    posses = [figure("Doc"), figure("A", grade="expert")], [figure("B", horse=True)]
    fight = Skirmish(
        dice, *posses, scenario="high-noon", map=SHIPPED["main-street"], hands=["KS", "8D"]
    )
    assert [(f.name, f.posture) for f in fight.position.fighters] == [
        ("A", "upright"),
        ("B", "upright"),
    ]
    assert (line(fight).range, line(fight).cover, line(fight).shooter_cover) == (10, "open", "open")


def test_a_duel_that_runs_out_of_time_goes_to_the_less_wounded(dice):
    fight = Skirmish(dice, [figure("A")], [figure("B")], scenario="high-noon", turn_limit=1)
    fight.set("A", wounds=1)
    fight.next_turn()
    assert fight.position.result.winner == 2


def test_at_an_own_table_the_players_declare_the_loot_taken_and_away(dice):
    fight = staged(dice, "bank-job")
    assert "Get away" not in fight.labels()
    fight.choose("Take the loot")
    assert "Move 3″" in fight.labels()
    fight.choose("Get away")
    assert fight.position.result == FIRST_SIDE_WINS


def test_on_a_map_the_loot_must_be_reached_and_carried_back(dice):
    fight = staged(dice, "bank-job", map=SHIPPED["main-street"])
    pins = fight.position.ground.pins
    assert "Take the loot" not in fight.labels()
    stand(fight, "Doc", pins["the loot"])
    fight.choose("Take the loot")
    assert "Get away" not in fight.labels()
    stand(fight, "Doc", pins["the way out"])
    fight.choose("Get away")
    assert fight.position.result == FIRST_SIDE_WINS


def test_the_loot_is_dropped_where_its_carrier_falls(dice):
    fight = staged(dice, "bank-job", map=SHIPPED["main-street"])
    stand(fight, "Doc", fight.position.ground.pins["the loot"])
    fight.choose("Take the loot")
    stand(fight, "Doc", "M10")
    shoot_down(fight, "Doc")
    assert fight.position.ground.pins["the loot"] == "M10"


@pytest.mark.parametrize("scenario", ["bank-job", "jailbreak", "ambush"])
def test_the_second_side_wins_when_time_runs_out_whatever_its_losses(dice, scenario):
    fight = staged(dice, scenario, turn_limit=1)
    assert fight.position.favoured == 2
    shoot_down(fight, "Bo")
    fight.next_turn()
    assert fight.position.result == Result(ending=Ending.TURN_LIMIT, winner=2)


def test_the_prisoner_is_freed_on_seven_and_acts_from_the_next_deal(dice):
    fight = staged(dice, "jailbreak")
    fight.choose("Force the lock", 24)
    assert fight["Jailbird Jack"].status is Status.CAPTIVE
    fight.choose("Force the lock", 34)
    fight.next_turn("KS QC JC", "8D 7D")
    fight.ready()
    fight.choose("Jailbird Jack")
    fight.choose("Get away")
    assert fight.position.result == FIRST_SIDE_WINS


def test_the_law_wins_when_the_prisoner_falls(dice):
    fight = staged(dice, "jailbreak")
    fight.choose("Force the lock", 34)
    shoot_down(fight, "Jailbird Jack")
    assert fight.position.result == Result(ending=Ending.OBJECTIVE, winner=2)


def test_a_saloon_brawl_is_fists_until_somebody_draws_and_drawing_forfeits_the_clock(dice):
    posses = [figure("Doc"), figure("Ada", horse=True)], [figure("Ike"), figure("Bo")]
    fight = Skirmish(dice, *posses, scenario="saloon-brawl", turn_limit=1, ready=False)
    assert [f.drunk for f in fight.position.fighters] == [False, True, False, True]
    assert fight["Ada"].posture is Posture.UPRIGHT
    fight.ready(12, 12)
    fight.choose("Doc")
    assert (fight.labels("Shoot"), fight.labels("Brawl")) == ([], ["Ike", "Bo"])
    fight.choose("Draw iron")
    assert fight.labels("Shoot") == ["Ike", "Bo"]
    fight.next_turn()
    assert fight.position.result.winner == 2


def test_a_saloon_brawl_starts_inside_the_saloon(dice):
    fight = Skirmish(
        dice, [figure("A")], [figure("B")], scenario="saloon-brawl", map=SHIPPED["main-street"]
    )
    field = fight.position.ground.field
    assert {field.indoors(field.nodes[where(fight, name)]).name for name in "AB"} == {"Saloon"}


def test_an_ambushed_escort_carries_the_payroll_and_cannot_react_in_the_first_turn(dice):
    fight = staged(dice, "ambush")
    assert fight["Ada"].burden == "the payroll"
    assert [f.may_react for f in fight.position.fighters] == [False, False, True, True]
    fight.next_turn("KS QC", "8D 7D")
    assert all(f.may_react for f in fight.position.fighters)


@pytest.mark.parametrize(("answer", "winner"), [("Doc", 1), ("Nobody", 2)])
def test_an_own_table_is_asked_whether_the_carrier_made_it_in_time(dice, answer, winner):
    fight = staged(dice, "bank-job", turn_limit=1)
    fight.choose("Take the loot")
    fight.pass_until(lambda: fight.question.prompt.startswith("Time is up"))
    fight.choose(answer)
    assert fight.position.result.winner == winner
