import pytest

from rules.books.fire_and_steel.events import Chore, Did
from rules.engine.position import Posture, Status
from tests.rules.books.fire_and_steel.street import Street, anywhere, at, greenhorn, unarmed
from tests.rules.maps.sketch import house
from tests.rules.skirmish import named

FIRST = (6, 1)
MISS, PASS = 1, 6


def test_a_charge_costs_its_move_and_the_blow_costs_no_impulse(dice):
    fight = Street(dice, A=greenhorn("A1", "sabre"), B=unarmed("K1"), D=unarmed("L5"))
    assert fight.labels("Charge") == ["B"]
    fight.choose("B", menu="Charge")
    assert (fight.square("A"), fight["A"].spent) == ("J1", 3)
    fight.to_combat(*FIRST, MISS, MISS)
    assert fight.added("A") == {"specialist weapon": 4}


def test_a_figure_in_contact_cannot_shoot(dice):
    fight = Street(dice, A=at("A1"), B=unarmed("B1"), D=unarmed("F5"))
    assert fight.labels("Shoot") == []


@pytest.mark.parametrize(
    ("weapons", "expected"),
    [
        (("schofield",), {"pistol": 4}),
        (("musket", "bayonet"), {"specialist weapon": 4}),
        (("muzzle-pistol", "sabre"), {"specialist weapon": 4}),
        (("musket",), {"other weapon": 2}),
        (("bowie-knife",), {"other weapon": 2}),
        (("lance",), {"unarmed": 2}),
        (("bow",), {"unarmed": 2}),
        ((), {"unarmed": 2}),
    ],
)
def test_a_figure_strikes_with_its_best_weapon(dice, weapons, expected):
    fight = Street(dice, A=greenhorn("A1", weapons=weapons), B=unarmed("B1"))
    fight.to_combat(*FIRST, MISS, MISS)
    assert fight.added("A") == expected


def test_a_pistol_must_be_loaded_and_its_butt_is_a_fist(dice):
    fight = Street(dice, A=at("A1", "muzzle-pistol", brawn=1), B=unarmed("B1"))
    fight.to_combat(*FIRST, MISS, PASS, MISS)
    assert fight["A"].arms[0].reloads == 4
    fight.to_combat(*FIRST, 5, 3, PASS, MISS)
    assert fight.added("A") == {"Competent": 1, "Brawn": 1, "unarmed": 2}
    assert named(fight.strike("A").second.modifiers) == {"unarmed": -3}
    assert fight["B"].wounds == 0


def test_bare_hands_only_knock_out(dice):
    fight = Street(dice, A=unarmed("A1"), B=unarmed("B1", state={"wounds": 2}))
    fight.to_combat(*FIRST, 6, 4)
    assert fight["B"].status is Status.KNOCKED_OUT


@pytest.mark.parametrize(
    ("attacker", "target", "expected"),
    [
        ({"horse": True}, {}, {"mounted against foot": 2}),
        ({"state": {"wounds": 2}}, {}, {"wounded": -2}),
        ({"injuries": ["weak-arm"]}, {}, {"weak arm": -1}),
        ({}, {"posture": Posture.PRONE}, {"from above": 1}),
        ({}, {"surprised": True}, {"surprise attack": 1}),
    ],
)
def test_modifiers_to_a_blow(dice, attacker, target, expected):
    shaken = unarmed("B1", state={"markers": 1} | target)
    fight = Street(dice, A=greenhorn("A1", weapons=(), **attacker), B=shaken)
    fight.to_combat(1, MISS)
    assert fight.added("A") == {"unarmed": 2} | expected


def test_a_figure_with_two_opponents_picks_one_at_minus_two(dice):
    fight = Street(dice, A=greenhorn("A1", "sabre"), B=unarmed("B1"), D=unarmed("B2"))
    fight.to_combat(6, 1, 1)
    assert fight.labels("Strike") == ["B", "D"]
    fight.choose("D", MISS, MISS, MISS)
    assert fight.added("A")["more than one opponent"] == -2
    assert "more than one opponent" not in fight.added("B")


def test_an_opponent_across_an_obstacle_is_shielded_and_need_not_follow_up(dice):
    bad_nerves = unarmed("C2", state={"markers": 2})
    fight = Street(dice, pieces={"wall": "B1:B3"}, A=greenhorn("A2", "sabre"), B=bad_nerves)
    fight.to_combat(1, 1, 5, 1)
    assert fight.added("A")["shielded opponent"] == -2
    assert (fight.square("A"), fight.square("B")) == ("A2", "D2")


@pytest.mark.parametrize(("die", "markers", "squares"), [(1, 4, "B2 C2"), (2, 3, "A2 B2")])
def test_two_markers_push_a_figure_back_an_inch_and_its_opponent_follows(
    dice, die, markers, squares
):
    fight = Street(
        dice,
        numbers={"morale.rout": 9},
        A=greenhorn("A2", "sabre"),
        B=unarmed("B2", state={"markers": 2}),
    )
    fight.to_combat(1, 3, die)
    assert (fight["B"].markers, fight["B"].posture) == (markers, Posture.UPRIGHT)
    assert [fight.square(name) for name in "AB"] == squares.split()


def test_an_own_table_states_the_ground_with_the_charge(dice):
    fight = Street(dice, A=greenhorn(None, "sabre"), B=anywhere(weapons=()))
    fight.choose("B", menu="Charge", impulses=2, ticks=("indoors", "shielded", "above"))
    assert fight["A"].spent == 2
    fight.to_combat(*FIRST, MISS, MISS)
    assert fight.initiative("A") == {"long weapon in a confined space": -4}
    assert fight.added("A") == {"specialist weapon": 4, "shielded opponent": -2, "from above": 1}
    assert fight.added("B") == {"Competent": 1, "unarmed": 2}


@pytest.mark.parametrize(
    ("start", "enemy", "end", "higher"),
    [("G2", "C2 roof", "D2", "B"), ("A2 roof", "D2", "C2 roof", "A")],
)
def test_figures_fight_up_and_down_a_ladder_and_the_higher_strikes_from_above(
    dice, start, enemy, end, higher
):
    fight = Street(dice, house("A1:C4", ladders=["D2"]), A=unarmed(start), B=unarmed(enemy))
    fight.choose("B", menu="Charge")
    fight.to_combat(*FIRST, MISS, MISS)
    assert fight.square("A") == end
    assert [name for name in "AB" if fight.added(name).get("from above") == 1] == [higher]


def test_a_roof_is_out_of_reach_away_from_its_ladder(dice):
    fight = Street(dice, house("A1:C4", ladders=["D2"]), A=at("C4 roof"), B=unarmed("D4"))
    assert fight.labels("Shoot") == ["B"]


def test_what_an_own_table_states_with_a_charge_holds_for_that_pair_alone(dice):
    fight = Street(dice, A=anywhere(weapons=()), C=anywhere(weapons=()), B=anywhere(weapons=()))
    fight.choose("B", menu="Charge", ticks=("shielded", "below"))
    fight.choose("B", menu="Charge")
    fight.to_combat(6, 5, 1, MISS, MISS)
    fight.choose("A", MISS)
    assert ["shielded opponent" in fight.added(name) for name in "AC"] == [True, False]
    assert fight.added("B")["from above"] == 1


def test_measuring_again_parts_nobody_and_keeps_the_ground_that_was_stated(dice):
    fight = Street(dice, A=anywhere(weapons=()), B=anywhere(weapons=()))
    fight.choose("B", menu="Charge", ticks=("below",))
    fight.choose("Measure again")
    fight.to_combat(*FIRST, MISS, MISS)
    assert fight.added("B")["from above"] == 1


def test_an_own_table_forgets_the_higher_ground_once_a_push_has_moved_both(dice):
    shaken = anywhere(weapons=(), state={"markers": 2})
    fight = Street(dice, numbers={"morale.rout": 9}, A=greenhorn(None, "sabre"), B=shaken)
    fight.choose("B", menu="Charge", ticks=("above",))
    fight.to_combat(1, 2, 1)
    assert fight.added("A")["from above"] == 1
    assert fight.told(Did, chore=Chore.FOLLOW_UP)
    fight.to_combat(1, MISS)
    assert "from above" not in fight.added("A")


@pytest.mark.parametrize(
    ("rolls", "horse", "thrown"),
    [((3,), True, False), ((4, 4), True, False), ((5, 3), True, True), ((6,), False, True)],
)
def test_a_blow_at_the_horse(dice, rolls, horse, thrown):
    rider = unarmed("B1", horse=True, state={"markers": 1})
    fight = Street(dice, A=greenhorn("A1", "sabre"), B=rider)
    fight.to_combat(1)
    fight.choose("B's horse", 5, *rolls)
    assert (fight["B"].horse, fight["B"].wounds) == (horse, 0)
    assert bool(fight.told(Did, chore=Chore.FALL_OFF)) is thrown
