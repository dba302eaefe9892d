"""The picture of a map with nobody on it. It is drawn once for each map, not for each fight."""

import io
import random
import weakref
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

import shapely
from cachetools import LRUCache, cached
from PIL import Image

from bot.art import buildings, overlay
from bot.art.backdrops import kept_scale
from bot.art.brush import Brush
from bot.art.land import LAND, scrub
from bot.art.paper import BROWNED, blotches
from bot.art.props import PROPS
from rules.maps.compiled import CompiledMap
from rules.maps.field import Field
from rules.maps.squares import Block
from rules.maps.terrain import WAYS

_FINER = 10 / 7
"""Terrain is painted larger than it is kept, as reducing it smooths Pillow's jagged edges."""
_MOST_BYTES = 96 * 2**20
_MOST_PIXELS_SCALED = 4_000_000
"""A whole map is scaled once if it comes to no more, and otherwise one window at a time."""
_SURFACES = {"dust": ("#ead3a0", 0.2), "grass": ("#d3d29a", 0.7), "rock": ("#e8c699", 0.08)}
"""Each has a colour, and so many tufts of grass to the square."""


class Terrain(NamedTuple):
    """`cover` is a mask of the walls and the low cover in the `image`."""

    image: Image.Image
    cover: Image.Image


@dataclass(frozen=True, slots=True)
class Scenery:
    """A map, with its own picture if it has one, and whether to draw on that `boldly`."""

    field: Field
    backdrop: bytes | None = None
    boldly: bool = False


def _weight(kept: Terrain) -> int:
    return 5 * kept.image.width * kept.image.height


def _key(scenery: Scenery, *more: Hashable) -> Hashable:
    return weakref.ref(scenery.field), bool(scenery.backdrop), scenery.boldly, *more


_KEPT = LRUCache[Hashable, Terrain](_MOST_BYTES, _weight)


def terrain(scenery: Scenery, window: Block, scale: int) -> Terrain:
    """A window on a map, at so many pixels to the inch."""
    compiled = scenery.field.compiled
    is_small = compiled.width * compiled.height * scale**2 <= _MOST_PIXELS_SCALED
    part = compiled.whole if is_small else window
    (left, top, right, bottom), (x, y) = window.bounds, part.first
    box = (left - x) * scale, (top - y) * scale, (right - x) * scale, (bottom - y) * scale
    return Terrain(*(layer.crop(box) for layer in _scaled(scenery, part, scale)))


@cached(_KEPT, _key)
def _scaled(scenery: Scenery, part: Block, scale: int) -> Terrain:
    whole = _whole(scenery)
    fine = whole.image.width // scenery.field.compiled.width
    left, top, right, bottom = part.bounds
    size = (right - left) * scale, (bottom - top) * scale
    box = left * fine, top * fine, right * fine, bottom * fine
    return Terrain(*(layer.resize(size, Image.Resampling.HAMMING, box) for layer in whole))


@cached(_KEPT, _key)
def _whole(scenery: Scenery) -> Terrain:
    """The copy from which all other scales are made."""
    compiled = scenery.field.compiled
    scale = kept_scale(compiled.width, compiled.height)
    size = compiled.width * scale, compiled.height * scale
    if scenery.backdrop:
        image = Image.open(io.BytesIO(scenery.backdrop)).resize(size, Image.Resampling.BICUBIC)
        brush = Brush(image, scale, random.Random(0))
        _rule_squares(brush, compiled, "#ffffff40" if scenery.boldly else "#ffffff20")
        _rule_squares(brush, compiled, "#00000050" if scenery.boldly else "#00000030", 0.025)
        overlay.draw(brush, compiled, scenery.boldly)
        return Terrain(image, brush.cover)
    painted = _paint(scenery.field, round(scale * _FINER))
    return Terrain(*(layer.resize(size, Image.Resampling.HAMMING) for layer in painted))


def _paint(field: Field, scale: int) -> Terrain:
    compiled = field.compiled
    paper, tufts = _SURFACES[compiled.surface]
    image = Image.new("RGB", (compiled.width * scale, compiled.height * scale), paper)
    brush = Brush(image, scale, random.Random(compiled.name))
    scrub(brush, shapely.box(*compiled.whole.bounds), tufts)
    _paint_ground(brush, compiled)
    _stain(brush)
    _rule_squares(brush, compiled, "#4a2f1a30")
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
    """A floor lies over roads and rails, but for a mine's, and under any other kind of ground."""
    mines = [building for building in compiled.buildings if building.kind == "mine"]
    for mine in mines:
        buildings.lay_floor(brush, mine)
    for piece, paint in LAND.items():
        if shapes := compiled.shapes({piece}):
            paint(brush, shapes)
        if piece is WAYS[-1]:
            for building in (each for each in compiled.buildings if each not in mines):
                buildings.lay_floor(brush, building)


def _stain(brush: Brush) -> None:
    width, height = brush.image.size
    stains = blotches(brush.rng, (width // 10, height // 10)).point(lambda depth: depth * 0.55)
    brush.image.paste(BROWNED, mask=stains.resize((width, height), Image.Resampling.BILINEAR))


def _rule_squares(brush: Brush, compiled: CompiledMap, colour: str, offset: float = 0) -> None:
    for x in range(1, compiled.width):
        brush.line([(x + offset, 0), (x + offset, compiled.height)], colour, 0.025)
    for y in range(1, compiled.height):
        brush.line([(0, y + offset), (compiled.width, y + offset)], colour, 0.025)
