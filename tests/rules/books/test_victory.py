import pytest

from rules.engine.actions import Concede
from rules.engine.position import Ending
from tests.rules.books.scenes import (
    FAIL,
    against_ike,
    earps,
    finish_turn,
    played,
    rifleman,
    shoot_down,
)
from tests.rules.skirmish import Skirmish


def gang(name, count):
    return [rifleman(f"{name} {number}") for number in range(count)]


def result(fight):
    return fight.position.result.ending, fight.position.result.winner


def three_riflemen(dice, **settings):
    posses = [[rifleman(name)] for name in ("Doc", "Bat", "Ike")]
    return Skirmish(dice, *posses, hands=["KS", "9C", "3D"], **settings)


def test_the_last_side_standing_wins_at_once(dice):
    fight = against_ike(dice, earps(2), "KS 9C")
    fight.choose("Doc")
    fight.shoot("Ike", 12, 56, range=10)
    assert (result(fight), played(fight)) == ((Ending.LAST_SIDE, 1), ["KS"])


def test_a_side_that_concedes_loses(dice):
    fight = against_ike(dice, earps(2), "KS 9C")
    fight.play(Concede(seat=0))
    assert result(fight) == (Ending.LAST_SIDE, 2)


@pytest.mark.parametrize(("settings", "turns"), [({}, 8), ({"turn_limit": 2}, 2)])
def test_a_fight_lasts_eight_turns_unless_the_lobby_changes_that(dice, settings, turns):
    fight = against_ike(dice, earps(1), "KS", **settings)
    fight.pass_until(lambda: fight.fight.over)
    assert (fight.position.turn, len(played(fight))) == (turns, 2 * turns)
    assert result(fight) == (Ending.TURN_LIMIT, None)


@pytest.mark.parametrize(
    ("losses", "winner"),
    [
        (["Earp 0"], 2),
        (["Earp 0", "Clanton 0"], 1),
        (["Earp 0", "Earp 1", "Clanton 0"], None),
    ],
)
def test_at_the_limit_the_larger_share_standing_wins_whatever_the_numbers(dice, losses, winner):
    fight = Skirmish(dice, gang("Earp", 6), gang("Clanton", 3), turn_limit=1)
    shoot_down(fight, *losses)
    finish_turn(fight)
    assert result(fight) == (Ending.TURN_LIMIT, winner)


def test_team_mates_cannot_shoot_at_each_other(dice):
    assert three_riflemen(dice, sides=[1, 1, 2]).labels("Shoot") == ["Ike"]


def test_a_team_fights_on_without_one_of_its_posses_and_can_still_win(dice):
    fight = three_riflemen(dice, sides=[1, 1, 2])
    shoot_down(fight, "Bat")
    fight.next_turn("KS", "3D")
    assert fight.view().awaited == (0, 2)
    shoot_down(fight, "Ike")
    assert result(fight) == (Ending.LAST_SIDE, 1)


def test_a_teams_share_counts_all_its_posses_together(dice):
    posses = gang("Earp", 1), gang("Deputy", 3), gang("Clanton", 3)
    hands = ["KS", "QC 9C 8C", "7D 5D 4D"]
    fight = Skirmish(dice, *posses, hands=hands, sides=[1, 1, 2], turn_limit=1)
    shoot_down(fight, "Earp 0", "Clanton 0")
    finish_turn(fight)
    assert result(fight) == (Ending.TURN_LIMIT, 1)


def test_with_three_sides_the_turn_in_which_the_first_quits_is_played_out_and_is_the_last(dice):
    posses = gang("Earp", 2), gang("Clanton", 3), gang("Lowry", 1)
    fight = Skirmish(dice, *posses, hands=["KS QC", "9C 8C 7D", "3D"], ready=False)
    shoot_down(fight, "Earp 0", "Clanton 0")
    fight.ready(FAIL)
    assert finish_turn(fight) == ["9C", "8C", "3D"]
    assert (fight.position.turn, result(fight)) == (1, (Ending.FIRST_OUT, 3))


def test_with_three_sides_the_last_one_left_wins_at_once(dice):
    fight = three_riflemen(dice)
    shoot_down(fight, "Doc", "Ike")
    assert result(fight) == (Ending.LAST_SIDE, 2)
