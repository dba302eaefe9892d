import pytest

from rules import RulesError
from rules.engine.actions import Concede
from rules.gunfight.events import DynamiteExploded, DynamiteLanded, ShotRolled
from tests.rules.books.scenes import (
    MISS,
    PASS,
    against_ike,
    checks,
    count_actions,
    last_shot,
    rifleman,
)
from tests.rules.skirmish import Skirmish


def thrown(dice, *rolls, inches=4):
    fight = against_ike(dice, [rifleman("Kate", dynamite=1)], "KS")
    fight.choose("Throw dynamite")
    fight.choose("Ike", *rolls, range=inches)
    return fight


def about_to_go_off(dice):
    fight = thrown(dice, PASS)
    fight.next_turn("KS", "3D")
    fight.ready()
    return fight


@pytest.mark.parametrize(("inches", "modifier"), [(2, 2), (3, 1), (4, 0), (6, -3)])
def test_dynamite_is_thrown_at_a_tomahawks_ranges(dice, inches, modifier):
    (throw,) = checks(thrown(dice, PASS, inches=inches), "dynamite")
    assert throw.throw.total == 11 + modifier


def test_dynamite_cannot_be_thrown_farther_than_a_tomahawk(dice):
    with pytest.raises(RulesError):
        thrown(dice, inches=6.5)


@pytest.mark.parametrize(("rolls", "off"), [([34], 0), ([24, 5, (12,)], 5), ([24, 1, 3], 1)])
def test_dynamite_lands_on_seven_and_otherwise_a_die_of_inches_off(dice, rolls, off):
    (landed,) = thrown(dice, *rolls).told(DynamiteLanded)
    assert landed.spot.inches == off


def test_a_throw_uses_up_an_action_and_a_stick(dice):
    fight = thrown(dice, PASS)
    assert "Throw dynamite" not in fight.labels()
    assert count_actions(fight, "Kate") == 1


def test_dynamite_goes_off_once_in_the_turn_after_it_is_lit(dice):
    fight = thrown(dice, PASS)
    fight.next_turn("KS", "3D")
    assert not fight.told(DynamiteExploded)
    fight.ready()
    assert "within 3 inches" in fight.question.prompt
    fight.next_turn("KS", "3D")
    fight.ready()
    assert (len(fight.told(DynamiteExploded)), fight.told(ShotRolled)) == (1, [])


@pytest.mark.parametrize(
    ("cover", "modifier"), [("open", 2), ("light", 1), ("moderate", 0), ("heavy", -1)]
)
def test_the_blast_is_a_shot_at_plus_two_with_cover(dice, cover, modifier):
    fight = about_to_go_off(dice)
    fight.choose("Name them", who=("Ike",))
    fight.choose(cover, MISS)
    assert last_shot(fight).throw.total == 3 + modifier


@pytest.mark.parametrize(
    ("rolls", "hit"),
    [([11], "miss"), ([33, PASS, PASS], "wound"), ([55], "mortal"), ([66], "mortal")],
)
def test_doubles_mean_nothing_in_a_blast(dice, rolls, hit):
    fight = about_to_go_off(dice)
    fight.choose("Name them", who=("Ike",))
    fight.choose("open", *rolls)
    assert last_shot(fight).hit == hit


def test_the_blast_catches_friend_and_foe_alike(dice):
    fight = about_to_go_off(dice)
    fight.choose("Name them", who=("Kate", "Ike"))
    fight.choose("open")
    fight.choose("open", 55, 55)
    assert (fight.position.standing(), fight.position.result.winner) == ([], None)


def test_a_blast_does_not_wait_for_a_thrower_who_has_conceded(dice):
    posses = [rifleman("Kate", dynamite=1)], [rifleman("Bat")], [rifleman("Ike")]
    fight = Skirmish(dice, *posses, hands=["KS", "9C", "3D"], sides=[1, 1, 2])
    fight.choose("Throw dynamite")
    fight.choose("Ike", PASS, range=4)
    fight.play(Concede(seat=0))
    fight.next_turn("9C", "3D")
    fight.ready()
    assert 0 not in fight.view().awaited
