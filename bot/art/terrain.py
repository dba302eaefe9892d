"""The picture of a map with nobody on it. It is drawn once for each map, not for each fight."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.art.ink import Face, font
from bot.art.scenery import PAINTERS, SHADOW, Brush, inset, rock
from rules.maps.compiled import Building, CompiledMap, Walls
from rules.maps.field import Field
from rules.maps.shapes import Shape
from rules.maps.squares import Square
from rules.maps.terrain import Piece

_FINE = 80
"""Pixels to the inch at which terrain is painted, before it is reduced."""

_SURFACES = {"dust": "#d6b983", "grass": "#a9bb72", "rock": "#d3a476"}
_WALL = "#3b2616"


@lru_cache(maxsize=4)
def terrain(field: Field, scale: int) -> Image.Image:
    """A map at so many pixels to the inch. The picture is shared: copy it before drawing on it."""
    size = (field.compiled.width * scale, field.compiled.height * scale)
    return _paint(field.compiled).resize(
        size, Image.Resampling.BOX if scale < _FINE else Image.Resampling.BICUBIC
    )


def _paint(compiled: CompiledMap) -> Image.Image:
    image = Image.new(
        "RGB", (compiled.width * _FINE, compiled.height * _FINE), _SURFACES[compiled.surface]
    )
    brush = Brush(ImageDraw.Draw(image, "RGBA"), _FINE, random.Random(compiled.name))
    for x, y in brush.scatter(compiled.whole, 0.25):
        for lean in (-0.1, 0, 0.1):
            brush.line((x, y + 0.08, x + lean, y - 0.08), (90, 95, 40, 90), 0.03)
    for road in compiled.shapes({Piece.ROAD}):
        with _trimmed_to(road, image):
            PAINTERS[Piece.ROAD](brush, road.block)
    for building in compiled.buildings:
        with _trimmed_to(building.at, image):
            _floor(brush, building)
    for x in range(1, compiled.width):
        brush.line((x, 0, x, compiled.height), (60, 40, 20, 45), 0.025)
    for y in range(1, compiled.height):
        brush.line((0, y, compiled.width, y), (60, 40, 20, 45), 0.025)
    for piece, shape in compiled.areas:
        if piece is not Piece.ROAD:
            with _trimmed_to(shape, image):
                PAINTERS[piece](brush, shape.block)
    _walls(brush, compiled.walls)
    for building in compiled.buildings:
        if building.kind != "mesa":
            _walls(brush, building.walls)
        for foot in building.ladders:
            _ladder(brush, foot, building.top_of(foot))
        _sign(brush, building)
    return image


@contextmanager
def _trimmed_to(shape: Shape, image: Image.Image) -> Iterator[None]:
    """Undo whatever is painted outside a shape that is not a block, since painters fill blocks."""
    if shape.fills_its_block:
        yield
        return
    left, top, right, bottom = (round(edge * _FINE) for edge in inset(shape.bounds, -1))
    before = image.crop((left, top, right, bottom))
    yield
    outside = Image.new("1", before.size, 1)
    corners = [(x * _FINE - left, y * _FINE - top) for x, y in shape.corners]
    ImageDraw.Draw(outside).polygon(corners, 0)
    image.paste(before, (left, top), outside)


def _floor(brush: Brush, building: Building) -> None:
    left, top, right, bottom = bounds = building.at.bounds
    if building.kind == "mesa":
        rock(brush, building.at.block)
        brush.box(inset(bounds, 0.22), "#c4885a", "#5e3222", 0.4)
        return
    brush.box(inset(bounds, -0.1, 0.2), SHADOW)
    for plank in range((bottom - top) * 2):
        shade = brush.whims.choice(("#b98a55", "#b3834e", "#bf915c"))
        brush.box((left, top + plank / 2, right, top + (plank + 1) / 2), shade)


def _walls(brush: Brush, walls: Walls) -> None:
    for segment in walls.segments:
        brush.polygon(segment.strip(0.11, overhang=0.11), _WALL)
    for door in walls.doors:
        brush.polygon(door.strip(0.12), "#ead9b0")
    for window in walls.windows:
        brush.polygon(window.strip(0.12), "#8fd3f0")


def _ladder(brush: Brush, foot: Square, top: Square) -> None:
    x, y, dx, dy = foot.x + 0.5, foot.y + 0.5, top.x - foot.x, top.y - foot.y

    def at(along: float, aside: float) -> tuple[float, float]:
        return x + along * dx + aside * dy, y + along * dy + aside * dx

    for rail in (-0.24, 0.24):
        brush.line((*at(-0.35, rail), *at(0.65, rail)), _WALL, 0.08)
    for rung in (-0.2, 0.03, 0.26, 0.49):
        brush.line((*at(rung, -0.24), *at(rung, 0.24)), _WALL, 0.06)


def _sign(brush: Brush, building: Building) -> None:
    left, top, right, bottom = building.at.bounds
    name = building.name.upper()
    size = int(_FINE * min(0.85, (right - left - 0.5) * 1.3 / len(name)))
    centre = (
        (left + right) / 2 * _FINE,
        (top + 1.5) * _FINE if bottom - top > 2 else (top + 0.5) * _FINE,
    )
    brush.draw.text(centre, name, (59, 38, 22, 200), font(Face.POSTER, max(size // 4 * 4, 8)), "mm")
