"""The Shot Clock: where a total and a card put the bullet, and the chances of each."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from functools import cache, lru_cache
from typing import Self

from rules.books.aces_and_eights.silhouettes import BODY, Part, Point, silhouette
from rules.cards import DECK, Card, Rank, Suit
from rules.engine.position import Posture
from rules.ground.ground import Cover
from rules.model import Value
from rules.tables import RuleTables

D20, BONUS_DIE = 20, 6
QUADRANTS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
SPOKES = tuple(Card(rank, suit) for suit in QUADRANTS for rank in Rank)
"""Clockwise from the top."""
_STEPS = (Cover.OPEN, Cover.LIGHT, Cover.MODERATE, Cover.HEAVY)


class Outcome(StrEnum):
    MISS = "miss"
    CARD = "card"
    BULLSEYE = "bullseye"


class Lay(Value):
    """The clock, laid on a spot of a silhouette of which `masked` per cent is behind cover."""

    posture: Posture = Posture.UPRIGHT
    masked: int = 0
    spot: Part = Part.CHEST

    @classmethod
    @lru_cache(maxsize=1024)
    def on(cls, tables: RuleTables, posture: Posture, cover: Cover, wanted: Part) -> Self:
        masked = 0 if cover is Cover.OPEN else tables.number(f"shot-clock.{cover}")
        target = silhouette(posture)
        showing = (
            p for p in (wanted, Part.CHEST) if target.spots[p][1] > target.cover_line(masked)
        )
        return cls(posture=posture, masked=masked, spot=next(showing, Part.HEAD))

    @property
    def centre(self) -> Point:
        return silhouette(self.posture).spots[self.spot]

    def point(self, card: Card | None, inches: float) -> Point:
        """So far out along a card's spoke."""
        (x, y), angle = self.centre, bearing(card) if card else 0
        return x + inches * math.sin(angle), y + inches * math.cos(angle)

    def part_at(self, point: Point) -> Part:
        return self.parts_at([point])[0]

    def parts_at(self, points: Sequence[Point]) -> list[Part]:
        target = silhouette(self.posture)
        top, parts = target.cover_line(self.masked), target.parts_at(points)
        return [Part.COVER if 0 <= y < top else p for (_, y), p in zip(points, parts, strict=True)]


def stepped(cover: Cover, steps: int) -> Cover:
    """Cover that counts for so many steps more, up to heavy. Open ground stays open."""
    if cover is Cover.OPEN or not steps:
        return cover
    return _STEPS[min(max(_STEPS.index(cover) + steps, 0), len(_STEPS) - 1)]


class Hole(Value):
    """Where a shot landed: `inches` from the spot, on a clock of `rings` that are `gap` apart."""

    lay: Lay
    card: Card | None
    inches: int
    rings: int
    gap: int
    part: Part
    graze: bool


@cache
def bearing(card: Card) -> float:
    """The angle of its spoke, clockwise from the top."""
    return (SPOKES.index(card) + 0.5) * math.tau / len(SPOKES)


def outcome(tables: RuleTables, total: int) -> Outcome:
    if total >= tables.number("shot-clock.bullseye"):
        return Outcome.BULLSEYE
    return Outcome.CARD if total >= tables.number("shot-clock.card") else Outcome.MISS


def astray(tables: RuleTables, total: int) -> int:
    """The inches by which a total misses the spot."""
    return max(tables.number("shot-clock.bullseye") - total, 0) * tables.number("shot-clock.inches")


def place(tables: RuleTables, lay: Lay, total: int, card: Card | None) -> Hole:
    inches = astray(tables, total)
    point = lay.point(card, inches)
    part = lay.part_at(point)
    return Hole(
        lay=lay,
        card=card,
        inches=inches,
        rings=tables.number("shot-clock.bullseye") - tables.number("shot-clock.card"),
        gap=tables.number("shot-clock.inches"),
        part=part,
        graze=part in BODY and silhouette(lay.posture).depth(point) < tables.number("damage.edge"),
    )


def chances(tables: RuleTables, modifier: int) -> dict[Outcome, Fraction]:
    found = dict.fromkeys(Outcome, Fraction(0))
    for total, chance in _totals(tables, modifier).items():
        found[outcome(tables, total)] += chance
    return found


@lru_cache(maxsize=4096)
def chance_to_hit(tables: RuleTables, lay: Lay, modifier: int) -> float:
    """The chance that the shot lands anywhere on the body."""
    return sum(chances_on_the_body(tables, lay, modifier).values())


def chances_on_the_body(tables: RuleTables, lay: Lay, modifier: int) -> dict[Part, float]:
    """The chance that the shot lands on each part of the body."""
    found = dict.fromkeys(BODY, 0.0)
    for inches, chance in _strays(tables, modifier):
        for part, cards in _cards_by_part(lay, inches).items():
            if part in found:
                found[part] += chance / len(DECK) * cards
    return found


@lru_cache(maxsize=1024)
def _strays(tables: RuleTables, modifier: int) -> list[tuple[int, float]]:
    """For each total that is on the clock, the inches by which it misses, and its chance."""
    return [
        (astray(tables, total), float(chance))
        for total, chance in _totals(tables, modifier).items()
        if outcome(tables, total) is not Outcome.MISS
    ]


@lru_cache(maxsize=4096)
def _cards_by_part(lay: Lay, inches: int) -> Counter[Part]:
    return Counter(lay.parts_at([lay.point(card, inches) for card in DECK]))


@lru_cache(maxsize=1024)
def _totals(tables: RuleTables, modifier: int) -> dict[int, Fraction]:
    """The chance of each total. A natural 20 is followed only until it makes a bullseye."""

    def onward(total: int, chance: Fraction) -> Iterator[tuple[int, Fraction]]:
        if outcome(tables, total) is Outcome.BULLSEYE:
            yield total, chance
            return
        yield from ((total + face - 1, chance / BONUS_DIE) for face in range(1, BONUS_DIE))
        yield from onward(total + BONUS_DIE - 1, chance / BONUS_DIE)

    each = Fraction(1, D20)
    totals = defaultdict(Fraction, {face + modifier: each for face in range(1, D20)})
    for total, chance in onward(D20 + modifier, each):
        totals[total] += chance
    return totals
