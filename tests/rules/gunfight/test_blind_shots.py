"""Firing on a map at a figure of whom nothing shows."""

import pytest

from rules.dice import seeded_dice
from rules.engine.intents import Shoot
from rules.engine.plans import Plan
from rules.engine.position import Posture
from rules.ground.placement import Stand
from rules.gunfight.events import ShotRolled, Targeted
from rules.opponents.queue import Queue, QueuedPlan
from rules.opponents.strengths import SHARP
from tests.rules.gunfight.duels import FAIL, JAM, PASS, option, reaction_rolls, shooters
from tests.rules.maps.sketch import house, sketch, walk
from tests.rules.skirmish import Skirmish, figure, named

BLIND = "B (blind)"
SHACK = house("F1:M7")
"""It has no door and no window, and its west wall runs between columns E and F."""


def through_the_wall(dice, **at):
    return sketch(dice, "A", SHACK, at={"A": "A4", "B": "F4"} | at)


def test_a_figure_behind_a_wall_is_shot_at_minus_four(dice):
    fight = through_the_wall(dice)
    # At +2 for short range and -4, it takes 10 or more, less a double five: 5 of 36.
    assert option(fight, BLIND, "Shoot").detail == "5″, hidden: 14% to wound"
    fight.shoot(BLIND, FAIL, 46, PASS, PASS)
    (shot,) = fight.told(ShotRolled)
    assert named(shot.throw.modifiers) == {"short range": 2, "blind shot": -4}
    assert fight["B"].wounds == 1


@pytest.mark.parametrize(
    ("a", "b", "offered"),
    [
        ("A4", "G4", True),
        ("A4", "H4", False),
        ("G4", "A4", True),
        ("H4", "A4", False),
        ("A4", "P4", False),
    ],
)
def test_one_of_the_two_must_be_within_two_inches_of_what_the_other_sees(dice, a, b, offered):
    assert through_the_wall(dice, A=a, B=b).labels("Shoot") == [BLIND] * offered


def test_woods_too_deep_to_see_through_can_be_fired_through(dice):
    assert sketch(dice, "A y y y y y y y B").labels("Shoot") == [BLIND]


@pytest.mark.parametrize(
    ("drawing", "rock"), [("A . . # B", ()), ("A . . . . . B", (house("D1:F3", kind="mesa"),))]
)
def test_no_shot_goes_through_rock(dice, drawing, rock):
    assert sketch(dice, drawing, *rock).labels("Shoot") == []


@pytest.mark.parametrize("name", ["A", "B"])
def test_there_is_no_blind_shot_at_or_by_a_figure_that_crouches(dice, name):
    fight = through_the_wall(dice)
    fight.set(name, posture=Posture.CROUCHING)
    assert fight.labels("Shoot") == []


def test_a_blind_shot_has_the_weapons_range(dice):
    knife = figure("A", "bowie-knife")
    assert sketch(dice, "A", SHACK, at={"A": "A4", "B": "F4"}, A=knife).labels("Shoot") == []


def test_the_target_can_shoot_back_as_blindly(dice):
    fight = through_the_wall(dice)
    fight.shoot(BLIND, PASS)
    fight.choose("Shoot it out", 56, 12, JAM, JAM)
    assert shooters(fight) == ["A", "B"]
    assert named(fight.told(ShotRolled)[-1].throw.modifiers)["blind shot"] == -4


def test_the_target_has_not_seen_a_hidden_shooter_move(dice):
    fight = through_the_wall(dice)
    walk(fight, "B4")
    fight.shoot(BLIND, FAIL, JAM)
    (rolled,) = reaction_rolls(fight)
    assert named(rolled.throw.modifiers) == {"Competent": -1, "shooter concealed": -1}


def test_opportunity_fire_is_never_blind(dice):
    fight = through_the_wall(dice)
    fight.order(1, "special-fire", watch=("B",))
    fight.next_turn("KS", "3D")
    fight.ready()
    walk(fight, "B4")
    assert fight.question.figure == fight["A"].id


def test_neither_a_queued_order_nor_sharp_fires_blind(dice):
    view, luck = through_the_wall(dice).view(0), seeded_dice(b"", "players")
    queue = Queue(plans=[QueuedPlan(plan=Plan(steps=[Shoot()], then=Shoot()))])
    assert queue.answer(view, luck).option == "done"
    steps = SHARP.decide(view, luck).assignment.plan.steps
    assert not any(isinstance(step, Shoot) and step.blind for step in steps)


@pytest.mark.parametrize(("widow", "offered"), [("C12", True), ("C4", False)])
def test_your_magnificent_7_has_blind_shots_but_none_through_the_townsfolk(dice, widow, offered):
    town = through_the_wall(dice).position.ground.map
    dice.load(65, 12)
    posses = [figure("A", "winchester", grade="expert")], [figure("B")]
    fight = Skirmish(dice, *posses, rulebook="magnificent-seven", map=town, ready=False)
    squares = {"A": "A4", "B": "F4", "Widow Pruitt": widow}
    with fight.rigged() as position:
        for one in position.fighters:
            if one.name in squares:
                position.ground.stands[one.id] = Stand(square=squares[one.name], facing=(1, 0))
    assert fight.labels("Shoot") == [BLIND] * offered
    if offered:
        fight.shoot(BLIND, FAIL, JAM)
        assert fight.told(Targeted)[-1].cover == "blind"
