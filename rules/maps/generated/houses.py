"""Builds a house on a lot: its rooms, doors, windows, porch, sign and furniture."""

from itertools import pairwise
from typing import NamedTuple

import shapely

from rules.maps.compiled import DOOR, WINDOW, Building, Walls
from rules.maps.generated.content import CONTENT
from rules.maps.generated.site import Site, Size, block_at
from rules.maps.shapes import Point, Segment, Shape
from rules.maps.squares import Block, Square, sides_of
from rules.maps.terrain import Piece

Gap = tuple[Square, Square]
"""An opening, as the squares on its inner and its outer side."""


class Lot(NamedTuple):
    """Where a house may stand. The row before its front is free for a porch."""

    block: Block
    facing: int
    """1 for south, and -1 for north."""


def lot_near(site: Site, size: Size, near: Point, toward: float) -> Lot | None:
    """A vacant lot, which faces a row of the map and has room to walk round it."""
    across, down = size
    if (block := site.vacancy((across + 2, down + 2), near)) is None:
        return None
    x, y = block.first
    return Lot(block_at(x + 1, y + 1, across, down), 1 if y + 1 + down / 2 < toward else -1)


def build(site: Site, name: str, lot: Lot) -> None:
    """Put up the building of a trade."""
    house = _House(site, name, lot)
    house.hang_doors()
    house.glaze()
    house.lay_porch()
    house.furnish()
    site.buildings.append(house.building())
    site.reserve(house.floor)


class _House:
    """A house that is being planned. Its own squares count along its front, and back from it."""

    def __init__(self, site: Site, name: str, lot: Lot) -> None:
        self.site, self.chance, self.name, self.lot = site, site.chance, name, lot
        self.trade = CONTENT.trades[name]
        left, top, right, bottom = lot.block.bounds
        self.width, self.depth = right - left, bottom - top
        self.mirrored = self.chance.happens(0.5)
        self.hall_width, self.hall_depth = self.width, self.depth
        self.rooms = self._divide()
        self.floor = [square for room in self.rooms for square in room.squares()]
        self.doors: list[Gap] = []
        self.windows: list[Gap] = []
        row = min(self.hall_depth // 2, 2) if self.trade.kind == "barn" else 1
        self.sign = self._block(0, row, self.hall_width, 1)

    def _square(self, along: int, back: int) -> Square:
        first, last = self.lot.block
        x = last.x - along if self.mirrored else first.x + along
        return Square(x, last.y - back if self.lot.facing > 0 else first.y + back)

    def _block(self, along: int, back: int, wide: int, deep: int) -> Block:
        one, other = self._square(along, back), self._square(along + wide - 1, back + deep - 1)
        return Block.around([one, other])

    def _divide(self) -> list[Block]:
        """The hall at the front, and then any rooms, each of which opens off the one before."""
        chance, width, depth = self.chance, self.width, self.depth
        is_one_room = self.trade.kind in ("saloon", "barn")
        if depth >= 5 + 2 * is_one_room:
            self.hall_depth = depth - 2
            wide = chance.whole(3, width)
            along = chance.pick((0, 0, (width - wide) // 2))
            if wide >= 5 and chance.happens(0.6):
                rooms = [(along, depth - 2, wide - 2, 2), (along + wide - 2, depth - 2, 2, 2)]
            else:
                rooms = [(along, depth - 2, wide, 2)]
        elif width >= 6 and not is_one_room:
            self.hall_width, back = width - 2, chance.whole(0, 1)
            rooms = [(width - 2, back, 2, depth - back)]
        else:
            rooms = []
        return [self._block(*room) for room in [(0, 0, self.hall_width, self.hall_depth), *rooms]]

    def _outer_walls(self, room: Block) -> list[Gap]:
        """Where a room's outside walls could have an opening, which is anywhere but a corner."""
        return [
            (square, outside)
            for square in room.squares()
            for outside in room.outsides(square)
            if len(room.outsides(square)) == 1 or len(list(room.squares())) <= 4
            if outside not in self.floor and self.site.whole.holds(outside)
        ]

    def hang_doors(self) -> None:
        along = self.chance.whole(1, self.hall_width - 2)
        leaves = 1 + (self.trade.kind in ("saloon", "barn") and along < self.hall_width - 2)
        self.doors += [
            (self._square(along + leaf, 0), self._square(along + leaf, -1))
            for leaf in range(leaves)
        ]
        for room, inner in pairwise(self.rooms):
            ways = [(s, t) for s in inner.squares() for t in inner.outsides(s) if room.holds(t)]
            self.doors.append(self.chance.pick(ways))
        front = self._square(0, -1).y
        others = [
            (square, outside)
            for room in (self.rooms[:1] if self.trade.landmark else self.rooms)
            for square, outside in self._outer_walls(room)
            if outside.y != front and self.site.is_free(Block(outside, outside), on_road=True)
        ]
        if others:
            self.doors.append(self.chance.pick(others))
        self.site.reserve(outside for _, outside in self.doors)

    def glaze(self) -> None:
        for room in self.rooms:
            for gap in self.chance.shuffled(self._outer_walls(room)):
                beside = {gap[0], *sides_of(gap[0])}
                is_front = gap[1].y == self._square(0, -1).y
                spaced = beside.isdisjoint(square for square, _ in self.windows)
                in_a_doorway = any(gap[0] in door for door in self.doors)
                if spaced and not in_a_doorway and (is_front or self.chance.happens(0.45)):
                    self.windows.append(gap)

    def lay_porch(self) -> None:
        if self.trade.kind != "barn" and self.depth > 3:
            self.site.lay(Piece.PORCH, self._block(0, -1, self.hall_width, 1))

    def furnish(self) -> None:
        """Fill some squares that are neither at an opening nor the only way to another."""
        kept = {square for gap in self.doors + self.windows for square in gap}
        kept.update(self.sign.squares())
        if self.trade.landmark:
            busy = {*self.sign.squares(), *(square for door in self.doors for square in door)}
            innermost = (square for square in self.rooms[-1].squares() if square not in busy)
            self.site.landmarks[self.trade.landmark] = spot = self.chance.pick(list(innermost))
            kept.add(spot)
        back = max(self.hall_depth - 2, 2)
        starts = range(self.hall_width - 1) if self.trade.counter else ()
        counters = [self._block(along, back, 2, 1) for along in starts]
        singles = [Block(square, square) for square in self.floor]
        wanted = [(Piece.BAR, counters), *((piece, singles) for piece in self.trade.furniture)]
        free = set(self.floor)
        for piece, places in wanted:
            for block in self.chance.shuffled(places):
                squares = set(block.squares())
                if kept.isdisjoint(squares) and self._is_in_one_piece(free - squares):
                    self.site.lay(piece, block)
                    free -= squares
                    kept.update(squares, *map(sides_of, squares))
                    break

    def _is_in_one_piece(self, free: set[Square]) -> bool:
        for room in self.rooms:
            left = {square for square in free if room.holds(square)}
            edge = {min(left)}
            while edge:
                left -= edge
                edge = {other for square in edge for other in sides_of(square)} & left
            if left:
                return False
        return True

    def building(self) -> Building:
        shapes = [Shape.of(room) for room in self.rooms]
        (outline,) = Shape.all_in(shapely.union_all([s.polygon for s in shapes]).simplify(0))
        walls = Walls(
            segments=tuple(edge for shape in shapes for edge in shape.edges),
            doors=tuple(Segment.between(*gap, DOOR) for gap in self.doors),
            windows=tuple(Segment.between(*gap, WINDOW) for gap in self.windows),
        )
        return Building(self.name, outline, self.trade.kind, walls, self._ladders(), self.sign)

    def _ladders(self) -> tuple[Square, ...]:
        feet = [
            outside
            for square, outside in self._outer_walls(self.rooms[0])
            if self.trade.ladder and self.site.is_free(Block(outside, outside))
            if (square, outside) not in self.windows
        ]
        ladders = tuple(self.chance.shuffled(feet)[:1])
        self.site.reserve(ladders)
        return ladders
