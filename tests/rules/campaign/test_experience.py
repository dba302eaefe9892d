import pytest

from rules.campaign.experience import advance, picks
from rules.content.catalogue import SkillId
from rules.engine.position import Status
from rules.errors import IllegalActionError
from tests.rules.campaign.territory import (
    RECOVERS,
    Territory,
    floored,
    names,
    recruit,
    shot,
    two_posses,
)

ANY_ADVANCE = {"alertness", "response", "brawn", "agility"}
ANY_ADVANCE |= {"lightning-fast", "hardy", "observant", "woodsman"}


def kid(grade="greenhorn", **profile):
    return Territory([recruit("Kid", grade=grade, **profile)], "Ike Bo Cy")


@pytest.mark.parametrize(
    ("grade", "points"),
    [("greenhorn", 0), ("competent", 1), ("practised", 3), ("expert", 5), ("renowned", 7)],
)
def test_a_recruit_starts_with_the_points_of_his_class_and_nothing_to_pick(grade, points):
    land = kid(grade)
    land.fight()
    member = land["Kid"]
    assert (member.figure.points, member.figure.grade, picks(member)) == (points, grade, [])


def test_each_enemy_shot_down_or_knocked_out_is_a_point_and_is_remembered():
    land = kid()
    land.fight(
        shot("Ike", "Kid"), floored("Bo", "Kid"), ("Cy", Status.FLED, "Kid"), rolls=[RECOVERS]
    )
    assert (land["Kid"].figure.points, names(land["Kid"].victims)) == (2, ["Ike", "Bo"])
    assert names(land["Ike"].felled_by) == ["Kid"]


def test_a_point_that_the_rulebook_gave_in_the_fight_is_counted_once():
    land = kid()
    lobby = land.lobby()
    posse = lobby.entrants[0].posse
    honoured = posse.figures[0].but(points=1)
    lobby.entrants[0].posse = posse.model_copy(update={"figures": (honoured,)})
    land.fight(floored("Ike", "Kid"), lobby=lobby)
    assert land["Kid"].figure.points == 1


def test_a_friend_or_an_ally_put_out_is_no_point():
    land = Territory("Doc Ada Tom", "Ike Bo Cy", "Sam Lou Al")
    lobby = land.lobby(sides=(1, 2, 1))
    report = land.fight(floored("Ada", "Doc"), floored("Sam", "Doc"), lobby=lobby)
    assert (land["Doc"].figure.points, land["Doc"].victims) == (1, [])
    assert [downfall.friendly_fire for downfall in report.downfalls] == [True, True]


def test_a_figure_rises_at_one_three_five_and_seven_and_is_legendary_at_twelve():
    land, risen = kid(), {}
    for points in range(1, 14):
        land.fight(floored("Ike", "Kid"))
        figure = land["Kid"].figure
        risen.setdefault((figure.grade, *figure.traits), points)
    assert risen == {
        ("competent",): 1,
        ("practised",): 3,
        ("expert",): 5,
        ("renowned",): 7,
        ("renowned", "legendary"): 12,
    }


def test_a_figure_rises_one_class_a_fight_and_catches_up_in_the_next():
    land = kid()
    land.fight(*(floored(name, "Kid") for name in ("Ike", "Bo", "Cy")))
    assert (land["Kid"].figure.points, land["Kid"].figure.grade) == (3, "competent")
    land.fight()
    assert land["Kid"].figure.grade == "practised"


def test_choices_wait_through_later_fights_with_accuracy_only_at_practised_and_renowned():
    land, offered = kid(), []
    for _ in range(7):
        land.fight(floored("Ike", "Kid"))
    for pick in ("brawn", "accuracy", "agility", "accuracy"):
        offered.append(set(picks(land["Kid"])) - set(SkillId))
        advance(land["Kid"], pick)
    assert offered == [ANY_ADVANCE, ANY_ADVANCE | {"accuracy"}] * 2
    figure = land["Kid"].figure
    assert (figure.brawn, figure.agility, figure.accuracy, picks(land["Kid"])) == (1, 1, 2, [])


@pytest.mark.parametrize("pick", ["accuracy", "legendary", "brawn", "hardy", "luck"])
def test_a_pick_cannot_be_early_or_over_two_or_a_trait_twice(pick):
    land = kid(brawn=2, traits=["hardy"])
    land.fight(floored("Ike", "Kid"))
    with pytest.raises(IllegalActionError, match="cannot pick"):
        advance(land["Kid"], pick)
    advance(land["Kid"], "observant")
    assert land["Kid"].figure.traits == ("hardy", "observant")


def test_a_figure_that_is_shot_down_and_lives_keeps_what_it_earned():
    land = two_posses()
    land.fight(floored("Ike", "Doc"), floored("Bo", "Doc"), shot("Doc", "Cy"), rolls=[RECOVERS])
    assert land["Doc"].figure.grade == "practised"
