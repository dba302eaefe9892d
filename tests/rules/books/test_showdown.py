import pytest

from rules import RulesError
from rules.gunfight.events import BraveryRolled, InitiativeRolled, ShotRolled
from tests.rules.books.scenes import MISS, PASS, count_actions
from tests.rules.gunfight.duels import shooters
from tests.rules.skirmish import Skirmish, figure


def called_out(dice, inches=9):
    fight = Skirmish(dice, [figure("Doc")], [figure("Ike")])
    fight.choose("Call a showdown")
    fight.choose("Ike", range=inches)
    return fight


def test_an_enemy_twelve_inches_off_can_be_called_out_and_his_player_answers(dice):
    fight = called_out(dice, 12)
    assert (fight.question.seat, fight.labels()) == (1, ["Accept", "Refuse"])


def test_nobody_beyond_twelve_inches_can_be_called_out(dice):
    with pytest.raises(RulesError):
        called_out(dice, 12.5)


@pytest.mark.parametrize(
    ("initiative", "order"), [((56, 12), ["Doc", "Ike"]), ((12, 56), ["Ike", "Doc"])]
)
def test_in_a_showdown_both_fire_in_order_of_shoot_out_initiative(dice, initiative, order):
    fight = called_out(dice)
    fight.choose("Accept", *initiative, MISS, MISS)
    assert (shooters(fight), len(fight.told(InitiativeRolled))) == (order, 1)


def test_a_showdown_has_no_cover_and_no_reaction_penalty(dice):
    fight = Skirmish(dice, [figure("Doc")], [figure("Ike")])
    fight.shoot("Ike", 12, MISS, range=9, cover="heavy", own_cover="heavy")
    fight.choose("Call a showdown")
    fight.choose("Ike")
    fight.choose("Accept", 56, 12, MISS, MISS)
    assert [shot.throw.total for shot in fight.told(ShotRolled)] == [0, 3, 3]


def test_the_slower_gun_does_not_fire_if_he_is_killed(dice):
    fight = called_out(dice, 5)
    fight.choose("Accept", 12, 56, 56)
    assert (shooters(fight), fight["Doc"].standing) == (["Ike"], False)


def test_a_figure_who_refuses_rolls_bravery_and_the_call_has_cost_an_action(dice):
    fight = called_out(dice)
    fight.choose("Refuse", PASS)
    assert [event.figure for event in fight.told(BraveryRolled)] == [fight["Ike"].id]
    assert (shooters(fight), count_actions(fight, "Doc")) == ([], 1)
