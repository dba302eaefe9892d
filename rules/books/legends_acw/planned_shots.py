"""This game's shots and lanes, in the planner's terms."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from rules.books.legends_acw.firing import Way
from rules.books.legends_acw.shot import Hurdle, Lane, Outcome, Shot, chances, scores_to_pass
from rules.books.legends_acw.trooper import Trooper
from rules.ground.ground import Cover, Line
from rules.skirmish.planner import estimates
from rules.tables import RuleTables

_LIGHT = {Hurdle.BRUSH, Hurdle.FURROWS, Hurdle.CROPS}
_TYPICAL = {
    Cover.LIGHT: (Hurdle.BRUSH,),
    Cover.MODERATE: (Hurdle.WALL,),
    Cover.HEAVY: (Hurdle.WINDOW,),
}
"""What stops about as many shots as each cover does, over the shipped maps."""


class MeasuredLine(Line):
    """A line that lists all that is in its way. Its `cover` only sums that up for a label."""

    in_the_way: tuple[Hurdle, ...]

    @classmethod
    def along(cls, lane: Lane) -> Self:
        things = set(lane.in_the_way)
        cover = Cover.MODERATE if things - _LIGHT else Cover.LIGHT if things else Cover.OPEN
        cover = Cover.HEAVY if things & {Hurdle.WALL, Hurdle.WINDOW} else cover
        return cls(range=lane.range, cover=cover, in_the_way=lane.in_the_way)


@dataclass(frozen=True, slots=True)
class PlannedShot(estimates.Shot):
    """A way of shooting at one target. Its odds are exact along a `MeasuredLine`."""

    by_range: tuple[tuple[float, Shot], ...]
    """The longest range of each band, and the shot there with nothing in the way."""
    dice: int
    share: float
    """How much of the target one wound accounts for."""
    cover_shift: int

    @classmethod
    def of(cls, way: Way, target: Trooper, share: float, run_up: float = 0) -> Self:
        """`run_up` is how far the shooter is taken to move toward the target first."""
        close = min(way.tables.number("firearms.close-range"), way.reach)
        shots = ((r + run_up, way.shot(target, Lane(range=r))) for r in sorted({close, way.reach}))
        return cls(tuple(shots), way.dice, share, way.cover_shift(target))

    def bands(self, tables: RuleTables) -> Sequence[float]:
        return [longest for longest, _ in self.by_range]

    def odds(self, tables: RuleTables, line: Line) -> estimates.Odds:
        shot = next(shot for longest, shot in self.by_range if line.range <= longest)
        typical = _TYPICAL.get(line.cover, ())
        things = line.in_the_way if isinstance(line, MeasuredLine) else typical
        wound = _chance(tables, shot, things, self.cover_shift)
        chance, harm = (1 - (1 - each) ** self.dice for each in (wound, wound * self.share))
        return estimates.Odds(chance, harm)


@lru_cache(maxsize=4096)
def _chance(tables: RuleTables, shot: Shot, things: tuple[Hurdle, ...], shift: int) -> float:
    scores = scores_to_pass(tables, things, shift)
    return float(chances(replace(shot, in_the_way=scores))[Outcome.WOUND])
