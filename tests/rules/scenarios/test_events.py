"""Each condition and each effect of a scenario's events."""

import pytest

from rules.engine.actions import Correct, Place
from rules.engine.position import NOBODY, Ending, Result, Status
from rules.engine.questions import Answer
from rules.skirmish.scenarios.aims import aims, standing
from rules.skirmish.scenarios.events import Fulfilled
from rules.skirmish.scenarios.reading import read_scenario
from tests.rules.gunfight.duels import JAM
from tests.rules.plans import buttons, follow
from tests.rules.scenarios.files import WATER_RIGHTS, script
from tests.rules.skirmish import Skirmish, figure

HANDS = ("KS QC JC", "8D 7D 5D")
PRAIRIE = """name = "Prairie"
width = 26
height = 24
landmarks = { west = "B12", east = "Y12" }
"""
CHEST = 'name = "the chest", at = "well"'
DEPUTIES = 'name = "Deputy", count = 2, side = "Blues", at = "yard", later = true'


def play(dice, *events, ground=PRAIRIE, turn_limit=8, hands=HANDS, **parts):
    posses = ([figure(name) for name in names.split()] for names in ("Doc Ada Lou", "Ike Bo Cy"))
    lobby = {"script": script(*events, **parts), "scenario": "own-trial", "turn_limit": turn_limit}
    return Skirmish(dice, *posses, hands=hands, map=ground, **lobby)


def put(fight, name, square):
    fight.play(Place(figure=fight[name].id, to=square))


def shoot_down(fight, *names):
    for name in names:
        fight.play(Correct(answer=Answer(option=fight[name].id, values={"change": "shot-down"})))


def happened(fight):
    return [(each.event, each.turn) for each in fight.position.objective.history]


def turns_pass(fight, count, hands=HANDS):
    for _ in range(count):
        fight.next_turn(*hands)


@pytest.mark.parametrize(("every", "turns"), [("false", [2]), ("true", [2, 3])])
def test_turn_holds_as_that_turn_begins(dice, every, turns):
    fight = play(dice, f'when = {{ turn = 2 }}, say = "Noon", every = {every}')
    turns_pass(fight, 2)
    assert happened(fight) == [(0, turn) for turn in turns]


def test_reaches_waits_for_enough_of_the_right_side_on_or_next_to_the_place(dice):
    fight = play(dice, 'when = { reaches = "well", by = "Reds", count = 2 }, win = "Reds"')
    for name, square in (("Ike", "N12"), ("Doc", "M12"), ("Ada", "K12")):
        put(fight, name, square)
    assert fight.position.result is None
    put(fight, "Ada", "L12")
    assert fight.position.result == Result(ending=Ending.OBJECTIVE, winner=1)


def test_holds_scores_at_each_turns_end_unless_an_enemy_is_there(dice):
    fight = play(dice, 'when = { holds = "well", by = "Reds" }, score = 2, every = true')
    put(fight, "Doc", "M12")
    assert happened(fight) == []
    turns_pass(fight, 2)
    put(fight, "Ike", "N13")
    turns_pass(fight, 1)
    assert (happened(fight), fight.position.objective.score(1)) == ([(0, 1), (0, 2)], 4)


def test_an_own_table_is_asked_who_holds_a_place(dice):
    fight = play(dice, 'when = { holds = "well", by = "Reds" }, win = "Reds"', ground=None)
    fight.choose("Doc")
    fight.choose("Move 6″")
    fight.pass_until(lambda: "next to the well" in fight.question.prompt)
    fight.choose("Doc")
    assert fight.position.result.winner == 1


def test_a_thing_is_taken_for_an_action_and_brought_for_none(dice):
    taken = 'when = { takes = "chest" }, score = 1'
    brought = 'when = { brings = "chest", to = "yard", by = "Reds" }, win = "Reds", pay = 30'
    fight = play(dice, taken, brought, things=CHEST)
    put(fight, "Doc", "N12")
    fight.choose("Doc")
    fight.choose("Take the chest")
    assert (happened(fight), fight["Doc"].spent) == ([(0, 1)], 1)
    put(fight, "Doc", "L11")
    objective = fight.position.objective
    assert (fight.position.result.winner, objective.score(1), objective.pay(1)) == (1, 1, 30)


def test_either_side_can_take_a_thing_unless_it_is_for_one(dice):
    def offered(things):
        fight = play(dice, things=things)
        put(fight, "Doc", "M12")
        fight.choose("Doc")
        return "Take the chest" in fight.labels()

    assert (offered(CHEST), offered(f'{CHEST}, for = "Blues"')) == (True, False)


def test_down_counts_a_side_and_with_no_count_means_all_of_a_cast_entry(dice):
    guards = 'name = "Guard", count = 2, side = "Blues", at = "yard"'
    events = (
        'when = { down = "Blues", count = 1 }, score = 3, for = "Reds"',
        'when = { down = "Guard" }, win = "Reds"',
    )
    fight = play(dice, *events, cast=guards, hands=(HANDS[0], "8D 7D 5D 4D 3C"))
    shoot_down(fight, "Guard")
    assert (fight.position.objective.score(1), fight.position.result) == (3, None)
    shoot_down(fight, "Guard II")
    assert fight.position.result.winner == 1


def test_fires_holds_at_the_first_shot_and_wait_counts_turns_from_it(dice):
    alarm = 'name = "alarm", when = { fires = "Reds" }, say = "A boy runs."'
    help_comes = 'when = { after = "alarm", wait = 2 }, enter = "Deputy"'
    posses = [figure("Doc")], [figure("Ike")]
    fight = Skirmish(dice, *posses, script=script(alarm, help_comes, cast=DEPUTIES))
    fight.set("Ike", token=False)
    fight.shoot("Ike", JAM, range=7)
    assert happened(fight) == [(0, 1)]
    fight.next_turn("KS", "8D")
    fight.next_turn("KS", "8D 7D 5D")
    assert happened(fight) == [(0, 1), (1, 3)]
    assert [f.name for f in fight.position.standing(1)] == ["Ike", "Deputy", "Deputy II"]


def test_after_and_unless_open_and_close_other_events(dice):
    fight = play(
        dice,
        'name = "bell", when = { turn = 2 }',
        'when = { reaches = "well", after = "bell" }, score = 1',
        'when = { turn = 3, unless = "bell" }, win = "Blues"',
    )
    put(fight, "Doc", "M12")
    assert happened(fight) == []
    turns_pass(fight, 2)
    assert (happened(fight), fight.position.result) == ([(0, 2), (1, 2)], None)


def test_a_task_takes_its_count_of_good_rolls_and_reveals_a_thing_at_the_finders_feet(dice):
    dig = 'when = { does = "Dig", at = "well", roll = 7, count = 2 }, reveal = "gold"'
    fight = play(dice, dig, things='name = "the gold", later = true')
    put(fight, "Doc", "N12")
    fight.choose("Doc")
    fight.choose("Dig", 34)
    fight.choose("Dig", 33)
    assert "the gold" not in fight.position.ground.pins
    turns_pass(fight, 1)
    fight.ready()
    fight.choose("Doc")
    fight.choose("Dig", 61)
    assert fight.position.ground.pins["the gold"] == "N12"


@pytest.mark.parametrize(
    ("square", "label"), [("G12", "① Ring the bell"), ("B12", "① To the well")]
)
def test_a_plan_names_a_task_only_if_an_action_is_left_for_it(dice, square, label):
    fight = play(dice, 'when = { does = "Ring the bell", at = "well", by = "Reds" }, win = "Reds"')
    for name, at in (("Ada", "A1"), ("Lou", "A2"), ("Doc", square)):
        put(fight, name, at)
    fight.choose("Doc")
    assert any(offer.option.label.startswith(label) for offer in fight.view().offers.listed)


def test_one_plan_keeps_trying_at_a_task_and_the_status_says_how_far_it_has_got(dice):
    dig = 'when = { does = "Dig", at = "well", by = "Reds", roll = 7, count = 2 }, name = "dug"'
    fight = play(dice, dig, 'when = { after = "dug" }, win = "Reds"')
    put(fight, "Doc", "N12")
    fight.choose("Doc")
    assert [label for label in buttons(fight) if "Dig" in label] == ["Dig"]
    follow(fight, "Dig", 33, 34)
    assert "Dig (1 of 2 so far)." in standing(fight.position)


def test_cast_enter_nearest_the_middle_of_their_place(dice):
    fight = play(dice, 'when = { reaches = "well" }, enter = "Deputy"', cast=DEPUTIES)
    put(fight, "Doc", "M12")
    squares = {
        fight.position.ground.stands[fight[name].id].square for name in ("Deputy", "Deputy II")
    }
    assert len(squares) == 2
    assert all(square[0] in "JKLM" and 9 <= int(square[1:]) <= 12 for square in squares)


def test_a_side_is_not_beaten_while_its_cast_are_to_come(dice):
    fight = play(dice, 'when = { turn = 2 }, enter = "Deputy"', cast=DEPUTIES)
    shoot_down(fight, "Ike", "Bo", "Cy")
    assert fight.position.result is None
    fight.next_turn("KS QC JC", "8D 7D")
    assert (fight.position.result, len(fight.position.standing(1))) == (None, 2)


def test_cast_with_no_side_are_bystanders_who_draw_no_card(dice):
    fight = play(dice, cast='name = "Teller", at = "well"')
    assert fight["Teller"].seat == NOBODY


def test_faro_plays_cast_that_acts_so_their_player_is_never_asked_for_orders(dice):
    fight = play(
        dice,
        cast='name = "Drummer", side = "Reds", at = "well", acts = "flees"',
        hands=("KS QC JC 9S", HANDS[1]),
    )
    asked = set()
    dice.stack("KS QC JC 9S", HANDS[1])
    fight.pass_until(lambda: asked.add(fight.question.figure) or fight.position.turn > 1)
    assert fight["Drummer"].id not in asked
    assert fight.position.ground.stands[fight["Drummer"].id].square != "M12"


def test_the_light_changes_and_the_peace_ends(dice):
    fight = play(
        dice, 'when = { turn = 2 }, light = "night", ends-peace = true', top="peace = true"
    )
    assert (fight.position.light, fight.position.is_at_peace) == ("day", True)
    turns_pass(fight, 1)
    assert (fight.position.light, fight.position.is_at_peace) == ("night", False)


def test_a_figure_that_leaves_is_no_loss_and_each_one_scores(dice):
    away = 'when = { reaches = "well", by = "Reds" }, leaves = true, score = 1, every = true'
    fight = play(dice, away)
    put(fight, "Doc", "M12")
    put(fight, "Ada", "N12")
    assert (fight["Doc"].status, fight.position.toll(1)) == (Status.AWAY, (0, 1))
    assert [told.side for told in fight.told(Fulfilled)] == [1, 1]


@pytest.mark.parametrize(
    ("points", "blues", "winner"),
    [(1, "wins-on-time = true", 1), (0, "wins-on-time = true", 2), (0, "", 1)],
)
def test_time_goes_by_points_then_the_favoured_side_then_the_share_standing(
    dice, points, blues, winner
):
    fight = play(
        dice, f'when = {{ turn = 1 }}, score = {points}, for = "Reds"', blues=blues, turn_limit=1
    )
    shoot_down(fight, "Ike")
    fight.next_turn()
    assert fight.position.result == Result(ending=Ending.TURN_LIMIT, winner=winner)


def test_events_that_wait_on_each_other_for_ever_come_to_rest(dice):
    fight = play(
        dice,
        'name = "ping", when = { reaches = "well" }, every = true',
        'name = "pong", when = { after = "ping" }, every = true, enter = "Deputy"',
        cast=DEPUTIES,
    )
    put(fight, "Doc", "M12")
    assert happened(fight) == [(0, 1), (1, 1)]


def test_the_aims_are_said_in_words():
    assert aims(read_scenario(WATER_RIGHTS)) == [
        "Ranchers: a win and $30 when one of them brings the deed to the west end.",
        "Company: a win if time runs out.",
        "It is dusk.",
    ]


def test_an_aim_says_what_a_try_needs():
    ringing = script('when = { does = "Ring the bell", by = "Reds", roll = 9 }, win = "Reds"')
    assert aims(read_scenario(ringing))[0].endswith("ring the bell. A try needs 9 on 2d6.")


def test_the_status_says_how_each_aim_stands(dice):
    fight = play(dice, 'when = { down = "Blues", count = 2 }, win = "Reds"', things=CHEST)
    shoot_down(fight, "Ike")
    assert standing(fight.position) == [
        "Reds: a win when 2 of Blues are out of the fight. (1 of 2 so far)",
        "The chest: at M12.",
    ]
