"""The extras on Faro's map: where they start, how they move, and what they hide."""

import math
from collections.abc import Sequence

from rules.books.magnificent_seven.events import Flank
from rules.books.magnificent_seven.position import SevenPosition
from rules.books.magnificent_seven.town import HOURS, Town
from rules.engine.position import NOBODY, Fighter
from rules.engine.table import Table
from rules.ground.ground import Line
from rules.ground.map_ground import MapGround
from rules.ground.placement import Placement
from rules.ground.survey import Survey
from rules.skirmish.scenarios.deployment import nearest_open

_RING = 4
"""How many inches from the middle of the map the townsfolk start."""


def scatter(placed: Placement, figures: Sequence[Fighter], indoors: bool) -> int:
    """Stand figures in a ring about the middle, and say for how many there was room."""
    plan = placed.field.plan
    for number, figure in enumerate(figures):
        angle = math.tau * (number + 0.5) / len(figures)
        x, y = plan.width / 2 + _RING * math.sin(angle), plan.height / 2 - _RING * math.cos(angle)
        if not _stand(placed, figure, nearest_open(placed.field, x, y, indoors)):
            return number
    return len(figures)


def _stand(placed: Placement, figure: Fighter, anchor: int) -> bool:
    """Put a figure on the nearest free square to a node, facing the middle of the map."""
    field = placed.field
    taken = {field.nodes[stand.square] for stand in placed.stands.values()}
    free, walk = field.standable - taken, field.paths.reach(anchor, math.inf).costs
    if (node := next((node for node in walk if node in free), None)) is None:
        return False
    middle = field.nearest(field.plan.width / 2, field.plan.height / 2)
    placed.put(figure, node, placed.heading(node, middle) or (1, 0))
    return True


class _TownSurvey(Survey):
    position: SevenPosition

    def line(
        self, shooter: Fighter, target: Fighter, start: int | None = None, end: int | None = None
    ) -> Line | None:
        """There is none through one of the townsfolk."""
        start = self.node(shooter) if start is None else start
        end = self.node(target) if end is None else end
        return None if self.screened(start, end) else super().line(shooter, target, start, end)

    def screened(self, start: int, end: int) -> bool:
        """Whether one of the townsfolk is in the way."""
        townsfolk = [(figure, self.node(figure)) for figure in self.position.townsfolk()]
        return bool(self.between(start, end, townsfolk))


class TownOnAMap(MapGround, Town):
    _survey: _TownSurvey

    def __init__(self, table: Table, placed: Placement) -> None:
        super().__init__(table, placed)
        self._survey = _TownSurvey(table.position, placed)

    def blind_line(self, shooter: Fighter, target: Fighter, inches: float) -> Line | None:
        if self._survey.screened(self._survey.node(shooter), self._survey.node(target)):
            return None
        return super().blind_line(shooter, target, inches)

    def wander(self, figure: Fighter, inches: int, oclock: int) -> None:
        centres = self._field.centres
        (x, y), (dx, dy) = centres[self._survey.node(figure)], self._placed.stands[figure.id].facing
        angle = math.atan2(dy, dx) + math.tau * oclock / HOURS
        goal = x + inches * math.cos(angle), y + inches * math.sin(angle)
        end = min(self._survey.ends(figure, inches), key=lambda n: math.dist(centres[n], goal))
        self._walk(figure, end, inches, None)

    def pursue(self, lawman: Fighter, inches: float, halt: int) -> None:
        survey, field = self._survey, self._field
        quarry = min(survey.position.enemies(lawman), key=lambda e: survey.apart(lawman, e))
        goal, ends = survey.node(quarry), survey.ends(lawman, inches)
        halts = (n for n in ends if field.apart(n, goal) <= halt and survey.line(lawman, quarry, n))
        nearest = ends[field.paths.distances(goal)[ends].argmin()]
        self._walk(lawman, next(halts, nearest), inches, None)
        self._turn(lawman, quarry)

    def bring_on(self, figures: Sequence[Fighter], flank: Flank) -> int:
        plan = self._field.plan
        edge = nearest_open(self._field, plan.width / 2, 0 if flank is Flank.NORTH else plan.height)
        return sum(_stand(self._placed, figure, edge) for figure in figures)

    def _in_cover(self, figure: Fighter, nodes: Sequence[int]) -> list[int]:
        """The townsfolk have no enemies, and shelter from everybody who came to fight."""
        position, survey = self._table.position, self._survey
        if position.enemies(figure):
            return super()._in_cover(figure, nodes)
        eyes = [survey.node(other) for other in position.standing() if other.seat != NOBODY]
        hidden = survey.hidden_from(eyes, nodes)
        return [n for n, share in zip(nodes, hidden, strict=True) if share or survey.sheltered(n)]
