"""The sixteen skills, and the dark. A Competent revolver adds 6 within 6″, and a 9 wounds."""

import pytest

from rules.books.fire_and_steel.book import BOOK
from rules.books.fire_and_steel.events import Attacked, InitiativeRolled, Looked, Revealed
from rules.books.fire_and_steel.position import Phase
from rules.content.catalogue import SkillId
from rules.engine.events import Checked
from rules.engine.lobby import Lobby
from rules.engine.play import begin
from rules.engine.position import Posture, Status
from rules.figures import Posse
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.skirmish.scenarios.schema import Light
from rules.skirmish.skill_events import SkillUsed
from tests.rules.books.fire_and_steel.street import (
    Street,
    anywhere,
    at,
    buttons,
    follow,
    offered,
    sharp_plays,
    unarmed,
)
from tests.rules.skirmish import SEED, figure, named

COLT = "colt-peacemaker"
COVER, OBSCURED = "target in cover", "target partly obscured"
ALL = tuple(SkillId)


def extras(fight, name):
    """What the figure's last shot added, beyond its class and its weapon."""
    return dict(list(fight.added(name).items())[2:])


def test_a_sawbones_patches_one_wound_once(dice):
    patient = unarmed("A7", state={"wounds": 2})
    fight = Street(dice, A=unarmed("A6", skills=["sawbones"]), C=patient, B=unarmed("Z6"))
    follow(fight, "Patch up C")
    assert (fight["C"].wounds, fight["A"].spent) == (1, 1)
    assert "Patch up C" not in fight.labels()


def test_two_guns_fire_for_one_impulse_before_either_shot_lands(dice):
    fight = Street(dice, A=at("A6", COLT, COLT, skills=["two-gun"]), B=unarmed("F6"))
    assert fight.question.option("shoot-b0-two-gun").detail.startswith(
        "5″, in the open: 50% and 50% to wound"
    )
    fight.shoot("B (both guns)", 4, 1, 4, 1, 6, 6)
    assert [shot.strike.throw.total for shot in fight.told(Attacked)] == [9, 9]
    assert (extras(fight, "A"), fight["B"].wounds, fight["A"].spent) == ({"two guns": -1}, 2, 2)
    assert not fight.labels("Shoot")


@pytest.mark.parametrize(("weapons", "skills"), [([COLT] * 2, []), ([COLT, "henry"], ["two-gun"])])
def test_two_guns_take_the_skill_and_two_pistols(dice, weapons, skills):
    fight = Street(dice, A=at("A6", *weapons, skills=skills), B=unarmed("F6"))
    assert "B (both guns)" not in fight.labels()


def test_a_bot_fires_both_guns_in_both_phases(dice):
    fight = Street(dice, A=at("A6", COLT, COLT, skills=["two-gun"]), B=unarmed("F6"))
    assert "Fire both guns now and later at B · 50% ×4" in buttons(fight)
    sharp_plays(fight, 1, 1)
    fight.wait(1)
    sharp_plays(fight, 1, 1)
    assert len(fight.told(Attacked)) == 4


def test_an_own_table_fires_two_muzzle_loaders_on_one_form_and_empties_both(dice):
    pair = anywhere("muzzle-pistol", "muzzle-pistol", skills=["two-gun"])
    fight = Street(dice, A=pair, B=anywhere())
    follow(fight, "B…", 1, 1, way="Fire both guns at B", range=8)
    # The plan's last impulse goes on reloading.
    assert [arm.reloads for arm in fight["A"].arms] == [3, 4]


@pytest.mark.parametrize(
    ("weapon", "cover", "added"),
    [
        ("winchester", "moderate", {COVER: -2, "Marksman": 1}),
        ("winchester", "light", {OBSCURED: -1, "Marksman": 1}),
        ("winchester", "open", {}),
        (COLT, "moderate", {COVER: -2}),
    ],
)
def test_a_marksman_takes_a_step_off_cover_with_a_rifle(dice, weapon, cover, added):
    marksman = anywhere(weapon, skills=["marksman"])
    fight = Street(dice, A=marksman, B=anywhere(), numbers={"attack-effects.morale-test": 9})
    fight.shoot("B", 1, range=8, cover=cover)
    assert extras(fight, "A") == added


def test_a_marksman_must_aim(dice):
    fight = Street(dice, A=anywhere("winchester", skills=["marksman"]), B=unarmed(None))
    fight.to_combat(1)
    fight.shoot("B", 1, range=8, cover="moderate")
    assert extras(fight, "A") == {COVER: -2}


@pytest.mark.parametrize(("weapon", "markers"), [("rifled-musket", 3), ("sharps", 0)])
def test_a_quick_loader_takes_half_the_markers(dice, weapon, markers):
    fight = Street(dice, A=anywhere(weapon, skills=["quick-loader"]), B=anywhere())
    fight.shoot("B", 1, range=30)
    assert fight["A"].arms[0].reloads == markers


def test_a_quick_loader_plans_a_second_shot_from_a_breech_loader(dice):
    fight = Street(dice, A=at("A6", "sharps", skills=["quick-loader"]), B=unarmed("U6"))
    assert "Fire now and later at B · 50% ×2" in buttons(fight)


def test_a_horseman_leaves_or_takes_the_saddle_for_nothing_once_a_turn(dice):
    fight = Street(dice, A=unarmed("A6", horse=True, skills=["horseman"]), B=unarmed("Z6"))
    fight.choose("Dismount")
    assert fight["A"].spent == 0
    fight.choose("Mount")
    assert fight["A"].spent == 1
    fight.next_turn()
    fight.walk("P6")
    fight.choose("Dismount")
    assert (fight["A"].spent, fight["A"].mounted, fight.up()) == (3, False, "B")


def test_a_horsemans_plans_reach_as_far_as_a_riders(dice):
    afoot = unarmed("A6", horse=True, skills=["horseman"], state={"posture": Posture.UPRIGHT})
    assert "P6" in Street(dice, A=afoot, B=unarmed("Z6")).view(0).offers.reach


@pytest.mark.parametrize("deal", [(1, 2, 3), (2, 3, 1), (3, 1, 2)])
def test_a_scout_starts_ahead_under_whichever_counter_he_is_dealt(dice, deal):
    def squares(*skills):
        lobby = Lobby(rulebook=BOOK.id, map=SHIPPED["main-street"])
        lobby.seat(Posse(name="Us", figures=[figure("A", skills=skills), figure("C"), figure("E")]))
        lobby.seat(Posse(name="Them", figures=[figure("B")]))
        dice.orders.append(deal if skills else (1, 2, 3))
        position = begin(BOOK, lobby, SEED, "0").moment.position
        foe, ground = position.ground.node(position.fighter("b0")), position.ground
        gaps = {f.figure.name: ground.field.apart(ground.node(f), foe) for f in position.posse(0)}
        return gaps, [f.figure.name for f in position.posse(0)]

    (usual, _), (gaps, dealt) = squares(), squares("scout")
    assert dealt.index("A") == deal.index(1)
    assert gaps.pop("A") < min(usual.values())
    assert sorted(gaps.values()) == sorted([usual["C"], usual["E"]])


@pytest.mark.parametrize(
    ("cover", "fired_in", "added"),
    [
        ("moderate", 0, {COVER: -2, "Skulker": -1}),
        ("light", 0, {OBSCURED: -1, "Skulker": -1}),
        ("open", 0, {}),
        ("moderate", 1, {COVER: -2}),
    ],
)
def test_cover_does_more_for_a_skulker_until_he_fires(dice, cover, fired_in, added):
    skulker = anywhere(skills=["skulker"], state={"fired_in": fired_in})
    fight = Street(dice, A=anywhere(), B=skulker)
    fight.shoot("B", 1, range=8, cover=cover)
    assert extras(fight, "A") == added


def test_grit_keeps_one_wound_off_every_roll_but_not_off_impulses(dice):
    tough = {"skills": ["grit"], "state": {"wounds": 1}}
    fight = Street(dice, A=at("A6", **tough), B=unarmed("F6", **tough))
    assert fight.question.prompt.startswith("A has 2 impulses")
    fight.to_combat(1)
    fight.shoot("B", 3, 1, 6)
    assert (fight.initiative("A"), extras(fight, "A"), fight["B"].wounds) == ({}, {}, 2)
    assert fight.morale("B") == {"wounded": -1}


def test_grit_counts_in_hand_to_hand(dice):
    fight = Street(dice, A=unarmed("A6", skills=["grit"], state={"wounds": 1}), B=unarmed("B6"))
    fight.to_combat(6, 1, 1, 1)
    assert fight.added("A") == {"Competent": 1, "unarmed": 2}


def test_a_rallying_cry_clears_the_markers_of_friends_within_six_inches(dice):
    shaken = {"markers": 2, "posture": Posture.PRONE}
    near, far = unarmed("G6", state=shaken), unarmed("H6", state=shaken)
    fight = Street(dice, A=unarmed("A6", skills=["rallying-cry"]), C=near, E=far, B=unarmed("Z6"))
    follow(fight, "Rallying cry")
    assert [(fight[n].markers, fight[n].prone) for n in "CE"] == [(0, False), (2, True)]


@pytest.mark.parametrize(("die", "markers"), [(2, 1), (3, 0)])
def test_a_hard_stare_is_a_morale_test_once_a_turn(dice, die, markers):
    fight = Street(dice, A=unarmed("A6", skills=["hard-stare"]), B=unarmed("I6"))
    fight.choose("Stare down B", die)
    assert (fight["B"].markers, fight["B"].prone, fight["A"].spent) == (markers, False, 1)
    assert "Stare down B" not in fight.labels()


def test_a_bot_stares_with_an_impulse_that_its_shot_does_not_need(dice):
    fight = Street(dice, A=at("A6", "musket", skills=["hard-stare"]), B=unarmed("F6"))
    sharp_plays(fight, 6)
    assert fight.told(SkillUsed, skill="hard-stare")


@pytest.mark.parametrize(("roll", "roped"), [(33, True), (23, False)])
def test_a_roper_pulls_a_rider_down_for_the_turn(dice, roll, roped):
    fight = Street(dice, A=unarmed("A6", skills=["roper"]), B=unarmed("E6", horse=True))
    fight.choose("Rope B", roll)
    assert (fight["B"].prone, fight["B"].impulses(BOOK.tables)) == (roped, 0 if roped else 3)


def test_an_own_table_is_offered_every_skills_action(dice):
    friend = anywhere(state={"wounds": 1, "markers": 1})
    fight = Street(dice, A=anywhere(skills=ALL), C=friend, B=anywhere())
    assert {"Patch up C", "Rallying cry", "Stare down B", "Rope B"} <= {*fight.labels()}
    follow(fight, "Patch up C")
    assert fight["C"].wounds == 0


@pytest.mark.parametrize(("skills", "added"), [(["powder-man"], {}), ([], {COVER: -2})])
def test_cover_is_no_help_against_a_powder_man(dice, skills, added):
    thrower = unarmed(None, dynamite=1, skills=skills)
    numbers = {"attack-effects.morale-test": 9}
    fight = Street(dice, A=thrower, B=anywhere(), numbers=numbers)
    fight.shoot("B", 1, range=5, cover="heavy")
    assert extras(fight, "A") == added


def test_a_safecracker_is_turned_up_before_his_skill_shows_at_a_lock(dice):
    cracker = anywhere(skills=["safecracker"])
    fight = Street(dice, A=cracker, B=anywhere(), hiding=True, scenario="jailbreak")
    fight.choose(next(label for label in fight.labels() if "Force the lock" in label), 12)
    revealed, checked = (e for e in fight.last if isinstance(e, Revealed | Checked))
    assert (revealed.figure, named(checked.throw.modifiers)) == ("a0", {"Safecracker": 4})


@pytest.mark.parametrize(("hidden", "inches"), [(False, 3), (True, 1.5)])
def test_a_safecracker_carries_loot_at_full_speed_unless_he_is_a_counter(dice, hidden, inches):
    cracker = anywhere(skills=["safecracker"], state={"burden": "the loot", "hidden": hidden})
    assert Street(dice, A=cracker, B=anywhere())["A"].stride(BOOK.tables) == inches


def test_a_bodyguard_takes_one_hit_for_a_friend_alongside(dice):
    fight = Street(dice, A=at("A6"), B=unarmed("F6"), D=unarmed("F7", skills=["bodyguard"]))
    fight.shoot("B", 3, 1)
    fight.choose("Step in", 6)
    assert (fight["B"].wounds, fight["D"].wounds) == (0, 1)
    fight.to_combat(1)
    fight.shoot("B", 3, 1, 6)
    assert (fight["B"].wounds, fight["D"].wounds) == (1, 1)


def test_a_gambler_rolls_his_initiative_again_once_a_fight(dice):
    fight = Street(dice, A=at("A6", skills=["gambler"]), B=at("F6"))
    fight.to_combat(2, 4)
    assert fight.question.default_answer().option == "yes"
    fight.choose("Roll again", 5)
    assert [(rank.initiative, *rank.waiting) for rank in fight.position.ranks] == [
        (5, "a0"),
        (4, "b0"),
    ]
    fight.next_turn()
    fight.to_combat(2, 4)
    assert fight.up() == "B"


def test_a_gambler_who_leads_is_not_asked(dice):
    fight = Street(dice, A=at("A6", skills=["gambler"]), B=at("F6"))
    fight.to_combat(2, 1)
    assert (len(fight.told(InitiativeRolled)), fight.labels()[-1]) == (2, "Hold fire")


def test_a_manhunter_shoots_better_at_a_wanted_man_and_takes_him_alive(dice):
    hunter = at("A6", skills=["manhunter"])
    fight = Street(dice, A=hunter, B=unarmed("F6", wanted=True), D=unarmed("F9"))
    plans = {f"Fire now and later at {shot} ×2" for shot in ("B · 83%", "D · 67%")}
    assert plans <= {option.label for option in offered(fight)}
    fight.shoot("B", 2, 6)
    assert (extras(fight, "A"), fight["B"].status) == ({"Manhunter": 1}, Status.KNOCKED_OUT)


def test_a_counter_is_turned_up_by_a_skills_action(dice):
    starer = anywhere(skills=["hard-stare"], state={"hidden": True})
    fight = Street(dice, A=starer, B=anywhere())
    assert fight.question.private
    fight.choose("Stare down B", 6)
    assert [type(event) for event in fight.last[:2]] == [Revealed, SkillUsed]


def test_a_counters_skills_show_in_nothing_that_the_enemy_sees(dice):
    def seen(skills):
        counter = at("F7", COLT, COLT, skills=skills, state={"hidden": True, "wounds": 1})
        numbers = {"spotting.need": 10}
        fight = Street(dice, A=at("A6"), B=unarmed("F6"), D=counter, numbers=numbers)
        plans = [option.label for option in offered(fight)]
        fight.shoot("B", 3, 1, 6)
        fight.to_combat(1, 2)
        assert fight.position.phase is Phase.COMBAT
        return plans, fight.events, fight.view(0).position, fight.question

    assert seen(ALL) == seen(())


@pytest.mark.parametrize(("light", "less", "chance"), [("dusk", -1, "50%"), ("night", -2, "33%")])
def test_the_dark_spoils_a_shot_and_its_plan_alike(dice, light, less, chance):
    fight = Street(dice, A=at("A6"), B=unarmed("F6"), light=Light(light))
    assert follow(fight, "Fire now and later at B", 1).label.endswith(f"· {chance} ×2")
    assert extras(fight, "A") == {light: less}


@pytest.mark.parametrize(("light", "less"), [("dusk", -1), ("night", -2)])
def test_a_counter_in_the_open_must_be_rolled_for_in_the_dark(dice, light, less):
    counter = unarmed("F6", state={"hidden": True})
    fight = Street(dice, A=unarmed("A6"), B=counter, light=Light(light))
    fight.to_combat(1, 1)
    (looked,) = fight.told(Looked)
    assert (named(looked.throw.modifiers), fight["B"].hidden) == ({light: less}, True)


def test_an_own_table_has_no_counters_in_plain_view_by_night(dice):
    fight = Street(dice, A=anywhere(), B=anywhere(), hiding=True, light=Light.NIGHT)
    assert "Counters in plain view…" not in fight.labels()


@pytest.mark.parametrize(
    ("player", "town"), [("sharp", "main-street"), ("random", "main-street"), ("random", None)]
)
def test_posses_with_every_skill_fight_to_the_end_and_use_some(player, town):
    lobby = Lobby(rulebook=BOOK.id, map=SHIPPED.get(town), turn_limit=8)
    kits = [
        {"weapons": (COLT, COLT), "horse": True},
        {"weapons": ("musket",), "dynamite": 2},
        {"weapons": ("shotgun", "muzzle-pistol", "muzzle-pistol"), "wanted": True},
    ]
    for side in ("Us", "Them"):
        members = [figure(f"{side} {n}", skills=ALL).but(**kit) for n, kit in enumerate(kits)]
        lobby.seat(Posse(name=side, figures=members))
    outcomes = list(play_out(BOOK, lobby, [OPPONENTS[player]] * 2, SEED))
    assert outcomes[-1].fight.over
    assert any(isinstance(event, SkillUsed) for outcome in outcomes for event in outcome.events)
