"""A carrier gets away in the turn in which he reaches the way out, which here is AJ9."""

import pytest

from rules.engine.position import Ending, Result
from rules.opponents.strengths import SHARP
from tests.rules.books.legends_acw.parade import Parade, man

GOT_AWAY = Result(ending=Ending.OBJECTIVE, winner=1)


def last_turn(dice, at=None, escort=(), carrier=None, **options):
    posse = [*escort, carrier or man("A", "trooper", "schofield")]
    at = at and {"B": "A1"} | at
    return Parade(dice, posse, [man("B")], at=at, scenario="ambush", turn_limit=1, **options)


def get_away(fight):
    fight.choose("get-away")
    return fight.position.result


@pytest.mark.parametrize("start", ["AG9", "AD9"], ids=["one move", "two moves"])
def test_a_carrier_gets_away_however_far_he_has_come(dice, start):
    fight = last_turn(dice, {"A": start})
    assert not fight.question.offers("get-away")
    fight.walk("AJ9")
    assert get_away(fight) == GOT_AWAY


def test_at_an_own_table_a_carrier_gets_away_after_a_full_move(dice):
    fight = last_turn(dice)
    fight.choose("Full move")
    assert get_away(fight) == GOT_AWAY


def test_a_carrier_gets_away_after_his_shot(dice):
    fight = last_turn(dice, {"A": "AJ9", "B": "AJ2"})
    fight.shoot("B", 2)
    assert get_away(fight) == GOT_AWAY


def test_a_carrier_who_holds_his_fire_still_gets_away(dice):
    fight = last_turn(dice, {"H": "AJ8", "A": "AJ9", "B": "AJ2"}, [man("H", "sergeant")])
    fight.choose("Shoot one by one")
    fight.choose("Hold fire")
    fight.choose("Hold fire")
    assert get_away(fight) == GOT_AWAY


def test_a_carrier_gets_away_on_a_heroic_move(dice):
    hero, state = man("A", "lieutenant"), {"A": {"surprised": False}}
    fight = last_turn(dice, {"A": "AG9"}, carrier=hero, state=state, cards=(5, 0), orders={})
    fight.choose("Move first: A")
    fight.walk("AJ9")
    assert get_away(fight) == GOT_AWAY


def test_an_escort_that_marches_for_the_way_out_leaves_room_on_it_for_the_carrier(dice):
    escort = [man(name, "sergeant") for name in "CEGIKM"]
    at = {"A": "AC9"} | {name: f"AH{row}" for row, name in enumerate("CEGIKM", 6)}
    fight = last_turn(dice, at, escort)
    fight.choose("Toward the way out")
    assert get_away(fight) == GOT_AWAY


def test_a_marching_carrier_does_not_stop_short_for_cover(dice):
    at, pieces = {"H": "AC7", "A": "AC9", "B": "AH1"}, {"wall": "AG8:AH8"}
    fight = last_turn(dice, at, [man("H", "sergeant")], pieces=pieces)
    fight.choose("Toward the way out")
    assert get_away(fight) == GOT_AWAY


def test_sharp_gets_away_on_arriving(dice):
    fight = last_turn(dice, {"A": "AD9"})
    while fight.view().awaited == (0,):
        fight.play(SHARP.decide(fight.view(0), dice))
    assert fight.position.result == GOT_AWAY


@pytest.mark.parametrize(("at", "winner"), [({"A": "AJ9"}, 1), (None, 2)], ids=["map", "own table"])
def test_getting_away_is_the_default_only_where_faro_can_see_that_he_is_there(dice, at, winner):
    fight = last_turn(dice, at)
    fight.until_turn(2)
    assert fight.position.result.winner == winner
