"""A figure's token: whose it is, which way it faces, and what state it is in."""

import math
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

import shapely
from PIL import Image, ImageColor
from shapely import affinity
from shapely.geometry.base import BaseGeometry as Geometry

from bot.art.brush import disc, rounded
from bot.art.ink import BLOOD, GOLD, INK, IVORY
from bot.art.shapes import Point, oval
from bot.art.sprite import DRAWN_AT, Sprite, shrunk
from rules.engine.position import Posture
from rules.model import Value
from rules.narration.sides import side_style

_MOST_DROPS = 4
_HIDE = "#8a4524"
_SQUASH = {Posture.CROUCHING: 0.84, Posture.PRONE: 0.68}


class Ring(NamedTuple):
    """The rim of a token, which tells apart the players of one side."""

    name: str
    colour: str
    dashed: bool = False


_PLAIN_RINGS = (
    Ring("white", IVORY),
    Ring("yellow", GOLD),
    Ring("black", INK),
    Ring("green", "#6fe08a"),
    Ring("pink", "#ff9ed2"),
)
RINGS = (*_PLAIN_RINGS, *(Ring(f"dashed {r.name}", r.colour, True) for r in _PLAIN_RINGS))


class Badge(StrEnum):
    """A small sign at a corner of a token."""

    UNNERVED = "unnerved"
    GUN_OUT = "gun out"
    LADEN = "laden"
    DROVING = "driving cattle"
    ON_ROOF = "on a roof"


class Token(Value):
    """What a token looks like. `mark` is its lettering, and `ring` an index into RINGS."""

    mark: str
    side: int
    ring: int = 0
    posture: Posture = Posture.UPRIGHT
    wounds: int = 0
    badges: tuple[Badge, ...] = ()
    acted: bool = False


def side_colour(side: int) -> str:
    return f"#{side_style(side).colour:06x}"


@lru_cache(maxsize=1024)
def face(token: Token, scale: int) -> Image.Image:
    """A token without its pointer. It keeps within one square."""
    if scale < DRAWN_AT:
        return shrunk(face(token, DRAWN_AT), scale)
    sprite, colour = Sprite(scale, 1.1), side_colour(token.side)
    body, ring = _body(token.side, token.posture), RINGS[token.ring % len(RINGS)]
    sprite.fill(body, INK)
    sprite.fill(rim := body.buffer(-0.035), ring.colour)
    if ring.dashed:
        for turn in (0, 45, 90, 135):
            sprite.fill(affinity.rotate(shapely.box(-1, -0.08, 1, 0.08), turn) & rim, colour)
    sprite.fill(body.buffer(-0.105), _faded(colour) if token.acted else colour)
    sprite.write(token.mark, INK if token.acted else "white", 0.58, widest=0.76)
    _add_badges(sprite, token)
    drops = min(token.wounds, _MOST_DROPS)
    for drop in range(drops):
        _add_drop(sprite, (drop - (drops - 1) / 2) * 0.24)
    return sprite.finished()


@lru_cache(maxsize=512)
def pointer(side: int, posture: Posture, degrees: int, scale: int) -> Image.Image:
    """The point that sticks out from under a token, the way that it faces."""
    if scale < DRAWN_AT:
        return shrunk(pointer(side, posture, degrees, DRAWN_AT), scale)
    sprite = Sprite(scale, 1.8)
    ray = affinity.rotate(shapely.LineString([(0, 0), (1, 0)]), degrees, (0, 0))
    edge = (ray & _body(side, posture)).length
    point = shapely.Polygon([(edge + 0.2, 0), (edge - 0.17, 0.33), (edge - 0.17, -0.33)])
    point = affinity.rotate(point, degrees, (0, 0))
    sprite.fill(point.buffer(0.04), IVORY)
    sprite.fill(point, INK)
    return sprite.finished()


@cache
def _body(side: int, posture: Posture) -> Geometry:
    """The side's shape, as wide as a square. It is flatter for a figure that is keeping low."""
    body = disc(0, 0, 0.51)
    if corners := side_style(side).corners:
        angles = [(n + 0.5) * math.tau / corners for n in range(corners)]
        radius = 0.48 / math.cos(math.pi / corners)
        polygon = shapely.Polygon([(radius * math.sin(a), radius * math.cos(a)) for a in angles])
        body = rounded(polygon & shapely.box(-0.51, -0.51, 0.51, 0.51), 0.09)
    return affinity.scale(body, 1, _SQUASH.get(posture, 1), origin=(0, 0))


def _faded(colour: str) -> str:
    return "#" + "".join(f"{(2 * part + 3 * 235) // 5:02x}" for part in ImageColor.getrgb(colour))


def _add_badges(sprite: Sprite, token: Token) -> None:
    def plate(x: float, y: float, colour: str) -> None:
        sprite.fill(disc(x, y, 0.19), INK)
        sprite.fill(disc(x, y, 0.16), colour)

    if Badge.UNNERVED in token.badges:
        plate(0.35, -0.35, GOLD)
        sprite.write("!", INK, 0.32, at=(0.35, -0.35))
    if Badge.GUN_OUT in token.badges:
        plate(-0.35, -0.35, INK)
        for end in (-0.09, 0.09):
            bar = shapely.LineString([(-0.44, -0.35 + end), (-0.26, -0.35 - end)])
            sprite.fill(bar.buffer(0.03), IVORY)
    if Badge.LADEN in token.badges:
        plate(0.35, 0.35, "#6fe08a")
        sprite.write("$", INK, 0.28, at=(0.35, 0.35))
    if Badge.DROVING in token.badges:
        plate(0.33, 0.35, GOLD)
        add_steer(sprite, (0.33, 0.35), 0.22)
    if Badge.ON_ROOF in token.badges:
        add_gable(sprite)
    if token.posture is Posture.MOUNTED:
        plate(-0.35, 0.35, IVORY)
        shoe = disc(-0.35, 0.35, 0.09).boundary - shapely.box(-0.42, 0.2, -0.28, 0.33)
        sprite.fill(shoe.buffer(0.03), INK)


def add_gable(sprite: Sprite) -> None:
    """The sign of a token or a pin that is on a roof."""
    gable = shapely.LineString([(-0.24, -0.33), (0, -0.47), (0.24, -0.33)])
    sprite.fill(gable.buffer(0.08), INK)
    sprite.fill(gable.buffer(0.04), "#b5dfe4")


def add_steer(sprite: Sprite, at: Point, size: float) -> None:
    """A longhorn's head, whose horns reach `size` to either side."""
    brow = shapely.box(-0.28, -0.32, 0.28, 0).buffer(0.06)
    horns = oval(0, -0.72, 1, 0.56), oval(0, -0.86, 1, 0.46)
    parts = (
        (shapely.Polygon(horns[0]) - shapely.Polygon(horns[1]), IVORY),
        (shapely.Polygon(oval(0, -0.03, 0.62, 0.12)), _HIDE),
        ((brow | disc(0, 0.5, 0.2)).convex_hull, _HIDE),
        (shapely.Polygon(oval(0, 0.55, 0.25, 0.18)), "#f0c9b0"),
        (disc(-0.17, 0.02, 0.05) | disc(0.17, 0.02, 0.05), IVORY),
    )
    for shape, colour in parts:
        placed = affinity.affine_transform(shape, [size, 0, 0, size, *at])
        sprite.fill(placed.buffer(size * 0.06), INK)
        sprite.fill(placed, colour)


def _add_drop(sprite: Sprite, x: float) -> None:
    drop = (disc(x, 0.41, 0.09) | shapely.Point(x, 0.26)).convex_hull
    sprite.fill(drop.buffer(0.05), INK)
    sprite.fill(drop.buffer(0.03), IVORY)
    sprite.fill(drop, BLOOD)
