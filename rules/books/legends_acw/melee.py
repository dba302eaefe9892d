"""The arithmetic of who wins a fight."""

import itertools
from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.books.legends_acw.shot import FACES

REROLLED = 1
"""The face that a flag lets a figure roll again."""


class Showing(NamedTuple):
    """What a side has to show. The greater wins."""

    best_die: int
    fightin: int


def prevails(own: Showing, foe: Showing) -> bool | None:
    """None if it goes to a roll-off."""
    return None if own == foe else own > foe


def wins_the_roll_off(die: int) -> bool:
    return die > len(FACES) / 2


@lru_cache(maxsize=1024)
def chance_to_win(
    attacks: int, fightin: int, foe_attacks: int, foe_fightin: int, flag: bool = False
) -> Fraction:
    roll_off = Fraction(sum(map(wins_the_roll_off, FACES)), len(FACES))
    chance = Fraction()
    for die, own in _best_of(attacks, flag).items():
        for foes_die, foes in _best_of(foe_attacks, flag=False).items():
            won = prevails(Showing(die, fightin), Showing(foes_die, foe_fightin))
            chance += own * foes * (roll_off if won is None else won)
    return chance


def _best_of(dice: int, flag: bool) -> dict[int, Fraction]:
    """The chance of each face being the best."""
    pairs = list(itertools.product(FACES, repeat=2))
    kept = Counter(again if flag and die == REROLLED else die for die, again in pairs)

    def none_above(face: int) -> Fraction:
        return Fraction(sum(kept[lower] for lower in range(face + 1)), len(pairs)) ** dice

    return {face: none_above(face) - none_above(face - 1) for face in FACES}
