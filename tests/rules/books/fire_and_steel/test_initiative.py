import pytest

from rules.books.fire_and_steel.weapons import CarriedArm
from rules.engine.position import Status
from tests.rules.books.fire_and_steel.street import Street, anywhere, at, unarmed
from tests.rules.maps.sketch import house


@pytest.mark.parametrize(("rolls", "first"), [((4, 3), "A"), ((3, 4), "B")])
def test_the_highest_initiative_shoots_first_and_the_dead_do_not_answer(dice, rolls, first):
    fight = Street(dice, A=at("A1"), B=at("J1"))
    fight.to_combat(*rolls)
    assert fight.up() == first
    fight.choose(fight.question.options[0].key, 6, 6)
    assert fight.fight.over and fight[first].standing


def test_ties_act_at_once(dice):
    fight = Street(dice, A=at("A1"), B=at("J1"))
    fight.to_combat(3, 3)
    fight.shoot("B", 6, 6)
    assert fight["B"].standing
    fight.shoot("A", 6, 6)
    assert (fight["A"].status, fight["B"].status) == (Status.SHOT_DOWN,) * 2
    assert fight.position.result.winner is None


def test_a_wound_takes_away_the_impulse_that_was_saved(dice):
    fight = Street(dice, A=at("A1"), B=at("J1"))
    fight.wait()
    fight.walk("J5")
    fight.wait(6, 1)
    fight.shoot("B", 5, 1, 6)
    assert fight.position.turn == 2


@pytest.mark.parametrize(
    ("weapon", "profile", "total"),
    [
        ("schofield", {}, 0),
        ("winchester", {}, -2),
        ("shotgun", {}, -2),
        ("bow", {}, -2),
        ("schofield", {"state": {"wounds": 2}}, -2),
        ("schofield", {"state": {"surprised": True}}, -4),
        ("schofield", {"response": 1, "traits": ["lightning-fast"]}, 3),
        ("schofield", {"injuries": ["sluggish"]}, -2),
    ],
)
def test_a_shooters_initiative(dice, weapon, profile, total):
    fight = Street(dice, A=at("A1", weapon, **profile), B=unarmed("J1"))
    fight.to_combat(3)
    assert sum(fight.initiative("A").values()) == total


@pytest.mark.parametrize(
    ("long_gun", "reloads", "slowed"),
    [("musket", 4, False), ("musket", 0, True), ("bow", 1, False)],
)
@pytest.mark.parametrize("squares", [("A1", "J1"), (None, None)])
def test_only_a_long_gun_that_could_fire_slows_a_shooter(dice, squares, long_gun, reloads, slowed):
    arms = [CarriedArm(weapon=long_gun, reloads=reloads), CarriedArm(weapon="schofield")]
    shooter = at(squares[0], long_gun, "schofield", state={"arms": arms})
    fight = Street(dice, A=shooter, B=unarmed(squares[1]))
    fight.to_combat(3)
    assert fight.initiative("A") == ({"long barrel or bow": -2} if slowed else {})


def test_a_shotgun_that_is_out_of_reach_does_not_slow_a_shooter(dice):
    fight = Street(
        dice,
        numbers={"weapon-factors.revolver": (5, 3, 1, 0)},
        A=at("A1", "shotgun", "schofield"),
        B=unarmed("T1"),
    )
    fight.to_combat(3)
    assert fight.initiative("A") == {}


def test_an_aimed_shot_has_plus_four_and_must_go_into_the_npoa(dice):
    fight = Street(dice, A=at("A1"), B=unarmed("J1"), D=unarmed("J6"))
    fight.aim("D")
    fight.to_combat(1)
    assert (fight.initiative("A"), fight.labels("Shoot")) == ({"aimed shot": 4}, ["D"])


@pytest.mark.parametrize(("said", "added"), [("B", {"aimed shot": 4}), ("Nobody", {})])
def test_an_own_table_is_asked_before_initiative_who_has_moved_into_the_npoa(dice, said, added):
    fight = Street(dice, A=anywhere(), B=anywhere(weapons=()))
    fight.aim("An empty spot")
    fight.wait()
    fight.choose("Move 9″")
    fight.pass_until(lambda: fight.question.prompt.startswith("Who is within 2″ of A's Aim"))
    fight.choose(said, 1)
    assert fight.initiative("A") == added
    fight.choose("Hold fire")
    fight.to_combat(1)
    assert (fight.up(), fight.initiative("A")) == ("A", added)


def test_an_own_table_is_not_asked_while_the_figure_aimed_at_stays_put(dice):
    fight = Street(dice, A=anywhere(), B=anywhere(weapons=()), D=anywhere(weapons=()))
    fight.aim("B")
    fight.to_combat(1)
    assert (fight.initiative("A"), fight.labels("Shoot")) == ({"aimed shot": 4}, ["B"])


def test_an_ambushed_escort_is_surprised_for_the_first_turn_only(dice):
    fight = Street(dice, scenario="ambush", A=anywhere(), B=anywhere(weapons=()))
    fight.to_combat(1)
    assert fight.initiative("A") == {"surprised": -4}
    fight.wait()
    fight.to_combat(1)
    assert fight.initiative("A") == {}


@pytest.mark.parametrize(
    ("weapon", "horse", "indoors", "total"),
    [
        ("lance", True, False, 2),
        ("lance", False, False, -2),
        ("lance", True, True, -2),
        ("schofield", False, False, 0),
        ("schofield", False, True, 0),
        ("sabre", False, False, 0),
        ("bayonet", False, False, 0),
        ("spear", False, False, 0),
        ("sabre", False, True, -4),
        ("spear", False, True, -4),
        ("bowie-knife", False, True, -2),
        ("winchester", False, False, -2),
    ],
)
def test_initiative_in_hand_to_hand(dice, weapon, horse, indoors, total):
    room = [house("A1:F6", doors=["F3"])] * indoors
    fighter = at("B2", weapon, horse=horse, grade="greenhorn", state={"drunk": True})
    fight = Street(dice, *room, A=fighter, B=unarmed("C2", state={"markers": 1}))
    fight.wait()
    fight.choose("done", *[1] * indoors, 3, 1)
    assert sum(fight.initiative("A").values()) == total
