"""Skills and the light on the Count. Ann is up on Count 3, and everybody has 24 hit points."""

import pytest

from rules.books.aces_and_eights.book import BOOK
from rules.books.aces_and_eights.events import CountBegan, Fired, Foiled
from rules.books.aces_and_eights.tasks import Act, Task
from rules.books.aces_and_eights.wounds import Sore
from rules.content.catalogue import SkillId
from rules.dice import seeded_dice
from rules.engine.events import Checked
from rules.engine.intents import Shoot, Special
from rules.engine.lobby import Lobby
from rules.engine.position import Posture, Status
from rules.figures import Posse
from rules.ground.placement import Stand
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.skirmish.planner.matching import match
from rules.skirmish.skill_events import SkillUsed
from tests.rules.books.aces_and_eights.street import (
    FIELD,
    MISS,
    NEVER,
    accuracies,
    ann,
    bob,
    costs,
    counts,
    on_the_move,
    one_shot,
    rouse,
    shoot,
    street,
    style,
    totals,
)
from tests.rules.maps.sketch import walk
from tests.rules.skirmish import Skirmish, figure, named

PISTOLS = ("colt-peacemaker", "schofield")
BULLSEYE = ((20,), 6, 1)
"""A natural 20 that goes on to 25."""
SCENARIO = """
name = "Late"
light = "{light}"
[[sides]]
name = "these"
[[sides]]
name = "those"
"""


def opening(dice, own, others, *first_counts, **lobby):
    """A fight by day whose first Counts have been rolled."""
    fight = Skirmish(dice, own, others, rulebook=BOOK.id, ready=False, **lobby)
    fight.choose("0", *(roll for die in first_counts for roll in ((die,), 4)))
    return fight


def with_a_friend(dice, first, at=None):
    """Ann has Cy for a friend. `at` lists the squares of Ann, Cy and Bob."""
    fight = opening(dice, [first, figure("Cy")], [bob()], 1, 10, 10, map=FIELD if at else None)
    with fight.rigged() as position:
        for fighter, square in zip(position.fighters, at.split() if at else (), strict=False):
            position.ground.stands[fighter.id] = Stand(square=square, facing=(1, 0))
        for fighter in position.fighters[1:]:
            fighter.task = Task(act=Act.STARTING, due=NEVER)
    return fight


def in_poor_light(dice, light, events="", **lobby):
    """No question comes before the first Counts, so they are rolled as the fight begins."""
    dice.load(1, 4, (10,), 4)
    script = SCENARIO.format(light=light) + events
    fight = Skirmish(dice, [ann()], [bob()], rulebook=BOOK.id, ready=False, script=script, **lobby)
    rouse(fight, "Bob", NEVER)
    return fight


def mid_shot(fight):
    """Bob begins a careful shot on Count 4, and Ann is up again on Count 8."""
    rouse(fight, "Bob", 4)
    fight.choose("pause")
    fight.choose("shoot-a0-careful")


def sharp_steps(fight):
    return OPPONENTS["sharp"](fight.view(0), seeded_dice(bytes(32), "bot")).assignment.plan.steps


def offered(fight):
    return [offer.option.label for offer in fight.view().offers.listed]


def assert_plans_show_the_real_odds(fight):
    """Gives the chance of each manner of shooting from where Ann stands."""
    chances = {}
    for offer in fight.view().offers.listed:
        if isinstance(offer.option.intent, Shoot) and offer.option.form is None:
            *first, shot = offer.assign(offer.option.answer()).plan.steps
            if not first:
                option = match(fight.question, shot).option
                chances[shot.manner] = chance = option.detail.partition(" ")[0]
                assert offer.option.label.endswith(f" · {chance} in {option.cost} Counts")
    assert chances
    return chances


@pytest.mark.parametrize("at", ["A1 B1 Z20", None])
def test_a_sawbones_gives_back_six_points_and_mends_the_latest_wound_once(dice, at):
    fight = with_a_friend(dice, ann(skills=["sawbones"]), at)
    fight.set("Cy", lost=13, sores=(Sore.LEG, Sore.GUN_ARM))
    assert any(label.startswith("Patch up Cy") for label in offered(fight))
    fight.choose("Patch up Cy")
    cy = fight["Cy"]
    assert (counts(fight), cy.lost, cy.wounds, cy.sores) == ([20], 7, 2, (Sore.LEG,))
    assert "Patch up Cy" not in fight.labels()


def test_patching_a_scratch_leaves_a_friend_unhurt(dice):
    fight = with_a_friend(dice, ann(skills=["sawbones"]))
    fight.set("Cy", lost=2, sores=(Sore.GRAZED_ARM,) * 2)
    fight.choose("Patch up Cy")
    assert (fight["Cy"].lost, fight["Cy"].wounds, fight["Cy"].sores) == (0, 0, ())


def test_a_two_gun_aims_and_fires_both_pistols_as_one_shot(dice):
    fight = street(dice, ann(*PISTOLS, skills=["two-gun"]))
    style(fight, shots=2)
    shoot(fight, *[MISS] * 4, manner="two-gun")
    # Draw 5, bear 4, aim 6 and fire 3; then aim 6 and fire 5. Aim gives 4, and the pair takes 2.
    assert counts(fight) == [18, 11]
    assert totals(fight) == [2, 2, 2 + 1 - 1, 2 + 1 - 1]
    assert [gun.rounds for gun in fight["Ann"].arms] == [4, 4]


@pytest.mark.parametrize("shooter", [ann(*PISTOLS), ann(skills=["two-gun"])])
def test_a_pair_takes_both_the_skill_and_a_second_pistol(dice, shooter):
    assert not street(dice, shooter).question.offers("shoot-b0-two-gun")


def test_plans_and_bots_fire_the_pair(dice):
    fight = street(dice, ann(*PISTOLS, skills=["two-gun"]), at="A1 D1")
    assert "two-gun" in assert_plans_show_the_real_odds(fight)
    assert sharp_steps(fight)[-1] == Shoot(target="b0", manner="two-gun")


def masked(fight, cover, aim="steady"):
    style(fight, aim=aim)
    shoot(fight, *BULLSEYE, 1, cover=cover)
    return fight.told(Fired)[-1].result.hole.lay.masked


@pytest.mark.parametrize(
    ("weapon", "aim", "cover", "percent"),
    [
        ("henry", "steady", "heavy", 50),
        ("henry", "careful", "light", 0),
        ("henry", "steady", "open", 0),
        ("henry", "none", "heavy", 75),
        ("schofield", "steady", "heavy", 75),
    ],
)
def test_a_marksmans_aimed_rifle_ignores_a_step_of_cover(dice, weapon, aim, cover, percent):
    assert masked(street(dice, ann(weapon, skills=["marksman"])), cover, aim) == percent


@pytest.mark.parametrize(("cover", "percent"), [("open", 0), ("light", 50), ("heavy", 75)])
def test_a_skulkers_cover_counts_a_step_more(dice, cover, percent):
    assert masked(street(dice, None, bob(skills=["skulker"])), cover) == percent


def test_a_skulker_who_has_fired_has_only_the_usual_cover(dice):
    fight = street(dice, None, bob(skills=["skulker"]))
    rouse(fight, "Bob", 4)
    fight.choose("Wait 20 Counts")
    style(fight)
    fight.choose("shoot-a0-quick", MISS, range=25)
    fight.choose("Wait 20 Counts")
    assert masked(fight, "light", aim="none") == 25


@pytest.mark.parametrize(
    ("shooter", "target", "better"),
    [
        (ann("henry", skills=["marksman"]), bob(), True),
        (ann("henry"), bob(skills=["skulker"]), False),
        (ann("henry", skills=["manhunter"]), bob(wanted=True), True),
    ],
    ids=["marksman", "skulker", "manhunter"],
)
def test_plans_see_what_a_skill_does_to_a_shot_at_cover(dice, shooter, target, better):
    def steady_chance(fight):
        return int(assert_plans_show_the_real_odds(fight)["steady"].removesuffix("%"))

    usual = steady_chance(street(dice, ann("henry"), at="F10 N10"))
    skilled = steady_chance(street(dice, shooter, target, at="F10 N10"))
    assert skilled > usual if better else skilled < usual


def test_a_quick_loader_takes_half_as_long(dice):
    fight = street(dice, ann(skills=["quick-loader"]), at="A1 F1")
    with fight.rigged() as position:
        position.fighters[0].arms[0].rounds = 0
    # Six cartridges in 30 Counts, and then 12 for the shot.
    assert any(
        label.startswith("Reload, quick fire") and label.endswith("in 42 Counts")
        for label in offered(fight)
    )
    fight.choose("reload-0")
    assert (counts(fight), fight["Ann"].arms[0].rounds) == ([30], 6)


def test_a_quick_loader_nocks_an_arrow_in_half_the_time(dice):
    fight = street(dice, ann("bow", skills=["quick-loader"]))
    style(fight, shots=2)
    shoot(fight, MISS, MISS)
    assert costs(fight)[1]["Quick loader"] == -5


def test_a_horseman_vaults_in_one_count(dice):
    fight = street(dice, ann(horse=True, skills=["horseman"]))
    fight.choose("Dismount")
    fight.choose("Mount")
    assert (counts(fight), fight["Ann"].mounted) == ([1, 1], True)


def test_a_horseman_shoots_at_a_trot_as_if_standing(dice):
    fight = street(dice, ann(horse=True, skills=["horseman"]))
    fight.choose("gait", gait="trot", ticks=["firing"])
    fight.choose("Move", feet=40)
    on_the_move(fight, MISS)
    assert (counts(fight)[1], accuracies(fight)) == (5 + 4 + 3, [{}])


def test_a_scout_starts_ahead(dice):
    def gap(scout):
        fight = opening(dice, [scout], [bob()], 1, 10, map=SHIPPED["main-street"])
        survey = BOOK.table_type(fight.position, BOOK.tables).ground.survey
        return survey.apart(fight["Ann"], fight["Bob"])

    assert 0 < gap(ann()) - gap(ann(skills=["scout"])) <= 8


@pytest.mark.parametrize(("lost", "penalty"), [(5, 0), (6, 1), (13, 3)])
def test_grit_feels_one_band_of_wounds_less(dice, lost, penalty):
    fight = street(dice, ann(skills=["grit"]))
    fight.set("Ann", lost=lost)
    one_shot(fight, MISS)
    assert (counts(fight), totals(fight)) == ([12 + penalty], [{0: 0, 1: -1, 3: -2}[penalty]])


def test_a_rallying_cry_eases_a_friends_wounds_until_he_is_hit_again(dice):
    fight = with_a_friend(dice, ann(skills=["rallying-cry"]), "A1 G1 H5")
    fight.set("Cy", lost=6, task=Task(act=Act.STARTING, due=9))
    assert not fight["Cy"].unnerved
    fight.choose("Rallying cry")
    assert (counts(fight), "Rallying cry" in fight.labels()) == ([5], False)
    fight.choose("Wait 20 Counts")
    fight.choose("Kneel")
    assert costs(fight, "a1") == [{"kneeling": 2, "hurt": 1}]
    table = BOOK.table_type(fight.position, BOOK.tables)
    table.wound(cy := table.position.fighter("a1"), 1, fight["Bob"], "schofield")
    assert cy.felt_wounds == 2


@pytest.mark.parametrize(("at", "heard"), [("A1 G1 Z20", True), ("A1 H1 Z20", False)])
def test_a_rallying_cry_carries_thirty_feet(dice, at, heard):
    fight = with_a_friend(dice, ann(skills=["rallying-cry"]), at)
    fight.set("Cy", lost=1)
    assert ("Rallying cry" in fight.labels()) == heard


def test_a_rallying_cry_frees_a_frozen_friend_at_once(dice):
    fight = with_a_friend(dice, ann(skills=["rallying-cry"]), "A1 B1 Z20")
    fight.set("Cy", task=Task(act=Act.FROZEN, due=23))
    fight.choose("Rallying cry")
    fight.choose("Wait 20 Counts")
    assert (fight.question.figure, fight.position.count) == ("a1", 8)


@pytest.mark.parametrize(("roll", "act", "due"), [(12, Act.FROZEN, 33), (65, Act.FIRING, 34)])
def test_a_hard_stare_freezes_an_enemy_who_fails_bravery(dice, roll, act, due):
    fight = street(dice, ann(skills=["hard-stare"]), at="A1 F1")
    mid_shot(fight)
    fight.choose("Stare down Bob", roll)
    assert (fight["Bob"].task.act, fight["Bob"].task.due) == (act, due)
    assert (counts(fight), "Stare down Bob" in fight.labels()) == ([5], False)


def test_a_frozen_figure_that_is_hit_takes_no_new_orders(dice):
    fight = street(dice)
    fight.set("Bob", task=Task(act=Act.FROZEN, due=23))
    one_shot(fight, *BULLSEYE, 1)
    assert (fight["Bob"].lost, fight["Bob"].task.due, fight.question.figure) == (4, 23, "a0")


@pytest.mark.parametrize(
    ("roll", "posture", "act", "due"),
    [(24, Posture.PRONE, Act.TANGLED, 38), (23, Posture.MOUNTED, Act.FIRING, 36)],
)
def test_a_roper_pulls_a_rider_down_and_tangles_him(dice, roll, posture, act, due):
    fight = street(dice, ann(skills=["roper"]), bob(horse=True), at="A1 E1")
    mid_shot(fight)
    fight.choose("Rope Bob", roll)
    rider = fight["Bob"]
    assert (counts(fight), rider.posture, rider.task.act, rider.task.due) == (
        [10],
        posture,
        act,
        due,
    )


@pytest.mark.parametrize(("square", "caught"), [("E3", True), ("P1", False)])
def test_a_rope_stops_a_runner_who_is_still_in_reach(dice, square, caught):
    fight = street(dice, ann(skills=["roper"]), at="A1 C1")
    rouse(fight, "Bob", 4 + 6 * caught)
    fight.choose("Rope Bob")
    walk(fight, square, *[66] * caught)
    assert (fight["Bob"].prone, fight["Bob"].journey is None) == (caught, caught)
    assert len(fight.told(Foiled)) == (not caught)


@pytest.mark.parametrize("skill", ["hard-stare", "roper"])
def test_an_own_table_is_offered_a_stare_or_a_rope_as_a_plan(dice, skill):
    fight = street(dice, ann(skills=[skill]), idle=False)
    assert {"Stare down Bob", "Rope Bob"} & set(offered(fight))


@pytest.mark.parametrize("skill", ["hard-stare", "roper"])
def test_sharp_stops_an_enemy_before_shooting_unless_he_is_helpless_already(dice, skill):
    fight = street(dice, ann(skills=[skill]), at="A1 E1")
    assert not isinstance(sharp_steps(fight)[0], Special)
    mid_shot(fight)
    assert sharp_steps(fight) == (Special(name=skill, target="b0"),)


@pytest.mark.parametrize(("skill", "target"), [("sawbones", "a1"), ("rallying-cry", "")])
def test_sharp_sees_to_a_wounded_friend_in_a_lull(dice, skill, target):
    fight = with_a_friend(dice, ann(skills=[skill]), "D15 D16 Z15")
    fight.set("Cy", lost=13)
    assert sharp_steps(fight) == (Special(name=skill, target=target),)


def test_a_powder_man_cuts_a_short_fuse(dice):
    fight = street(dice, ann(dynamite=1, skills=["powder-man"]), at="A1 F1")
    fight.choose("Throw dynamite at Bob")
    assert [(stick.due, stick.spot.square) for stick in fight.position.sticks] == [(24, "F1")]


def at_the_cell(dice, *rolls, **profile):
    fight = Skirmish(
        dice, [ann(**profile)], [bob()], rulebook=BOOK.id, ready=False, scenario="jailbreak"
    )
    fight.choose("0", 1, 4, (10,), 4, 4)
    rouse(fight, "Bob", NEVER)
    fight.choose(next(label for label in fight.labels() if "lock" in label), *rolls)
    return fight


def test_a_powder_man_opens_a_lock_without_a_roll(dice):
    fight = at_the_cell(dice, dynamite=1, skills=["powder-man"])
    assert (fight["Ann"].dynamite, len(fight.position.standing(0))) == (0, 2)


def test_a_safecracker_is_better_at_a_lock(dice):
    (roll,) = at_the_cell(dice, 12, skills=["safecracker"]).told(Checked)
    assert named(roll.throw.modifiers) == {"Safecracker": 4}


def test_a_safecracker_carries_loot_at_full_speed(dice):
    fight = street(dice, ann(skills=["safecracker"]))
    fight.set("Ann", burden="the loot")
    fight.choose("Move", feet=10)
    assert counts(fight) == [2 * 3]


@pytest.mark.parametrize(("answer", "lost"), [("Step in", (0, 8)), ("Stay put", (8, 0))])
def test_a_bodyguard_may_take_the_wound(dice, answer, lost):
    fight = street(dice, None, bob(), figure("Cy", skills=["bodyguard"]), at="A1 F1 F2")
    style(fight)
    shoot(fight, *BULLSEYE, 3)
    fight.choose(answer)
    assert (fight["Bob"].lost, fight["Cy"].lost) == lost
    assert fight["Cy"].may_use(SkillId.BODYGUARD) == (answer == "Stay put")


@pytest.mark.parametrize(
    ("answer", "rolls", "due"), [("Roll again", [9], 11), ("Let it stand", [], 9)]
)
def test_a_gambler_may_roll_his_first_count_again_and_must_keep_it(dice, answer, rolls, due):
    fight = opening(dice, [ann(skills=["gambler"])], [bob()], 7, 1)
    assert fight.question.default_answer().option == "yes"
    fight.choose(answer, *rolls)
    assert (fight["Ann"].task.due, fight["Ann"].hit_points) == (due, 24)


def test_a_gambler_who_cannot_do_better_is_not_asked(dice):
    assert opening(dice, [ann(skills=["gambler"])], [bob()], 1, 10).question.topic == "action"


@pytest.mark.parametrize(
    ("wanted", "bonus", "status"), [(True, 2, Status.KNOCKED_OUT), (False, 0, Status.SHOT_DOWN)]
)
def test_a_manhunter_shoots_better_at_a_wanted_man_and_takes_him_alive(dice, wanted, bonus, status):
    fight = street(dice, ann(skills=["manhunter"]), bob(wanted=wanted))
    one_shot(fight, *BULLSEYE, 6, spot="head")
    assert (accuracies(fight)[0].get("Manhunter", 0), fight["Bob"].status) == (bonus, status)


@pytest.mark.parametrize("ground", [FIELD, None], ids=["map", "own table"])
@pytest.mark.parametrize(
    ("light", "row", "modifier"), [("dusk", "dusk or deep shadow", -4), ("night", "full moon", -6)]
)
def test_a_scenarios_light_is_a_row_of_visibility_and_is_not_asked(
    dice, ground, light, row, modifier
):
    fight = in_poor_light(dice, light, map=ground)
    assert fight.told(CountBegan)[0].light == row.capitalize()
    if ground:
        with fight.rigged() as position:
            position.ground.stands["a0"] = Stand(square="A1", facing=(1, 0))
            position.ground.stands["b0"] = Stand(square="F1", facing=(-1, 0))
        assert_plans_show_the_real_odds(fight)
    one_shot(fight, MISS)
    assert accuracies(fight) == [{row: modifier}]


@pytest.mark.parametrize(("light", "modifier"), [("dusk", -5), ("night", -6)])
def test_in_poor_light_an_own_table_states_only_foliage_and_the_worse_counts(dice, light, modifier):
    fight = in_poor_light(dice, light)
    field = fight.question.option("shoot-b0-quick").form.fields[3]
    assert [choice.key for choice in field.choices] == ["0", "5", "7"]
    one_shot(fight, MISS, visibility="5")
    assert totals(fight) == [modifier]


@pytest.mark.parametrize(("later", "modifier"), [("night", -6), ("day", 0)])
def test_an_event_changes_the_light_even_for_a_shot_that_was_stated(dice, later, modifier):
    fight = in_poor_light(dice, "dusk", f'[[events]]\nwhen = {{ turn = 2 }}\nlight = "{later}"')
    one_shot(fight, MISS)
    fight.pass_until(lambda: fight.position.turn == 2)
    one_shot(fight, MISS)
    # The second shot gains 1 for staying on its target.
    assert totals(fight) == [-4, modifier + 1]


def skilled_posse(name):
    kits = [PISTOLS, ("henry", "schofield"), PISTOLS]
    figures = [
        figure(f"{name} {n}", *kit, skills=list(SkillId), dynamite=1, horse=not n, wanted=True)
        for n, kit in enumerate(kits)
    ]
    return Posse(name=name, figures=figures)


@pytest.mark.parametrize(
    ("player", "ground"),
    [("sharp", FIELD), ("random", FIELD), ("random", None)],
    ids=["sharp", "random", "own table"],
)
def test_posses_with_every_skill_fight_to_the_end_by_night(player, ground):
    lobby = Lobby(rulebook=BOOK.id, map=ground, script=SCENARIO.format(light="night"), turn_limit=2)
    for side, name in enumerate(("Red", "Blue"), 1):
        lobby.seat(skilled_posse(name))
        lobby.entrants[-1].side = side
    outcomes = list(play_out(BOOK, lobby, [OPPONENTS[player]] * 2, bytes(32)))
    assert outcomes[-1].fight.over
    assert any(isinstance(event, SkillUsed) for outcome in outcomes for event in outcome.events)
