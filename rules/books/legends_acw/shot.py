"""The arithmetic of one shot: to hit, past whatever is in the way, and to wound."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from rules.model import Value
from rules.tables import RuleTables

FACES = range(1, 7)
_SOFTEST = -2
"""The first column of the wound table: Grit less Strength."""


class Hurdle(StrEnum):
    """What a die is rolled for."""

    HIT = "to hit"
    JAM = "not to jam"
    WOUND = "to wound"
    BRUSH = "brush"
    FURROWS = "furrows"
    CROPS = "crops"
    FENCE = "fence"
    FIGURE = "figure"
    WALL = "wall"
    WINDOW = "window"
    IN_THE_WAY = "in the way"


class Outcome(StrEnum):
    JAM = "jam"
    MISS = "miss"
    STOPPED = "stopped"
    UNHURT = "unhurt"
    WOUND = "wound"


class Lane(Value):
    """The way from a shooter to a target."""

    range: float
    in_the_way: tuple[Hurdle, ...] = ()

    def __str__(self) -> str:
        return f"{self.range:g}″, {', '.join(self.in_the_way) or 'clear'}"


Roller = Callable[[Hurdle, int], int]
"""Gives a die, for what it is rolled for and the score that it needs."""


@dataclass(frozen=True, slots=True)
class Shot:
    shootin: int
    to_wound: tuple[int, ...]
    in_the_way: tuple[tuple[Hurdle, int], ...] = ()
    can_jam: bool = True
    tries: int = 1
    """How many times it may roll to wound."""


def chance_of(need: int) -> float:
    """The chance of rolling so much or more on one die."""
    return sum(face >= need for face in FACES) / len(FACES)


def to_wound(tables: RuleTables, strength: int, grit: int) -> tuple[int, ...]:
    """The scores that must be rolled one after the other. None at all means no chance."""
    columns = list(zip(tables.row("to-wound.first"), tables.row("to-wound.second"), strict=True))
    column = max(grit - strength - _SOFTEST, 0)
    return tuple(filter(None, columns[column])) if column < len(columns) else ()


def scores_to_pass(
    tables: RuleTables, things: tuple[Hurdle, ...], shift: int = 0
) -> tuple[tuple[Hurdle, int], ...]:
    """Each thing in the way with its score. `shift` is added to that of the hardest cover."""
    scores = [(thing, tables.number(f"in-the-way.{thing}")) for thing in things]
    cover = [pair for pair in scores if pair[0] is not Hurdle.FIGURE]
    if shift and cover:
        thing, score = hardest = max(cover, key=lambda pair: pair[1])
        place, score = scores.index(hardest), min(score + shift, max(FACES))
        scores[place : place + 1] = [(thing, score)] if score > min(FACES) else []
    return tuple(scores)


def wounds(scores: tuple[int, ...], roll: Roller) -> bool:
    return bool(scores) and all(roll(Hurdle.WOUND, score) >= score for score in scores)


def outcome(shot: Shot, roll: Roller) -> Outcome:
    if (die := roll(Hurdle.HIT, shot.shootin)) < shot.shootin:
        jams = shot.can_jam and die == 1 and roll(Hurdle.JAM, 2) == 1
        return Outcome.JAM if jams else Outcome.MISS
    if any(roll(thing, score) < score for thing, score in shot.in_the_way):
        return Outcome.STOPPED
    wounded = any(wounds(shot.to_wound, roll) for _ in range(shot.tries))
    return Outcome.WOUND if wounded else Outcome.UNHURT


@lru_cache(maxsize=4096)
def chances(shot: Shot) -> dict[Outcome, Fraction]:
    """The exact odds. They are shared: do not change them."""
    odds = dict.fromkeys(Outcome, Fraction())
    for result, chance in _walk(shot, ()):
        odds[result] += chance
    return odds


class _OutOfDiceError(Exception):
    def __init__(self, score: int) -> None:
        self.score = score


def _walk(shot: Shot, dice: tuple[int, ...]) -> Iterator[tuple[Outcome, Fraction]]:
    """Every way that a shot can go on from some dice."""
    left = list(dice)

    def roll(_: Hurdle, score: int) -> int:
        if not left:
            raise _OutOfDiceError(score)
        return left.pop(0)

    try:
        yield outcome(shot, roll), Fraction(1)
    except _OutOfDiceError as wanted:
        # Only a pass, a 1 and any other failure differ, so one face stands for each.
        alike = Counter(6 if face >= wanted.score else min(face, 2) for face in FACES)
        for face, count in alike.items():
            for result, chance in _walk(shot, (*dice, face)):
                yield result, chance * Fraction(count, len(FACES))
