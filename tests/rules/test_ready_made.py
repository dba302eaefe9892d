import pytest

from rules.campaign.prices import price, worth
from rules.content.ready_made import READY_MADE
from rules.figures import Figure

BILLINGS = ("b-list", "a-list")
each_posse = pytest.mark.parametrize("posse", READY_MADE.values(), ids=READY_MADE)


def test_there_is_a_ready_made_posse_of_each_of_the_six_kinds():
    kinds = {"lawmen", "outlaws", "cowboys", "hired-guns", "union", "confederates"}
    assert kinds <= READY_MADE.keys()


@each_posse
def test_a_ready_made_posse_costs_the_starting_200_dollars(posse):
    assert worth(posse.figures) == 200


@each_posse
def test_a_ready_made_posse_has_two_or_three_skills(posse):
    assert sum(len(figure.skills) for figure in posse.figures) in (2, 3)


@each_posse
def test_a_ready_made_posse_has_five_to_seven_figures(posse):
    assert 5 <= len(posse.figures) <= 7


@each_posse
def test_a_ready_made_posse_has_two_leading_characters_at_most(posse):
    assert sum(role in BILLINGS for figure in posse.figures for role in figure.roles) <= 2


def test_the_ready_made_posses_have_both_flags_a_musician_and_a_woodsman():
    figures = [figure for posse in READY_MADE.values() for figure in posse.figures]
    qualities = {quality for figure in figures for quality in (*figure.roles, *figure.traits)}
    assert {"unit-flag", "national-flag", "musician", "woodsman"} <= qualities


def test_no_two_ready_made_figures_share_a_name():
    names = [figure.name for posse in READY_MADE.values() for figure in posse.figures]
    assert len(set(names)) == len(names)


def test_a_figure_costs_its_class_billing_proficiencies_kit_and_skills():
    doc = Figure(
        name="Doc",
        grade="expert",
        roles=["leader", "a-list"],
        accuracy=2,
        alertness=1,
        response=2,
        brawn=1,
        agility=1,
        weapons=["sharps", "colt-peacemaker", "sabre"],
        dynamite=2,
        horse=True,
        skills=["sawbones", "marksman"],
        traits=["hardy"],
    )
    training = 35 + 22 + 2 * 10 + 5 * 4
    kit = 32 + 6 + 2 + 2 * 5 + 8
    assert price(doc) == training + kit + 4 + 2
