import pytest

from rules.books.legends_acw.events import Clashed, Fired, Purpose, Ran, Struck
from rules.engine.position import Status
from tests.rules.books.legends_acw.parade import DOWN, Parade, man


def lines(dice, **options):
    ours = [man("A", "sergeant"), man("C"), man("E", "trooper", "schofield")]
    return Parade(dice, ours, [man("B", "sergeant"), man("D")], **options)


def pair(dice, a=None, **options):
    return Parade(dice, [a or man("A")], [man("B")], **options)


def test_a_shot_is_one_form_and_the_same_shot_again_is_one_pick(dice):
    fight = pair(dice)
    fight.shoot("B", 4, 6, 2, range=9, cover="moderate", ticks=("window",))
    rolled = [(die.hurdle, die.need) for die in fight.told(Fired)[0].attempts[0].dice]
    assert rolled == [("to hit", 4), ("window", 5), ("fence", 3)]
    fight.until_turn(2)
    assert not fight.question.option("shoot-b0").needs_form
    fight.shoot("B", 4, 6, 2)
    assert fight.told(Fired)[1].attempts == fight.told(Fired)[0].attempts


def test_a_move_makes_the_range_be_stated_again(dice):
    fight = pair(dice)
    fight.shoot("B", 2, range=9)
    fight.choose("Full move")
    fight.until_turn(2)
    assert fight.question.option("shoot-b0").needs_form


def test_a_volley_is_one_form_and_is_spread_over_its_targets(dice):
    fight = lines(dice)
    fight.shoot("Fire at will", 2, 2, range=14)
    assert [(shot.figure, shot.target) for shot in fight.told(Fired)] == [
        ("a0", "b0"),
        ("a1", "b1"),
    ]
    assert fight.up == "B"


@pytest.mark.parametrize(("move", "shooters"), [("Half move", 3), ("Full move", 1)])
def test_the_move_that_is_ordered_decides_who_may_fire(dice, move, shooters):
    fight = lines(dice)
    fight.choose(move)
    assert f"{shooters} can shoot" in fight.question.prompt


def test_a_posse_that_moves_as_one_is_never_asked_about_links(dice):
    fight = lines(dice)
    fight.choose("Full move")
    fight.until_turn(2)
    assert fight.question.topic == "action"


def test_once_a_figure_has_moved_alone_one_question_finds_the_isolated(dice):
    fight = lines(dice)
    fight.choose("Just C")
    fight.choose("Full move")
    fight.until_turn(2)
    fight.choose("Name them", 33, who=("a1",), enemy=("a1",))
    assert fight.tests(Purpose.ISOLATED) == {"C": {"Pluck": 3, "enemy near": -1}}
    fight.choose("C")
    assert fight["C"].status is Status.FLED


def test_a_posse_that_is_taken_to_be_linked_can_be_said_not_to_be(dice):
    fight = lines(dice)
    fight.choose("Somebody is isolated")
    fight.choose("Name them", 66, who=("a1",))
    assert fight.tests(Purpose.ISOLATED) == {"C": {"Pluck": 3}}
    assert "Somebody is isolated" not in fight.labels()


def test_nobody_is_said_to_be_isolated_once_the_posse_has_moved(dice):
    fight = lines(dice)
    fight.choose("Half move")
    assert "Somebody is isolated" not in fight.labels()


def test_with_no_hero_everybody_tests_on_one_click(dice):
    fight = Parade(dice, [man("A"), man("C"), man("E", roles=["unit-flag"])], [man("B")])
    fight.choose("Together, no enemy near", 66, 66, 66)
    assert fight.tests(Purpose.ISOLATED)["A"] == {"Pluck": 3, "unit flag": 1, "friends near": 1}


def test_a_climb_and_a_fall_into_water_are_stated_with_the_move(dice):
    fight = lines(dice)
    fight.choose("Move over a wall or fence", 1, 1, 4, climbers=("a1", "a2"), ticks=("wet",))
    assert [fight[name].status for name in "ACE"] == ["standing", "drowned", "standing"]


def two_runners(dice, **first):
    fight = Parade(dice, [man("A", **first), man("C")], [man("B")])
    fight.choose("Together, no enemy near", 11, 11)
    return fight


@pytest.mark.parametrize(
    ("dice_rolled", "status", "may_leave"),
    [((6,), "standing", "Name them"), ((5,), "standing", "C"), ((1, 1), "drowned", "C")],
)
def test_a_figure_that_runs_must_climb_what_is_in_its_way(dice, dice_rolled, status, may_leave):
    fight = two_runners(dice)
    fight.choose("A wall or fence is in the way", *dice_rolled, climbers=("a0",), ticks=("wet",))
    assert (fight["A"].status, fight.labels()) == (status, ["Nobody", may_leave])


def test_runners_are_reminded_of_a_flag_that_one_of_them_carries(dice):
    assert two_runners(dice, roles=["unit-flag"]).told(Ran)[0].flag_flies


@pytest.mark.parametrize(("die", "shots"), [(6, ["B"]), (5, [])])
def test_a_climber_who_carries_on_within_half_a_move_can_fire_a_repeater(dice, die, shots):
    fight = pair(dice)
    fight.choose("Move over a wall or fence", die, ticks=("half",))
    assert fight.labels("Shoot") == shots


def test_lying_down_in_water_risks_drowning(dice):
    fight = pair(dice)
    fight.choose("Lie down in marsh or water", 1)
    assert fight["A"].status is Status.DROWNED


def test_a_charge_says_who_has_no_room_to_back_off(dice):
    fight = pair(dice)
    fight.charge("B", 6, 1, 1, 4, cornered=("b0",))
    assert (len(fight.told(Struck)[0].attempts), fight["B"].status) == (2, Status.KNOCKED_OUT)


def test_a_charger_who_is_stopped_by_a_wall_does_not_fight(dice):
    fight = pair(dice)
    fight.charge("B", 3, climbers=("a0",))
    fight.choose("Done")
    assert (fight.told(Clashed), fight.up) == ([], "B")


@pytest.mark.parametrize(("die", "asked"), [(1, True), (2, False)])
def test_a_flag_is_asked_about_only_when_a_one_is_rolled(dice, die, asked):
    ours = [man("A")], [man("F", roles=["national-flag"])]
    fight = Parade(dice, ours, [man("B")])
    fight.charge("B", die, *(() if asked else (6, 1)))
    assert (fight.question.prompt == "Is F within 12 inches of A?") == asked


@pytest.mark.parametrize(("roll", "asked"), [(34, False), (33, True)])
def test_whose_pluck_applies_is_asked_only_if_the_leaders_own_fails(dice, roll, asked):
    ours = list(map(man, "ACE")), [man("M", "major")]
    fight = Parade(dice, ours, [man("B")], state=dict.fromkeys("CE", DOWN), rolls=[roll])
    assert ("M (12″)" in fight.labels()) == asked
    if asked:
        fight.choose("M (12″)")
    assert fight["A"].standing


def test_a_scenarios_task_takes_the_place_of_a_shot(dice):
    fight = pair(dice, scenario="bank-job")
    fight.choose("Take the loot")
    assert (fight["A"].burden, fight.labels("Shoot")) == ("the loot", [])


def test_nobody_shoots_in_a_saloon_brawl_until_iron_is_drawn(dice):
    fight = pair(dice, scenario="saloon-brawl")
    assert not fight.labels("Shoot")
    fight.choose("Draw iron")
    fight.choose("Done")
    assert fight.labels("Shoot") == ["A"]


STATED = {"range": 9, "cover": "heavy", "ticks": ("window",)}


def last_hurdles(fight):
    return [die.hurdle for die in fight.told(Fired)[-1].attempts[0].dice]


@pytest.mark.parametrize("change", ["Half move", "Lie down", "Measure again"])
@pytest.mark.parametrize("who", "AB")
def test_stated_cover_is_forgotten_when_either_figure_moves(dice, who, change):
    fight = pair(dice)
    fight.shoot("B", 2, **STATED)
    fight.pass_until(lambda: fight.up == who)
    fight.choose(change)
    fight.until_turn(2)
    fight.shoot("B", 4, 1, range=8)
    assert last_hurdles(fight) == ["to hit", "to wound"]


def test_stated_cover_is_forgotten_when_the_loser_of_a_fight_backs_off(dice):
    fight = Parade(dice, ([man("A")], [man("C")]), [man("B")])
    fight.shoot("B", 2, **STATED)
    fight.charge("B", 6, 1, 1)
    fight.until_turn(2)
    fight.shoot("B", 4, 1, range=8)
    assert last_hurdles(fight) == ["to hit", "to wound"]


def test_forgotten_cover_does_not_come_back_when_the_range_is_the_same_again(dice):
    fight = pair(dice)
    fight.shoot("B", 2, **STATED)
    fight.choose("Half move")
    fight.shoot("A", 2, range=9)
    assert fight.question.option("shoot-b0").needs_form


def test_cover_that_was_stated_for_one_target_is_not_lent_to_another(dice):
    fight = Parade(dice, [man("A")], ([man("B")], [man("D")]))
    fight.shoot("B", 2, **STATED)
    fight.until_turn(2)
    fight.shoot("D", 4, 1, range=8)
    assert last_hurdles(fight) == ["to hit", "to wound"]


@pytest.mark.parametrize(("mover", "kept"), [(None, True), ("C", False), ("D", False)])
def test_a_volleys_cover_is_kept_until_any_of_its_figures_moves(dice, mover, kept):
    fight = lines(dice)
    fight.shoot("Fire at will", 2, 2, 2, **STATED)
    if mover:
        fight.pass_until(lambda: f"Just {mover}" in fight.labels())
        fight.choose(f"Just {mover}")
        fight.choose("Half move")
    fight.until_turn(2)
    defaults = fight.question.option("shoot-at-will").form.defaults()
    assert (STATED.items() <= defaults.items(), defaults["cover"] == "open") == (kept, not kept)
