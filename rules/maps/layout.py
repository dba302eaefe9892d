"""A map's squares, numbered, with what is on each.

A node is a place that a figure might be: first every square of the ground, row by row, and then
every square of each roof that has a ladder.
"""

import math
import re

import numpy as np
import shapely
from numpy.typing import NDArray

from rules.errors import InvalidInputError
from rules.maps.compiled import Building, CompiledMap, Landmark
from rules.maps.shapes import merged
from rules.maps.squares import Square, sides_of
from rules.maps.terrain import CLIMBED, FILLING, LOW, Piece
from rules.tables import RuleTables

Floats = NDArray[np.float64]
Nodes = NDArray[np.intp]

_ROOF = re.compile(r"(?:\bon )?(?:\bthe )?(?:roof ?top|roof|top)(?: of\b)?|\^", re.IGNORECASE)


class Layout:
    def __init__(self, compiled: CompiledMap, tables: RuleTables) -> None:
        self.compiled = compiled
        self.tables = tables
        self.shelter = tables.number("terrain.shelter") / 100
        self.squares = list(compiled.whole.squares())
        self.ground = len(self.squares)
        self.pieces: list[Piece | None] = [None] * self.ground
        self.buildings: list[Building | None] = [None] * self.ground
        for piece, shape in compiled.placed():
            held = shape.squares or [shape.middle] * (piece in LOW)
            for square in filter(compiled.whole.holds, held):
                self.pieces[self.under(square)] = piece
        for building in compiled.buildings:
            for square in building.at.squares:
                self.buildings[self.under(square)] = building
                if building.kind == "mesa":
                    self.pieces[self.under(square)] = Piece.CLIFF
                if building.ladders:
                    self.squares.append(square)
                    self.pieces.append(None)
                    self.buildings.append(building)
        self.names = [
            f"{s} roof" if self.on_roof(n) else str(s) for n, s in enumerate(self.squares)
        ]
        self.nodes = {name: node for node, name in enumerate(self.names)}
        self.centres = np.array(self.squares, dtype=float) + 0.5
        self.barrier = merged(part for part, _ in compiled.solids(glazed=True))
        in_a_wall = np.flatnonzero(shapely.intersects_xy(self.barrier, self.centres[: self.ground]))
        self.filled = {node for node, piece in enumerate(self.pieces) if piece in FILLING}
        unfit = self.filled.union(in_a_wall.tolist())
        self.standable = frozenset(node for node in self.nodes.values() if node not in unfit)
        self.climbed = frozenset(node for node, piece in enumerate(self.pieces) if piece in CLIMBED)
        self._ranges = [
            [_range(x, y) for y in range(compiled.height)] for x in range(compiled.width)
        ]

    def hides(self, thing: str) -> float:
        """The share of a figure that something low hides."""
        return self.tables.number(f"low-cover.{thing}") / 100

    def under(self, square: Square) -> int:
        """The node on the ground at a square."""
        return square.y * self.compiled.width + square.x

    def on_roof(self, node: int) -> bool:
        return node >= self.ground

    def indoors(self, node: int) -> Building | None:
        return None if self.on_roof(node) else self.buildings[node]

    def on_edge(self, node: int) -> bool:
        whole = self.compiled.whole
        return not self.buildings[node] and not all(map(whole.holds, sides_of(self.squares[node])))

    def landmark(self, name: Landmark) -> int:
        return self.under(self.compiled.landmarks[name])

    def nearest(self, x: float, y: float) -> int:
        """The node on the ground at a point, or at the map's edge if the point is beyond it."""
        column = min(max(math.floor(x), 0), self.compiled.width - 1)
        return self.under(Square(column, min(max(math.floor(y), 0), self.compiled.height - 1)))

    def apart(self, one: int, other: int) -> float:
        """The range in inches, rounded up to a tenth. Neighbours are an inch apart."""
        (x0, y0), (x1, y1) = self.squares[one], self.squares[other]
        return self._ranges[abs(x1 - x0)][abs(y1 - y0)]

    def ranges_from(self, node: int, to: Nodes | None = None) -> Floats:
        """The inches to some nodes, or else to all, not rounded."""
        centres = self.centres if to is None else self.centres[to]
        return np.asarray(np.hypot(*(centres - self.centres[node]).T))

    def find(self, typed: str) -> int:
        """The node that a player has typed, such as `k12` or `K12 roof`."""
        square = Square.parse(_ROOF.sub(" ", typed).strip())
        if not self.compiled.whole.holds(square):
            raise InvalidInputError(f"{square} is off the map. Pick from {self.compiled.whole}.")
        roof = self.nodes.get(f"{square} roof")
        if _ROOF.search(typed) and roof is None:
            raise InvalidInputError(f"There is no roof to stand on at {square}. Pick another.")
        on_rock = self.pieces[self.under(square)] is Piece.CLIFF
        return roof if roof and (_ROOF.search(typed) or on_rock) else self.under(square)


def _range(across: int, down: int) -> float:
    return 1.0 if across < 2 and down < 2 else math.ceil(math.hypot(across, down) * 10 - 1e-9) / 10
