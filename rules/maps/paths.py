"""Where figures can walk, and at what cost."""

import heapq
import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from rules.maps.layout import Layout
from rules.maps.squares import Square
from rules.maps.terrain import CLIMBED, DIFFICULT, SOLID, Piece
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
    """Results are cached, and shared: do not change them."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.neighbours = self._join_neighbours()
        self._steps = lru_cache(maxsize=32)(self._cost_steps)
        self.reach = lru_cache(maxsize=256)(self._flood)
        self.distances = lru_cache(maxsize=512)(self._distances)

    def _join_neighbours(self) -> list[list[int]]:
        """For each node, those that are one step away on the same level."""
        layout = self._layout
        pairs = [
            (node, other)
            for node in range(len(layout.squares))
            for step in _STEPS
            if (other := self._step(node, *step)) is not None
        ]
        lines = shapely.linestrings(layout.centres[np.array(pairs, dtype=int).reshape(-1, 2)])
        neighbours: list[list[int]] = [[] for _ in layout.squares]
        crossings = shapely.intersects(layout.barrier, lines)
        for (node, other), walled in zip(pairs, crossings, strict=True):
            if layout.on_roof(node) or not walled:
                neighbours[node].append(other)
        return neighbours

    def _step(self, node: int, dx: int, dy: int) -> int | None:
        layout = self._layout
        x, y = layout.squares[node]
        square, building = Square(x + dx, y + dy), layout.buildings[node]
        if layout.on_roof(node):
            return (
                layout.nodes[f"{square} roof"] if building and building.at.holds(square) else None
            )
        if not layout.compiled.whole.holds(square):
            return None
        other = layout.under(square)
        corners = (node, node + dx, other - dx, other)
        if dx and dy and not layout.filled.isdisjoint(corners):
            return None
        return None if layout.pieces[node] in SOLID or layout.pieces[other] in SOLID else other

    def _cost_steps(self, gait: Gait) -> list[list[tuple[int, float]]]:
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

    def _flood(
        self, start: int, inches: float, blocked: Iterable[int] = (), gait: Gait = ON_FOOT
    ) -> Reach:
        """Everywhere within so many inches of walking, without entering a blocked node."""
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

    def _distances(self, start: int) -> NDArray[np.float64]:
        """The walk from one node to every other, on foot across an empty map."""
        costs = self._flood(start, math.inf).costs
        walk = np.full(len(self._layout.squares), np.inf)
        walk[list(costs)] = list(costs.values())
        return walk
