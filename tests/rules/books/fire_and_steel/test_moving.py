import pytest

from rules.books.fire_and_steel.events import Activated, Marched
from rules.engine.intents import Advance
from rules.engine.plans import Assignment, Plan
from rules.engine.position import Posture, Status
from rules.errors import RulesError
from tests.rules.books.fire_and_steel.street import Street, anywhere, at, unarmed

FAR = unarmed("Z12")


def test_figures_move_in_a_fresh_random_order_each_turn(dice):
    dice.orders += [(3, 1, 2), (2, 3, 1)]
    fight = Street(dice, A=unarmed("A1"), C=unarmed("A3"), B=FAR)
    fight.pass_until(lambda: fight.position.turn == 3)
    assert [e.figure for e in fight.told(Activated)][:6] == ["b0", "a0", "a1", "a1", "b0", "a0"]


def test_the_rest_of_the_move_order_is_in_nobodys_view(dice):
    def views(order):
        dice.orders.append(order)
        fight = Street(dice, A=unarmed("A1"), C=unarmed("A3"), B=FAR, D=unarmed("Z10"))
        return [(v.position, v.events, v.awaited) for v in map(fight.view, (0, 1, None))]

    assert views((1, 2, 3, 4)) == views((1, 4, 3, 2))


@pytest.mark.parametrize(("wounds", "impulses"), [(0, 3), (1, 2), (2, 1)])
def test_a_figure_has_three_impulses_less_one_for_each_wound(dice, wounds, impulses):
    fight = Street(dice, A=anywhere(state={"wounds": wounds}), B=anywhere())
    for _ in range(impulses):
        assert fight.up() == "A"
        fight.choose("Move 3″")
    assert fight.up() == "B"


@pytest.mark.parametrize(
    ("profile", "ground", "farthest", "too_far"),
    [
        ({}, "road", "J1", "K1"),
        ({}, "corn", "G1", "H1"),
        ({"horse": True}, "road", "P1", "Q1"),
        ({"horse": True}, "corn", "J1", "K1"),
        ({"injuries": ["game-leg"]}, "road", "G1", "H1"),
        ({"traits": ["woodsman"]}, "woods", "J1", "K1"),
        ({"state": {"burden": "the loot"}}, "road", "E1", "F1"),
    ],
)
def test_three_impulses_of_movement(dice, profile, ground, farthest, too_far):
    fight = Street(dice, pieces={ground: "B1:T12"}, A=at("A1", **profile), B=FAR)
    with pytest.raises(RulesError, match="shortest way"):
        fight.walk(too_far)
    fight.walk(farthest)
    assert (fight.square("A"), fight.up()) == (farthest, "B")


@pytest.mark.parametrize(("horse", "good", "bad"), [(False, 6, 4), (True, 10, 6)])
def test_an_own_table_is_told_both_distances(dice, horse, good, bad):
    fight = Street(dice, A=anywhere(horse=horse), B=anywhere())
    fight.choose("move-2")
    assert fight.told(Marched, inches=good, in_bad_terrain=bad)
    assert fight.question.prompt.startswith("A has 1 impulse.")


@pytest.mark.parametrize(("square", "spent"), [("D1", 1), ("E1", 2), ("G1", 2)])
def test_a_move_costs_only_the_impulses_that_it_needs(dice, square, spent):
    fight = Street(dice, A=at("A1"), B=FAR)
    fight.walk(square)
    assert fight["A"].spent == spent


def test_crossing_an_obstacle_takes_an_impulse(dice):
    fight = Street(dice, pieces={"fence": "B1:B11"}, A=at("A1"), B=FAR)
    fight.walk("D1")
    assert fight["A"].spent == 2
    fight = Street(dice, A=anywhere(), B=anywhere())
    fight.choose("Cross an obstacle")
    assert fight["A"].spent == 1


def test_dismounting_and_mounting_take_an_impulse_each(dice):
    fight = Street(dice, A=at("A1", horse=True), B=FAR)
    fight.choose("Dismount")
    assert (fight["A"].posture, fight["A"].spent) == (Posture.UPRIGHT, 1)
    fight.choose("Mount")
    assert (fight["A"].posture, fight["A"].spent) == (Posture.MOUNTED, 2)


def test_a_body_takes_an_impulse_to_pick_up_and_goes_along_at_half_speed(dice):
    body = at("B1", state={"status": Status.SHOT_DOWN})
    fight = Street(dice, A=at("A1"), C=body, B=FAR)
    fight.choose("Pick up C")
    with pytest.raises(RulesError, match="has 3″"):
        fight.walk("A5")
    fight.walk("A2")
    assert fight.square("C") == "A2"
    fight.choose("Set down C")
    fight.walk("A5")
    assert (fight.square("A"), fight.square("C")) == ("A5", "A2")


def test_a_planned_advance_spends_no_impulse_on_getting_up(dice):
    fight = Street(dice, A=unarmed("A12", state={"posture": Posture.PRONE}), B=FAR)
    assignment = Assignment(plan=Plan(steps=[Advance()]), figures=("a0",))
    answer = fight.book.follow(assignment, fight.position, fight.question)
    assert answer.values["square"] == "J12"
