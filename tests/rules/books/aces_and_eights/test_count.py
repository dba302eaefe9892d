import re

import pytest

from rules.books.aces_and_eights.book import BOOK
from rules.books.aces_and_eights.events import CountBegan, Fired, TargetLost, Ticked, TimeShort
from rules.books.aces_and_eights.tasks import Act, Task
from rules.engine.actions import Concede, Correct, Undo
from rules.engine.intents import Aim, Brawl, Finish, Pose, Shoot, ThrowDynamite
from rules.engine.lobby import Lobby
from rules.engine.play import begin
from rules.engine.position import Ending, Status
from rules.engine.questions import Answer
from rules.figures import Posse
from rules.skirmish.scenarios.library import (
    SCENARIOS,
)
from tests.rules.books.aces_and_eights.street import (
    MISS,
    NEVER,
    accuracies,
    ann,
    bob,
    one_shot,
    rouse,
    shoot,
    street,
    style,
)
from tests.rules.skirmish import SEED, Skirmish, figure

HEAD_SHOT = ((19,), 6)


@pytest.mark.parametrize(
    ("profile", "speed"),
    [
        ({"grade": "greenhorn"}, 4),
        ({"grade": "competent"}, 2),
        ({"grade": "practised"}, 0),
        ({"grade": "expert"}, -1),
        ({"grade": "renowned"}, -2),
        ({"response": 2}, 0),
        ({"traits": ["lightning-fast"]}, 0),
        ({"injuries": ["sluggish"]}, 4),
    ],
)
def test_a_figure_first_acts_on_its_speed_plus_a_d10(dice, profile, speed):
    fight = Skirmish(dice, [ann(**profile)], [bob()], rulebook=BOOK.id, ready=False)
    fight.choose("Broad daylight", 5, 3, (10,), 1)
    assert (fight.position.count, fight.question.figure) == (5 + speed, "a0")
    assert (fight["Ann"].hit_points, fight["Bob"].hit_points) == (23, 21)


def test_nobody_acts_before_the_first_count(dice):
    assert street(dice, ann(grade="renowned")).position.count == 1


def test_an_ambushed_figure_is_unaware_for_ten_counts(dice):
    fight = street(dice, scenario="ambush", idle=False)
    assert [start.count for start in fight.told(CountBegan)[0].starts] == [12, 13]


def test_the_hardy_have_four_more_hit_points(dice):
    assert street(dice, ann(traits=["hardy"]))["Ann"].hit_points == 28


def test_the_count_jumps_to_whoever_is_due_and_shows_the_rest(dice):
    fight = street(dice, idle=False)
    assert "Bob on 12" in fight.question.prompt
    shoot(fight)
    assert (fight.position.count, fight.question.figure) == (12, "b0")
    assert BOOK.summary(fight.position, 0) == "Count 15: Ann, shooting"
    assert BOOK.clock(fight.position) == "Count 12 of 480, 1.2 seconds in"


def test_shots_on_one_count_are_simultaneous(dice):
    fight = street(dice)
    fight.set("Bob", task=None)
    shoot(fight, feet=5, spot="head")
    fight.choose("shoot-a0-quick", *HEAD_SHOT * 2, range=5, spot="head")
    assert [f.status for f in fight.position.fighters] == [Status.SHOT_DOWN] * 2
    assert fight.position.result.winner is None


def hit_in_mid_action(dice):
    fight = street(dice, idle=False)
    style(fight)
    shoot(fight, feet=5)
    fight.choose("shoot-a0-careful", (19,), 1, range=5)
    return fight


def test_a_figure_that_is_hit_may_carry_on(dice):
    fight = hit_in_mid_action(dice)
    assert (fight.question.seat, fight.question.default_answer().option) == (1, "carry-on")
    fight.choose("carry-on")
    assert fight["Bob"].task.due == 12 + 5 + 4 + 10 + 8 + 3


def test_a_figure_that_changes_its_action_loses_the_counts_spent(dice):
    fight = hit_in_mid_action(dice)
    fight.choose("change")
    assert (fight.position.count, fight["Bob"].task) == (15, None)
    assert not fight["Bob"].arms[0].drawn


@pytest.mark.parametrize("order", ["shoot-b0-careful", "brawl-b0", "dynamite-b0"])
def test_an_attack_is_given_up_as_soon_as_its_target_leaves_the_fight(dice, order):
    fight = street(dice, ann(dynamite=1), bob(), figure("Cy"), figure("Di"), at="A1 F1 Z1 Z2")
    rouse(fight, "Cy", 12)
    fight.choose(order)
    fight.play(Correct(answer=Answer(option="b0", values={"change": "fled"})))
    fight.choose("done")
    assert (fight.position.count, fight.question.figure) == (12, "a0")
    assert [(lost.figure, lost.target) for lost in fight.told(TargetLost)] == [("a0", "b0")]
    assert (fight.told(Fired), fight["Ann"].dynamite) == ([], 1)


@pytest.mark.parametrize(("begins", "drawn"), [(10, True), (11, False)])
def test_whoever_is_aiming_at_a_man_who_falls_keeps_only_a_finished_draw(dice, begins, drawn):
    posses = [ann(), figure("Eve")], [bob(), figure("Cy"), figure("Di")]
    fight = Skirmish(dice, *posses, rulebook=BOOK.id, ready=False)
    fight.choose("Broad daylight", 1, 4, begins - 2, 4, *[(10,), 4] * 3)
    with fight.rigged() as position:
        for enemy in position.posse(1):
            enemy.task = Task(act=Act.STARTING, due=NEVER)
    shoot(fight, feet=5, spot="head")
    fight.choose("shoot-b0-careful", *HEAD_SHOT, range=25)
    assert (fight.position.count, fight["Bob"].status) == (15, Status.SHOT_DOWN)
    assert (fight["Eve"].task, fight["Eve"].arms[0].drawn) == (None, drawn)


def test_sixty_counts_stand_for_a_turn(dice):
    fight = street(dice, turn_limit=2)
    fight.pass_until(lambda: fight.fight.over)
    assert (fight.position.count, fight.position.result.ending) == (120, Ending.TURN_LIMIT)
    assert BOOK.length(2) == "12 seconds"


def test_the_table_is_warned_once_before_time_runs_out(dice):
    fight = street(dice, turn_limit=2)
    fight.pass_until(lambda: fight.position.count > 40)
    assert fight.told(TimeShort) == []
    fight.pass_until(lambda: fight.position.count > 60)
    assert "Time runs out on Count 120" in fight.question.prompt
    fight.pass_until(lambda: fight.fight.over)
    assert (fight.told(TimeShort), fight.told(Ticked)) == (
        [TimeShort(ends=120)],
        [Ticked(count=120)],
    )


def test_the_warning_comes_early_when_one_of_three_sides_drops_out(dice):
    fight = Skirmish(dice, [ann()], [bob()], [figure("Cy")], rulebook=BOOK.id, ready=False)
    fight.choose("Broad daylight", 1, 4, *[(10,), 4] * 2)
    fight.play(Concede(seat=2))
    fight.pass_until(lambda: fight.fight.over)
    assert (fight.told(TimeShort), fight.position.count) == ([TimeShort(ends=60)], 60)


def test_no_rule_of_the_fight_is_given_in_turns():
    topics = ("winning", *SCENARIOS)
    texts = [rule.text for key in topics for rule in BOOK.tables.topics[key].rules.values()]
    assert [text for text in texts if re.search(r"\bturns?\b", text)] == []


def test_undo_takes_back_an_order_and_the_time_that_it_took(dice):
    fight = street(dice)
    one_shot(fight, MISS)
    fight.play(Undo())
    assert (fight.position.count, fight["Ann"].arms[0].rounds) == (3, 6)


@pytest.mark.parametrize("level", range(1, 9))
def test_the_light_that_is_named_at_the_start_spoils_every_shot(dice, level):
    fight = street(dice, light=str(level), at="A1 F1")
    one_shot(fight, MISS)
    assert list(accuracies(fight)[0].values()) == [-level]


def test_the_form_at_an_own_table_can_change_the_light_on_a_target(dice):
    fight = street(dice, light="4")
    assert fight.question.option("shoot-b0-quick").form.defaults()["visibility"] == "4"
    one_shot(fight, MISS, visibility="5")
    assert accuracies(fight) == [{"thick foliage or curtains": -5}]
    fight.choose("shoot-b0-quick", MISS)
    assert accuracies(fight)[1]["thick foliage or curtains"] == -5


@pytest.mark.parametrize(
    ("at", "light", "modifier"),
    [
        ("M4 Q4", "0", 0),
        ("M4 R4", "0", -1),
        ("R4 M4", "0", 0),
        ("P4 U4", "0", -5),
        ("Q4 W4", "0", -7),
        ("P6 U6", "0", -5),
        ("P4 U4", "2", -5),
        ("M4 R4", "4", -4),
    ],
)
def test_on_a_map_the_worse_of_the_light_and_the_foliage_counts(dice, at, light, modifier):
    fight = street(dice, at=at, light=light)
    one_shot(fight, MISS)
    assert sum(v for name, v in accuracies(fight)[0].items() if name != "range") == modifier


def test_the_result_counts_each_shot_once(dice):
    fight = street(dice, ann("colt-peacemaker", "schofield"))
    style(fight, technique="two-guns", shots=2, spot="leg")
    shoot(fight, 1, MISS, (20,), 5, 1, MISS, MISS, feet=5)
    luck = fight.position.seats[0].luck
    assert (luck.shots, luck.hits) == (4, 1)


def test_a_bot_leaves_the_light_to_a_person():
    lobby = Lobby(rulebook=BOOK.id)
    lobby.seat(Posse(name="Bots", figures=[ann()]), opponent="random")
    lobby.seat(Posse(name="Folk", figures=[bob()]))
    (question,) = begin(BOOK, lobby, SEED, "0").moment.questions
    assert (question.seat, question.topic) == (1, "visibility")


@pytest.mark.parametrize(("bravery", "over"), [(24, True), (34, False)])
def test_a_side_with_half_out_gives_up_if_its_leader_fails_bravery(dice, bravery, over):
    fight = street(dice, ann(), bob(), figure("Cy", roles=["leader"]), at="A1 B1 Z1")
    style(fight, spot="head")
    shoot(fight, *HEAD_SHOT, bravery)
    assert fight.fight.over is over


def test_a_side_with_less_than_half_out_does_not_roll(dice):
    fight = street(dice, ann(), bob(), figure("Cy"), figure("Di"), at="A1 B1 Z1 Z2")
    style(fight, spot="head")
    shoot(fight, *HEAD_SHOT)
    assert (fight["Bob"].put_out_by, fight["Bob"].fall.weapon) == ("a0", "colt-peacemaker")
    assert fight.question.figure == "a0"


@pytest.mark.parametrize(
    ("key", "intent", "cost"),
    [
        ("shoot-b0-quick", Shoot(target="b0", manner="quick"), 5 + 4 + 3),
        ("aim-b0", Aim(target="b0"), 5 + 4 + 2),
        ("brawl-b0", Brawl(target="b0"), 10 + 10),
        ("dynamite-b0", ThrowDynamite(target="b0"), 15),
        ("prone", Pose(posture="prone"), 3),
        ("done", Finish(), 20),
    ],
)
def test_an_option_says_what_it_means_and_how_many_counts_it_takes(dice, key, intent, cost):
    option = street(dice, ann(dynamite=1), at="A1 D1").question.option(key)
    assert (option.intent, option.cost) == (intent, cost)
