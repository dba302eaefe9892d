"""Buildings as a plan shows them: floors, walls with their openings, ladders and names."""

import shapely
from PIL import ImageDraw

from bot.art import railway
from bot.art.brush import Brush
from bot.art.ink import INK, IVORY, Face, capitals, face_for, font, printable
from bot.art.land import rock
from bot.art.plot import DARK_TIMBER, PALE_TIMBER
from rules.maps.compiled import Building, BuildingKind, Walls
from rules.maps.field import Field
from rules.maps.shapes import Point, Segment
from rules.maps.squares import Block, Square

_FLOORS = {
    "house": ("#dcb981", "#d6b076", "#e1c08b"),
    "saloon": ("#dcae80", "#d5a374", "#e1b68b"),
    "barn": ("#d8bd82", "#d3b678", "#ddc48c"),
    "adobe": ("#e3c3a0", "#dcb993", "#e8cbab"),
    "car": ("#d9c28f", "#d2b983", "#dfca9b"),
}
_WALLS = {"car": "#8f2f22", "barn": "#8f3d2a", "adobe": "#7d5238"}
_PLANKS_TO_AN_INCH = 3
_HALF_A_WALL = 0.1


def lay_floor(brush: Brush, building: Building) -> None:
    floor = building.at.polygon
    if building.kind == "mesa":
        rock(brush, floor, "#dfb887")
        return
    if building.kind == "mine":
        brush.fill(floor.buffer(0.2), "#9b8468")
        brush.hatch(floor, f"{INK}44", 0.14)
        return
    brush.shadow(floor, 0.36)
    if building.kind == "car":
        railway.trucks(brush, building.at)
    left, top, right, bottom = building.at.bounds
    for row in range(top * _PLANKS_TO_AN_INCH, bottom * _PLANKS_TO_AN_INCH):
        near, far = row / _PLANKS_TO_AN_INCH, (row + 1) / _PLANKS_TO_AN_INCH
        for start in range(left - row * 2 % 3, right, 3):
            plank = shapely.box(start, near, start + 3, far) & floor
            brush.fill(plank, brush.rng.choice(_FLOORS[building.kind]))
            brush.stroke(plank, "#b88d58", 0.02)


def raise_walls(brush: Brush, walls: Walls, kind: BuildingKind = "house") -> None:
    for door in walls.doors:
        brush.fill(_strip(door, 0.15), "#f6e9c6")
        brush.stroke(_strip(door, 0.15), f"{INK}77", 0.02)
    timbers = shapely.union_all([_strip(s, _HALF_A_WALL, _HALF_A_WALL) for s in walls.segments])
    standing = timbers - shapely.union_all([_strip(door, 0.2) for door in walls.doors])
    brush.shadow(standing, 0.14)
    brush.solid(standing, _WALLS.get(kind, DARK_TIMBER))
    for window in walls.windows:
        brush.solid(_strip(window, 0.09, -0.08), "#b5dfe4")
        brush.line(window, IVORY)
    for x, y in (end for door in walls.doors for end in door):
        brush.solid(shapely.box(x - 0.1, y - 0.1, x + 0.1, y + 0.1), PALE_TIMBER)


def lean_ladder(brush: Brush, foot: Square, top: Square) -> None:
    x, y, dx, dy = foot.x + 0.5, foot.y + 0.5, top.x - foot.x, top.y - foot.y

    def at(along: float, aside: float) -> Point:
        return x + along * dx + aside * dy, y + along * dy + aside * dx

    rungs = [Segment(at(rung, -0.22), at(rung, 0.22)) for rung in (-0.2, 0.03, 0.26, 0.49)]
    rails = [Segment(at(-0.35, rail), at(0.65, rail)) for rail in (-0.22, 0.22)]
    for timber in (*rungs, *rails):
        brush.inked(_strip(timber, 0.022), PALE_TIMBER)


def paint_name(brush: Brush, building: Building, field: Field) -> None:
    """Letter a building's name on its floor, along the row that has the least on it."""
    if building.sign:
        _hang_sign(brush, building.name, building.sign)
        return
    left, top, right, bottom = building.at.bounds

    def clutter(y: int) -> tuple[int, float]:
        row = [Square(x, y) for x in range(left, right)]
        pieces = (field.pieces[field.under(s)] for s in row if building.kind != "mesa")
        wanted = (top + bottom - 1) / 2 if building.kind == "mesa" else top + 1.2
        return sum(map(bool, pieces)), abs(y - wanted)

    row = min(range(top + 1, bottom - 1) or [top], key=clutter)
    _letter(brush, building.name, ((left + right) / 2, row + 0.5), right - left - 0.9, 0.95)


def _hang_sign(brush: Brush, name: str, row: Block) -> None:
    left, top, right, bottom = row.bounds
    half = min(len(name) * 0.33 + 0.3, (right - left) / 2 - 0.3)
    x = (left + right) / 2
    board = shapely.box(x - half, top + 0.06, x + half, bottom - 0.06)
    brush.shadow(board, 0.08)
    brush.inked(board, "#f3e4bc")
    _letter(brush, name, (x, top + 0.5), 2 * half - 0.25, 0.78)


def _letter(brush: Brush, words: str, middle: Point, longest: float, tallest: float) -> None:
    face = face_for(words, Face.POSTER)
    name = printable(capitals(words), face)
    inches = min(tallest, longest * 100 / max(font(face, 100).getlength(name), 1))
    lettering = font(face, max(int(inches * brush.scale) // 4 * 4, 8))
    centre = middle[0] * brush.scale, middle[1] * brush.scale
    ImageDraw.Draw(brush.image).text(centre, name, DARK_TIMBER, lettering, "mm")


def _strip(segment: Segment, half_width: float, overhang: float = 0) -> shapely.Polygon:
    return shapely.Polygon(segment.strip(half_width, overhang))
