"""The picture of a map with nobody on it. It is drawn once for each map, not for each fight."""

import random
from typing import NamedTuple

import shapely
from cachetools import LRUCache, cached
from PIL import Image

from bot.art import buildings
from bot.art.brush import Brush
from bot.art.land import LAND, scrub
from bot.art.paper import BROWNED, blotches
from bot.art.props import PROPS
from rules.maps.compiled import CompiledMap
from rules.maps.field import Field
from rules.maps.terrain import WAYS

_FINE = 100
"""Pixels to the inch at which terrain is painted. Reducing it smooths Pillow's jagged edges."""
_KEPT = 70
"""Pixels to the inch of the copy from which all other scales are made."""
_MOST_PIXELS_KEPT = 30_000_000

_SURFACES = {"dust": ("#ead3a0", 0.2), "grass": ("#d3d29a", 0.7), "rock": ("#e8c699", 0.08)}
"""Each has a colour, and so many tufts of grass to the square."""


class Terrain(NamedTuple):
    """`cover` is a mask of the walls and the low cover in the `image`."""

    image: Image.Image
    cover: Image.Image


@cached(LRUCache(_MOST_PIXELS_KEPT, lambda kept: kept.image.width * kept.image.height))
def terrain(field: Field, scale: int) -> Terrain:
    """A map at so many pixels to the inch. The pictures are shared, so do not draw on them."""
    source = _paint(field) if scale == _KEPT else terrain(field, _KEPT)
    size = (field.compiled.width * scale, field.compiled.height * scale)
    return Terrain(*(layer.resize(size, Image.Resampling.HAMMING) for layer in source))


def _paint(field: Field) -> Terrain:
    compiled = field.compiled
    paper, tufts = _SURFACES[compiled.surface]
    image = Image.new("RGB", (compiled.width * _FINE, compiled.height * _FINE), paper)
    brush = Brush(image, _FINE, random.Random(compiled.name))
    scrub(brush, shapely.box(*compiled.whole.bounds), tufts)
    _paint_ground(brush, compiled)
    _stain(brush)
    _rule_squares(brush, compiled)
    for building in compiled.buildings:
        buildings.paint_name(brush, building, field)
    for piece, shape in compiled.areas:
        if piece in PROPS:
            PROPS[piece](brush, shape)
    buildings.raise_walls(brush, compiled.walls)
    for building in compiled.buildings:
        if building.kind != "mesa":
            buildings.raise_walls(brush, building.walls, building.kind)
        for foot in building.ladders:
            buildings.lean_ladder(brush, foot, building.top_of(foot))
    return Terrain(image, brush.cover)


def _paint_ground(brush: Brush, compiled: CompiledMap) -> None:
    """A floor lies over roads and rails, and under any other kind of ground."""
    for piece, paint in LAND.items():
        if shapes := compiled.shapes({piece}):
            paint(brush, shapes)
        if piece is WAYS[-1]:
            for building in compiled.buildings:
                buildings.lay_floor(brush, building)


def _stain(brush: Brush) -> None:
    width, height = brush.image.size
    stains = blotches(brush.whims, (width // 10, height // 10)).point(lambda depth: depth * 0.55)
    brush.image.paste(BROWNED, mask=stains.resize((width, height), Image.Resampling.BILINEAR))


def _rule_squares(brush: Brush, compiled: CompiledMap) -> None:
    for x in range(1, compiled.width):
        brush.line([(x, 0), (x, compiled.height)], "#4a2f1a30", 0.025)
    for y in range(1, compiled.height):
        brush.line([(0, y), (compiled.width, y)], "#4a2f1a30", 0.025)
