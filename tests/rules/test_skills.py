"""The skills, dusk and night in Battleground and Your Magnificent 7."""

from functools import partial

import pytest

from rules.books.magnificent_seven.events import InitiativeDiced
from rules.cards import Card
from rules.content.catalogue import SkillId
from rules.content.ready_made import READY_MADE
from rules.dice import total_of
from rules.engine.actions import Follow
from rules.engine.events import Checked
from rules.engine.intents import Special
from rules.engine.lobby import Lobby
from rules.engine.position import Posture, Status
from rules.ground.placement import Stand
from rules.gunfight.events import BraveryRolled, DynamiteLanded, ShotRolled
from rules.gunfight.fighter import Temper
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.rulebooks import RULEBOOKS
from rules.skirmish.arms import Readiness
from rules.skirmish.skill_events import SkillUsed
from tests.rules.books.magnificent_seven.film import (
    FIRST_SIDE,
    PRAIRIE,
    SECOND_SIDE,
    end_scenes,
    film,
)
from tests.rules.gunfight.duels import activate, option
from tests.rules.maps.sketch import sketch
from tests.rules.skirmish import SEED, Skirmish, figure, named
from tests.sweeping import seeds

BOOKS = ("battleground", "magnificent-seven")
MISS, PASS = 12, 56
PISTOL = "colt-peacemaker"
AT_DUSK = """
name = "Late"
briefing = "Run them off."
light = "dusk"
sides = [{ name = "us" }, { name = "them" }]
"""


def skilled(name, skill, *weapons, **profile):
    return figure(name, *weapons, skills=(skill,), **profile)


def start(dice, book, ours, theirs=None, at=None, state=None, **lobby):
    """The first of `ours` is up, and nobody has a token to react with."""
    theirs = theirs or [figure("Ike")]
    if book == "battleground":
        fight = Skirmish(dice, ours, theirs, **{"map": at and PRAIRIE} | lobby)
        if len(ours) > 1:
            activate(fight, ours[0].name)
    else:
        # Among the Competent, the side that loses the initiative goes first.
        fight = film(dice, ours, theirs, at=at, initiative=SECOND_SIDE, **lobby)
    with fight.rigged() as position:
        for fighter in position.fighters:
            if at:
                facing = (-1, 0) if fighter.seat else (1, 0)
                position.ground.stands[fighter.id] = Stand(square=at[fighter.name], facing=facing)
            for field, value in ({"token": False} | (state or {}).get(fighter.name, {})).items():
                setattr(fighter, field, value)
    return fight


@pytest.fixture(params=BOOKS)
def begin(request, dice):
    return partial(start, dice, request.param)


def added(fight):
    """The modifiers of each shot so far."""
    return [named(shot.throw.modifiers) for shot in fight.told(ShotRolled)]


def offered(fight, words):
    return [label for label in fight.labels() if label.startswith(words)]


def plans(fight):
    return [offer.option.label for offer in fight.view().offers.listed]


def test_a_sawbones_patches_one_wound_of_a_friend_alongside_and_only_once(begin):
    ours = [skilled("Doc", "sawbones"), figure("Ada"), figure("Cy")]
    at = {"Doc": "E5", "Ada": "E6", "Cy": "E8", "Ike": "Y20"}
    fight = begin(ours, at=at, state={"Ada": {"wounds": 2}, "Cy": {"wounds": 1}})
    assert offered(fight, "Patch") == ["Patch up Ada"]
    fight.choose("Patch up Ada")
    assert (fight["Ada"].wounds, fight["Doc"].spent, offered(fight, "Patch")) == (1, 1, [])


def test_a_two_gun_fires_both_pistols_in_one_action_and_each_can_fail_by_itself(begin):
    fight = begin([skilled("Doc", "two-gun", PISTOL, "schofield")])
    fight.shoot("Ike (two guns)", 11, MISS, range=8)
    assert [shot.weapon for shot in fight.told(ShotRolled)] == [PISTOL, "schofield"]
    assert [each["two guns"] for each in added(fight)] == [-2, -2]
    assert [arm.readiness for arm in fight["Doc"].arms] == ["jammed", "ready"]
    assert fight["Doc"].spent == 1


@pytest.mark.parametrize(
    "doc", [skilled("Doc", "two-gun", PISTOL, "henry"), figure("Doc", PISTOL, PISTOL)]
)
def test_two_guns_take_the_skill_and_two_pistols(begin, doc):
    assert "Ike (two guns)" not in begin([doc]).labels("Shoot")


@pytest.mark.parametrize(
    ("weapon", "aimed", "cover", "bonus"),
    [
        ("henry", True, "heavy", 1),
        ("henry", True, "open", None),
        ("henry", False, "heavy", None),
        (PISTOL, True, "heavy", None),
    ],
)
def test_a_marksman_ignores_a_step_of_cover_with_an_aimed_rifle(begin, weapon, aimed, cover, bonus):
    fight = begin([skilled("Doc", "marksman", weapon)], state={"Doc": {"aimed": aimed}})
    fight.shoot("Ike", 11, range=8, cover=cover)
    assert added(fight)[0].get("Marksman") == bonus


def test_a_quick_loader_reloads_for_nothing_once_in_an_activation(begin):
    fight = begin([skilled("Doc", "quick-loader")])
    fight.shoot("Ike", 22, range=8)
    fight.choose("Reload")
    assert (fight["Doc"].arm.readiness, fight["Doc"].spent) == ("ready", 1)
    with fight.rigged() as position:
        position.fighters[0].arm.readiness = Readiness.EMPTY
    assert option(fight, "Reload").cost == 1


def test_a_quick_loader_unjams_no_faster(begin):
    fight = begin([skilled("Doc", "quick-loader")])
    fight.shoot("Ike", 11, range=8)
    assert option(fight, "Unjam").cost == 1


def test_a_horseman_leaves_the_saddle_for_nothing_once_in_an_activation(begin):
    fight = begin([skilled("Doc", "horseman", horse=True)])
    fight.choose("Dismount")
    assert (fight["Doc"].posture, fight["Doc"].spent) == (Posture.UPRIGHT, 0)
    assert option(fight, "Mount").cost == 1


@pytest.mark.parametrize("book", [*BOOKS, "legends-acw"])
def test_a_scout_starts_up_to_eight_inches_nearer_the_enemy(book):
    def start_of(doc):
        lobby = Lobby(rulebook=book, map=PRAIRIE)
        for one in (doc, figure("Ike")):
            lobby.seat(READY_MADE["hired-guns"].model_copy(update={"figures": (one,)}))
        position = RULEBOOKS[book].set_up(lobby)
        return position.ground.field.squares[position.ground.node(position.fighters[0])].x

    assert start_of(skilled("Doc", "scout")) - start_of(figure("Doc")) == 8


@pytest.mark.parametrize(("cover", "penalty"), [("light", -1), ("open", None)])
def test_a_skulkers_cover_counts_one_step_more(begin, cover, penalty):
    fight = begin([figure("Doc")], [skilled("Ike", "skulker")])
    fight.shoot("Ike", 11, range=8, cover=cover)
    assert added(fight)[0].get("Skulker") == penalty


def test_a_skulker_who_has_fired_is_seen(begin):
    fight = begin([skilled("Doc", "skulker")])
    fight.shoot("Ike", MISS, range=8)
    fight.choose("Done")
    fight.shoot("Doc", 11, range=8, cover="light")
    assert "Skulker" not in added(fight)[1]


@pytest.mark.parametrize(("wounds", "penalty"), [(1, None), (2, -1), (3, -2)])
def test_grit_ignores_the_first_wound(begin, wounds, penalty):
    fight = begin([skilled("Doc", "grit")], state={"Doc": {"wounds": wounds}})
    fight.shoot("Ike", 11, range=8)
    assert added(fight)[0].get("wounded") == penalty


def test_a_rallying_cry_carries_six_inches(begin):
    ours = [skilled("Doc", "rallying-cry"), figure("Ada"), figure("Cy")]
    at = {"Doc": "E5", "Ada": "E11", "Cy": "E12", "Ike": "Y20"}
    afraid = {"temper": Temper.YELLOW_BELLY, "hunkered": True}
    fight = begin(ours, at=at, state={"Ada": afraid, "Cy": afraid})
    fight.choose("Rallying cry")
    assert [fight[name].unnerved for name in ("Ada", "Cy")] == [False, True]
    assert "Rallying cry" not in fight.labels()


def test_in_battleground_a_rallying_cry_takes_markers_off_whoever_is_said_to_be_near(dice):
    ours = [skilled("Doc", "rallying-cry"), figure("Ada")]
    fight = start(dice, "battleground", ours, state={"Ada": {"markers": ["shaken", "suppressed"]}})
    fight.choose("Rallying cry")
    assert fight.question.prompt == "Is Ada within 6 inches of Doc?"
    fight.choose("Yes")
    assert fight["Ada"].markers == []


def test_a_hard_stare_makes_an_enemy_within_eight_inches_roll_bravery_once_a_turn(begin):
    at = {"Doc": "E5", "Ike": "M5", "Bo": "E14"}
    fight = begin([skilled("Doc", "hard-stare")], [figure("Ike"), figure("Bo")], at=at)
    assert offered(fight, "Stare") == ["Stare down Ike"]
    fight.choose("Stare down Ike", PASS)
    assert [roll.figure for roll in fight.told(BraveryRolled)] == [fight["Ike"].id]
    assert offered(fight, "Stare") == []


def test_a_hard_stare_can_run_an_enemy_off(begin):
    theirs = [figure("Ike", grade="greenhorn"), figure("Bo")]
    at = {"Doc": "E5", "Ike": "M5", "Bo": "Y20"}
    fight = begin([skilled("Doc", "hard-stare")], theirs, at=at)
    fight.choose("Stare down Ike", 12)
    assert fight["Ike"].status is Status.FLED


def test_no_stare_is_wasted_on_the_dauntless(begin):
    fight = begin([skilled("Doc", "hard-stare")], state={"Ike": {"temper": Temper.DAUNTLESS}})
    assert offered(fight, "Stare") == []


def test_in_battleground_the_shaken_neither_stare_nor_rope(dice):
    doc = figure("Doc", skills=("hard-stare", "roper"))
    fight = start(dice, "battleground", [doc], state={"Doc": {"markers": ["shaken"]}})
    assert offered(fight, ("Stare", "Rope")) == []


@pytest.mark.parametrize(("roll", "posture"), [(24, Posture.PRONE), (23, Posture.MOUNTED)])
def test_a_roper_unseats_an_enemy_within_four_inches_on_a_six(begin, roll, posture):
    theirs, at = [figure("Ike", horse=True), figure("Bo")], {"Doc": "E5", "Ike": "I5", "Bo": "E10"}
    fight = begin([skilled("Doc", "roper")], theirs, at=at)
    assert offered(fight, "Rope") == ["Rope Ike"]
    fight.choose("Rope Ike", roll)
    assert fight["Ike"].posture is posture


def test_a_powder_mans_dynamite_lands_true_without_a_roll(begin):
    fight = begin([skilled("Doc", "powder-man", dynamite=1)])
    fight.choose("Throw dynamite")
    fight.choose("Ike", range=6)
    assert [landed.spot.inches for landed in fight.told(DynamiteLanded)] == [0]


def test_a_powder_man_opens_a_lock_for_a_stick(begin):
    fight = begin([skilled("Doc", "powder-man", dynamite=1)], scenario="jailbreak")
    fight.choose("Force the lock")
    assert (fight["Jailbird Jack"].standing, fight["Doc"].dynamite) == (True, 0)


def test_a_safecracker_adds_four_at_a_lock(begin):
    fight = begin([skilled("Doc", "safecracker")], scenario="jailbreak")
    fight.choose("Force the lock", 12)
    assert (fight.told(Checked)[-1].throw.total, fight["Jailbird Jack"].standing) == (7, True)


def test_a_safecracker_carries_loot_at_full_speed(begin):
    ours, laden = [skilled("Doc", "safecracker"), figure("Ada")], {"burden": "the loot"}
    fight = begin(ours, state={"Doc": laden, "Ada": laden})
    doc, ada = (fight[name].stride(fight.book.tables) for name in ("Doc", "Ada"))
    assert doc == 2 * ada


def guarded(begin, square="M6", **options):
    """Doc has a shot at Ike, whose Bodyguard is Bo."""
    theirs = [figure("Ike"), skilled("Bo", "bodyguard")]
    return begin([figure("Doc")], theirs, at={"Doc": "E5", "Ike": "M5", "Bo": square}, **options)


def test_a_bodyguard_takes_one_hit_in_a_fight(begin):
    fight = guarded(begin)
    fight.shoot("Ike", 35)
    fight.choose("Step in", PASS, PASS)
    assert (fight["Ike"].wounds, fight["Bo"].wounds) == (0, 1)
    fight.shoot("Ike", 35, PASS, PASS)
    assert (fight["Ike"].wounds, fight["Bo"].wounds) == (1, 1)


def test_a_bodyguard_who_stays_put_keeps_his_chance(begin):
    fight = guarded(begin)
    fight.shoot("Ike", 35)
    fight.choose("Stay put", PASS, PASS)
    assert (fight["Ike"].wounds, fight["Bo"].may_use(SkillId.BODYGUARD)) == (1, True)


@pytest.mark.parametrize(("square", "hurt"), [("M6", "Bo"), ("M7", "Ike")])
def test_a_bodyguard_with_a_standing_order_steps_in_only_from_alongside(begin, square, hurt):
    fight = guarded(begin, square, orders={1: {"bodyguard": "step-in"}})
    fight.shoot("Ike", 35, PASS, PASS)
    assert [f.name for f in fight.position.fighters if f.wounds] == [hurt]


def test_in_battleground_a_gambler_changes_his_lowest_card_for_one_still_to_be_called(dice):
    ours = [skilled("Doc", "gambler"), figure("Ada"), figure("Cy")]
    fight = start(dice, "battleground", ours, hands=["QC 9S 3C", "8D"])
    dice.stack("KS QC 8D AH JH")
    fight.choose("Change a card")
    assert fight.view(0).position.call.hands[0].held == [Card.parse("JH"), Card.parse("9S")]
    assert fight.view(1).position.call.hands[0].held == []
    assert (fight["Doc"].spent, offered(fight, "Change a card")) == (0, [])


def test_in_your_magnificent_7_a_gambler_has_a_lost_initiative_rolled_again_once(dice):
    fight = film(dice, [skilled("Doc", "gambler")], "Ike", initiative=SECOND_SIDE)
    end_scenes(fight, *SECOND_SIDE)
    fight.choose("Roll again", *FIRST_SIDE)
    end_scenes(fight, *SECOND_SIDE)
    assert [rolled.winner for rolled in fight.told(InitiativeDiced)] == [2, 2, 1, 2]
    assert fight.question.topic == "action"


def test_a_side_with_two_gamblers_uses_only_one_in_a_turn(dice):
    fight = film(dice, [skilled("Doc", "gambler"), skilled("Ada", "gambler")], "Ike")
    end_scenes(fight, *SECOND_SIDE)
    fight.choose("Roll again", *SECOND_SIDE)
    assert (fight.question.topic, fight["Ada"].may_use(SkillId.GAMBLER)) == ("action", True)


@pytest.mark.parametrize(
    ("wanted", "bonus", "status"), [(True, 1, Status.KNOCKED_OUT), (False, None, Status.SHOT_DOWN)]
)
def test_a_manhunter_shoots_better_at_a_wanted_man_and_takes_him_alive(
    begin, wanted, bonus, status
):
    fight = begin([skilled("Doc", "manhunter")], [figure("Ike", wanted=wanted)])
    fight.shoot("Ike", 65, range=2)
    assert (added(fight)[0].get("Manhunter"), fight["Ike"].status) == (bonus, status)


@pytest.mark.parametrize(
    ("light", "penalty", "odds"), [("day", 0, "53%"), ("dusk", -1, "36%"), ("night", -2, "25%")]
)
def test_poor_light_spoils_a_shot_and_its_plan(begin, light, penalty, odds):
    """A 7 wounds: on 21 throws by day, 15 at dusk and 10 by night, less any double 4 or 5."""
    script = AT_DUSK.replace("dusk", light)
    fight = begin([figure("Doc")], at={"Doc": "E5", "Ike": "M5"}, script=script)
    assert f"Fire twice at Ike · {odds} ×2" in plans(fight)
    fight.shoot("Ike", MISS)
    assert total_of(fight.told(ShotRolled)[0].throw.modifiers) == penalty


def test_a_plan_has_the_odds_of_a_marksmans_shot_at_a_skulker(dice):
    """Short range +2, aimed +2, heavy cover -3: an 8 wounds on 21 throws, less two doubles."""
    marksman, skulker = skilled("A", "marksman", "henry"), skilled("B", "skulker")
    both = sketch(dice, "A . . . . . . g B", A=marksman, B=skulker)
    assert "Aim, fire at B · 53%" in plans(both)
    # Without the Skulker, 26 throws less three doubles.
    assert "Aim, fire at B · 64%" in plans(sketch(dice, "A . . . . . . g B", A=marksman))


def test_sharp_patches_a_friend_when_it_has_no_shot(begin):
    ours, at = [skilled("Doc", "sawbones"), figure("Ada")], {"Doc": "A5", "Ada": "A6", "Ike": "Z24"}
    fight = begin(ours, at=at, state={"Ada": {"wounds": 1}})
    decision = OPPONENTS["sharp"](fight.view(0), None)
    assert isinstance(decision, Follow)
    assert decision.assignment.plan.steps == (Special(name="sawbones", target=fight["Ada"].id),)


@pytest.mark.parametrize("number", seeds(12, quick=1))
@pytest.mark.parametrize(
    ("player", "ground"), [("sharp", "saloon"), ("random", "saloon"), ("random", None)]
)
@pytest.mark.parametrize("book", [*BOOKS, "legends-acw"])
def test_posses_with_every_skill_use_some_and_finish_their_fight(book, player, ground, number):
    lobby = Lobby(rulebook=book, map=ground and SHIPPED[ground], turn_limit=4)
    lobby.script = AT_DUSK.replace("dusk", ("dusk", "night", "day")[number % 3])
    for posse in list(READY_MADE.values())[number % 2 :][:2]:
        kit = {"skills": tuple(SkillId), "dynamite": 1, "wanted": True, "horse": bool(number % 2)}
        figures = (f.but(weapons=(*f.weapons, PISTOL, PISTOL), **kit) for f in posse.figures)
        lobby.seat(posse.model_copy(update={"figures": tuple(figures)}))
    seed = SEED[1:] + bytes([number])
    outcomes = list(play_out(RULEBOOKS[book], lobby, [OPPONENTS[player]] * 2, seed))
    assert outcomes[-1].fight.over
    used = any(isinstance(event, SkillUsed) for each in outcomes for event in each.events)
    # Legends has so few decisions that random play can pass over every skill that takes one.
    assert used or (book, player) == ("legends-acw", "random")
