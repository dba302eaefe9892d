import pytest

from rules.gunfight.events import InitiativeRolled, ShotRolled
from tests.rules.gunfight.duels import JAM, PASS, bonus, duel, shooters, shot_bonus
from tests.rules.skirmish import named

# Initiative dice for Doc and then Ike. Doc started it, and has two more.
DOC_FIRST, TIE, IKE_FIRST = (34, 35), (34, 36), (34, 46)


def shoot_out(dice, *rolls, doc=None, ike=None, **line):
    fight = duel(dice, doc, ike)
    fight.shoot("Ike", 66, range=7, **line)
    fight.choose("Shoot it out", *rolls)
    return fight


@pytest.mark.parametrize(
    ("profile", "expected"),
    [
        ({}, 0),
        ({"traits": ["legendary"]}, 2),
        ({"traits": ["lightning-fast"]}, 2),
        ({"response": 1}, 1),
        ({"response": 2}, 2),
        ({"weapons": ["remington-army"]}, 1),
        ({"weapons": ["schofield"]}, 0),
        ({"weapons": ["colt-frontier-six"]}, -1),
        ({"drawn": False}, -1),
        ({"grade": "greenhorn"}, -1),
        ({"grade": "renowned"}, 0),
        ({"injuries": ["sluggish"]}, -2),
    ],
)
def test_each_modifier_counts_for_both_and_the_instigator_has_two_more(dice, profile, expected):
    both = {"drawn": True, **profile}
    fight = shoot_out(dice, *DOC_FIRST, JAM, JAM, doc=both, ike=both)
    (rolled,) = fight.told(InitiativeRolled)
    assert (bonus(rolled.throw), bonus(rolled.foe_throw)) == (expected + 2, expected)


def test_guns_start_holstered_and_stay_out_once_fired(dice):
    fight = duel(dice)
    fight.shoot("Ike", 12, 12, range=7)
    fight.shoot("Ike", PASS)
    fight.choose("Shoot it out", *DOC_FIRST, JAM, JAM)
    (rolled,) = fight.told(InitiativeRolled)
    assert (bonus(rolled.throw), bonus(rolled.foe_throw)) == (2, -1)


@pytest.mark.parametrize(
    ("initiative", "order"), [(DOC_FIRST, ["Doc", "Ike"]), (IKE_FIRST, ["Ike", "Doc"])]
)
def test_the_higher_initiative_fires_first(dice, initiative, order):
    assert shooters(shoot_out(dice, *initiative, 12, 12)) == order


def test_only_the_reacting_figure_pays_for_a_reaction_shot(dice):
    fight = shoot_out(dice, *DOC_FIRST, JAM, JAM)
    assert [bonus(shot.throw) for shot in fight.told(ShotRolled)] == [0, -1]


def test_the_answering_shot_meets_the_first_shooters_cover(dice):
    assert shot_bonus(shoot_out(dice, *DOC_FIRST, JAM, JAM, own_cover="moderate")) == -1 - 2


def test_a_figure_shot_down_first_never_fires(dice):
    assert shooters(shoot_out(dice, *DOC_FIRST, 56, doc={"accuracy": 1})) == ["Doc"]


def test_a_figure_wounded_first_fires_with_its_wound(dice):
    assert shot_bonus(shoot_out(dice, *DOC_FIRST, 35, PASS, PASS, JAM)) == -1 - 1


def test_on_a_tie_both_can_die(dice):
    fight = shoot_out(dice, *TIE, 56, 56, doc={"accuracy": 2}, ike={"accuracy": 2})
    assert [fight[name].standing for name in ("Doc", "Ike")] == [False, False]


def test_on_a_tie_neither_shot_feels_the_other(dice):
    fight = shoot_out(dice, *TIE, 35, 36, PASS, PASS, PASS, PASS)
    assert [bonus(shot.throw) for shot in fight.told(ShotRolled)] == [0, -1]
    assert [fight[name].wounds for name in ("Doc", "Ike")] == [1, 1]


def test_a_figure_knocked_back_answers_from_the_longer_range(dice):
    fight = duel(dice)
    fight.shoot("Ike", 65, range=9)
    # Doc is faster and hits for 11, which is 2 inches. Ike keeps his feet and his nerve.
    fight.choose("Shoot it out", 65, 12, 65, 66, 65, 12)
    assert named(fight.told(ShotRolled)[-1].throw.modifiers)["long range"] == -3
