"""The choices that go into a generated map. They come from dice, so they are the same anywhere."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeVar

import shapely

from rules.dice import Dice, pick, shuffled
from rules.maps.squares import Block

T = TypeVar("T")

_STEPS = 1000


class Chance:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def whole(self, least: int, most: int) -> int:
        return least + self._dice.roll(most - least + 1) - 1

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self.whole(0, _STEPS) / _STEPS

    def about(self, middle: float, by: float) -> float:
        return self.between(middle - by, middle + by)

    def happens(self, odds: float) -> bool:
        return self._dice.roll(_STEPS) <= odds * _STEPS

    def either_way(self) -> int:
        return self.pick((-1, 1))

    def pick(self, things: Sequence[T]) -> T:
        return pick(things, self._dice)

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return shuffled(things, self._dice)

    def blob(self, block: Block) -> shapely.Polygon:
        """A natural outline that about fills a block."""
        left, top, right, bottom = block.bounds
        across, down = (right - left) / 2, (bottom - top) / 2
        rays = [
            (math.tau * (n + self.about(0, 0.25)) / 9, self.about(1.05, 0.17)) for n in range(9)
        ]
        return shapely.Polygon(
            (left + across * (1 + far * math.cos(angle)), top + down * (1 + far * math.sin(angle)))
            for angle, far in rays
        )

    def winding(self, start: complex, end: complex, sway: float) -> shapely.LineString:
        """A line that sways from side to side, and runs on past both its ends."""
        aside = (end - start) / abs(end - start) * 1j * sway
        turns, phase = self.between(0.5, 1.2), self.between(0, math.tau)
        points = (
            start + (end - start) * share + aside * math.sin(phase + share * turns * math.tau)
            for share in (step / 12 for step in range(-2, 15))
        )
        return shapely.LineString([(point.real, point.imag) for point in points])
