"""What any kind of generated map may have: a trail, a creek, rails, a mine, a corral and so on."""

import math

import shapely
from shapely import affinity

from rules.maps.compiled import Building, Landmark
from rules.maps.generated.site import NoRoomError, Site, Size, block_at, middle_of
from rules.maps.shapes import Point, Segment, Shape
from rules.maps.squares import Block, Square
from rules.maps.terrain import Piece


def main_road(site: Site, breadth: float, sway: float) -> shapely.LineString:
    """Lay the road from west to east, and return the line down its middle."""
    middle, slope = site.chance.about(site.height / 2, 0.6), site.chance.about(0, 1.6)
    line = site.chance.winding(
        complex(0, middle - slope), complex(site.width, middle + slope), sway
    )
    site.pave(line.buffer(breadth / 2, cap_style="flat"))
    return line


def side_road(site: Site, start: Point, end: Point, breadth: float) -> None:
    line = site.chance.winding(complex(*start), complex(*end), 0.5)
    site.pave(line.buffer(breadth / 2, cap_style="flat"))


def level_at(road: shapely.LineString, x: float) -> float:
    """How far down the map the middle of the main road is, so far across it."""
    return (road & shapely.LineString([(x, -100), (x, 100)])).centroid.y


def starts(site: Site, road: shapely.LineString, shield: Piece, wings: Piece) -> None:
    """Give both sides the same shelter: a shield in front, and more cover on either hand."""
    ends = ((Landmark.WEST, 1, 1), (Landmark.EAST, site.width - 2, -1))
    aside = site.chance.either_way() * 3 * (shield is Piece.CLIFF)
    for landmark, x, ahead in ends:
        y = math.floor(level_at(road, x + 2 * ahead)) + aside * ahead
        site.landmarks[landmark] = Square(x, y)
        front = Block.around([Square(x + ahead, y - 1), Square(x + 2 * ahead, y + 1)])
        site.lay(shield, Shape.of(front).polygon.buffer(0.3 * (shield is Piece.CLIFF), 1))
        for hand in (-1, 1):
            wing = Block.around([Square(x + ahead, y + 3 * hand), Square(x + ahead, y + 4 * hand)])
            site.lay(wings, wing)
        site.reserve(Block.around([Square(x - ahead, y - 4), Square(x + ahead, y + 4)]).squares())


def ambush(site: Site, road: shapely.LineString, cover: Piece) -> None:
    """A place to lie in wait, beside the road and well along it from the west."""
    x = site.width * 0.62
    near = x, level_at(road, x) + site.chance.either_way() * 3.5
    if (block := site.vacancy((2, 2), near, gap=0, on_road=True)) is None:
        raise NoRoomError
    site.lay(cover, block_at(*block.first, 1, 2))
    site.landmarks[Landmark.AMBUSH] = block.last
    site.reserve(block.squares())


def creek(site: Site, start: Point, end: Point, bridged: bool = True) -> shapely.LineString:
    """Lay a creek from one edge to another, and return the line down its middle."""
    line = site.chance.winding(complex(*start), complex(*end), 1.1)
    water = line.buffer(site.chance.between(0.8, 1.1), cap_style="flat").simplify(0.05)
    site.lay(Piece.WATER, water)
    site.reserve(square for bank in Shape.all_in(water.buffer(0.5)) for square in bank.squares)
    for crossing in Shape.all_in(water & site.road) if bridged else ():
        left, top, right, bottom = map(round, crossing.polygon.bounds)
        margin = (bottom - top) // 5
        site.lay(Piece.BRIDGE, shapely.box(left - 0.4, top + margin, right + 0.4, bottom - margin))
    return line


def southward(site: Site, x: float) -> tuple[Point, Point]:
    """The ends of a line from north to south, which leans a little."""
    lean = site.chance.about(0, 2)
    return (x - lean, -1), (x + lean, site.height + 1)


def railway(site: Site, x: float) -> None:
    """Rails from north to south, with an engine standing on them and a tank beside."""
    ends = site.chance.shuffled(southward(site, x))
    line = shapely.LineString(ends)
    site.lay(Piece.RAILS, line.buffer(1.05, cap_style="flat"))
    engine = shapely.LineString([line.interpolate(1.8), line.interpolate(7.8)])
    site.lay(Piece.LOCOMOTIVE, engine.buffer(1.05, cap_style="flat"))
    site.put(Piece.TANK, ends[1], gap=0)
    site.reserve(square for bed in Shape.all_in(line.buffer(1.7)) for square in bed.squares)


def mine(site: Site, x: int, edge: int) -> None:
    """A hill at the north edge or the south, with two ways in to a chamber that is the vault."""
    chance, hand = site.chance, site.chance.either_way()

    def block(near: int, far: int, first: int, last: int) -> Block:
        """Rows count from the edge, and columns from the adit."""
        ys = (near, far) if edge < 0 else (site.height - 1 - near, site.height - 1 - far)
        return Block.around([Square(x + first * hand, ys[0]), Square(x + last * hand, ys[1])])

    hill = chance.blob(block(-5, 6, -5, 5)) | Shape.of(block(-1, 4, -3, 3)).polygon.buffer(0.6, 2)
    cuts = [block(1, 3, -2, 2), block(4, 8, -1, 0), block(2, 2, 3, 8)]
    hollow = shapely.union_all([Shape.of(cut).polygon for cut in cuts])
    site.lay(Piece.RAILS, block(3, 8, 0, 0))
    site.lay(Piece.CART, block(chance.whole(6, 7), 7, 0, 0))
    site.lay(Piece.CLIFF, hill - hollow)
    site.lay(Piece.CRATE, block(3, 3, -2, -2))
    floor = max(Shape.all_in(hollow & hill.buffer(-0.2)), key=lambda shape: shape.polygon.area)
    site.buildings.append(Building("Mine", floor, "mine", sign=block(1, 1, -1, 2)))
    site.landmarks[Landmark.VAULT] = block(2, 2, -2, -2).first
    site.reserve(square for cut in cuts for square in cut.squares())


def enclosure(site: Site, fence: Piece, block: Block) -> None:
    """Fence a block in, a little out of true, with a gate in the side toward the road."""
    left, top, right, bottom = block.bounds
    corners = [
        (x + across * site.chance.between(0.5, 1.2), y + down * site.chance.between(0.5, 1.1))
        for x, y, across, down in (
            (left, top, 1, 1),
            (right, top, -1, 1),
            (right, bottom, -1, -1),
            (left, bottom, 1, -1),
        )
    ]
    sides = [shapely.LineString(edge) for edge in Shape(tuple(corners)).edges]
    gated = min(sides, key=lambda side: round(side.centroid.distance(site.road), 3))
    sides.remove(gated)
    for end, way in ((0, 1), (gated.length, -1)):
        post = gated.interpolate(end + way * max(gated.length / 2 - 1.5, 0.3))
        sides.append(shapely.LineString([gated.interpolate(end), post]))
    for side in sides:
        site.lay(fence, side.buffer(0.5, cap_style="flat"))
    site.reserve(block.squares())


def corral(site: Site, size: Size, near: Point | None = None) -> None:
    """A corral of a size, or as near to that as there is room for."""
    blocks = (site.vacancy((size[0] - less, max(size[1] - less, 5)), near) for less in range(3))
    if block := next(filter(None, blocks), None):
        enclosure(site, Piece.FENCE, block)
        x, y = map(math.floor, middle_of(block))
        site.lay(site.chance.pick((Piece.TROUGH, Piece.HAY)), block_at(x - 1, y, 2, 1))


def graveyard(site: Site, near: Point | None = None) -> None:
    if block := site.vacancy((5, 3), near):
        for along in (0, 2, 4):
            x, y = block.first.x + along, block.first.y + site.chance.whole(0, 1)
            site.lay(Piece.GRAVE, block_at(x, y, 1, 2))
        site.reserve(block.squares())


def field(site: Site, size: Size, near: Point | None = None) -> None:
    """Crops or furrows, with a fence or a wall along the side toward the road."""
    if (block := site.vacancy(size, near)) is None:
        return
    x, y = block.first
    across, down = size
    north_of_it = y < site.height / 2 - down / 2
    crop = site.chance.pick((Piece.CORN, Piece.CORN, Piece.WHEAT, Piece.PLOUGHED))
    site.lay(crop, block_at(x, y + (not north_of_it), across, down - 1))
    hedge = block_at(x + site.chance.whole(0, 1), block.last.y if north_of_it else y, across - 1, 1)
    site.lay(site.chance.pick((Piece.FENCE, Piece.WALL)), hedge)


def mesa(site: Site, name: str, near: Point | None = None) -> None:
    """A table of rock, with a ladder at either end."""
    if (block := site.vacancy((7, site.chance.whole(4, 5)), near)) is None:
        return
    (x, y), last = block
    (top,) = Shape.all_in(site.chance.blob(Block(Square(x + 1, y), Square(last.x - 1, last.y))))
    if not all(map(site.whole.holds, top.squares)):
        return
    row = sorted(square for square in top.squares if square.y == (y + last.y) // 2)
    feet = Square(row[0].x - 1, row[0].y), Square(row[-1].x + 1, row[0].y)
    site.buildings.append(Building(name, top, "mesa", ladders=feet))
    site.reserve([*block.squares(), *feet])


def ruin(site: Site, near: Point | None = None) -> None:
    """What is left of a stone house: two corners, turned any way."""
    if block := site.vacancy((6, 6), near, gap=0):
        x, y = middle_of(block)
        turn = site.chance.between(0, 180)
        for start, end in (((-2, -2), (1.5, -2)), ((-2, -1.5), (-2, 1)), ((2, 0), (2, 2.4))):
            wall = shapely.Polygon(Segment(start, end).strip(0.5, 0.2))
            site.lay(Piece.WALL, affinity.translate(affinity.rotate(wall, turn, (0, 0)), x, y))
        site.reserve(block.squares())


def camp(site: Site, near: Point | None = None) -> None:
    if block := site.vacancy((3, 3), near):
        x, y = middle_of(block)
        site.lay(Piece.CAMPFIRE, block_at(math.floor(x), math.floor(y)))
        for piece in (Piece.TENT, Piece.LOGS, Piece.TENT):
            site.put(piece, (x, y))


def cover_the_way(site: Site, road: shapely.LineString, pieces: tuple[Piece, ...]) -> None:
    """Something to get behind, every few inches along the road and on alternate sides of it."""
    hand = site.chance.either_way()
    for step in range(5):
        x = 7 + (site.width - 14) * step / 4
        near = x, level_at(road, x) + (hand := -hand) * site.chance.between(0.5, 2)
        site.put(site.chance.pick(pieces), near, on_road=True)
