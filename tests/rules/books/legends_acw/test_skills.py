"""The skills, dusk and night. A trooper hits on 4+, and his gun wounds another on 4+."""

import pytest

from rules.books.legends_acw.events import CardsDealt, Fired, Purpose
from rules.engine.position import Posture, Status
from rules.skirmish.arms import Arm
from rules.skirmish.skill_events import SkillUsed
from tests.rules.books.legends_acw.parade import (
    MISS,
    SIXGUN,
    Parade,
    decide,
    duel,
    follow,
    labels,
    man,
    needs,
)
from tests.rules.skirmish import named
from tests.rules.test_skills import AT_DUSK

WOUND = (4, 4)
FAR_APART = ("C5", "K5")


def skilled(name, skill, *weapons, rank="trooper", **more):
    return man(name, rank, *weapons, skills=(skill,), **more)


def with_a_friend(dice, a, c, on_a_map=True, squares=("E5", "E6", "AG6"), **options):
    """A and C against B."""
    at = dict(zip("ACB", squares, strict=True)) if on_a_map else None
    return Parade(dice, [a, c], [man("B")], at=at, **options)


def planned(fight):
    """The chance on the first plan's button."""
    return labels(fight)[0].rpartition(" · ")[2]


@pytest.mark.parametrize("on_a_map", [True, False])
def test_a_sawbones_gives_up_his_shot_to_patch_a_wound(dice, on_a_map):
    doc, hurt = skilled("A", "sawbones"), man("C", "lieutenant")
    fight = with_a_friend(dice, doc, hurt, on_a_map, state={"C": {"wounds": 1}})
    follow(fight, "Patch up C: A")
    assert (fight["C"].wounds, fight["C"].patched, fight["A"].fired) == (0, True, True)


def test_a_two_gun_rolls_a_die_for_each_pistol_at_one_worse(dice):
    fight = duel(dice, skilled("A", "two-gun", SIXGUN, SIXGUN), squares=FAR_APART)
    # Each die wounds one time in six, so one or both do on 11 in 36.
    assert labels(fight)[0] == "Fire (two guns) at B · 31%"
    fight.shoot("B (two guns)", 4, 1, 1)
    attempts = fight.told(Fired)[0].attempts
    assert [(a.dice[0].need, a.outcome) for a in attempts] == [(5, "miss"), (5, "jam")]


def test_in_a_volley_a_two_gun_uses_both_and_only_the_one_that_fails_is_fouled(dice):
    a = skilled("A", "two-gun", SIXGUN, SIXGUN, rank="sergeant")
    fight = with_a_friend(dice, a, man("C", "trooper", "sabre"), squares=("E5", "E6", "M5"))
    follow(fight, "Fire at will · 0.3 wounds", MISS, 1, 1)
    assert [arm.readiness for arm in fight["A"].arms] == ["ready", "jammed"]


def test_one_pistol_is_not_two_guns(dice):
    fight = duel(dice, skilled("A", "two-gun", SIXGUN, "henry"))
    assert not [label for label in fight.labels("Shoot") if "two guns" in label]


@pytest.mark.parametrize(
    ("a", "b", "state", "need", "chance"),
    [
        (man("A"), man("B"), {}, 4, "12%"),
        (skilled("A", "marksman"), man("B"), {}, 3, "17%"),
        (skilled("A", "marksman"), man("B"), {"A": {"posture": Posture.PRONE}}, 3, "17%"),
        (skilled("A", "marksman", SIXGUN), man("B"), {}, 4, "12%"),
        (man("A"), skilled("B", "skulker"), {}, 5, "8%"),
        (man("A"), skilled("B", "skulker"), {"B": {"fired_in": 1}}, 4, "12%"),
        (skilled("A", "marksman"), skilled("B", "skulker"), {}, 4, "12%"),
    ],
)
def test_a_marksman_and_a_skulker_shift_the_score_for_cover(dice, a, b, state, need, chance):
    fight = duel(dice, a, b, FAR_APART, pieces={"wall": "J4:J6"}, state=state)
    assert f"Fire at B · {chance}" in labels(fight, "Shoot")
    fight.shoot("B", 4, 1)
    assert needs(fight) == [("to hit", 4), ("wall", need)]


def test_a_marksman_who_has_moved_has_not_aimed(dice):
    fight = Parade(dice, [skilled("A", "marksman")], [man("B")])
    fight.choose("Half move")
    fight.shoot("B", 4, 1, range=8, cover="heavy")
    assert needs(fight)[1] == ("wall", 4)


@pytest.mark.parametrize(
    ("stated", "rolls", "hurdles"),
    [
        ({"cover": "light"}, (4, 1), [("to wound", 4)]),
        ({"ticks": ("figure",)}, (4, 1), [("figure", 4)]),
        ({"ticks": ("fence",), "cover": "heavy"}, (4, 3, 1), [("fence", 3), ("wall", 3)]),
    ],
)
def test_a_marksman_eases_only_the_hardest_cover_and_no_figure(dice, stated, rolls, hurdles):
    fight = Parade(dice, [skilled("A", "marksman")], [man("B")])
    fight.shoot("B", *rolls, range=8, **stated)
    assert needs(fight)[1:] == hurdles


def test_a_skulker_gives_himself_away_by_firing(dice):
    fight = Parade(dice, [skilled("A", "skulker")], [man("B")])
    fight.shoot("B", MISS, range=8)
    fight.shoot("A", 4, 1, range=8, cover="heavy")
    assert needs(fight)[1] == ("wall", 4)


@pytest.mark.parametrize(("rolls", "readiness"), [((MISS,), "ready"), ((1, 1), "jammed")])
def test_a_quick_loader_reloads_in_the_turn_that_he_fires_unless_he_jams(dice, rolls, readiness):
    fight = duel(dice, skilled("A", "quick-loader", "sharps"))
    fight.shoot("B", *rolls)
    assert (fight.up, fight["A"].arms[0].readiness) == ("B", readiness)


def test_a_quick_loader_fans_in_a_plain_volley(dice):
    a = skilled("A", "quick-loader", SIXGUN, rank="sergeant")
    fight = with_a_friend(dice, a, man("C", "trooper", "sabre"), squares=("E5", "E6", "J5"))
    follow(fight, "Fire at will · 0.5 wounds", *[MISS] * 6)
    assert (fight.told(Fired)[0].manner, fight["A"].arms[0].readiness) == ("fanning", "ready")


def test_a_horseman_dismounts_for_nothing_once_a_turn(dice):
    fight = duel(dice, skilled("A", "horseman", "sharps", horse=True))
    fight.choose("Dismount")
    assert (fight["A"].posture, fight.labels("Shoot")) == (Posture.UPRIGHT, ["B"])
    fight.choose("Mount")
    assert (fight["A"].moved, fight.labels("Shoot")) == (0.5, [])


def test_a_horseman_can_dismount_after_a_whole_move(dice):
    fight = Parade(dice, [skilled("A", "horseman", SIXGUN, horse=True)], [man("B")])
    fight.choose("Full move")
    fight.choose("Dismount")
    assert (fight["A"].posture, fight.labels("Shoot")[0]) == (Posture.UPRIGHT, "B")


def test_a_scout_is_never_isolated(dice):
    ours = [man("A", "sergeant"), skilled("C", "scout"), man("E")]
    at = {"A": "A1", "C": "P5", "E": "P14", "B": "AG6"}
    fight = Parade(dice, ours, [man("B")], at=at, rolls=[66])
    assert list(fight.tests(Purpose.ISOLATED)) == ["E"]


def test_grit_gives_even_a_henchman_a_point_of_fortune(dice):
    fight = duel(dice, b=skilled("B", "grit"))
    fight.shoot("B", *WOUND, 4)
    assert (fight["B"].standing, fight["B"].fortune) == (True, 0)


@pytest.mark.parametrize(("roll", "cowed"), [(45, False), (44, True)])
def test_a_hard_stare_is_a_pluck_test_at_two_worse(dice, roll, cowed):
    fight = duel(dice, skilled("A", "hard-stare"), squares=FAR_APART)
    follow(fight, "Stare down B", roll)
    assert fight.tests(Purpose.STARE) == {"B": {"Pluck": 3, "Hard stare": -2}}
    assert (fight["B"].cowed, fight.labels("Shoot")) == (cowed, [])


def test_the_cowed_lose_their_next_card_and_no_more(dice):
    fight = duel(dice, skilled("A", "hard-stare"))
    fight.choose("Stare down B", 11)
    fight.choose("Done")
    assert (fight.position.turn, fight.up, fight["B"].cowed) == (2, "A", False)
    fight.choose("Done")
    assert (fight.up, fight.labels("Shoot")) == ("B", ["A"])


def test_one_who_is_cowed_after_his_card_loses_the_next_turns(dice):
    fight = duel(dice, b=skilled("B", "hard-stare"))
    fight.choose("Done")
    fight.choose("Stare down A", 11)
    fight.choose("Done")
    assert (fight.position.turn, fight.up) == (2, "B")


@pytest.mark.parametrize("on_a_map", [True, False])
def test_a_rallying_cry_gives_a_cowed_friend_his_card_back(dice, on_a_map):
    a, state = skilled("A", "rallying-cry", rank="sergeant"), {"C": {"cowed": True}}
    fight = with_a_friend(dice, a, man("C"), on_a_map, ("E5", "E7", "M7"), state=state)
    follow(fight, "Rallying cry: A")
    if not on_a_map:
        fight.choose("Yes")
    fight.shoot("B", MISS, **{} if on_a_map else {"range": 8})
    assert [shot.figure for shot in fight.told(Fired)] == [fight["C"].id]


def test_a_rallying_cry_lets_one_who_has_run_shoot(dice):
    crier, runner = skilled("A", "rallying-cry", "sabre"), man("C", "trooper", SIXGUN)
    squares = ("H7", "N6", "Q6")
    fight = with_a_friend(dice, crier, runner, squares=squares, rolls=[66, 11])
    assert fight.labels("Shoot") == []
    fight.choose("Rallying cry: A")
    assert "B" in fight.labels("Shoot")


@pytest.mark.parametrize(("roll", "posture"), [(24, Posture.PRONE), (23, Posture.MOUNTED)])
def test_a_roper_unseats_an_enemy_on_a_six_and_may_then_charge(dice, roll, posture):
    fight = duel(dice, skilled("A", "roper"), man("B", horse=True), ("C5", "G5"))
    follow(fight, "Rope B", roll)
    assert (fight["B"].posture, fight.labels("Charge")) == (posture, ["B"])


def test_one_who_is_roped_in_a_marsh_may_drown(dice):
    fight = duel(dice, skilled("A", "roper"), squares=("C5", "G5"), pieces={"marsh": "G5"})
    fight.choose("Rope B", 24, 1)
    assert fight["B"].status is Status.DROWNED


@pytest.mark.parametrize(("skill", "rolls"), [("powder-man", ()), ("safecracker", (12,))])
def test_a_powder_man_and_a_safecracker_open_a_lock(dice, skill, rolls):
    fight = Parade(dice, [skilled("A", skill, dynamite=1)], [man("B")], scenario="jailbreak")
    fight.choose("Force the lock", *rolls)
    assert fight["Jailbird Jack"].standing


def test_a_safecracker_carries_loot_a_whole_move(dice):
    fight = duel(dice, skilled("A", "safecracker"), state={"A": {"burden": "the loot"}})
    assert fight["A"].stride(fight.book.tables) == 6


@pytest.mark.parametrize(("answer", "fallen"), [("Step in", "D"), ("Stay put", "B")])
def test_a_bodyguard_may_take_a_friends_wound(dice, answer, fallen):
    theirs = [man("B"), skilled("D", "bodyguard"), man("F", "sergeant")]
    fight = Parade(dice, [man("A")], theirs, at={"A": "C5", "B": "H5", "D": "I5", "F": "J5"})
    fight.shoot("B", *WOUND)
    fight.choose(answer)
    assert [f.name for f in fight.position.fighters if not f.standing] == [fallen]


def test_at_an_own_table_the_players_say_whether_a_bodyguard_is_alongside(dice):
    fight = Parade(dice, [man("A")], [man("B"), skilled("D", "bodyguard", rank="lieutenant")])
    fight.shoot("B", *WOUND, range=8)
    fight.choose("Yes")
    fight.choose("Step in", 1)
    assert (fight["B"].standing, fight["D"].wounds, fight["D"].fortune) == (True, 1, 0)


def test_a_gambler_changes_a_beaten_card_once(dice):
    fight = duel(dice, skilled("A", "gambler"), cards=(12, 5))
    # Five of the eleven spare cards come before the Six.
    assert fight.question.options[0].detail == "45% to get ahead of an enemy"
    fight.choose("Change it", 2)
    order = [(drawn.posse, str(drawn.card)[0]) for drawn in fight.told(CardsDealt)[-1].order]
    assert (order, fight.up) == ([("A's", "2"), ("B's", "6")], "A")
    fight.choose("Done")
    fight.choose("Done")
    assert (fight.position.turn, fight.up) == (2, "B")


@pytest.mark.parametrize("cards", [(3, 5), (5, 0)])
def test_a_gambler_is_not_asked_when_no_card_would_help(dice, cards):
    assert duel(dice, skilled("A", "gambler"), cards=cards).question.topic == "action"


@pytest.mark.parametrize(("cards", "default"), [((12, 6), "yes"), ((12, 5), "no")])
def test_left_to_faro_a_gambler_waits_for_good_odds_after_the_first_turn(dice, cards, default):
    fight = duel(dice, skilled("A", "gambler"), cards=cards)
    fight.until_turn(2)
    assert (fight.told(SkillUsed), fight.question.default) == ([], default)


@pytest.mark.parametrize(
    ("wanted", "need", "chance", "status"),
    [(True, 3, "33%", Status.KNOCKED_OUT), (False, 4, "25%", Status.SHOT_DOWN)],
)
def test_a_manhunter_shoots_better_at_a_wanted_man_and_takes_him_alive(
    dice, wanted, need, chance, status
):
    fight = duel(dice, skilled("A", "manhunter"), man("B", wanted=wanted))
    assert planned(fight) == chance
    fight.shoot("B", *WOUND)
    assert (needs(fight)[0], fight["B"].status) == (("to hit", need), status)


def test_a_plan_tells_a_wanted_man_from_his_like(dice):
    theirs, at = [man("B"), man("D", wanted=True)], {"A": "C5", "B": "K3", "D": "K9"}
    fight = Parade(dice, [skilled("A", "manhunter")], theirs, at=at)
    assert labels(fight, "Shoot")[:2] == ["Fire at D · 33%", "Fire at B · 25%"]


@pytest.mark.parametrize(("light", "need", "chance"), [("dusk", 5, "17%"), ("night", 6, "8%")])
def test_poor_light_spoils_a_shot_and_its_plan(dice, light, need, chance):
    fight = duel(dice, script=AT_DUSK.replace("dusk", light))
    assert planned(fight) == chance
    fight.shoot("B", 4)
    assert needs(fight) == [("to hit", need)]
    assert named(fight.told(Fired)[0].modifiers) == {light: 4 - need}


def play_the_card(fight):
    fight.dice.strict = False
    while not fight.fight.over and fight.question.seat == 0 and fight.position.turn == 1:
        decide(fight)


def test_sharp_patches_a_friend(dice):
    doc, hurt = skilled("A", "sawbones"), man("C", "lieutenant")
    fight = with_a_friend(dice, doc, hurt, state={"C": {"wounds": 1}})
    play_the_card(fight)
    assert fight["C"].wounds == 0


@pytest.mark.parametrize(("readiness", "stares"), [("ready", False), ("empty", True)])
def test_sharp_stares_only_for_want_of_a_better_shot(dice, readiness, stares):
    state = {"A": {"arms": [Arm(weapon="sharps", readiness=readiness)]}}
    a, c = skilled("A", "hard-stare", rank="sergeant"), man("C", "trooper", "sabre")
    fight = with_a_friend(dice, a, c, squares=("E5", "D6", "M5"), state=state)
    play_the_card(fight)
    assert bool(fight.told(SkillUsed)) == stares
