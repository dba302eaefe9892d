import pytest

from rules.engine.position import Status
from rules.errors import RulesError
from rules.figures import Role
from rules.ground.events import Moved
from rules.gunfight.events import BraveryRolled, InitiativeRolled, Swung
from tests.rules.campaign.territory import DEAD, RECOVERS, floored, names, shot, two_posses
from tests.rules.gunfight.duels import (
    FAIL,
    JAM,
    PASS,
    attack,
    bonus,
    duel,
    shot_bonus,
    sitting_duck,
)
from tests.rules.maps.sketch import sketch, walk, where
from tests.rules.skirmish import figure

ROLLS = dict(enumerate([11, 12, 13, 14, 15, 16, 26, 36, 46, 56, 66], 2))


def fate_of(land, name):
    if name not in names(land.rosters[1].members):
        return {"dead"}
    member = land[name]
    marks = {"injured": member.figure.injuries, "misses a fight": member.laid_up}
    return {mark for mark, holds in marks.items() if holds} | set(member.figure.traits)


def by_the_table(total):
    rows = {5: {"injured", "misses a fight"}, 6: {"injured"}, 7: {"misses a fight"}}
    return {"dead"} if total <= 4 else {"hardy"} if total >= 12 else rows.get(total, set())


@pytest.mark.parametrize(
    ("role", "plus"), [(Role.LEADER, 0), (Role.B_LIST, 1), (Role.A_LIST, 1)], ids=str
)
@pytest.mark.parametrize("rolled", ROLLS)
def test_a_figure_shot_down_rolls_2d6_and_a_leading_character_adds_one(rolled, role, plus):
    land, expected = two_posses(), by_the_table(rolled + plus)
    land.change("Ike", roles=(role,))
    land.fight(shot("Ike", "Doc"), rolls=[ROLLS[rolled], *[1] * ("injured" in expected)])
    assert fate_of(land, "Ike") == expected


@pytest.mark.parametrize("status", [Status.KNOCKED_OUT, Status.FLED, Status.WITHDRAWN])
def test_the_knocked_out_and_the_fled_come_back_without_a_roll(status):
    land = two_posses()
    report = land.fight(("Ike", status, None))
    assert (fate_of(land, "Ike"), report.accounts[1].casualties) == (set(), ())


def test_the_drowned_roll_as_if_shot_down():
    land = two_posses()
    land.fight(("Ike", Status.DROWNED, None), rolls=[DEAD])
    assert fate_of(land, "Ike") == {"dead"}


def test_the_dead_are_buried_on_boot_hill_with_their_history():
    land = two_posses()
    land.fight(floored("Tom", "Bo"), shot("Bo", "Doc"), rolls=[DEAD])
    _, grave = land.annals
    assert (grave.member.name, grave.posse.name, grave.downfall.by.name) == ("Bo", "Posse 2", "Doc")
    assert (names(grave.member.victims), grave.member.fights) == (["Tom"], 1)


@pytest.mark.parametrize(
    ("face", "injury"),
    list(enumerate(["game-leg", "bad-eye", "sluggish", "bad-nerves", "weak-arm", "scarred"], 1)),
)
def test_a_d6_picks_the_lasting_injury_which_rides_to_the_next_fight(face, injury):
    land = two_posses()
    land.fight(shot("Ike"), rolls=[ROLLS[6], face])
    assert land.lobby().entrants[1].figures[0].injuries == (injury,)


def test_injuries_add_up_but_the_same_one_gets_no_worse():
    land = two_posses()
    for face in (1, 2, 1):
        land.fight(shot("Ike"), rolls=[ROLLS[6], face])
    assert land["Ike"].figure.injuries == ("game-leg", "bad-eye")


def test_a_laid_up_figure_misses_exactly_one_fight():
    land, line_ups = two_posses(), []
    land.fight(shot("Bo"), shot("Cy"), rolls=[ROLLS[7], RECOVERS])
    for _ in range(2):
        line_ups.append(names(land.lobby().entrants[1].figures))
        land.fight()
    assert line_ups == [["Ike", "Cy"], ["Ike", "Bo", "Cy"]]
    assert (land["Bo"].fights, land["Cy"].fights) == (2, 3)


def test_a_fight_between_other_posses_is_not_the_one_that_he_misses():
    land = two_posses()
    land.fight(shot("Bo"), rolls=[ROLLS[7]])
    land.join("Sam Lou Al")
    land.fight(lobby=land.lobby(posses=(0, 2)))
    assert land["Bo"].laid_up


@pytest.mark.parametrize(
    ("doc", "inches"), [({}, 6 - 1), ({"posture": "prone"}, 3 - 1), ({"horse": True}, 10)]
)
def test_a_game_leg_takes_an_inch_off_a_move_on_foot(dice, doc, inches):
    fight = duel(dice, {"injuries": ["game-leg"], **doc})
    fight.choose("move")
    assert [move.inches for move in fight.told(Moved)] == [inches]


def test_a_game_leg_falls_a_square_short_on_a_map(dice):
    fight = sketch(dice, "A", at={"B": "Z20"}, A=figure("A", injuries=["game-leg"]))
    with pytest.raises(RulesError, match="shortest way"):
        walk(fight, "G1")
    walk(fight, "F1")
    assert where(fight, "A") == "F1"


def shooting(dice, injuries):
    fight = sitting_duck(dice, {"injuries": injuries})
    fight.shoot("Ike", JAM, range=7)
    return shot_bonus(fight)


def shoot_out(dice, injuries):
    fight = duel(dice, {"injuries": injuries})
    fight.shoot("Ike", 66, range=7)
    fight.choose("Shoot it out", 66, 12, JAM, JAM)
    return bonus(fight.told(InitiativeRolled)[0].throw)


def bravery(dice, injuries):
    fight = sitting_duck(dice, ike={"injuries": injuries})
    fight.shoot("Ike", 35, PASS, PASS, range=6)
    return bonus(fight.told(BraveryRolled)[0].throw)


@pytest.mark.parametrize(
    ("roll", "injury", "penalty"),
    [(shooting, "bad-eye", -1), (shoot_out, "sluggish", -2), (bravery, "bad-nerves", -1)],
)
def test_an_injury_hampers_its_own_roll_and_the_others_do_not(dice, roll, injury, penalty):
    others = {"game-leg", "bad-eye", "sluggish", "bad-nerves", "weak-arm", "scarred"} - {injury}
    sound = roll(dice, [])
    assert (roll(dice, [injury]), roll(dice, sorted(others))) == (sound + penalty, sound)


@pytest.mark.parametrize(("brawn", "count"), [(0, 5 - 1), (1, 5)])
def test_a_weak_arm_is_a_point_of_brawn_less(dice, brawn, count):
    fight = duel(dice, {"injuries": ["weak-arm"], "brawn": brawn})
    fight.brawl("Ike", FAIL, attack(dice=count), how="touching")
    assert len(fight.told(Swung)[0].attack.dice) == count
