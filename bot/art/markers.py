"""All that is laid on a map but tokens: pins, the shading of squares, and other signs."""

from enum import StrEnum
from functools import lru_cache

import shapely
from PIL import Image
from shapely import affinity
from shapely.geometry.base import BaseGeometry as Geometry

from bot.art.brush import disc
from bot.art.ink import BLOOD, GOLD, INK, IVORY
from bot.art.shapes import star
from bot.art.sprite import DRAWN_AT, Sprite, shrunk
from bot.art.tokens import add_gable, add_steer, side_colour
from rules.skirmish.scenarios.schema import Look

_CLEAR = "#00000000"
_SQUARE = shapely.box(-0.6, -0.6, 0.6, 0.6)
_cached = lru_cache(maxsize=128)


class Exposure(StrEnum):
    """How much of a figure on a square the enemy would see. The values are the legend's words."""

    OPEN = "open"
    COVER = "cover"
    HIDDEN = "hidden"


@_cached
def shading(exposure: Exposure, scale: int) -> Image.Image:
    """A tile that joins up with its neighbours: red stripes, amber dots or plain green."""
    sprite = Sprite(scale)
    match exposure:
        case Exposure.OPEN:
            sprite.fill(_SQUARE, "#e0503010")
            for x in (-1, -0.5, 0, 0.5, 1):
                stripe = shapely.LineString([(x - 1, -1), (x + 1, 1)])
                sprite.fill(stripe.buffer(0.03), f"{BLOOD}58")
        case Exposure.COVER:
            sprite.fill(_SQUARE, "#ffc81e60")
            for x, y in ((-0.25, -0.25), (0.25, -0.25), (-0.25, 0.25), (0.25, 0.25)):
                sprite.fill(disc(x, y, 0.065), "#7a4a0ab0")
        case Exposure.HIDDEN:
            sprite.fill(_SQUARE, "#1f806050")
    return sprite.finished()


@_cached
def pin(number: int, on_roof: bool, scale: int) -> Image.Image:
    """A number in a ring, like the one on its button."""
    if scale < DRAWN_AT:
        return shrunk(pin(number, on_roof, DRAWN_AT), scale)
    sprite = Sprite(scale, 1.1)
    sprite.fill(disc(0, 0, 0.44), INK)
    sprite.fill(disc(0, 0, 0.385), IVORY)
    sprite.write(str(number), INK, 0.68 if number < 10 else 0.56, widest=0.62)
    if on_roof:
        add_gable(sprite)
    return sprite.finished()


@_cached
def sunburst(scale: int) -> Image.Image:
    """What shines from behind the figure that the picture is about."""
    return _outlined(Sprite(scale, 2), _star(14, 0.74, 0.92), GOLD).finished()


@_cached
def brackets(scale: int) -> Image.Image:
    """Corners round a figure that can be shot at."""
    sprite = Sprite(scale, 1.6)
    corner = shapely.LineString([(0.32, 0.55), (0.55, 0.55), (0.55, 0.32)])
    for turn in range(0, 360, 90):
        bracket = affinity.rotate(corner, turn, (0, 0))
        sprite.fill(bracket.buffer(0.055), BLOOD)
    return sprite.finished()


@_cached
def grave(side: int, scale: int) -> Image.Image:
    """A cross where a figure has fallen."""
    cross = shapely.box(-0.08, -0.36, 0.08, 0.36) | shapely.box(-0.25, -0.2, 0.25, -0.04)
    sprite, leaning = Sprite(scale), affinity.rotate(cross, 12)
    sprite.fill(leaning.buffer(0.07), IVORY)
    return _outlined(sprite, leaning, side_colour(side)).finished()


@_cached
def prize(scale: int) -> Image.Image:
    """A place that matters. Its plate shows round a token that stands on it."""
    sprite = _outlined(Sprite(scale, 1.3), shapely.box(-0.57, -0.57, 0.57, 0.57), GOLD)
    sprite.fill(_star(5, 0.42, 0.48), INK)
    return sprite.finished()


@_cached
def thing(look: Look, scale: int) -> Image.Image:
    """Something that a figure can take: a steer's head, or a money bag."""
    sprite = Sprite(scale, 1.3)
    if look is Look.CATTLE:
        sprite.fill(disc(0, 0, 0.48), INK)
        sprite.fill(disc(0, 0, 0.445), GOLD)
        add_steer(sprite, (0, 0), 0.56)
        return sprite.finished()
    neck = shapely.Polygon([(0, 0), (-0.24, -0.46), (0, -0.4), (0.24, -0.46)])
    bag = affinity.scale(disc(0, 0.12, 0.36), 1.12, 1) | neck
    sprite.fill(bag.buffer(0.08), IVORY)
    _outlined(sprite, bag, GOLD).fill(shapely.box(-0.16, -0.28, 0.16, -0.21), INK)
    sprite.write("$", INK, 0.5, at=(0, 0.14))
    return sprite.finished()


@_cached
def dynamite(scale: int) -> Image.Image:
    """A lit stick. Its flash shows round a token that stands on it."""
    sprite = _outlined(Sprite(scale, 2.2), _star(9, 0.6, 1), "#ff7a2e")
    fuse = shapely.LineString([(0.15, -0.15), (0.22, -0.36), (0.38, -0.36)])
    sprite.fill(fuse.buffer(0.03), INK)
    sprite.fill(disc(0.38, -0.36, 0.08), IVORY)
    stick = affinity.rotate(shapely.box(-0.38, -0.11, 0.28, 0.11), -45, (0, 0))
    return _outlined(sprite, stick, BLOOD).finished()


@_cached
def sights(side: int, scale: int) -> Image.Image:
    """An Aim marker: a ring with cross hairs, open in the middle for whoever stands there."""
    sprite = Sprite(scale, 2)
    for radius, colour in ((0.8, IVORY), (0.76, side_colour(side)), (0.67, IVORY), (0.63, _CLEAR)):
        sprite.fill(disc(0, 0, radius), colour)
    for turn in range(0, 360, 90):
        hair = affinity.rotate(shapely.box(0.4, -0.045, 0.95, 0.045), turn, (0, 0))
        sprite.fill(hair, side_colour(side))
    return sprite.finished()


@_cached
def footprint(side: int, scale: int, first: bool = False) -> Image.Image:
    """One dot of a trail. The `first` is a ring, where the figure stood."""
    sprite = Sprite(scale, 0.6)
    sprite.fill(disc(0, 0, 0.25 if first else 0.135), IVORY)
    sprite.fill(disc(0, 0, 0.21 if first else 0.1), side_colour(side))
    if first:
        sprite.fill(disc(0, 0, 0.11), IVORY)
    return sprite.finished()


@_cached
def impact(scale: int) -> Image.Image:
    """The end of a shot that hit."""
    sprite = Sprite(scale)
    sprite.fill(_star(8, 0.55, 0.48), IVORY)
    sprite.fill(_star(8, 0.5, 0.39), BLOOD)
    return sprite.finished()


def _star(points: int, inner: float, radius: float) -> Geometry:
    return shapely.Polygon([(x * radius, y * radius) for x, y in star(points, inner)])


def _outlined(sprite: Sprite, shape: Geometry, colour: str) -> Sprite:
    sprite.fill(shape.buffer(0.035), INK)
    sprite.fill(shape, colour)
    return sprite
