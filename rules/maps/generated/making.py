"""Makes the map that a name such as `town-7` stands for."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Self

from rules.dice import Dice, pick, seeded_dice
from rules.errors import InvalidInputError
from rules.maps import charts
from rules.maps.generated.chance import Chance
from rules.maps.generated.content import CONTENT
from rules.maps.generated.ranch import ranch
from rules.maps.generated.site import NoRoomError, Site
from rules.maps.generated.town import town
from rules.maps.generated.wilds import wilds
from rules.maps.reading import read_map
from rules.maps.vetting import check_sense
from rules.names import fold

RANDOM = "random"
KINDS: dict[str, Callable[[Chance, str], Site]] = {"town": town, "ranch": ranch, "wilds": wilds}

_NAME = re.compile(rf"({'|'.join(KINDS)}) ?([0-9]{{1,18}})")
_MOST_PICKED = 9999
"""A number that is picked at random is short enough to remember."""


class Recipe(NamedTuple):
    """A kind of place, and which one of that kind."""

    kind: str
    number: int

    @classmethod
    def parse(cls, typed: str) -> Self | None:
        found = _NAME.fullmatch(fold(typed))
        return cls(found[1], int(found[2])) if found else None

    @classmethod
    def any_of(cls, wish: str, dice: Dice) -> Self:
        """A place of one kind, or with `random`, of any."""
        return cls(wish if wish in KINDS else pick(list(KINDS), dice), dice.roll(_MOST_PICKED))

    def __str__(self) -> str:
        return f"{self.kind}-{self.number}"


def generate(recipe: Recipe, name: str = "", feature: str = "") -> str:
    """The chart of a map, which is always the same for the same arguments.

    A place that is made to order has its own `name`, and a `feature` that its kind knows.
    """
    chance = Chance(seeded_dice(b"map", str(recipe)))
    own_name = " ".join(map(chance.pick, CONTENT.names[recipe.kind]))
    key = "" if name or feature else str(recipe)
    while True:
        with suppress(NoRoomError, InvalidInputError):
            site = KINDS[recipe.kind](chance, feature)
            text = charts.write(site.compiled(name or own_name, key))
            check_sense(read_map(text))
            return text
