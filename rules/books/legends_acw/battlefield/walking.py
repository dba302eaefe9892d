"""Moving one figure across a map, over whatever walls are in its way."""

import itertools
import math

from rules.books.legends_acw import interrupts
from rules.books.legends_acw.battlefield.scouting import Scouting
from rules.books.legends_acw.colours import flags_flying
from rules.books.legends_acw.events import Climb
from rules.books.legends_acw.perils import PerilTable
from rules.books.legends_acw.trooper import Trooper
from rules.ground.events import Dash, Went
from rules.ground.ground import Shift


class Walker:
    def __init__(self, table: PerilTable, scouting: Scouting) -> None:
        self._table = table
        self._scouting = scouting
        self._field = scouting.field

    def walk(self, figure: Trooper, end: int, inches: float) -> bool:
        """Make a figure's move for the turn, and say whether it got there."""
        table, scouting = self._table, self._scouting
        table.rise([figure])
        route = scouting.route(figure, end, inches)
        path, moved, stride = route.path(end), figure.moved, figure.stride(table.tables)
        stop = self._climb_along(figure, path)
        figure.moved = max(figure.moved, round(moved + route.costs[stop] / stride, 6))
        figure.halted = True
        self.put(figure, stop)
        if figure.prone and table.ground.in_water(figure):
            table.swim(figure)
        return stop == end

    def go(self, figure: Trooper, end: int, inches: float, how: Dash | None = None) -> bool:
        """Walk, and tell where to."""
        start = self._scouting.node(figure)
        arrived = self.walk(figure, end, inches)
        if self._scouting.node(figure) != start and figure.standing:
            self.report(figure, how)
        return arrived

    def put(self, figure: Trooper, node: int) -> None:
        placed = self._scouting.placed
        placed.put(figure, node, placed.heading(placed.node(figure), node))

    def report(self, figure: Trooper, how: Dash | Shift | None) -> None:
        place = self._field.describe(self._scouting.node(figure))
        self._table.tell(Went(figure=figure.id, place=place, how=how))

    def approach(self, figure: Trooper, goal: int, inches: float, how: Dash | None) -> None:
        """Go as near to a node as a move will take a figure, keeping out of contact."""
        walk = self._field.paths.distances(goal)
        if ends := self._scouting.clear_ends(figure, inches):
            self.go(figure, min(ends, key=lambda node: walk[node]), inches, how)

    def flee(self, figure: Trooper) -> bool:
        """Run a figure for its own edge or a flag, and say whether it left the table."""
        scouting, inches = self._scouting, figure.inches_left(self._table.tables)
        here, home = scouting.node(figure), scouting.position.unit_of(figure).home
        assert home is not None
        if bearer := self._rallying_point(figure, scouting.to_edge(here, home) + 1):
            self.approach(figure, scouting.node(bearer), inches, Dash.AWAY)
            return False
        reach = scouting.reach(figure, math.inf)
        edge = min(reach.costs, key=lambda node: scouting.to_edge(node, home))
        ends = {here, *scouting.clear_ends(figure, inches)}
        farthest = next(node for node in reversed(reach.path(edge)) if node in ends)
        arrived = self.go(figure, farthest, inches, Dash.AWAY)
        return arrived and self._field.on_edge(edge) and reach.costs[edge] + 1 <= inches

    def _rallying_point(self, figure: Trooper, to_the_edge: int) -> Trooper | None:
        scouting = self._scouting
        bearers = self._table.ground.in_sight(figure, flags_flying(scouting.position, figure))
        bearer = min(bearers, key=lambda other: scouting.apart(figure, other), default=None)
        if bearer is None or scouting.apart(figure, bearer) >= to_the_edge:
            return None
        prompt = f"{figure.name} must run. To {bearer.name}'s flag?"
        return bearer if self._table.chooses_to(figure, interrupts.TO_THE_FLAG, prompt) else None

    def _climb_along(self, figure: Trooper, path: list[int]) -> int:
        """Test at each wall on a path, and give the node where the figure stops."""
        climbed = self._field.climbed
        free = self._field.standable - self._scouting.taken(figure) | {path[0]}
        for at, (before, node) in enumerate(itertools.pairwise(path), 1):
            if node in climbed and before not in climbed:
                match self._table.climb(figure):
                    case Climb.FELL:
                        return next(n for n in reversed(path[:at]) if n in free)
                    case Climb.OVER:
                        return next(n for n in path[at:] if n in free)
        return path[-1]
