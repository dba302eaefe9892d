"""Whatever a campaign overrides, and whatever a figure carries, a fight runs to its end."""

import random
from collections import deque
from contextlib import suppress

import pytest

from rules.books.fire_and_steel.book import BOOK
from rules.content.catalogue import CATALOGUE
from rules.engine.lobby import Lobby
from rules.errors import InvalidInputError
from rules.figures import Figure, Grade, Posse, Role
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.skirmish.scenarios.library import (
    SCENARIOS,
)
from rules.skirmish.scenarios.vetting import home_of
from rules.tables import RuleTables
from tests.sweeping import seeds

OWN = RuleTables.load("rules.books.fire_and_steel")


def accepted_overrides(chance):
    overrides = {}
    for path in chance.sample(sorted(OWN.entries), 40):
        heading, _, key = path.partition(".")
        least, most = OWN.topics[heading].limits_of(key)
        picks = [least, most, chance.randint(least, most)]
        values = tuple(chance.choice(picks) for _ in OWN.entries[path].values)
        tried = overrides | {path: values if len(values) > 1 else values[0]}
        with suppress(InvalidInputError):
            OWN.check(tried)
            overrides = tried
    return overrides


def motley(chance, name):
    figures = [
        Figure(
            name=f"{name} {number}",
            grade=chance.choice(list(Grade)),
            roles=chance.sample(list(Role), 1),
            traits=chance.sample(list(CATALOGUE.traits), 2),
            injuries=chance.sample(list(CATALOGUE.injuries), 2),
            skills=chance.sample(list(CATALOGUE.skills), 5),
            weapons=chance.choices(list(CATALOGUE.armoury), k=chance.randint(0, 4)),
            horse=chance.random() < 0.3,
            dynamite=chance.choice([0, 0, 2]),
        )
        for number in range(3)
    ]
    return Posse(name=name, figures=figures)


@pytest.mark.parametrize("number", seeds(200, quick=4))
def test_a_fight_ends(number):
    chance = random.Random(number)
    overrides, scenario = accepted_overrides(chance), chance.choice(list(SCENARIOS))
    lobby = Lobby(rulebook=BOOK.id, overrides=overrides, scenario=scenario, turn_limit=4)
    lobby.map = SHIPPED[home_of(SCENARIOS[scenario])] if number % 3 else None
    for name in ("Us", "Them"):
        lobby.seat(motley(chance, name))
    players = [OPPONENTS["sharp" if lobby.map else "random"], OPPONENTS["random"]]
    (last,) = deque(play_out(BOOK.overridden(overrides), lobby, players, bytes(32)), maxlen=1)
    assert last.fight.over
    assert not any(fighter.hidden for fighter in last.moment.position.fighters)
