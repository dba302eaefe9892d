"""A map that can be measured on."""

from functools import cached_property

import shapely

from rules.maps.layout import Layout
from rules.maps.obstacles import Obstacles
from rules.maps.paths import Paths
from rules.maps.sight import Sight
from rules.maps.squares import Square, sides_of
from rules.maps.terrain import DIFFICULT, LOW, Piece

_BYTES_A_NODE, _BYTES_A_CORNER = 900, 400


class Field(Layout):
    """A layout with its paths, sight and obstacles, each worked out when it is first wanted."""

    @cached_property
    def paths(self) -> Paths:
        return Paths(self)

    @cached_property
    def sight(self) -> Sight:
        return Sight(self)

    @cached_property
    def obstacles(self) -> Obstacles:
        return Obstacles(self, self.sight)

    @cached_property
    def features(self) -> list[str]:
        """For each node, a few words that say where it is, or none for open ground."""
        return [self._feature(node) for node in range(len(self.squares))]

    @cached_property
    def weight(self) -> int:
        """About how many bytes it holds once it is in use, without what is `remembered`."""
        screens = 2 + sum(bool(building.ladders) for building in self.compiled.buildings)
        corners = int(shapely.get_num_coordinates(self.barrier))
        corners += sum(len(area.at.corners) for area in self.compiled.areas)
        return _BYTES_A_NODE * len(self.squares) + _BYTES_A_CORNER * corners * screens

    def describe(self, node: int) -> str:
        return ", ".join(filter(None, (self.names[node], self.features[node])))

    def spot_name(self, node: int) -> str:
        """A word or two for what a node is by or in, or nothing for open ground."""
        building, square = self.buildings[node], self.squares[node]
        if building and self.on_roof(node):
            return f"{building.name} {'top' if building.kind == 'mesa' else 'roof'}"
        if building and square in building.at_windows + building.at_doors:
            return f"{building.name} {'window' if square in building.at_windows else 'door'}"
        *_, noun = self.features[node].split(" the ", 1)
        return noun

    def beside(self, node: int) -> list[Piece]:
        """The low things next to a node, those straight beside it first."""
        if self.on_roof(node):
            return []
        x, y = square = self.squares[node]
        corners = [Square(x + dx, y + dy) for dx in (-1, 1) for dy in (-1, 1)]
        near = [self.under(s) for s in sides_of(square) + corners if self.compiled.whole.holds(s)]
        here = [self.pieces[n] for n in near if self.buildings[n] is self.buildings[node]]
        return [piece for piece in here if piece and piece in LOW]

    def _feature(self, node: int) -> str:
        building, square, piece = self.buildings[node], self.squares[node], self.pieces[node]
        if building and self.on_roof(node):
            return f"on top of the {building.name}"
        if building and square in building.at_windows:
            return f"at a window of the {building.name}"
        if building and square in building.at_doors:
            return f"in a doorway of the {building.name}"
        if low := self.beside(node):
            return f"by the {low[0].noun}"
        if building:
            return f"inside the {building.name}"
        if piece and piece in DIFFICULT:
            return f"in the {piece.noun}"
        if piece is Piece.GALLOWS:
            return "on the gallows"
        walls = (
            self.buildings[self.under(s)] for s in sides_of(square) if self.compiled.whole.holds(s)
        )
        return next((f"beside the {wall.name}" for wall in walls if wall), "")
