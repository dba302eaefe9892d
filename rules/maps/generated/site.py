"""A map while it is being generated: what is on it so far, and where there is still room."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from numpy.lib.stride_tricks import sliding_window_view
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from rules.maps.compiled import Area, Building, CompiledMap, Landmark, Surface
from rules.maps.generated.chance import Chance
from rules.maps.shapes import Point, Shape
from rules.maps.squares import Block, Square
from rules.maps.terrain import Piece

Size = tuple[int, int]

_SIZES: dict[Piece, Sequence[Size]] = {
    Piece.WAGON: ((3, 2), (2, 3)),
    Piece.TROUGH: ((2, 1), (1, 2)),
    Piece.LOGS: ((2, 1), (1, 2)),
    Piece.HAY: ((1, 1), (2, 1), (1, 2)),
    Piece.CRATE: ((1, 1), (1, 1), (1, 2)),
    Piece.BARREL: ((1, 1), (1, 1), (1, 2)),
    Piece.BOULDER: ((1, 1), (1, 1), (2, 1), (1, 2)),
    Piece.WALL: ((3, 1), (1, 3)),
    Piece.FENCE: ((4, 1), (1, 3), (1, 4)),
    Piece.GRAVE: ((1, 2),),
    Piece.TENT: ((2, 2),),
    Piece.WELL: ((2, 2),),
    Piece.TANK: ((3, 3),),
    Piece.GALLOWS: ((4, 3),),
}
_ASKEW = {Piece.WAGON: 28, Piece.TENT: 30, Piece.LOGS: 14}
"""How many degrees a piece may be turned."""


class NoRoomError(Exception):
    """Something that every map must have does not fit, so the map is begun again."""


class Site:
    def __init__(self, chance: Chance, width: int, height: int, surface: Surface) -> None:
        self.chance, self.width, self.height, self.surface = chance, width, height, surface
        self.whole = block_at(0, 0, width, height)
        self.areas: list[Area] = []
        self.buildings: list[Building] = []
        self.landmarks: dict[Landmark, Square] = {}
        self.road: BaseGeometry = shapely.Polygon()
        self._taken = np.zeros((height, width), bool)
        self._paved = np.zeros((height, width), bool)

    def compiled(self, name: str, key: str) -> CompiledMap:
        return CompiledMap(
            name,
            self.width,
            self.height,
            {landmark: self.landmarks[landmark] for landmark in Landmark},
            buildings=tuple(self.buildings),
            areas=tuple(self.areas),
            surface=self.surface,
            key=key,
        )

    def share(self, across: float, down: float) -> Point:
        """A point that is given in shares of the width and the height."""
        return across * self.width, down * self.height

    def reserve(self, squares: Iterable[Square]) -> None:
        """Have nothing more put on some squares."""
        for x, y in filter(self.whole.holds, squares):
            self._taken[y, x] = True

    def is_free(self, block: Block, on_road: bool = False) -> bool:
        left, top, right, bottom = block.bounds
        inside = self.whole.holds(block.first) and self.whole.holds(block.last)
        return (
            inside and not (self._taken | self._paved & (not on_road))[top:bottom, left:right].any()
        )

    def pave(self, road: BaseGeometry) -> None:
        """Lay a road. Only what asks to may stand on it."""
        self.road = self.road | road
        for shape in Shape.all_in(road.simplify(0.08)):
            self.areas.append(Area(Piece.ROAD, shape))
            for x, y in filter(self.whole.holds, shape.squares):
                self._paved[y, x] = True

    def lay(self, piece: Piece, outline: shapely.Geometry | Block) -> None:
        """Put a piece down, whatever is there."""
        for shape in [Shape.of(outline)] if isinstance(outline, Block) else Shape.all_in(outline):
            self.areas.append(Area(piece, shape))
            self.reserve(shape.squares)

    def vacancy(
        self, size: Size, near: Point | None = None, gap: int = 1, on_road: bool = False
    ) -> Block | None:
        """A free block that is `gap` from anything else: one of those nearest a point, or any."""
        across, down = size
        crowded = sliding_window_view(np.pad(self._taken, gap), (down + 2 * gap, across + 2 * gap))
        paved = sliding_window_view(self._paved & (not on_road), (down, across))
        ys, xs = np.nonzero(~crowded.any(axis=(2, 3)) & ~paved.any(axis=(2, 3)))
        corners: list[tuple[int, int]] = list(zip(xs.tolist(), ys.tolist(), strict=True))
        if near:
            x, y = near[0] - across / 2, near[1] - down / 2
            corners = sorted(corners, key=lambda at: round((at[0] - x) ** 2 + (at[1] - y) ** 2))[:3]
        return block_at(*self.chance.pick(corners), across, down) if corners else None

    def put(
        self, piece: Piece, near: Point | None = None, gap: int = 1, on_road: bool = False
    ) -> Block | None:
        """Stand a piece of its usual size wherever there is room."""
        block = self.vacancy(self.chance.pick(_SIZES.get(piece, [(1, 1)])), near, gap, on_road)
        if block:
            turn = self.chance.about(0, _ASKEW.get(piece, 0))
            self.lay(piece, affinity.rotate(Shape.of(block).polygon, turn))
        return block

    def strew(self, pieces: Sequence[Piece], count: int, gap: int = 1) -> None:
        for _ in range(count):
            self.put(self.chance.pick(pieces), gap=gap)

    def patch(self, piece: Piece, size: Size, near: Point | None = None) -> Block | None:
        """Lay some ground with a natural outline, wherever there is room."""
        if block := self.vacancy(size, near):
            self.lay(piece, self.chance.blob(block))
        return block


def block_at(x: int, y: int, across: int = 1, down: int = 1) -> Block:
    return Block(Square(x, y), Square(x + across - 1, y + down - 1))


def middle_of(block: Block) -> Point:
    left, top, right, bottom = block.bounds
    return (left + right) / 2, (top + bottom) / 2
