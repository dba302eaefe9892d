import pytest

from rules.books.fire_and_steel.events import MoraleTested
from rules.engine.events import Withdrawal, Withdrew
from rules.engine.position import Posture, Status
from tests.rules.books.fire_and_steel.street import Street, anywhere, at, unarmed

FRIGHT = 3
"""A Competent pistol at 7 to 12 inches comes to 7 with it."""
DOWN = {"status": Status.SHOT_DOWN}


@pytest.mark.parametrize(("die", "markers"), [(1, 2), (2, 1), (4, 1), (5, 0)])
def test_three_passes_and_under_nought_earns_two_markers(dice, die, markers):
    fight = Street(dice, A=at("A1"), B=unarmed("J1", state={"wounds": 2}))
    fight.shoot("B", FRIGHT, die)
    assert fight.morale("B") == {"wounded": -2}
    assert (fight["B"].markers, fight["B"].prone) == (markers, markers > 0)


def test_a_wound_forces_a_test_and_going_to_ground_ends_the_turns_impulses(dice):
    fight = Street(dice, A=at("A1", "muzzle-pistol"), B=at("J1"))
    fight.shoot("B", 6, 1, 3)
    fight.wait()
    assert (fight["B"].markers, fight.position.turn) == (1, 2)


@pytest.mark.parametrize(
    ("friend", "expected"),
    [
        (unarmed("V1", roles=["leader"]), set()),
        (unarmed("W1"), {"half the posse lost or out of contact"}),
        (unarmed("K2", state=DOWN), {"half the posse lost or out of contact"}),
        (
            unarmed("W1", roles=["leader"]),
            {"leader lost or out of contact", "half the posse lost or out of contact"},
        ),
    ],
)
def test_the_leader_and_half_the_posse_must_be_within_twelve_inches(dice, friend, expected):
    fight = Street(dice, A=at("A1"), B=unarmed("J1"), D=friend)
    fight.shoot("B", FRIGHT, 6)
    assert fight.morale("B") == dict.fromkeys(expected, -1)


def test_a_lost_leader_counts_alone_unless_he_is_being_carried(dice):
    def modifiers(**state):
        dice.orders.append((3, 1, 2))
        leader = unarmed("A3", roles=["leader"], state=DOWN)
        fight = Street(dice, A=unarmed("A1"), C=leader, E=unarmed("A4", state=state), B=at("J1"))
        fight.shoot("A", FRIGHT, 6)
        return fight.morale("A")

    assert modifiers() == {"leader lost or out of contact": -1}
    assert modifiers(bearing="a1") == {}


def test_markers_a_second_attacker_and_talents_count(dice):
    steady = unarmed("J1", traits=["hardy"], injuries=["bad-nerves"], state={"markers": 1})
    fight = Street(dice, A=at("A1"), C=at("A3"), B=steady)
    fight.shoot("B", 1)
    fight.wait()
    fight.shoot("B", FRIGHT, 6)
    expected = {"morale markers": -1, "more than one attacker": -1, "Hardy": 1, "bad nerves": -1}
    assert fight.morale("B") == expected


@pytest.mark.parametrize(("die", "asked"), [(3, True), (4, False)])
def test_an_own_table_is_asked_about_contact_only_when_it_matters(dice, die, asked):
    fight = Street(dice, A=anywhere(), B=anywhere(), D=anywhere())
    fight.shoot("B", FRIGHT, die, range=9)
    assert ("over 12 inches" in fight.question.prompt) is asked
    if asked:
        fight.choose("D")
        assert fight["B"].markers == 1


@pytest.mark.parametrize(("order", "square"), [("default", "J4"), ("drop", "J1")])
def test_in_the_move_phase_a_figure_may_reach_cover_before_it_drops(dice, order, square):
    fight = Street(dice, pieces={"wall": "I5:K5"}, A=at("A1"), B=unarmed("J1"))
    fight.order(1, "go-to-ground", order)
    fight.shoot("B", FRIGHT, 1)
    assert (fight.square("B"), fight["B"].prone) == (square, True)


def test_in_the_combat_phase_it_drops_where_it_stands(dice):
    fight = Street(dice, pieces={"wall": "I5:K5"}, A=at("A1"), B=unarmed("J1"))
    fight.to_combat(1)
    fight.shoot("B", FRIGHT, 1)
    assert (fight.square("B"), fight["B"].prone) == ("J1", True)


def shaken(dice, square, markers, enemy="J1"):
    state = {"markers": markers, "posture": Posture.PRONE}
    wall = {"wall": "N12"}
    return Street(dice, pieces=wall, A=at(square, state=state), C=unarmed("L6"), B=unarmed(enemy))


def test_a_marked_figure_can_only_make_for_cover_run_or_surrender(dice):
    fight = shaken(dice, "A6", 1)
    assert fight.labels() == ["Make for cover", "Stay put", "Run away", "Surrender"]
    fight.choose("Surrender")
    assert fight["A"].status is Status.SURRENDERED


@pytest.mark.parametrize(("start", "reached"), [("N6", True), ("A6", False)])
def test_it_makes_for_the_nearest_cover_as_far_as_its_impulses_go(dice, start, reached):
    fight = shaken(dice, start, 1)
    fight.choose("Make for cover")
    fight.to_combat()
    assert fight.square("A") != start
    assert fight.question.offers("move-cover") is not reached


@pytest.mark.parametrize(("had", "die", "left"), [(1, 4, 0), (1, 3, 1), (2, 5, 1), (2, 1, 2)])
def test_a_turn_in_cover_tests_again_and_a_pass_removes_a_marker(dice, had, die, left):
    fight = shaken(dice, "N11", had)
    fight.choose("Stay and rally", die)
    assert (fight["A"].markers, fight["A"].prone) == (left, left > 0)


def test_there_is_no_rallying_in_the_open(dice):
    fight = shaken(dice, "A6", 1)
    fight.wait()
    assert not fight.told(MoraleTested)


@pytest.mark.parametrize(("enemy", "status"), [("J7", Status.SURRENDERED), ("K7", Status.FLED)])
def test_three_markers_surrender_within_six_inches_and_otherwise_run(dice, enemy, status):
    assert shaken(dice, "D7", 3, enemy)["A"].status is status


@pytest.mark.parametrize(("square", "status"), [("J7", Status.SURRENDERED), ("M7", Status.FLED)])
def test_a_figure_broken_by_fire_before_its_go_still_surrenders_or_runs(dice, square, status):
    broken = unarmed(square, state={"markers": 2})
    shooter = at("D7", "muzzle-pistol", grade="greenhorn")
    fight = Street(dice, pieces={"wall": "P3"}, A=shooter, B=broken, D=unarmed("N2"))
    fight.shoot("B", 3 if square == "J7" else 5, 4)
    assert (fight["B"].markers, fight.square("B")) == (3, square)
    fight.wait()
    assert (fight["B"].status, fight.position.turn) == (status, 1)


def test_a_figure_broken_by_fire_surrenders_at_an_own_table(dice):
    fight = Street(dice, A=anywhere(), B=anywhere(state={"markers": 2}), D=anywhere())
    fight.shoot("B", 1, 1, range=5)
    fight.pass_until(lambda: fight.up() == "D")
    assert fight["B"].status is Status.SURRENDERED


def test_a_dash_for_cover_leaves_no_move_for_running_in_the_same_turn(dice):
    fight = Street(dice, pieces={"wall": "I5:K5"}, A=at("A1"), C=at("A2"), B=unarmed("J1"))
    fight.shoot("B", FRIGHT, 1)
    fight.wait()
    fight.shoot("B", FRIGHT, 1)
    fight.wait(6, 1)
    assert (fight["B"].markers, fight["B"].standing, fight.square("B")) == (3, True, "J4")


@pytest.mark.parametrize(("friend", "broken"), [(DOWN, True), ({"markers": 1}, False)])
def test_a_side_with_half_out_and_nobody_unmarked_loses(dice, friend, broken):
    fight = Street(dice, A=at("A1"), B=unarmed("J1"), D=unarmed("J3", state=friend))
    fight.shoot("B", FRIGHT, 2)
    assert bool(fight.told(Withdrew, seat=1, why=Withdrawal.LOST_NERVE)) is broken
    assert fight.fight.over is broken
