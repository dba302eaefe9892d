import pytest

from rules.books.fire_and_steel.events import Attacked, HorseHit, InitiativeRolled
from rules.engine.position import Posture, Status
from rules.errors import RulesError
from tests.rules.books.fire_and_steel.street import Street, anywhere, at, greenhorn, unarmed

PASS = 6


def test_a_shot_in_the_combat_phase_needs_a_saved_impulse(dice):
    fight = Street(dice, A=at("A1"), B=at("J1"))
    fight.walk("A8")
    fight.to_combat(3)
    assert [roll.figure for roll in fight.told(InitiativeRolled)] == ["b0"]


def test_a_shot_in_the_move_phase_needs_an_aim_marker_which_costs_an_impulse(dice):
    fight = Street(dice, A=at("A1"), B=unarmed("J1"))
    fight.shoot("B", 1)
    assert (fight["A"].aim.square, fight["A"].spent) == ("J1", 2)
    assert fight.labels("Shoot") == []
    fight.to_combat(1)
    fight.shoot("B", 1)
    assert (fight.position.turn, fight.up()) == (2, "A")
    fight.shoot("B", 1)
    assert fight["A"].spent == 1


def test_one_impulse_cannot_both_aim_and_fire(dice):
    fight = Street(dice, A=at("A1", state={"wounds": 2}), B=unarmed("J1"))
    assert fight.labels("Shoot") == []


@pytest.mark.parametrize(("square", "impulses"), [("J3", 2), ("J4", 3)])
def test_an_npoa_covers_two_inches(dice, square, impulses):
    fight = Street(dice, A=at("A1"), B=unarmed("J1"))
    fight.aim("Any other square…", square=square)
    fight.shoot("B", 1)
    assert fight["A"].spent == impulses


def test_an_aim_marker_must_lie_in_sight_and_is_lost_by_moving(dice):
    fight = Street(dice, pieces={"cliff": "D1:D4"}, A=at("A1"), B=unarmed("G1"))
    fight.choose("Aim at…")
    with pytest.raises(RulesError, match="out of sight"):
        fight.choose("Any other square…", square="G1")
    fight.choose("Where B would come into sight")
    assert fight["A"].aim.square[1:] == "5"
    fight.walk("A2")
    assert fight["A"].aim is None


@pytest.mark.parametrize(
    "weapon", ["colt-peacemaker", "henry", "winchester", "colt-revolver-rifle", "pump-shotgun"]
)
def test_repeaters_fire_once_in_each_phase_and_need_no_reloading(dice, weapon):
    fight = Street(dice, A=greenhorn("A1", weapon, "schofield"), B=unarmed("J1"))
    fight.shoot("B", 1)
    assert fight.labels("Shoot") == []
    fight.to_combat(1)
    fight.shoot("B", 1)
    assert (fight.position.turn, fight["A"].arms[0].reloads) == (2, 0)


def test_a_double_action_fires_twice_for_an_impulse_in_both_phases(dice):
    fight = Street(dice, A=at("A1", "double-action-revolver"), B=unarmed("J1"), D=unarmed("J2"))
    fight.shoot("B", 1)
    fight.shoot("D", 1)
    assert (fight["A"].spent, fight.labels("Shoot")) == (2, [])
    assert fight.added("A")["change of target"] == -1
    fight.to_combat(1)
    fight.shoot("B", 1)
    assert "change of target" not in fight.added("A")
    fight.shoot("B", 1)
    assert fight.position.turn == 2


@pytest.mark.parametrize(
    ("weapon", "markers"),
    {
        "muzzle-pistol": 4,
        "sharps": 1,
        "breech-rifle": 1,
        "musket": 4,
        "rifled-musket": 6,
        "coach-gun": 1,
        "shotgun": 1,
        "single-shotgun": 1,
        "muzzle-shotgun": 4,
        "bow": 1,
    }.items(),
)
def test_reload_markers_are_placed_after_firing_and_come_off_one_an_impulse(dice, weapon, markers):
    fight = Street(dice, A=greenhorn("A1", weapon), B=unarmed("J1"))
    fight.shoot("B", 1)
    assert fight["A"].arms[0].reloads == markers
    fight.choose("reload-0")
    assert fight["A"].arms[0].reloads == markers - 1
    fight.to_combat()
    assert bool(fight.labels("Shoot")) is (markers == 1)


def test_reloading_can_take_all_three_impulses_or_just_one(dice):
    fight = Street(dice, A=greenhorn("A1", "rifled-musket"), B=unarmed("J1"))
    fight.shoot("B", 1)
    fight.to_combat()
    fight.choose("reload-0-once")
    fight.choose("Reload Rifled musket (2 impulses)")
    assert (fight["A"].arms[0].reloads, fight.up()) == (3, "B")


def test_thrown_weapons_go_one_an_impulse_and_lie_until_picked_up(dice):
    knives = ("bowie-knife",) * 3 + ("tomahawk",)
    fight = Street(dice, A=at("A1", *knives), B=unarmed("E1"), D=unarmed("A5"))
    fight.to_combat(1)
    for target in "BDB":
        fight.shoot(target, 1)
    assert fight.added("A")["change of target"] == -2
    assert [arm.lies for arm in fight["A"].arms] == ["E1", "A5", "E1", ""]
    assert not fight.question.offers("fetch-0")
    fight.walk("D1")
    fight.choose("fetch-0")
    assert (fight["A"].arms[0].ready, fight["A"].spent) == (True, 2)


@pytest.mark.parametrize(
    ("piece", "expected"),
    [("road", {}), ("fence", {"target partly obscured": -1}), ("wall", {"target in cover": -2})],
)
def test_cover_is_measured_on_a_map(dice, piece, expected):
    fight = Street(dice, pieces={piece: "I1:I4"}, A=at("A2"), B=unarmed("J2"))
    fight.shoot("B", 1)
    assert fight.added("A") == {"Competent": 1, "revolver at 9″": 3} | expected


def test_an_own_table_states_range_and_cover_once(dice):
    fight = Street(dice, A=anywhere(), B=anywhere(weapons=()))
    fight.shoot("B", 1, range=8, cover="moderate")
    fight.to_combat(1)
    assert not fight.question.options[0].needs_form
    fight.shoot("B", 2)
    assert fight.added("A") == {"Competent": 1, "revolver at 8″": 3, "target in cover": -2}


@pytest.mark.parametrize("mover", ["A", "B"])
def test_an_own_table_forgets_a_shots_cover_when_either_figure_moves(dice, mover):
    fight = Street(dice, A=anywhere(), B=anywhere(weapons=()))
    fight.to_combat(1)
    fight.shoot("B", 1, range=8, cover="moderate")
    fight.pass_until(lambda: fight.up() == mover)
    fight.choose("Move 3″")
    fight.to_combat(1)
    fight.shoot("B", 1, range=8)
    assert fight.added("A") == {"Competent": 1, "revolver at 8″": 3}


def test_at_an_own_table_a_figure_that_moves_leaves_the_npoa_until_said_otherwise(dice):
    fight = Street(dice, A=anywhere(), B=anywhere(weapons=()))
    fight.aim("B")
    fight.wait()
    fight.choose("Move 9″")
    fight.pass_until(lambda: fight.question.offers("no"))
    fight.choose("Nobody", 1)
    assert fight.initiative("A") == {}
    fight.wait()
    fight.choose("Say who is in the NpoA", who=("b0",))
    fight.shoot("B", 1, range=8)
    assert fight["A"].spent == 1


@pytest.mark.parametrize(
    ("profile", "skill"),
    [
        ({"grade": "greenhorn"}, 0),
        ({"grade": "practised", "brawn": 2}, 2),
        ({"grade": "expert", "injuries": ["bad-eye"]}, 2),
        ({"grade": "renowned", "accuracy": 2}, 6),
        ({"state": {"drunk": True}}, 0),
        ({"state": {"wounds": 1}}, 0),
    ],
)
def test_skill_is_class_and_accuracy(dice, profile, skill):
    fight = Street(dice, A=at("A1", "muzzle-pistol", **profile), B=unarmed("J1"))
    fight.shoot("B", 1, *[PASS] * (skill > 3))
    assert fight.strike("A").throw.total == 1 + 2 + skill


@pytest.mark.parametrize(
    ("had", "second", "wounds"), [(0, 3, 1), (0, 4, 2), (1, 1, 2), (1, 5, None), (0, 6, None)]
)
def test_wounds_add_up_and_three_kill(dice, had, second, wounds):
    fight = Street(dice, A=at("A1"), B=unarmed("J1", state={"wounds": had}))
    fight.shoot("B", 5, second, *[PASS] * bool(wounds))
    if wounds:
        assert fight["B"].wounds == wounds
    else:
        fallen = fight["B"]
        assert (fallen.status, fallen.put_out_by) == (Status.SHOT_DOWN, "a0")
        assert (fallen.fall.weapon, fight.position.result.winner) == ("colt-peacemaker", 1)


@pytest.mark.parametrize(
    ("rolls", "horse", "posture"),
    [
        ((1,), True, Posture.MOUNTED),
        ((2, 3), True, Posture.MOUNTED),
        ((3, 4, 4), True, Posture.MOUNTED),
        ((2, 5, 3), True, Posture.PRONE),
        ((3, 6), False, Posture.PRONE),
        ((4, PASS), True, Posture.MOUNTED),
    ],
)
def test_a_five_or_six_at_a_rider_may_hit_the_horse(dice, rolls, horse, posture):
    fight = Street(dice, A=greenhorn("A1"), B=unarmed("J1", horse=True))
    fight.shoot("B", *rolls)
    assert bool(fight.told(HorseHit)) is (rolls[0] + 3 in (5, 6))
    assert (fight["B"].horse, fight["B"].posture) == (horse, posture)


def test_agility_helps_a_rider_stay_on(dice):
    fight = Street(dice, A=greenhorn("A1"), B=unarmed("J1", horse=True, agility=1))
    fight.shoot("B", 2, 4, 3)
    assert fight["B"].mounted


def test_dynamite_attacks_everyone_near_its_target_and_shakes_them_more(dice):
    thrower = greenhorn("A1", weapons=(), dynamite=1)
    fight = Street(dice, A=thrower, C=unarmed("F4"), B=unarmed("F1"), D=unarmed("F3"))
    fight.shoot("B", 1, PASS, 2, PASS)
    assert [attack.target for attack in fight.told(Attacked)] == ["b0", "b1"]
    assert (fight.morale("D"), fight["A"].dynamite) == ({"explosives": -1}, 0)


def test_a_stick_of_dynamite_counts_as_one_shot_however_many_it_catches(dice):
    thrower = greenhorn("A1", weapons=(), dynamite=1)
    fight = Street(dice, A=thrower, C=unarmed("F2"), B=unarmed("F1"), D=unarmed("F3"))
    fight.shoot("B", 1, PASS, 3, 1, PASS, 1, PASS)
    luck = fight.position.seats[0].luck
    assert fight["C"].wounds == 1
    # A factor of 6 comes to a hit on a 3 or more.
    assert (luck.shots, luck.hits, luck.expected) == (1, 0, pytest.approx(4 / 6))


def test_nobody_shoots_in_a_saloon_brawl_until_iron_is_drawn(dice):
    fight = Street(dice, scenario="saloon-brawl", A=anywhere(), B=anywhere())
    assert fight.labels("Shoot") == []
    fight.choose("Draw iron")
    assert fight.labels("Shoot") == ["B"]
