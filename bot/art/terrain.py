"""The picture of a map with nobody on it. It is drawn once for each map, not for each fight."""

import random
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.art.ink import Face, font
from bot.art.scenery import PAINTERS, SHADOW, Brush, inset, rock
from rules.maps.field import Field
from rules.maps.spec import Building
from rules.maps.squares import Square, sides_of
from rules.maps.terrain import Piece

_FINE = 80
"""Pixels to the inch at which terrain is painted, before it is reduced."""

_GROUNDS = {"dust": "#d6b983", "grass": "#a9bb72", "rock": "#d3a476"}
_WALL = "#3b2616"


@lru_cache(maxsize=4)
def terrain(field: Field, scale: int) -> Image.Image:
    """A map at so many pixels to the inch. The picture is shared: copy it before drawing on it."""
    size = (field.plan.width * scale, field.plan.height * scale)
    return _paint(field).resize(
        size, Image.Resampling.BOX if scale < _FINE else Image.Resampling.BICUBIC
    )


def _paint(field: Field) -> Image.Image:
    plan = field.plan
    image = Image.new("RGB", (plan.width * _FINE, plan.height * _FINE), _GROUNDS[plan.ground])
    brush = Brush(ImageDraw.Draw(image, "RGBA"), _FINE, random.Random(plan.name))
    for x, y in brush.scatter(plan.whole, 0.25):
        for lean in (-0.1, 0, 0.1):
            brush.line((x, y + 0.08, x + lean, y - 0.08), (90, 95, 40, 90), 0.03)
    for block in plan.pieces.get(Piece.ROAD, ()):
        PAINTERS[Piece.ROAD](brush, block)
    for building in plan.buildings:
        _floor(brush, building)
    for x in range(1, plan.width):
        brush.line((x, 0, x, plan.height), (60, 40, 20, 45), 0.025)
    for y in range(1, plan.height):
        brush.line((0, y, plan.width, y), (60, 40, 20, 45), 0.025)
    for piece, block in plan.placed():
        if piece is not Piece.ROAD:
            PAINTERS[piece](brush, block)
    for building in plan.buildings:
        _walls(brush, building)
        _sign(brush, building)
    return image


def _floor(brush: Brush, building: Building) -> None:
    left, top, right, bottom = bounds = building.at.bounds
    if building.kind == "mesa":
        rock(brush, building.at)
        brush.box(inset(bounds, 0.22), "#c4885a", "#5e3222", 0.4)
        return
    brush.box(inset(bounds, -0.1, 0.2), SHADOW)
    for plank in range((bottom - top) * 2):
        shade = brush.whims.choice(("#b98a55", "#b3834e", "#bf915c"))
        brush.box((left, top + plank / 2, right, top + (plank + 1) / 2), shade)


def _walls(brush: Brush, building: Building) -> None:
    left, top, right, bottom = building.at.bounds
    if building.kind != "mesa":
        for wall in (
            (left, top, right, top),
            (left, bottom, right, bottom),
            (left, top, left, bottom),
            (right, top, right, bottom),
        ):
            brush.box(inset(wall, -0.11), _WALL)
        for square in building.doors:
            _gap(brush, building, square, 0.43, "#ead9b0")
        for square in building.windows:
            _gap(brush, building, square, 0.35, "#8fd3f0")
    for square in building.ladders:
        _ladder(brush, square, next(filter(building.at.holds, sides_of(square))))


def _gap(brush: Brush, building: Building, square: Square, half: float, colour: str) -> None:
    (outside,) = building.at.outsides(square)
    x, y = (square.x + outside.x + 1) / 2, (square.y + outside.y + 1) / 2
    across, down = (half, 0.12) if outside.x == square.x else (0.12, half)
    brush.box((x - across, y - down, x + across, y + down), colour)


def _ladder(brush: Brush, foot: Square, top: Square) -> None:
    x, y, dx, dy = foot.x + 0.5, foot.y + 0.5, top.x - foot.x, top.y - foot.y

    def at(along: float, aside: float) -> tuple[float, float]:
        return x + along * dx + aside * dy, y + along * dy + aside * dx

    for rail in (-0.24, 0.24):
        brush.line((*at(-0.35, rail), *at(0.65, rail)), _WALL, 0.08)
    for rung in (-0.2, 0.03, 0.26, 0.49):
        brush.line((*at(rung, -0.24), *at(rung, 0.24)), _WALL, 0.06)


def _sign(brush: Brush, building: Building) -> None:
    left, top, right, _ = building.at.bounds
    name = building.name.upper()
    size = int(_FINE * min(0.85, (right - left - 0.5) * 1.3 / len(name)))
    centre = (
        (left + right) / 2 * _FINE,
        (top + 1.5) * _FINE if building.at.last.y > top + 1 else (top + 0.5) * _FINE,
    )
    brush.draw.text(centre, name, (59, 38, 22, 200), font(Face.POSTER, max(size // 4 * 4, 8)), "mm")
