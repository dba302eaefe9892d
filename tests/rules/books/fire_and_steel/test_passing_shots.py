"""Fire from an Aim marker at an enemy who moves through its NpoA."""

import pytest

from rules.books.fire_and_steel.events import Attacked
from rules.dice import seeded_dice
from rules.engine.actions import TimeOut
from rules.engine.position import Status
from rules.opponents import OPPONENTS
from tests.rules.books.fire_and_steel.street import Street, anywhere, at, unarmed
from tests.rules.skirmish import SEED

MISS, FRIGHT, HIT = 1, 3, 5
"""For a Competent pistol at 7 to 12 inches."""
SHOT = "B (A's Colt Peacemaker)"
HOLD = "Hold fire · keep the impulse"


def watching(dice, watcher=None, mover=None, **more):
    """A aims at J6, whose NpoA runs down that column from J4 to J8. B is about to move."""
    fight = Street(dice, A=watcher or at("A6"), B=mover or unarmed("J1"), **more)
    fight.aim("Any other square…", square="J6")
    if fight.up() == fight["A"].name:
        fight.wait()
    return fight


def test_the_move_stops_in_the_npoa_for_a_shot_that_costs_an_impulse_and_then_goes_on(dice):
    fight = watching(dice)
    fight.walk("J10")
    assert (fight.square("B"), fight.labels()) == ("J4", [SHOT, HOLD])
    fight.shoot(SHOT, MISS, 1)
    assert fight.added("A") == {"Competent": 1, "revolver at 9.3″": 3}
    assert (fight.square("B"), fight["B"].spent, fight["A"].spent) == ("J10", 3, 2)


def test_holding_fire_costs_nothing(dice):
    fight = watching(dice)
    fight.walk("J7")
    fight.choose(HOLD)
    assert (fight.square("B"), fight["B"].spent, fight["A"].spent) == ("J7", 2, 1)


def test_a_figure_that_is_killed_falls_where_it_was_shot(dice):
    fight = watching(dice)
    fight.walk("J10")
    fight.shoot(SHOT, HIT, 6)
    assert (fight.square("B"), fight["B"].status) == ("J4", Status.SHOT_DOWN)


@pytest.mark.parametrize(("wall", "square"), [("J11", "J10"), ("J12", "J4")])
def test_one_that_fails_its_morale_has_the_rest_of_its_move_to_reach_cover(dice, wall, square):
    fight = watching(dice, pieces={"wall": wall})
    fight.walk("J7")
    fight.shoot(SHOT, FRIGHT, 1, 1)
    assert (fight.square("B"), fight["B"].prone) == (square, True)


def test_the_shot_is_taken_where_the_mover_has_least_cover(dice):
    fight = watching(dice, pieces={"wall": "I3:I5"})
    fight.walk("J10")
    fight.shoot(SHOT, MISS, 1)
    assert set(fight.added("A")) == {"Competent", "revolver at 9″"}


@pytest.mark.parametrize(
    ("watcher", "to"),
    [
        pytest.param(at("A6"), "J3", id="short of the NpoA"),
        pytest.param(at("A6", state={"wounds": 2}), "J7", id="no impulse"),
        pytest.param(at("A6", "tomahawk"), "J7", id="out of reach"),
        pytest.param(unarmed("A6"), "J7", id="no weapon"),
    ],
)
def test_nobody_is_asked_about_a_shot_that_cannot_be_taken(dice, watcher, to):
    fight = watching(dice, watcher)
    fight.walk(to)
    assert (fight.square("B"), fight.up()) == (to, "B")


@pytest.mark.parametrize(("weapon", "shots"), [("schofield", 1), ("double-action-revolver", 2)])
def test_a_guns_rate_of_fire_holds_for_the_whole_move_phase(dice, weapon, shots):
    fight = watching(dice, at("A6", weapon))
    fight.walk("J4")
    for _ in range(shots):
        fight.choose(fight.labels("Shoot")[0], MISS)
    fight.walk("J7")
    assert (fight.up(), len(fight.told(Attacked)), fight["A"].spent) == ("B", shots, 2)


def test_watchers_fire_in_the_order_in_which_the_mover_passes_them(dice):
    fight = Street(dice, A=at("A6"), C=at("A2"), B=unarmed("J1"))
    for square in ("J8", "J5"):
        fight.aim("Any other square…", square=square)
        fight.wait()
    fight.walk("J7")
    fight.shoot("B (C's Colt Peacemaker)", MISS)
    assert (fight.square("B"), fight.labels("Shoot")) == ("J6", [SHOT])


@pytest.mark.parametrize(("rolls", "square"), [((MISS, 6, 1, 1, 1), "B6"), ((4, 1), "J6")])
def test_a_charge_can_be_stopped_on_its_way_in(dice, rolls, square):
    fight = watching(dice, at("A6", "muzzle-pistol"), unarmed("K6"))
    fight.choose("A", menu="Charge")
    fight.choose(fight.labels("Shoot")[0], *rolls)
    assert fight.square("B") == square


def test_a_standing_order_holds_fire(dice):
    fight = watching(dice)
    fight.order(0, "passing-shot", "hold")
    fight.walk("J7")
    assert (fight.up(), fight.told(Attacked)) == ("B", [])


def test_the_default_is_to_fire_but_never_to_throw_dynamite(dice):
    fight = watching(dice, at("E6", "muzzle-pistol", grade="greenhorn", dynamite=1))
    fight.walk("J7")
    dice.load(MISS)
    fight.play(TimeOut())
    fight.play(TimeOut())
    assert [attack.weapon for attack in fight.told(Attacked)] == ["muzzle-pistol"]
    assert fight.square("B") == "J7"


def test_sharp_takes_the_shot(dice):
    fight = watching(dice)
    fight.walk("J7")
    dice.load(MISS)
    fight.play(OPPONENTS["sharp"](fight.view(0), seeded_dice(SEED, "whims")))
    assert fight.told(Attacked, attacker="a0", target="b0")


@pytest.mark.parametrize(("weapon", "options"), [("winchester", 2), ("sabre", 1)])
def test_a_watching_counter_is_asked_in_private_whatever_it_carries(dice, weapon, options):
    rider = unarmed("X1", horse=True)
    fight = Street(dice, pieces={"wall": "B1:B12"}, hiding=True, A=at("A6", weapon), B=rider)
    fight.aim("Any other square…", square="X6")
    fight.wait()
    fight.walk("X10")
    assert (fight.square("B"), len(fight.labels())) == ("X4", options)
    assert fight.view(1).questions[0].options == ()


@pytest.mark.parametrize(("to", "shots"), [("J6", [SHOT]), ("J9", [])])
def test_a_counter_is_fired_on_only_if_it_is_unmasked_in_the_npoa(dice, to, shots):
    fight = watching(dice, at("A6", horse=True), pieces={"cliff": "I1:I2"}, hiding=True)
    fight.walk(to, *[1] * (not shots))
    assert not fight["B"].hidden
    assert [label for label in fight.labels() if label == SHOT] == shots


def at_an_own_table(dice):
    fight = Street(dice, A=anywhere(), B=anywhere(weapons=()))
    fight.aim("An empty spot")
    fight.wait()
    return fight


def test_an_own_table_states_the_shot_and_forgets_it_once_the_mover_has_gone_on(dice):
    fight = at_an_own_table(dice)
    fight.choose("Move 9″")
    fight.shoot(SHOT, MISS, range=8, cover="moderate")
    assert fight.added("A") == {"Competent": 1, "revolver at 8″": 3, "target in cover": -2}
    assert (fight["A"].spent, fight["B"].spent) == (2, 3)
    fight.choose("Nobody", 1)
    assert fight.question.options[0].needs_form


def test_at_an_own_table_a_charge_that_is_stopped_makes_no_contact(dice):
    fight = at_an_own_table(dice)
    fight.choose("A", menu="Charge", impulses=3)
    fight.shoot(SHOT, FRIGHT, 1, range=8)
    assert fight.question.prompt == "Is there cover within 6 inches of B?"
    fight.choose("No")
    assert (fight["B"].prone, fight.position.ground.touching) == (True, [])


def test_an_own_table_is_not_asked_under_a_standing_order_to_hold_fire(dice):
    fight = at_an_own_table(dice)
    fight.order(0, "passing-shot", "hold")
    fight.choose("Move 3″")
    assert fight.up() == "B"


def test_a_side_at_an_own_table_is_asked_once_for_all_its_watchers(dice):
    fight = Street(dice, A=anywhere(), C=anywhere(), B=anywhere(weapons=()))
    for _ in "AC":
        fight.aim("An empty spot")
        fight.wait()
    fight.choose("Move 3″")
    assert fight.labels("Shoot") == [SHOT, "B (C's Colt Peacemaker)"]
    fight.choose("No shot")
    assert fight.up() == "B"
