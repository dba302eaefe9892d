import pytest

from rules.campaign.prices import price, worth
from rules.content.ready_made import READY_MADE
from rules.figures import Figure

CLASSES = {"greenhorn": 10, "competent": 18, "practised": 28, "expert": 40, "renowned": 60}
BILLINGS = {"b-list": 10, "a-list": 25}
WEAPONS = {
    "remington-army": 5,
    "colt-peacemaker": 6,
    "schofield": 7,
    "colt-frontier-six": 8,
    "double-action-revolver": 9,
    "muzzle-pistol": 3,
    "henry": 16,
    "winchester": 18,
    "colt-revolver-rifle": 20,
    "spencer": 22,
    "sharps": 26,
    "breech-rifle": 14,
    "musket": 6,
    "rifled-musket": 9,
    "coach-gun": 10,
    "shotgun": 12,
    "single-shotgun": 8,
    "pump-shotgun": 16,
    "muzzle-shotgun": 6,
    "bow": 4,
    "spear": 2,
    "tomahawk": 2,
    "bowie-knife": 2,
    "sabre": 4,
    "bayonet": 4,
    "lance": 4,
}

SKILLS = {"sawbones": 8, "two-gun": 8, "marksman": 6, "horseman": 3}
SKILLS |= dict.fromkeys(["quick-loader", "rallying-cry", "powder-man"], 5)
SKILLS |= dict.fromkeys(["scout", "skulker", "roper", "gambler"], 4)
each_posse = pytest.mark.parametrize("posse", READY_MADE.values(), ids=READY_MADE)


def by_the_price_list(figure):
    return (
        CLASSES[figure.grade]
        + sum(BILLINGS.get(role, 0) for role in figure.roles)
        + sum(WEAPONS[weapon] for weapon in figure.weapons)
        + sum(SKILLS[skill] for skill in figure.skills)
        + 8 * (figure.alertness + figure.response + figure.brawn + figure.agility)
        + 20 * figure.accuracy
        + 5 * figure.dynamite
        + 14 * figure.horse
    )


def test_there_is_a_ready_made_posse_of_each_of_the_six_kinds():
    kinds = {"lawmen", "outlaws", "cowboys", "hired-guns", "union", "confederates"}
    assert kinds <= READY_MADE.keys()


@each_posse
def test_a_ready_made_posse_costs_the_starting_200_dollars(posse):
    assert sum(map(by_the_price_list, posse.figures)) == worth(posse.figures) == 200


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


@pytest.mark.parametrize(("grade", "dollars"), CLASSES.items())
def test_a_recruit_is_priced_by_class(grade, dollars):
    assert price(Figure(name="Doc", grade=grade)) == dollars


@pytest.mark.parametrize(
    ("extra", "dollars"),
    [
        *(({"roles": [billing]}, dollars) for billing, dollars in BILLINGS.items()),
        *(({"weapons": [weapon]}, dollars) for weapon, dollars in WEAPONS.items()),
        *(({skill: 2}, 16) for skill in ("alertness", "response", "brawn", "agility")),
        ({"accuracy": 1}, 20),
        ({"dynamite": 2}, 10),
        ({"horse": True}, 14),
        ({"roles": ["leader"]}, 0),
    ],
    ids=str,
)
def test_billing_proficiencies_and_kit_add_to_the_price(extra, dollars):
    assert price(Figure(name="Doc", grade="greenhorn", **extra)) == 10 + dollars
