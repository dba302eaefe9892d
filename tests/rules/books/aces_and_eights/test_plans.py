"""Plans on the Count. The Counts are added up from the sheet."""

import pytest

from rules.books.aces_and_eights.events import Began, Fired
from rules.books.aces_and_eights.silhouettes import Part
from rules.books.aces_and_eights.tasks import Act, Task
from rules.dice import seeded_dice
from rules.engine.actions import Follow, Reply
from rules.engine.events import PlanStopped
from rules.engine.intents import ChangeWeapon, Move, Shoot, ThrowDynamite
from rules.engine.plans import OutOfReachError
from rules.engine.position import Posture
from rules.ground.placement import COMPASS
from rules.opponents import OPPONENTS
from rules.skirmish.planner.courses import Planner
from rules.skirmish.planner.matching import match
from tests.rules.books.aces_and_eights.street import MISS, NEVER, ann, bob, rouse, street, style
from tests.rules.plans import buttons, follow, labels, stand
from tests.rules.skirmish import figure


def plan_of(offer):
    return offer.assign(offer.option.answer()).plan


def give(fight, offer, *rolls):
    fight.dice.load(*rolls)
    assignment = offer.assign(offer.option.answer())
    fight.play(
        Follow(seat=fight.question.seat, question=fight.fight.question, assignment=assignment)
    )


def run_and_fire(fight):
    """The plan that runs farthest before it fires."""
    offers = [o for o in fight.view().offers.listed if "dive, " in o.option.label]
    return max(offers, key=lambda offer: int(offer.option.label.split()[-2]))


def decision(fight, strength="sharp"):
    return OPPONENTS[strength](fight.view(fight.question.seat), seeded_dice(bytes(32), "bot"))


def test_a_plan_gives_the_counts_to_its_first_shot_and_the_range_in_feet(dice):
    fight = street(dice, at="A1 F1")
    offers = {o.option.label.partition(" · ")[0]: o.option for o in fight.view().offers.listed}
    # Draw 5, bring to bear 4, cock and fire 3; then 6 to aim steadily, or 18 carefully.
    assert offers["Quick fire at Bob"].label.endswith("in 12 Counts")
    assert offers["Steady fire at Bob"].label.endswith("in 18 Counts")
    assert offers["Careful fire at Bob"].label.endswith("in 30 Counts")
    # Dropping takes 3, and firing from there 4 more.
    assert offers["Drop prone, steady fire at Bob"].label.endswith("in 25 Counts")
    assert offers["Quick fire at Bob"].detail.startswith("Target at 25 ft, in the open")


def emptied(fight):
    with fight.rigged() as position:
        position.fighters[0].arms[0].rounds = 0


def wounded_and_down(fight):
    fight.set("Ann", lost=8, posture=Posture.PRONE)


@pytest.mark.parametrize(
    ("shooter", "at", "prepare"),
    [
        (ann(), "K10 C10", lambda fight: fight.choose("gait", gait="jog")),
        (ann("henry"), "P5 Y5", wounded_and_down),
        (ann("henry", horse=True), "J10 V10", None),
        (ann("coach-gun"), "H10 P10", emptied),
    ],
    ids=["jogging and turning", "wounded among foliage", "mounted", "reloading"],
)
def test_every_plan_shows_the_chance_and_the_count_of_its_single_shot(dice, shooter, at, prepare):
    fight = street(dice, shooter, at=at)
    if prepare:
        prepare(fight)
    start, checked = fight.fight, set()
    for offer in fight.view().offers.listed:
        if not isinstance(offer.option.intent, Shoot):
            continue
        fight.fight, (*steps, shot) = start, plan_of(offer).steps
        for step in steps:
            answer = match(fight.question, step).answer()
            fight.play(Reply(seat=0, question=fight.fight.question, answer=answer))
        option = match(fight.question, shot).option
        counts = fight.position.count - 3 + option.cost
        assert offer.option.label.endswith(f" · {option.hits:.0%} in {counts} Counts")
        checked.update(map(type, steps))
    assert Move in checked


def test_a_run_and_a_shot_are_one_decision_even_across_the_end_of_a_spell(dice):
    fight = street(dice, at="A10 V10")
    style(fight)
    with fight.rigged() as position:
        position.count = 58
    offer = run_and_fire(fight)
    give(fight, offer, MISS)
    assert [event.act for event in fight.told(Began)] == [Act.MOVING, Act.FIRING]
    assert fight["Ann"].prone and len(fight.told(Fired)) == 1
    assert fight.position.count == 58 + int(offer.option.label.split()[-2])


def hit_on_the_way(dice, order):
    """Bob holds a cocked gun on Ann, who has a scratch already, and fires once she has set out."""
    fight = street(dice, at="A10 V10")
    style(fight)
    with fight.rigged() as position:
        runner, shooter = position.fighters
        runner.lost, shooter.bead, shooter.task = 1, runner.id, Task(act=Act.STARTING, due=4)
        shooter.arms[0].drawn, shooter.arms[0].hammer = True, "cocked"
    order(fight)
    style(fight)
    fight.choose("shoot-a0-quick", (20,), 6, 6, 6, 5, 1)
    return fight


def test_a_hit_stops_a_plan_even_within_one_band_of_wounds(dice):
    fight = hit_on_the_way(dice, lambda fight: give(fight, run_and_fire(fight)))
    carry_on, change = fight.labels()
    assert carry_on == f"Carry on: arrive in {fight['Ann'].task.due - 5} Counts"
    assert change == "New orders: stop here"
    fight.choose("carry-on")
    fight.pass_until(lambda: fight.question.seat == 0)
    assert fight["Ann"].wounds == 1
    assert [event.why for event in fight.told(PlanStopped)] == [
        "the wound calls for second thoughts"
    ]


def test_new_orders_take_a_figure_out_of_its_plan_at_once(dice):
    fight = hit_on_the_way(dice, lambda fight: give(fight, run_and_fire(fight)))
    fight.choose("change")
    assert (fight.question.figure, fight.position.count, fight.fight.plans) == ("a0", 5, [])
    assert not fight.told(PlanStopped)


def test_carrying_on_with_a_shot_shows_its_chance_with_the_wound(dice):
    fight = hit_on_the_way(dice, lambda fight: fight.choose("shoot-b0-careful"))
    label = fight.labels()[0]
    fight.choose("change")
    # The careful shot was begun on Count 3 and takes 31, and this is Count 5.
    chance = fight.question.option("shoot-b0-careful").hits
    assert label == f"Carry on: fire in 29 Counts · {chance:.0%}"


def test_a_plan_stops_when_its_target_has_left_the_fight(dice):
    fight = street(dice, None, bob(), figure("Cy"), figure("Di"), at="A10 V10 Z1 Z2")
    rouse(fight, "Cy", 4)
    give(fight, offer := run_and_fire(fight))
    fight.set(fight.position.fighter(offer.option.target).name, status="fled")
    fight.pass_until(lambda: fight.question.seat == 0)
    assert [event.why for event in fight.told(PlanStopped)] == ["the target is out of the fight"]


def test_waiting_covers_one_call(dice):
    fight = street(dice, at="A1 F1")
    follow(fight, "Wait 20")
    assert (fight.question.figure, fight.position.count) == ("a0", 23)


@pytest.mark.parametrize(("told", "facing"), [("enemy", (7, 0)), ("north", COMPASS["north"])])
def test_a_move_ends_facing_the_nearest_enemy_unless_told_otherwise(dice, told, facing):
    fight = street(dice, at="F1 J1")
    follow(fight, "Any other square", square="C1", facing=told)
    assert (stand(fight, "Ann").square, stand(fight, "Ann").facing) == ("C1", facing)


def test_a_square_out_of_reach_is_refused_in_feet(dice):
    fight = street(dice, at="A1 A20")
    with pytest.raises(OutOfReachError, match="takes 100 ft, and Ann has 65 ft"):
        follow(fight, "Any other square", square="U1")


@pytest.mark.parametrize(("friends", "on_buttons"), [(5, False), (9, True)])
def test_one_order_serves_a_whole_posse_until_the_spell_ends(dice, friends, on_buttons):
    others = [figure(f"Hand {n}") for n in range(friends)]
    fight = street(dice, None, bob(), *others, at="A1", idle=False)
    with fight.rigged() as position:
        position.fighters[0].task = Task(act=Act.STARTING, due=NEVER)
        position.up, position.fighters[1].task, position.count = "b0", None, 12
    order = f"All {friends + 1}: hold"
    assert (order in buttons(fight)) == on_buttons
    follow(fight, order)
    assert fight.position.count == 72


def test_at_an_own_table_the_manner_and_the_line_share_one_form(dice):
    fight = street(dice)
    style(fight, aim="steady", deliberate="4")
    (offer,) = [o for o in fight.view().offers.listed if o.option.label == "Bob…"]
    how = offer.option.form.fields[0]
    prone = next(c for c in how.choices if c.label == "Drop prone, steady fire at Bob")
    assert prone.detail == "In 25 Counts"
    follow(fight, "Bob…", MISS, way=prone.key, range=50)
    assert fight["Ann"].prone and fight.told(Fired)[0].feet == 50
    chance = fight.question.option("shoot-b0-steady").hits
    assert f"Steady fire at Bob · {chance:.0%} in 15 Counts" in buttons(fight)


def test_at_an_own_table_a_whole_move_and_a_likely_line_need_no_form(dice):
    fight = street(dice, idle=False)
    assert "Move 65 ft (13″ on the table)" in buttons(fight)
    assert "Move" in labels(fight, "Something else")
    fight.choose("shoot-b0-careful", range=50)
    assert "Steady fire at Ann · 50 ft, open?" in buttons(fight)


def test_sharp_throws_dynamite_into_a_knot_of_enemies(dice):
    fight = street(dice, ann(dynamite=1), bob(), figure("Cy"), figure("Di"), at="A1 G1 G2 H1")
    assert isinstance(decision(fight).assignment.plan.steps[0], ThrowDynamite)


def test_sharp_breaks_off_to_get_clear_of_dynamite(dice):
    fight = street(dice, ann(dynamite=1), at="A1 F1", idle=False)
    fight.choose("dynamite-b0")
    fight.choose("shoot-a0-careful")
    fight.play(decision(fight))
    fight.pass_until(lambda: fight.question.seat == 1)
    assert isinstance(decision(fight).assignment.plan.steps[0], Move)


def test_only_a_keen_player_lays_the_clock_on_the_head_when_it_cannot_miss(dice):
    fight = street(dice, ann(grade="renowned"), at="A1 C1")
    assert isinstance(decision(fight), Follow)
    for _ in ("its gait", "its style"):
        fight.play(decision(fight, "deadeye"))
    assert fight["Ann"].style.spot is Part.HEAD
    assert isinstance(decision(fight, "deadeye"), Follow)


def test_a_second_gun_is_in_the_menu_and_no_bot_changes_guns_to_pass_the_time(dice):
    fight = street(dice, ann("colt-peacemaker", "winchester"), at="A1 F1")
    assert any(label.startswith("Use the Winchester") for label in labels(fight, "Some"))
    planner = Planner(fight.book.estimates(fight.position, fight.question))
    changes = [c for c in planner.errands if c.plan.steps == (ChangeWeapon(can_fire=True),)]
    assert [planner.gain(course) < 0 for course in changes] == [True]
