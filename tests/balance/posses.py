"""Pairs of posses that spend the same money in different ways."""

import itertools

from rules.campaign.prices import price, worth
from rules.content.catalogue import CATALOGUE
from rules.content.tables import TABLES
from rules.figures import Figure, Grade, Posse, Role

PURSE = TABLES.number("prices.purse")
_USUAL_GUNS = ("colt-peacemaker", "henry", "coach-gun", "colt-peacemaker", "winchester")
_KIT = {
    "two-gun": {"weapons": ("colt-peacemaker", "remington-army")},
    "marksman": {"weapons": ("winchester",)},
    "quick-loader": {"weapons": ("rifled-musket",)},
    "horseman": {"horse": True},
    "powder-man": {"dynamite": 1},
}
"""What a figure needs to use a skill."""


def bargains():
    """By name, a posse to be tried and a plain one of the same price."""
    heroes = [
        _hand("schofield", grade="renowned", roles=["a-list"], accuracy=1),
        _hand("colt-frontier-six", grade="expert", roles=["b-list"]),
        _hand("spencer", grade="practised"),
    ]
    mob = _as_many_as_can_be_paid("remington-army", "remington-army", "henry", "single-shotgun")
    rifles = _as_many_as_can_be_paid("winchester", "henry", "spencer", grade="competent")
    short = _as_many_as_can_be_paid("colt-peacemaker", "coach-gun", "schofield", grade="competent")
    pairs = {"a mob against heroes": (mob, heroes), "rifles against short guns": (rifles, short)}
    for skill in CATALOGUE.skills:
        plain = [
            _hand(gun, grade="competent", wanted=True).but(**_KIT.get(skill, {}))
            for gun in _USUAL_GUNS
        ]
        pairs[skill] = [figure.but(skills=(skill,)) for figure in plain], plain
    return {
        name: tuple(_trained(figures, max(PURSE, *map(worth, pair))) for figures in pair)
        for name, pair in pairs.items()
    }


def _hand(gun, grade="greenhorn", **more):
    return Figure(name="Hand", grade=grade, weapons=[gun], **more)


def _as_many_as_can_be_paid(*guns, grade="greenhorn"):
    figures = [_hand(gun, grade) for gun in guns * 10]
    while worth(figures) > PURSE:
        figures.pop()
    return figures


def _trained(figures, purse):
    """A posse of some figures, who go up a class in turn for as long as a purse pays for it."""
    figures = [figure.but(name=f"Hand {n}") for n, figure in enumerate(figures, 1)]
    figures[0] = figures[0].but(roles=(Role.LEADER, *figures[0].roles))
    for lower, higher in itertools.pairwise(Grade):
        for place, figure in enumerate(figures):
            better = figure.but(grade=higher)
            if figure.grade is lower and worth(figures) + price(better) - price(figure) <= purse:
                figures[place] = better
    return Posse(name="Hands", figures=figures)
