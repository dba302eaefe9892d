"""How each kind of ground looks from above: roads, fields, water, woods and rock."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry as Geometry

from bot.art import railway
from bot.art.brush import FAINT_INK, Brush, centres, disc, roughened, rounded
from bot.art.ink import INK, IVORY
from bot.art.shapes import Point
from rules.maps.shapes import Shape
from rules.maps.terrain import Piece

Painter = Callable[[Brush, Sequence[Shape]], None]
"""Paints all the areas of one kind, so that those which touch are joined."""


def scrub(brush: Brush, ground: Geometry, tufts: float) -> None:
    """Grit and grass, too slight to be taken for cover."""
    for x, y in brush.scatter(ground, 2):
        brush.line([(x, y), (x + brush.rng.uniform(0.02, 0.07), y)], "#6b422655")
    for x, y in brush.scatter(ground, tufts):
        _tuft(brush, x, y, "#5d5a2a88", 0.17)


def rock(brush: Brush, outline: Geometry, top: str = "#b9835a") -> None:
    """A height, with hachures down its sides as a surveyor draws them."""
    foot = roughened(rounded(outline, 0.2), 0.07)
    brush.shadow(foot, 0.26)
    brush.inked(foot, "#96603e", 0.3)
    brink = roughened(rounded(outline.buffer(-0.36), 0.1), 0.1, 0.22)
    for x, y in shapely.get_coordinates(foot.segmentize(0.16)) if brink.area else ():
        slope = shapely.shortest_line(shapely.Point(x, y), brink)
        if slope.length < 0.7:
            brush.stroke(slope, f"{INK}88", 0.022)
    brush.inked(brink, top)
    for depth in (0.4, 0.95, 1.6):
        brush.stroke(roughened(rounded(brink.buffer(-depth), 0.25), 0.13), f"{INK}44")


def _joined(shapes: Sequence[Shape]) -> Geometry:
    return shapely.union_all([shape.polygon for shape in shapes])


def _patch(brush: Brush, shapes: Sequence[Shape], colour: str, edge: str = FAINT_INK) -> Geometry:
    patch = roughened(rounded(_joined(shapes), 0.3), 0.05)
    brush.fill(patch, colour)
    brush.stroke(patch, edge)
    return patch


def _tuft(brush: Brush, x: float, y: float, colour: str, height: float) -> None:
    for lean in (-0.7, -0.25, 0.2, 0.65):
        tip = (x + lean * height, y - height * (1 - abs(lean) / 2))
        brush.line([(x + lean * height / 3, y), tip], colour, 0.025)


def _waves(shape: Geometry, gap: float, swell: float, length: float) -> Iterator[Geometry]:
    """Wavy lines across a shape, from west to east."""
    left, top, right, bottom = shape.bounds
    xs = np.arange(left, right + length / 8, length / 8)
    for y in np.arange(top + gap / 2, bottom, gap):
        ys = y + swell * np.sin(xs * math.tau / length + y * 5)
        yield shapely.LineString(np.column_stack([xs, ys])) & shape


def _road(brush: Brush, shapes: Sequence[Shape]) -> None:
    road = roughened(_joined(shapes), 0.08)
    brush.fill(road, "#f6e9c6")
    brush.stroke(road, "#6b422666")
    for rut in (rut for shape in shapes for rut in _ruts(shape)):
        brush.stroke(rut, "#9a6a3330", 0.09)
        brush.stroke(rut, "#6b422640", 0.02)
    scrub(brush, road, 0)


def _ruts(road: Shape) -> Iterator[Geometry]:
    """The lines of a road's wheel ruts, which follow its verges if it bends."""
    if not road.fills_its_block:
        for depth in (0.7, 1.3):
            yield roughened(road.polygon.buffer(-depth), 0.05, 0.6).boundary or shapely.Point()
        return
    left, top, right, bottom = road.bounds
    eastward = right - left >= bottom - top
    bed = road.polygon if eastward else _transposed(road.polygon)
    for track in _waves(bed, 1.9, 0.16, 11):
        for wheel in (-0.3, 0.3):
            rut = affinity.translate(track, 0, wheel) & bed
            yield rut if eastward else _transposed(rut)


def _planks(brush: Brush, shape: Shape, colour: str) -> Geometry:
    """A deck whose boards run from north to south."""
    deck = shape.polygon
    brush.shadow(deck, 0.12)
    brush.inked(deck, colour)
    left, top, right, bottom = deck.bounds
    for x in np.arange(left, right, 0.25):
        brush.stroke(shapely.LineString([(x, top), (x, bottom)]) & deck, "#6b422688", 0.02)
    return deck


def _porch(brush: Brush, shapes: Sequence[Shape]) -> None:
    for shape in shapes:
        _planks(brush, shape, "#c79c64")


def _bridge(brush: Brush, shapes: Sequence[Shape]) -> None:
    for shape in shapes:
        left, top, right, bottom = _planks(brush, shape, "#c79c64").bounds
        for y in (top, bottom):
            brush.inked(shapely.box(left, y - 0.06, right, y + 0.06), "#8a5a30")


def _rails(brush: Brush, shapes: Sequence[Shape]) -> None:
    for shape in shapes:
        railway.track(brush, shape)


def _transposed(shape: Geometry) -> Geometry:
    return shapely.transform(shape, np.fliplr)


def _ploughed(brush: Brush, shapes: Sequence[Shape]) -> None:
    for furrow in _waves(_patch(brush, shapes, "#c39c6b"), 1 / 3, 0.025, 3):
        brush.stroke(furrow, "#8a623c", 0.11)
        brush.stroke(furrow, FAINT_INK)


def _plants(brush: Brush, shapes: Sequence[Shape]) -> Iterator[Point]:
    for shape in shapes:
        for x, y in centres(shape):
            for dx, dy in ((-0.24, -0.08), (0.24, 0.38)):
                yield x + dx + brush.rng.uniform(-0.05, 0.05), y + dy


def _corn(brush: Brush, shapes: Sequence[Shape]) -> None:
    _patch(brush, shapes, "#c6bd6c")
    for x, y in _plants(brush, shapes):
        for way, height in ((-1, 0.16), (1, 0.22)):
            leaf = [
                (x, y - 0.03),
                (x + way * 0.11, y - height),
                (x + way * 0.22, y - height + 0.06),
            ]
            brush.line(leaf, "#56702f", 0.04)
        brush.line([(x, y), (x, y - 0.36)], "#3f5526", 0.035)
        brush.line([(x - 0.03, y - 0.22), (x - 0.07, y - 0.36)], "#f3d554", 0.07)


def _wheat(brush: Brush, shapes: Sequence[Shape]) -> None:
    _patch(brush, shapes, "#e8cb78")
    for x, y in _plants(brush, shapes):
        for lean in (-0.13, 0, 0.13):
            brush.line([(x + lean / 3, y), (x + lean, y - 0.22)], "#8f6a22", 0.02)
            brush.line([(x + lean, y - 0.2), (x + lean * 1.4, y - 0.35)], "#a87a22", 0.06)


def _marsh(brush: Brush, shapes: Sequence[Shape]) -> None:
    _patch(brush, shapes, "#aebb94")
    for x, y in _plants(brush, shapes):
        brush.line([(x - 0.22, y), (x + 0.22, y)], "#7fb0b4", 0.1)
        brush.line([(x - 0.2, y), (x + 0.2, y)], FAINT_INK, 0.02)
        _tuft(brush, x, y, "#3f5526", 0.26)


def _water(brush: Brush, shapes: Sequence[Shape]) -> None:
    water = _patch(brush, shapes, "#9cc5c6", INK)
    brush.stroke(water.buffer(-0.11), "#3d6f7c99", 0.022)
    for x, y in _plants(brush, shapes):
        ripple = [(x + n * 0.06, y - 0.15 + 0.025 * (-1) ** n) for n in range(-2, 3)]
        brush.line(ripple, brush.rng.choice(("#3d6f7c", IVORY)), 0.025)


def _woods(brush: Brush, shapes: Sequence[Shape]) -> None:
    _patch(brush, shapes, "#9ca56a")
    for x, y in (centre for shape in shapes for centre in centres(shape)):
        x, y = x + brush.rng.uniform(-0.12, 0.12), y + brush.rng.uniform(-0.12, 0.12)
        boughs = shapely.get_coordinates(brush.lump(x, y, brush.rng.uniform(0.26, 0.42)))
        crown = shapely.MultiPoint(boughs).buffer(0.17, 3) | disc(x, y, 0.38)
        brush.inked(crown, brush.rng.choice(("#78924f", "#869c57", "#6b874c")), 0.15)
        for dx, dy in ((-0.14, -0.1), (0.08, -0.02)):
            a, b = x + dx, y + dy
            brush.line([(a - 0.07, b), (a, b + 0.05), (a + 0.07, b)], FAINT_INK)


def _cliff(brush: Brush, shapes: Sequence[Shape]) -> None:
    rock(brush, _joined(shapes))


LAND: dict[Piece, Painter] = {
    Piece.ROAD: _road,
    Piece.RAILS: _rails,
    Piece.PORCH: _porch,
    Piece.PLOUGHED: _ploughed,
    Piece.CORN: _corn,
    Piece.WHEAT: _wheat,
    Piece.MARSH: _marsh,
    Piece.WATER: _water,
    Piece.BRIDGE: _bridge,
    Piece.WOODS: _woods,
    Piece.CLIFF: _cliff,
}
"""In the order in which they are painted."""
