"""Where figures can walk, and at what cost."""

import heapq
import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from rules.maps.caching import remembered
from rules.maps.layout import Layout
from rules.maps.squares import Square
from rules.maps.terrain import CLIMBED, DIFFICULT, FILLING, SOLID, Piece
from rules.model import Value

_STEPS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
_ROUNDING = 1e-6


class Going(Value):
    """What an inch of difficult ground counts as, and the inches that an obstacle adds."""

    difficult: float
    obstacle: float


@dataclass(frozen=True, slots=True)
class Gait:
    mounted: bool = False
    woodsman: bool = False
    going: Going | None = None
    """A rulebook's own prices for terrain, in place of the usual ones."""


ON_FOOT = Gait()


@dataclass(frozen=True, slots=True)
class Reach:
    """The cost of getting to each node, cheapest first, and the node that comes before it."""

    costs: dict[int, float]
    previous: dict[int, int]

    def path(self, end: int) -> list[int]:
        nodes = [end]
        while nodes[-1] in self.previous:
            nodes.append(self.previous[nodes[-1]])
        return nodes[::-1]


class Paths:
    """The shortest walks on a map. Results are cached and shared, so do not change them."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.neighbours = self._join_neighbours()

    def _join_neighbours(self) -> list[list[int]]:
        """For each node, those that are one step away on the same level."""
        layout = self._layout
        size, on_ground = len(layout.squares), layout.ground
        neighbours: list[list[int]] = [[] for _ in range(on_ground)]
        nodes = list(range(on_ground))  # So that the lists share their numbers.
        for node, other in self._steps_on_the_ground().tolist():
            neighbours[node].append(nodes[other])
        for node in range(on_ground, size):
            (x, y), roof = layout.squares[node], layout.buildings[node]
            beside = (Square(x + dx, y + dy) for dx, dy in _STEPS)
            neighbours.append(
                [layout.nodes[f"{s} roof"] for s in beside if roof and roof.at.holds(s)]
            )
        return neighbours

    def _steps_on_the_ground(self) -> NDArray[np.intp]:
        """A row for each, with the nodes that it is from and to."""
        layout, plan = self._layout, self._layout.compiled
        dx, dy = np.tile(_STEPS, (layout.ground, 1)).T
        node = np.arange(layout.ground).repeat(len(_STEPS))
        x, y = node % plan.width + dx, node // plan.width + dy
        inside = (x >= 0) & (x < plan.width) & (y >= 0) & (y < plan.height)
        node, other, dx, dy = (each[inside] for each in (node, y * plan.width + x, dx, dy))
        solid = np.array([piece in SOLID for piece in layout.pieces])
        filled = np.array([piece in FILLING for piece in layout.pieces])
        cuts_a_corner = (dx * dy != 0) & filled[[node, node + dx, other - dx, other]].any(axis=0)
        pairs = np.column_stack([node, other])[~(solid[node] | solid[other] | cuts_a_corner)]
        walled = shapely.intersects(layout.barrier, shapely.linestrings(layout.centres[pairs]))
        return np.asarray(pairs[~walled])

    @remembered
    def _steps(self, gait: Gait) -> list[list[tuple[int, float]]]:
        layout = self._layout
        going = gait.going or Going(
            difficult=layout.tables.number(
                "terrain.slow-horse" if gait.mounted else "terrain.slow"
            ),
            obstacle=layout.tables.number("terrain.climb"),
        )

        def cost(node: int, other: int) -> float:
            piece = layout.pieces[other]
            slow = piece in DIFFICULT and not (piece is Piece.WOODS and gait.woodsman)
            inches = math.dist(layout.squares[node], layout.squares[other])
            return inches * (going.difficult if slow else 1) + going.obstacle * (piece in CLIMBED)

        def may_enter(node: int, other: int) -> bool:
            return not (gait.mounted and layout.buildings[other] and not layout.buildings[node])

        steps = [
            [(other, cost(node, other)) for other in others if may_enter(node, other)]
            for node, others in enumerate(self.neighbours)
        ]
        for building in layout.compiled.buildings if not gait.mounted else ():
            for ladder in building.ladders:
                foot = layout.under(ladder)
                top = layout.nodes[f"{building.top_of(ladder)} roof"]
                steps[foot].append((top, layout.tables.number("maps.ladder")))
                steps[top].append((foot, layout.tables.number("maps.ladder")))
        return steps

    @remembered
    def reach(
        self, start: int, inches: float, blocked: Iterable[int] = (), gait: Gait = ON_FOOT
    ) -> Reach:
        """Everywhere within so many inches of walking, without entering a blocked node."""
        return self._flood(start, inches, blocked, gait)

    def _flood(self, start: int, inches: float, blocked: Iterable[int], gait: Gait) -> Reach:
        steps, limit = self._steps(gait), inches + _ROUNDING
        best = [math.inf] * len(steps)
        for node in (*blocked, start):
            best[node] = 0
        costs: dict[int, float] = {}
        previous: dict[int, int] = {}
        queue = [(0.0, start)]
        while queue:
            spent, node = heapq.heappop(queue)
            if node in costs:
                continue
            costs[node] = spent
            for other, step in steps[node]:
                if (total := spent + step) < best[other] and total <= limit:
                    best[other], previous[other] = total, node
                    heapq.heappush(queue, (total, other))
        return Reach(costs, previous)

    @remembered
    def distances(self, start: int) -> NDArray[np.float64]:
        """The walk from one node to every other, on foot across an empty map."""
        costs = self._flood(start, math.inf, (), ON_FOOT).costs
        walk = np.full(len(self._layout.squares), np.inf)
        walk[list(costs)] = list(costs.values())
        return walk
