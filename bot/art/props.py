"""How each kind of low cover, and a gallows, looks from above."""

import math
from collections.abc import Callable

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry as Geometry

from bot.art import homestead, railway
from bot.art.brush import FAINT_INK, Brush, centres, disc, rounded
from bot.art.ink import BLOOD, INK, IVORY
from bot.art.plot import DARK_TIMBER, PALE_TIMBER, TIMBER, Plot
from bot.art.shapes import Point
from rules.maps.shapes import Shape
from rules.maps.terrain import Piece

_STONES = ("#b3aa98", "#c9c0ac", "#a09886")


def _fence(brush: Brush, shape: Shape) -> None:
    plot = Plot(shape)
    for u, v in plot.steps():
        for rail in (-0.13, 0.13):
            bar = plot.box(u - 0.5, v + rail - 0.04, u + 0.5, v + rail + 0.04)
            brush.stand(bar, PALE_TIMBER)
    for u, v in plot.steps():
        brush.solid(plot.box(u - 0.12, v - 0.24, u + 0.12, v + 0.24), TIMBER, 0.07)


def _wall(brush: Brush, shape: Shape) -> None:
    plot = Plot(shape)
    body = rounded(plot.inset(0.14), 0.12)
    brush.stand(body, "#5c5446")
    for u, v in plot.steps(0.42):
        stone = plot.placed(brush.lump(u, v, 0.24, 6)) & body
        brush.inked(stone, brush.rng.choice(_STONES))


def _bar(brush: Brush, shape: Shape) -> None:
    plot = Plot(shape)
    brush.stand(rounded(plot.inset(0.12), 0.12), "#7d3a22")
    brush.stroke(rounded(plot.inset(0.21), 0.08), "#d9a85a")
    for u, v in plot.steps():
        brush.inked(plot.placed(disc(u - 0.12, v, 0.11)), "#6f9a5e")
        brush.inked(plot.placed(disc(u + 0.18, v + brush.rng.uniform(-0.1, 0.1), 0.06)), IVORY)


def _trough(brush: Brush, shape: Shape) -> None:
    plot = Plot(shape)
    brush.stand(plot.inset(0.12), TIMBER)
    brush.inked(plot.inset(0.28), "#8fbcc0")
    for u, v in plot.steps(0.5):
        ripple = shapely.LineString([(u - 0.14, v), (u, v + 0.04), (u + 0.14, v)])
        brush.stroke(plot.placed(ripple) & plot.inset(0.3), IVORY)
    for u in (0.3, plot.length - 0.3):
        brush.fill(plot.box(u - 0.03, 0.06, u + 0.03, plot.breadth - 0.06), INK)


def _table(brush: Brush, shape: Shape) -> None:
    for x, y in centres(shape):
        brush.stand(disc(x, y, 0.42), DARK_TIMBER)
        brush.inked(disc(x, y, 0.31), "#5b8556")
        for turn in (-25, 10):
            card = shapely.box(x - 0.14, y - 0.17, x + 0.01, y + 0.05)
            brush.inked(affinity.rotate(card, turn, (x - 0.06, y + 0.2)), IVORY)
        brush.fill(disc(x + 0.15, y + 0.13, 0.06), BLOOD)


def _barrel(brush: Brush, shape: Shape) -> None:
    for x, y in centres(shape):
        brush.stand(disc(x, y, 0.39), TIMBER, 0.1)
        for stave in range(12):
            angle = stave * math.tau / 12
            brush.line([(x, y), (x + 0.39 * math.cos(angle), y + 0.39 * math.sin(angle))])
        brush.inked(lid := disc(x - 0.02, y - 0.02, 0.25), PALE_TIMBER)
        for seam in (-0.11, 0.07):
            brush.stroke(shapely.LineString([(x - 1, y + seam), (x + 1, y + seam)]) & lid, TIMBER)


def _crate(brush: Brush, shape: Shape) -> None:
    for x, y in centres(shape):
        brush.stand(shapely.box(x - 0.37, y - 0.37, x + 0.37, y + 0.37), PALE_TIMBER)
        brush.inked(lid := shapely.box(x - 0.24, y - 0.24, x + 0.24, y + 0.24), TIMBER)
        for seam in (-0.08, 0.08):
            brush.line([(x + seam, y - 0.24), (x + seam, y + 0.24)], FAINT_INK)
        brace = shapely.LineString([(x - 0.3, y + 0.3), (x + 0.3, y - 0.3)]).buffer(0.055)
        brush.inked(brace & lid, PALE_TIMBER)


def _boulder(brush: Brush, shape: Shape) -> None:
    stones = [(x, y, brush.lump(x, y, 0.5)) for x, y in centres(shape)]
    brush.shadow(shapely.union_all([stone for _, _, stone in stones]), 0.16)
    for x, y, stone in stones:
        brush.solid(stone, _STONES[0], 0.17)
        top = affinity.scale(stone, 0.52, 0.52, origin=(x - 0.2, y - 0.2))
        brush.fill(top, "#ddd5c1")
        brush.stroke(top, FAINT_INK)


def _obstacle(brush: Brush, shape: Shape) -> None:
    brush.stand(shape.polygon, _STONES[0], 0.15)


def _wagon(brush: Brush, shape: Shape) -> None:
    plot = Plot(shape)
    long, wide = plot.length, plot.breadth
    bed = plot.box(0.04 * long, 0.2 * wide, 0.96 * long, 0.8 * wide)
    brush.shadow(bed, 0.2)
    for axle in (0.24 * long, 0.74 * long):
        brush.solid(plot.box(axle - 0.04, 0.03 * wide, axle + 0.04, 0.97 * wide), DARK_TIMBER)
        for side in (0.1 * wide, 0.9 * wide):
            wheel = plot.box(axle - 0.18 * long, side - 0.04, axle + 0.18 * long, side + 0.04)
            brush.solid(wheel, DARK_TIMBER)
    brush.solid(bed, TIMBER)
    brush.inked(plot.box(0.83 * long, 0.25 * wide, 0.91 * long, 0.75 * wide), PALE_TIMBER)
    for hoop in range(4):
        start = (0.05 + hoop * 0.18) * long
        canvas = plot.box(start, 0.17 * wide, start + 0.19 * long, 0.83 * wide)
        brush.solid(rounded(canvas, 0.06 * wide), IVORY, 0.09)


def _grave(brush: Brush, shape: Shape) -> None:
    """A mound, with its headstone laid back so that it can be read."""
    left, top, right, bottom = shape.bounds
    x, tall = (left + right) / 2, min((bottom - top) * 0.45, 0.85)
    mound = rounded(shapely.box(left + 0.16, top + tall * 0.7, right - 0.16, bottom - 0.08), 0.22)
    brush.stand(mound, "#a9825a", 0.12)
    for u, v in brush.scatter(mound.buffer(-0.1), 16):
        brush.fill(disc(u, v, 0.035), FAINT_INK)
    wide = tall * 0.42
    stone = disc(x, top + wide + 0.04, wide)
    stone |= shapely.box(x - wide, top + wide + 0.04, x + wide, top + tall + 0.04)
    brush.stand(stone, "#ddd5c1", 0.07)
    brush.line([(x, top + tall * 0.25), (x, top + tall * 0.85)], INK, 0.06)
    brush.line([(x - wide / 2, top + tall * 0.46), (x + wide / 2, top + tall * 0.46)], INK, 0.06)


def _gallows(brush: Brush, shape: Shape) -> None:
    """A platform with a trap. Its post and noose are laid back, as a headstone is."""
    left, top, right, bottom = shape.bounds

    def at(across: float, down: float) -> Point:
        return left + across * (right - left), top + down * (bottom - top)

    def beam(*points: Point, width: float = 0.08) -> Geometry:
        return shapely.LineString(points).buffer(width, cap_style="square", join_style="mitre")

    deck = shape.polygon.buffer(-0.06, join_style="mitre")
    brush.shadow(deck, 0.3)
    brush.inked(deck, PALE_TIMBER, 0.1)
    for seam in range(1, round((bottom - top) * 3)):
        brush.line([(left + 0.06, top + seam / 3), (right - 0.06, top + seam / 3)], TIMBER)
    brush.inked(shapely.box(*at(0.7, 0.68), *at(0.92, 0.92)), "#3a281a")
    frame = beam(at(0.1, 0.88), at(0.1, 0.11), at(0.88, 0.11))
    frame |= beam(at(0.11, 0.36), at(0.28, 0.13), width=0.05)
    brush.shadow(frame)
    brush.inked(frame, DARK_TIMBER)
    x, y = at(0.81, 0.5)
    loop = affinity.scale(disc(x, y, (bottom - top) * 0.075), 1, 1.35)
    knot = beam((x, loop.bounds[1] - 0.22), (x, loop.bounds[1] - 0.06), width=0.07)
    rope = loop.boundary | shapely.LineString([at(0.81, 0.08), (x, loop.bounds[1])])
    brush.inked(rope.buffer(0.035) | knot, IVORY)


PROPS: dict[Piece, Callable[[Brush, Shape], None]] = {
    Piece.FENCE: _fence,
    Piece.WALL: _wall,
    Piece.BAR: _bar,
    Piece.TROUGH: _trough,
    Piece.TABLE: _table,
    Piece.BARREL: _barrel,
    Piece.CRATE: _crate,
    Piece.BOULDER: _boulder,
    Piece.WAGON: _wagon,
    Piece.GRAVE: _grave,
    Piece.GALLOWS: _gallows,
    Piece.OBSTACLE: _obstacle,
    Piece.WELL: homestead.well,
    Piece.HAY: homestead.hay,
    Piece.LOGS: homestead.logs,
    Piece.TENT: homestead.tent,
    Piece.CACTUS: homestead.cactus,
    Piece.CAMPFIRE: homestead.campfire,
    Piece.CART: railway.cart,
    Piece.TANK: railway.tank,
    Piece.LOCOMOTIVE: railway.locomotive,
}
