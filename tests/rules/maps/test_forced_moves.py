"""What players at an own table are told to do, Faro does itself on a map."""

from rules.engine.position import Posture, Status
from rules.gunfight.events import DynamiteLanded, ShotRolled, Swung, Targeted
from tests.rules.maps.sketch import house, line, sketch, walk, where
from tests.rules.skirmish import figure, named

SLOW, STEADY, BRAVE, MISS = 12, 66, 65, 12
ELEVEN = 45
"""With a Winchester's +2 at short range."""
MIDDLE = {"A": "O18", "B": "S18"}
WIDE = (36, 36)


def test_a_wound_knocks_its_victim_straight_back(dice):
    fight = sketch(dice, "A . . . B . . .")
    fight.shoot("B", SLOW, ELEVEN, STEADY, BRAVE)
    assert where(fight, "B") == "G1"


def test_knock_back_stops_at_an_obstacle(dice):
    fight = sketch(dice, "A . . . B . #\n. . . . . # #")
    fight.shoot("B", SLOW, ELEVEN, STEADY, BRAVE)
    assert where(fight, "B") == "F1"


def test_duck_back_finds_a_square_out_of_sight(dice):
    fight = sketch(dice, "A . . f B\n. . # # .\n. . # # .")
    fight.shoot("B", SLOW, 24)
    fight.choose("Out of sight")
    assert line(fight) is None


def test_with_nowhere_to_hide_duck_back_goes_prone_unasked(dice):
    fight = sketch(dice, "A . . f B")
    fight.shoot("B", SLOW, 24)
    assert (fight["B"].posture, fight.view().awaited) == (Posture.PRONE, (0,))


def test_a_dodge_takes_the_best_cover_in_reach(dice):
    fight = sketch(dice, "A . . . B\n.\n. . . g")
    fight.shoot("B", 65)
    fight.choose("Dodge", MISS)
    assert line(fight).cover == "heavy"


def test_scoot_to_cover_runs_to_the_nearest(dice):
    fight = sketch(dice, "A . . . B . . . . b")
    fight.shoot("B", SLOW, 24, STEADY, 24)
    assert where(fight, "B") == "I1"


def test_lickety_split_runs_twelve_inches_toward_the_nearest_edge(dice):
    fight = sketch(dice, "A", at=MIDDLE, size=WIDE)
    fight.shoot("B", SLOW, 24, STEADY, 14)
    assert where(fight, "B") in ("S6", "AE18")


def test_a_flight_that_reaches_the_edge_leaves_the_fight(dice):
    fight = sketch(dice, "A . . . B")
    fight.shoot("B", SLOW, 24, STEADY, 14)
    assert fight["B"].status is Status.FLED


def test_a_near_miss_goes_wild_at_a_neighbour_unasked(dice):
    fight = sketch(dice, "A . . . B D")
    fight.shoot("B", SLOW, 13, MISS)
    assert [shot.target for shot in fight.told(ShotRolled)] == [fight["B"].id, fight["D"].id]


def test_a_blast_does_not_go_through_a_wall(dice):
    fight = sketch(dice, "A . . . B D", house("F1:H3"), A=figure("A", "shotgun"))
    fight.shoot("B", SLOW, MISS)
    assert len(fight.told(ShotRolled)) == 1


def test_a_charge_ends_beside_its_target_and_notices_his_back(dice):
    fight = sketch(dice, "B . . . A")
    fight.brawl("B", 65)
    fight.choose("Block", 1111111, 1111)
    assert where(fight, "A") == "B1"
    assert named(fight.told(Swung)[0].block.parts)["from behind"] == -1


def test_nobody_brawls_through_a_wall(dice):
    assert sketch(dice, ". . . . A B", house("F1:H3")).labels("Brawl") == []


def test_opportunity_fire_catches_a_dash_across_a_gap(dice):
    drawing = """
        A # . . . .
        . # . . . .
        . . . . . B
        . # . . . .
        . # . . . .
    """
    fight = sketch(dice, drawing)
    fight.set("B", watching=True)
    walk(fight, "A5")
    fight.choose("Fire", MISS)
    assert line(fight) is None
    assert fight.told(Targeted, figure=fight["B"].id)


def test_dynamite_scatters_and_catches_only_those_near_it(dice):
    fight = sketch(dice, "A . . . B . . . . D", A=figure("A", dynamite=1))
    fight.choose("Throw dynamite")
    fight.choose("B", 12, (4,), (12,))
    assert fight.told(DynamiteLanded)[0].spot.square == "I1"
    fight.next_turn("KS", "8D 7D")
    fight.ready(MISS)
    assert [shot.target for shot in fight.told(ShotRolled)] == [fight["D"].id]


def test_going_prone_in_marsh_drowns_on_a_one(dice):
    fight = sketch(dice, "A . C . . B", under={"A": "m"})
    fight.choose("Drop prone", (1,))
    assert fight["A"].status is Status.DROWNED


def test_a_drunk_is_dunked_only_beside_a_trough(dice):
    fight = sketch(dice, "A . . t", at={"B": "Z20"})
    fight.set("A", drunk=True, bonus_actions=1)
    assert "Dunk A" not in fight.labels()
    walk(fight, "C1")
    assert "Dunk A" in fight.labels()
