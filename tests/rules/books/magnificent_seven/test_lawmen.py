import pytest

from rules.books.magnificent_seven.events import LawArrived, Pursued
from rules.engine.actions import Concede
from rules.engine.position import Posture, Status
from rules.ground.placement import Stand
from rules.gunfight.events import ChoreDone, Reacted, ShotRolled, Targeted
from rules.gunfight.fighter import CarriedArm, Grip, Hold
from rules.skirmish.arms import Readiness
from tests.rules.books.magnificent_seven.film import (
    DEPUTY,
    FETCH,
    FIRST_SIDE,
    FREEZE,
    MARSHAL,
    WIDOW,
    end_scenes,
    end_turn,
    film,
    summon,
    up,
)
from tests.rules.maps.sketch import where
from tests.rules.skirmish import named

NORTH, SOUTH = 1, 2
FAR_SOUTH = {"Doc": "M24", "Ada": "A24", "Ike": "S24", WIDOW: "N23"}


def lone_marshal(dice, square="M15"):
    """Turn 2 on a map. He is after Doc and Ada, neither of whom can react."""
    fight = film(dice, "Doc Ada", "Ike", at=FAR_SOUTH)
    summon(fight)
    end_turn(fight, NORTH)
    with fight.rigged() as position:
        position.ground.stands[fight[MARSHAL].id] = Stand(square=square, facing=(0, 1))
    fight.set(DEPUTY, status=Status.FLED)
    for name in ("Doc", "Ada"):
        fight.set(name, token=False)
    return fight


def own_table(dice):
    """The lawmen have just come for Doc and Ada, and somebody is asked about the marshal."""
    fight = film(dice, "Doc Ada", "Ike")
    summon(fight)
    fight.set("Doc", token=False)
    end_scenes(fight, NORTH)
    return fight


def test_a_practised_marshal_and_a_competent_deputy_come_two_turns_after_the_runner(dice):
    fight = film(dice, "Doc Ada", "Ike", townsfolk=1, at=FAR_SOUTH | {WIDOW: "B2"})
    fight.shoot("Doc", 12, 12)
    end_turn(fight, FETCH)
    end_turn(fight)
    assert not fight.told(LawArrived)
    end_turn(fight, NORTH)
    lawmen = [(f.name, f.figure.grade, f.foe) for f in fight.position.lawmen()]
    assert lawmen == [(MARSHAL, "practised", 2), (DEPUTY, "competent", 2)]


def test_they_come_one_turn_after_a_hit_which_a_later_runner_does_not_put_off(dice):
    fight = film(dice, "Doc Ada", "Ike", townsfolk=1, at=FAR_SOUTH | {"Ike": "T24", WIDOW: "M23"})
    fight.shoot("Doc", 12, 23, 45, 56)
    end_turn(fight, FETCH)
    assert not fight.told(LawArrived)
    end_turn(fight, NORTH)
    assert fight.told(LawArrived)


def test_they_wait_until_there_has_been_shooting(dice):
    fight = film(dice, "Doc Ada", "Ike", townsfolk=1, at=FAR_SOUTH | {WIDOW: "B2"})
    summon(fight, wanted=None)
    end_turn(fight, FREEZE)
    assert not fight.told(LawArrived)
    fight.shoot("Doc", 12, 12)
    end_turn(fight, FREEZE, NORTH)
    assert fight.told(LawArrived)


@pytest.mark.parametrize(("die", "doc", "square"), [(NORTH, "M24", "M13"), (SOUTH, "M1", "M12")])
def test_they_enter_by_a_flank_and_spend_both_actions_closing_in(dice, die, doc, square):
    fight = film(dice, "Doc", "Ike", at={"Doc": doc, "Ike": "Z12"})
    summon(fight)
    end_turn(fight, die)
    assert where(fight, MARSHAL) == square


def test_they_come_only_once(dice):
    fight = lone_marshal(dice)
    fight.set(MARSHAL, status=Status.FLED)
    end_turn(fight)
    assert (len(fight.told(LawArrived)), fight.position.lawmen()) == (1, [])


def test_a_lawman_halts_six_inches_from_his_quarry(dice):
    fight = lone_marshal(dice, "M13")
    end_turn(fight)
    assert (where(fight, MARSHAL), fight.told(ShotRolled)) == ("M18", [])


def test_within_ten_inches_he_aims_and_fires_at_the_nearest_wanted_figure(dice):
    fight = lone_marshal(dice, "Q20")
    end_turn(fight, 12)
    (shot,) = fight.told(ShotRolled)
    assert (shot.target, named(shot.throw.modifiers)["aimed"]) == (fight["Doc"].id, 2)
    assert [seat.luck.shots for seat in fight.position.seats] == [0, 0]


@pytest.mark.parametrize(
    "trouble",
    [
        {"posture": Posture.CROUCHING},
        {"blows": 1},
        {"arms": [CarriedArm(weapon="colt-frontier-six", readiness=Readiness.JAMMED)]},
    ],
    ids=["down", "dazed", "jammed"],
)
def test_he_sees_to_himself_first_and_so_has_no_time_to_aim(dice, trouble):
    fight = lone_marshal(dice, "M14")
    fight.set(MARSHAL, **trouble)
    end_turn(fight, 12)
    assert named(fight.told(ShotRolled)[0].throw.modifiers) == {"effective range": 0}


def test_a_held_lawman_struggles_to_break_free(dice):
    fight = lone_marshal(dice, "M23")
    fight.set(MARSHAL, grip=Grip(foe=fight["Doc"].id, hold=Hold.GRAPPLE))
    fight.set("Doc", grip=Grip(foe=fight[MARSHAL].id, hold=Hold.GRAPPLE))
    end_turn(fight, 12, 34)
    assert (fight[MARSHAL].grip, fight.told(ShotRolled)) == (None, [])


def test_only_the_wanted_side_may_attack_them(dice):
    fight = lone_marshal(dice, "P20")
    assert (up(fight), MARSHAL in fight.labels()) == ("Ike", False)
    fight.choose("Done")
    assert (up(fight), MARSHAL in fight.labels("Shoot")) == ("Doc", True)


def test_a_lawman_who_is_shot_at_shoots_it_out_without_anybody_being_asked(dice):
    fight = lone_marshal(dice)
    fight.choose("Done")
    fight.shoot(MARSHAL, 56, 12, 56, 12, 12)
    assert fight.told(Reacted, figure=fight[MARSHAL].id, reaction="shoot-out")
    assert (up(fight), len(fight.told(ShotRolled))) == ("Doc", 2)


def test_shooting_down_a_lawman_earns_a_tombstone_point(dice):
    fight = lone_marshal(dice, "M22")
    fight.choose("Done")
    fight.shoot(MARSHAL, 12, 65)
    assert (fight[MARSHAL].status, fight["Doc"].figure.points) == ("shot down", 2)


def test_a_lawman_does_not_advance(dice):
    fight = lone_marshal(dice)
    end_turn(fight, 65, 56)
    assert (fight["Doc"].put_out_by, fight[MARSHAL].figure.points) == (fight[MARSHAL].id, 0)


def test_an_own_table_is_asked_once_for_each_lawman_and_told_to_move_him(dice):
    fight = own_table(dice)
    assert (fight.question.seat, fight.labels()) == (0, ["Doc", "Ada", "Nobody"])
    assert fight.position.acting(fight.book.tables)[0].name == MARSHAL
    fight.choose("Nobody")
    fight.choose("Nobody", *FIRST_SIDE)
    assert [(order.inches, order.halt) for order in fight.told(Pursued)] == [(12, 6), (12, 6)]


def test_at_an_own_table_he_fires_along_the_line_that_is_stated(dice):
    fight = own_table(dice)
    fight.choose("Doc", 12, range=8, cover="light")
    assert fight.told(Targeted, figure=fight[MARSHAL].id, range=8, cover="light")
    assert fight.told(ChoreDone, chore="aim")


def test_nobody_is_asked_while_the_lines_are_known(dice):
    fight = film(dice, "Doc", "Ike")
    summon(fight)
    end_scenes(fight, NORTH)
    fight.choose("Doc", 12, 12, range=8)
    fight.choose("Doc", 12, 12, *FIRST_SIDE, range=9)
    end_turn(fight, 12, 12, 12, 12)
    assert (len(fight.told(ShotRolled)), fight.position.turn) == (4, 3)


def test_another_player_is_asked_when_the_first_has_left(dice):
    fight = film(dice, "Doc", "Ike", "Ada Tom", sides=[1, 2, 1])
    fight.play(Concede(seat=0))
    summon(fight)
    end_scenes(fight, NORTH)
    assert (fight.question.topic, fight.question.seat) == ("quarry", 1)


def test_a_player_answers_for_a_lawmans_surroundings(dice):
    fight = own_table(dice)
    fight.choose("Nobody")
    fight.choose("Nobody", *FIRST_SIDE)
    fight.choose("Done")
    fight.shoot(MARSHAL, 12, 65, range=2)
    assert (fight.question.seat, fight.question.prompt) == (
        0,
        f"Is {DEPUTY} within 6 inches of {MARSHAL}?",
    )
