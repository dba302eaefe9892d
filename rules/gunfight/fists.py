"""The arithmetic of one brawl attack: a pure function of the attacking and blocking dice."""

import itertools
from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from fractions import Fraction
from functools import cache, lru_cache
from math import comb

from rules.model import Value
from rules.tables import RuleTables

SCORING_FACES = (4, 5, 6)

Through = tuple[int, ...]
"""How many 4s, 5s and 6s got past the block."""


class Move(StrEnum):
    GRAPPLE = "grapple"
    KICK = "kick"
    BODY_KICK = "body-kick"
    PUNCH = "punch"
    SHOULDER_THROW = "shoulder-throw"
    SPINNING_KICK = "spinning-kick"
    RIGHT_HOOK = "right-hook"
    HEADLOCK = "headlock"
    JUMP_KICK = "jump-kick"
    UPPER_CUT = "upper-cut"
    PILEDRIVER = "piledriver"


_DOUBLES = (Move.SHOULDER_THROW, Move.SPINNING_KICK, Move.RIGHT_HOOK)
_TRIPLES = (Move.HEADLOCK, Move.JUMP_KICK, Move.UPPER_CUT)


class Strike(Value):
    """What an attack comes to."""

    moves: tuple[Move, ...]
    blows: int
    push: int


def unblocked(attacking: int, blocking: int) -> int:
    """How many dice of one face get through."""
    return max(attacking - blocking, 0)


def strike(tables: RuleTables, attack: Sequence[int], block: Sequence[int], prone: bool) -> Strike:
    through = tuple(unblocked(attack.count(face), block.count(face)) for face in SCORING_FACES)
    return score(tables, through, prone)


@lru_cache(maxsize=4096)
def score(tables: RuleTables, through: Through, prone: bool) -> Strike:
    singles = (Move.GRAPPLE, Move.BODY_KICK if prone else Move.KICK, Move.PUNCH)
    moves = [move for move, count in zip(singles, through, strict=True) for _ in range(count)]
    if all(through):
        moves.append(Move.PILEDRIVER)
    else:
        moves += [
            triple if count >= 3 else double
            for count, double, triple in zip(through, _DOUBLES, _TRIPLES, strict=True)
            if count >= 2
        ]
    rows = [tables.row(f"blows.{move}") for move in moves]
    push = 0 if Move.HEADLOCK in moves else sum(inches for _, inches in rows)
    return Strike(moves=tuple(moves), blows=sum(blows for blows, _ in rows), push=push)


def chances(tables: RuleTables, attack: int, block: int, prone: bool) -> dict[int, Fraction]:
    """The chance of each number of blows."""
    ways: Counter[int] = Counter()
    for through, count in _ways(attack, block, len(SCORING_FACES)).items():
        ways[score(tables, through, prone).blows] += count
    return {blows: Fraction(ways[blows], 6 ** (attack + block)) for blows in sorted(ways)}


def chance_that(holds: Callable[[Sequence[int]], bool], dice: int) -> float:
    """The chance that something is true of the scoring dice in a roll of so many."""
    ways = sum(
        count
        for shown, count in _ways(dice, 0, len(SCORING_FACES)).items()
        if holds([face for face, n in zip(SCORING_FACES, shown, strict=True) for _ in range(n)])
    )
    return float(Fraction(ways, 6**dice))


@cache
def _ways(attack: int, block: int, faces: int) -> dict[Through, int]:
    """Count the rolls that leave each `Through`, by dealing the dice out to one face at a time."""
    if not faces:
        return {(): (6 - len(SCORING_FACES)) ** (attack + block)}
    ways: Counter[Through] = Counter()
    for hits, blocks in itertools.product(range(attack + 1), range(block + 1)):
        choices = comb(attack, hits) * comb(block, blocks)
        left = unblocked(hits, blocks)
        for rest, count in _ways(attack - hits, block - blocks, faces - 1).items():
            ways[left, *rest] += choices * count
    return ways
