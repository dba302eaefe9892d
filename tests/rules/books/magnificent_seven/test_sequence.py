"""The action sequence, and what the rulebook leaves out of the gunfight's other uses."""

import pytest

from rules.books.magnificent_seven import events
from rules.engine.actions import Concede, Undo
from rules.engine.events import TurnBegan
from rules.engine.position import Status
from rules.errors import IllegalActionError, InvalidInputError
from rules.gunfight.events import BraveryRolled, DynamiteExploded, ShotRolled, Swung
from rules.rulebooks import odds
from rules.tables import Mark, RuleTables
from tests.rules.books.magnificent_seven.film import (
    FIRST_SIDE,
    FREEZE,
    ID,
    SECOND_SIDE,
    end_scenes,
    end_turn,
    film,
    gun_down,
    scenes,
    summon,
    up,
)
from tests.rules.skirmish import figure, named

CLASSES = ("greenhorn", "competent", "practised", "expert")


def one_of_each(letter):
    return [figure(f"{letter} {grade}", grade=grade) for grade in CLASSES]


@pytest.mark.parametrize(("rolls", "winner", "loser"), [(FIRST_SIDE, 1, 2), (SECOND_SIDE, 2, 1)])
def test_the_eight_scenes_run_as_the_sheet_lists_them(dice, rolls, winner, loser):
    fight = film(dice, one_of_each("A"), one_of_each("B"), initiative=rolls)
    for _ in range(7):
        fight.choose("Done")
    assert scenes(fight) == [
        (winner, "expert"),
        (loser, "greenhorn"),
        (winner, "practised"),
        (loser, "competent"),
        (winner, "competent"),
        (loser, "practised"),
        (winner, "greenhorn"),
        (loser, "expert"),
    ]


def test_a_tied_initiative_is_rolled_again(dice):
    fight = film(dice, "Doc", "Ike", initiative=(34, 25, 33, 34))
    assert [roll.winner for roll in fight.told(events.InitiativeDiced)] == [None, 2]


def test_initiative_is_rolled_afresh_each_turn(dice):
    fight = film(dice, "Doc", "Ike")
    assert up(fight) == "Ike"
    end_scenes(fight, *SECOND_SIDE)
    assert (fight.position.turn, up(fight)) == (2, "Doc")


def test_the_renowned_act_with_the_experts(dice):
    stars = [figure("Doc", grade="renowned"), figure("Ada", grade="expert")]
    fight = film(dice, stars, "Ike")
    assert fight.told(events.SceneOpened)[0].figures == (fight["Doc"].id, fight["Ada"].id)


@pytest.mark.parametrize(
    ("grade", "actions"), [*zip(CLASSES, (2, 2, 2, 3), strict=True), ("renowned", 3)]
)
def test_experts_and_the_renowned_have_three_actions_and_the_rest_two(dice, grade, actions):
    doc, ike = figure("Doc", grade=grade, roles=["a-list"]), figure("Ike", grade="expert")
    fight = film(dice, [doc], [ike])
    for _ in range(actions):
        assert up(fight) == "Doc"
        fight.choose("Move 6″")
    assert up(fight) == "Ike"


def test_call_time_gives_back_the_ready_token(dice):
    fight = film(dice, "Doc", "Ike")
    fight.set("Doc", token=False)
    assert "Ready token spent" in fight["Doc"].condition()
    end_turn(fight)
    assert fight["Doc"].token


def test_townsfolk_then_lawmen_then_the_wrap_test_close_the_turn(dice):
    fight = film(dice, "Doc Ada", "Ike", townsfolk=1)
    fight.set("Ada", status=Status.FLED)
    summon(fight)
    end_scenes(fight, FREEZE, 1)
    fight.choose("Nobody")
    fight.choose("Nobody", 56, *FIRST_SIDE)
    assert [type(event) for event in fight.events if event.opens_scene][-5:-1] == [
        events.TownStirred,
        events.LawResponded,
        events.WrapCalled,
        TurnBegan,
    ]


def test_a_player_orders_his_own_figures_in_a_scene_but_not_his_teammates(dice):
    fight = film(dice, "Doc", "Ike Bo", "Cy", sides=[1, 2, 2])
    assert [label for label in fight.labels() if "first" in label] == ["Let Bo go first"]
    fight.choose("Let Bo go first")
    order = []
    for _ in range(3):
        order.append((up(fight), fight.question.seat))
        fight.choose("Done")
    assert order == [("Bo", 1), ("Ike", 1), ("Cy", 2)]


def test_a_scene_whose_figures_have_all_fallen_is_passed_over(dice):
    doc, bo = figure("Doc", grade="expert"), figure("Bo", grade="greenhorn")
    fight = film(dice, [doc], [bo, figure("Ike"), figure("Cy")])
    gun_down(fight, "Bo")
    fight.pass_until(lambda: fight.question.figure == fight["Ike"].id)
    assert scenes(fight) == [(1, "expert"), (2, "competent")]


def test_a_teammates_concession_leaves_the_scene_to_the_rest(dice):
    fight = film(dice, "Doc", "Ike", "Bo Cy", sides=[1, 2, 2])
    fight.play(Concede(seat=1))
    assert up(fight) == "Bo"


def test_undo_goes_back_over_the_end_of_a_turn(dice):
    fight = film(dice, "Doc", "Ike", townsfolk=1)
    summon(fight)
    end_scenes(fight, FREEZE, 1)
    fight.play(Undo())
    assert (up(fight), fight.position.lawmen(), fight.position.law.arrived) == ("Doc", [], False)


def test_the_fight_is_for_two_sides(dice):
    with pytest.raises(IllegalActionError, match="2 sides"):
        film(dice, "Doc", "Ike", "Cy", initiative=())


def test_a_side_fields_seven_at_most_shared_out_among_a_team(dice):
    fight = film(dice, "A B C D E F G H", "I J K L M", "N O P Q R", sides=[1, 2, 2])
    assert [len(fight.position.posse(seat)) for seat in range(3)] == [7, 4, 3]


def test_a_freed_prisoner_acts_from_the_next_turn(dice):
    fight = film(dice, "Doc", "Ike", initiative=SECOND_SIDE, scenario="jailbreak")
    fight.choose("Force the lock", 34)
    end_scenes(fight, *SECOND_SIDE)
    assert [len(scene.figures) for scene in fight.told(events.SceneOpened)] == [1, 1, 2]


def test_the_last_turn_ends_the_fight(dice):
    fight = film(dice, "Doc", "Ike", turn_limit=1)
    end_scenes(fight)
    assert fight.position.result.ending == "turn limit"


@pytest.mark.parametrize("grade", [*CLASSES, "renowned"])
def test_class_and_billing_add_nothing_to_a_shot(dice, grade):
    doc, ike = figure("Doc", grade=grade, roles=["a-list"]), figure("Ike", grade="expert")
    fight = film(dice, [doc], [ike])
    fight.set("Ike", token=False)
    fight.shoot("Ike", 12, range=7)
    assert named(fight.told(ShotRolled)[0].throw.modifiers) == {"effective range": 0}
    assert fight.question.topic == "action"


def test_ducking_back_costs_no_action(dice):
    fight = film(dice, "Doc", "Ike")
    fight.set("Doc", token=False)
    fight.shoot("Doc", 35, range=7, cover="light")
    fight.choose("Go prone")
    fight.choose("Done")
    assert fight.question.prompt.startswith("Doc has 2 actions left.")


def test_at_an_own_table_a_figure_that_runs_from_a_shoot_out_does_not_fire_back(dice):
    fight = film(dice, "Doc", "Ike")
    fight.shoot("Doc", 56, range=7)
    fight.choose("Shoot it out", 56, 12, 35, 56, 14)
    fight.choose("No")
    assert [shot.figure for shot in fight.told(ShotRolled)] == [fight["Ike"].id]
    assert (fight["Doc"].standing, up(fight)) == (True, "Ike")


def test_a_drunk_shoots_worse_and_is_braver(dice):
    fight = film(dice, "Doc", "Ike")
    fight.set("Ike", drunk=True)
    fight.set("Doc", drunk=True, token=False)
    fight.shoot("Doc", 45, 56, 56, range=7)
    assert named(fight.told(ShotRolled)[0].throw.modifiers)["drunk"] == -1
    assert named(fight.told(BraveryRolled)[0].throw.modifiers)["Dutch courage"] == 1


def test_a_drunk_attacks_and_blocks_with_a_die_fewer(dice):
    fight = film(dice, "Doc", "Ike")
    fight.set("Ike", drunk=True)
    fight.set("Doc", drunk=True, token=False)
    fight.brawl("Doc", 56, 1111, 1111, how="touching")
    (swing,) = fight.told(Swung)
    assert named(swing.attack.parts)["drunk"] == named(swing.block.parts)["drunk"] == -1


def test_nobody_is_asked_about_saloons(dice):
    assert not [label for label in film(dice, "Doc", "Ike").labels() if "saloon" in label]


def test_dynamite_goes_off_after_the_next_initiative_and_counts_as_firing(dice):
    ike = figure("Ike", dynamite=1)
    fight = film(
        dice, "Doc Ada Tom", [ike], at={"Ike": "M12", "Doc": "I12", "Ada": "A1", "Tom": "A24"}
    )
    fight.choose("Throw dynamite")
    fight.choose("Doc", 34)
    assert (fight.position.law.wanted, len(fight.position.sticks)) == (None, 1)
    end_scenes(fight, *FIRST_SIDE, 55)
    kinds = [type(event) for event in fight.last]
    assert kinds.index(events.InitiativeDiced) < kinds.index(DynamiteExploded)
    assert (fight["Doc"].status, fight.position.law.wanted) == ("shot down", 2)
    assert fight["Ike"].figure.points == 2


def test_the_summary_tells_a_seat_where_it_stands(dice):
    fight = film(dice, "Doc Ada", "Ike")
    summon(fight)
    assert fight.book.summary(fight.position, 0).splitlines() == [
        "Has the initiative.",
        "Fired first. The law is due in turn 1.",
        "Still to act: Doc · Ada",
        "Tombstone points: Doc 1 · Ada 1",
    ]


def test_the_odds_of_the_example_shot():
    found = odds(ID, "shot", "weapon=colt-peacemaker range=7 cover=light aimed")
    ways = {"jam": 1, "empty": 4, "miss": 8, "duck-back": 4, "wound": 16, "grievous": 1}
    assert found.modifier == 1
    assert found.outcomes == pytest.approx({k: n / 36 for k, n in (ways | {"mortal": 2}).items()})


def test_the_odds_of_one_unblocked_brawling_die():
    assert odds(ID, "brawl", "attack=1 block=0").outcomes == pytest.approx({"0": 4 / 6, "1": 2 / 6})


@pytest.mark.parametrize("flag", ["drunk", "one-eyed-jack"])
def test_battlegrounds_flags_are_unknown_here(flag):
    with pytest.raises(InvalidInputError):
        odds(ID, "shot", f"weapon=bow range=3 {flag}")


def test_only_what_the_sheet_prints_is_marked_as_printed():
    printed = {
        f"{heading}.{key}"
        for heading, topic in RuleTables.load("rules.books.magnificent_seven").topics.items()
        for key, entry in [*topic.rules.items(), *topic.entries.items()]
        if entry.mark is not Mark.HOUSE
    }
    assert printed == {
        "sequence.order",
        "sequence.scenes",
        "townsfolk.phase",
        "lawmen.phase",
        "wrap.phase",
        "advancement.points",
        "advancement.tombstone",
        "advancement.proficiency",
    }
