"""The plans of the 2d6 gunfight. The chances are counted from the sheet's dice."""

import pytest

from rules.books.battleground.position import Marker
from rules.engine.actions import Follow, Undo
from rules.engine.events import PlanStopped
from rules.engine.intents import Attack, Move, Shoot
from rules.engine.plans import Assignment, OutOfReachError, Plan
from rules.engine.view import UndoTerms
from rules.errors import IllegalActionError, InvalidInputError
from rules.gunfight.events import ShotRolled
from tests.rules.gunfight.duels import FAIL, JAM, PASS
from tests.rules.maps.sketch import house, sketch
from tests.rules.plans import buttons, follow, labels, stand
from tests.rules.skirmish import Skirmish, figure, named

MISS = 12
ACROSS_THE_YARD = "A . . . . . . . B"
"""Eight inches, which is short range for the rifles that both carry: +2."""


def test_the_first_button_is_to_stand_and_shoot_at_the_true_odds(dice):
    fight = sketch(dice, ACROSS_THE_YARD)
    # In the open a 7 wounds. Unaimed that is 30 throws less three doubles; aimed, 35 less four.
    assert "Fire twice at B · 75% ×2" in labels(fight, "Shoot")
    assert "Aim, fire at B · 86%" in labels(fight, "Shoot")
    assert buttons(fight)[0] == "Fire twice at B · 75% ×2"


@pytest.mark.parametrize(
    ("weapon", "beside_the_target", "warning"),
    [
        ("shotgun", ". . . . C", "C"),
        ("shotgun", ". . . . C E", "2 others"),
        ("shotgun", ". . . . D", ""),
        ("shotgun", ". C", ""),
        ("winchester", ". . . . C", ""),
    ],
)
def test_a_plan_warns_of_friends_whom_a_shotguns_spread_may_hit(
    dice, weapon, beside_the_target, warning
):
    fight = sketch(dice, f"A . . . B\n{beside_the_target}", A=figure("A", weapon))
    shots = [label for label in labels(fight) if " at B" in label]
    assert {label.partition(" · may hit ")[2] for label in shots} == {warning}


@pytest.mark.parametrize("then", [Attack(), Shoot()])
@pytest.mark.parametrize(("beside_the_target", "fires"), [(". . . . C", False), (". C", True)])
def test_an_order_passes_over_a_shot_whose_spread_may_hit_a_friend(
    dice, then, beside_the_target, fires
):
    fight = sketch(dice, f"A . . . B\n{beside_the_target}", A=figure("A", "shotgun"))
    order = Assignment(plan=Plan(then=then), figures=(fight["A"].id,))
    answer = fight.book.follow(order, fight.position, fight.question)
    assert isinstance(fight.question.option(answer.option).intent, Shoot) is fires


def test_a_figure_with_a_pistol_in_hand_is_offered_a_shot_with_its_rifle(dice):
    armed = figure("A", "colt-peacemaker", "winchester")
    fight = sketch(dice, "A", at={"B": "V1"}, A=armed)
    assert buttons(fight)[0].startswith("Draw the Winchester, ")
    follow(fight, "Draw the Winchester, aim, fire", MISS)
    assert [shot.weapon for shot in fight.told(ShotRolled)] == ["winchester"]


def test_aiming_and_firing_is_one_decision_which_undo_takes_back_whole(dice):
    fight = sketch(dice, ACROSS_THE_YARD)
    follow(fight, "Aim, fire", FAIL, JAM)
    assert named(fight.told(ShotRolled)[0].throw.modifiers)["aimed"] == 2
    assert fight.question.figure == fight["B"].id
    fight.play(Undo())
    assert (fight.question.figure, fight["A"].spent, fight["A"].aimed) == (fight["A"].id, 0, False)


def test_a_plan_goes_on_after_the_targets_reaction(dice):
    fight = sketch(dice, ACROSS_THE_YARD)
    follow(fight, "Fire twice", PASS)
    fight.choose("Hit the dirt", MISS, MISS)
    assert len(fight.told(ShotRolled)) == 2


def test_a_plan_stops_and_asks_when_the_gun_jams(dice):
    fight = sketch(dice, ACROSS_THE_YARD)
    follow(fight, "Fire twice", FAIL, JAM)
    assert [stop.why for stop in fight.told(PlanStopped)] == ["the gun will not fire"]
    assert fight.question.prompt.startswith("A has 1 action left")


def test_a_plan_stops_when_its_target_falls(dice):
    fight = sketch(dice, "A . . . . . . . B . . . . . . . D")
    follow(fight, "Fire twice at B", FAIL, 56)
    assert [stop.why for stop in fight.told(PlanStopped)] == ["the target is out of the fight"]


def test_a_plan_stops_when_the_figure_is_hit(dice):
    fight = sketch(dice, ACROSS_THE_YARD)
    follow(fight, "Fire twice", PASS)
    fight.choose("Shoot it out", 12, 56, 34, PASS, PASS, MISS)
    assert (fight["A"].wounds, len(fight.told(PlanStopped))) == (1, 1)
    assert fight.question.prompt.startswith("A has 1 action left")


def test_a_square_two_moves_away_takes_both_actions(dice):
    fight = sketch(dice, ACROSS_THE_YARD, at={"A": "A1", "B": "P7"})
    follow(fight, "Any other square", square="k1")
    assert (stand(fight, "A").square, fight.question.figure) == ("K1", fight["B"].id)
    assert fight.view(0).undo is UndoTerms.NEEDS_CONSENT, "B's card has been shown"


def test_a_square_out_of_reach_offers_the_nearest(dice):
    fight = sketch(dice, ACROSS_THE_YARD, at={"A": "A1", "B": "P7"})
    with pytest.raises(OutOfReachError, match="takes 15″, and A has 12″") as refusal:
        follow(fight, "Any other square", square="P1")
    assert refusal.value.nearest == "M1"


@pytest.mark.parametrize("typed", ["House", " the house", "hou"])
def test_a_buildings_name_is_the_nearest_free_square_inside_it(dice, typed):
    building = house("E1:H4", doors=["E2"])
    fight = sketch(dice, "A", building, at={"A": "A2", "B": "P7"})
    follow(fight, "Any other square", square=typed)
    assert stand(fight, "A").square == "E2"


@pytest.mark.parametrize(("typed", "said"), [("huose", "mean House"), ("h", "is not a square")])
def test_neither_a_slip_nor_a_bare_column_is_taken_for_a_building(dice, typed, said):
    fight = sketch(dice, "A", house("E1:H4", doors=["E2"]), at={"B": "P7"})
    with pytest.raises(InvalidInputError, match=said):
        follow(fight, "Any other square", square=typed)


def test_a_way_that_does_not_divide_into_moves_is_not_blamed_on_nerves(dice):
    # It is twelve inches, but C stands where the first move of six would end.
    fight = sketch(dice, "A . . . . . C\n" + "# " * 14, at={"B": "P7"})
    with pytest.raises(OutOfReachError, match="M1 does not divide into whole moves"):
        follow(fight, "Any other square", square="M1")


def test_a_building_that_is_out_of_reach_offers_the_way_toward_it(dice):
    fight = sketch(dice, "A", house("R1:U4", doors=["R2"]), at={"A": "A2", "B": "P17"})
    with pytest.raises(OutOfReachError, match="way to R2 takes 17″") as refusal:
        follow(fight, "Any other square", square="house")
    assert refusal.value.nearest == "M2"


@pytest.mark.parametrize(("told", "facing"), [({}, (0, 6)), ({"facing": "west"}, (-1, 0))])
def test_a_move_ends_facing_the_nearest_enemy_unless_told_otherwise(dice, told, facing):
    fight = sketch(dice, ACROSS_THE_YARD, at={"A": "A1", "B": "E7"})
    follow(fight, "Any other square", square="E1", **told)
    assert stand(fight, "A").facing == facing


def test_a_plan_cannot_be_given_to_another_players_figure(dice):
    fight = sketch(dice, ACROSS_THE_YARD)
    offer = fight.view().offers.listed[0]
    both = offer.assign(offer.option.answer())
    both.figures += (fight["B"].id,)
    with pytest.raises(IllegalActionError):
        fight.play(Follow(seat=0, question=fight.fight.question, assignment=both))


def test_at_an_own_table_one_form_serves_for_both_shots_and_the_reply_needs_none(dice):
    fight = Skirmish(dice, [figure("A")], [figure("B")])
    follow(fight, "B…", FAIL, MISS, FAIL, MISS, way="Fire twice at B", range=8)
    assert len(fight.told(ShotRolled)) == 2
    assert buttons(fight)[0] == "Fire twice at A · 8″, open?"
    follow(fight, "Aim, fire at A", FAIL, MISS)
    assert named(fight.told(ShotRolled)[-1].throw.modifiers) == {"effective range": 0, "aimed": 2}


def test_a_reaction_says_what_each_choice_does(dice):
    fight = sketch(dice, ACROSS_THE_YARD)
    fight.shoot("B", PASS)
    assert fight.question.figure == fight["B"].id, "so that the picture frames it"
    details = {option.label: option.detail for option in fight.question.options}
    assert details["No reaction"] == "75% to be wounded; save this turn's reaction"
    # At -1 it takes a 6, which is 26 throws less three doubles. At -2, 21 less two.
    assert details["Dodge"] == "64% to be wounded; then move 3″"
    assert details["Hit the dirt"] == "53% to be wounded; end up prone"
    # A has +2 for starting it, so B must throw 3 more: 310 of 1,296 ways. B is at -1 to hit.
    assert details["Shoot it out"] == "24% to fire first, at 64% to wound; their shot is 75%"


def test_in_a_showdown_the_slower_figure_too_fires_at_no_cover(dice):
    fight = sketch(dice, "A w . . . . . w B")
    follow(fight, "Call out B")
    fight.choose("Accept", 56, 12, MISS, MISS)
    assert [named(shot.throw.modifiers) for shot in fight.told(ShotRolled)] == [
        {"short range": 2}
    ] * 2


def test_a_shaken_figure_is_offered_no_way_that_first_passes_nearer_to_the_enemy(dice):
    fight = sketch(dice, "A . . . . B")
    fight.set("A", markers=[Marker.SHAKEN])
    # Every square beyond B's far side is farther from it than A is, but the way there is not.
    for offer in fight.view().offers.listed:
        steps = () if offer.option.form else offer.assign(offer.option.answer()).plan.steps
        field = fight.position.ground.field
        way = ["A1", *(step.to for step in steps if isinstance(step, Move))]
        gaps = [field.apart(field.nodes[square], field.nodes["F1"]) for square in way]
        assert gaps == sorted(gaps)
    with pytest.raises(IllegalActionError):
        follow(fight, "Any other square", square="L1")
    with pytest.raises(IllegalActionError, match="too shaken"):
        follow(fight, "Any other square", square="C1")
