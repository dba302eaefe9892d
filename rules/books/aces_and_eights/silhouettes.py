"""The targets, at life size: inches to the right of the middle, and up from the ground."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from rules.engine.position import Posture

Point = tuple[float, float]
Joint = tuple[float, float, float]
"""A point, and how thick the limb is about it."""


class Part(StrEnum):
    HEAD = "head"
    CHEST = "chest"
    BELLY = "belly"
    GUN_ARM = "gun-arm"
    OFF_ARM = "off-arm"
    LEG = "leg"
    HAT = "hat"
    HORSE = "horse"
    COVER = "cover"
    AIR = "air"

    @property
    def noun(self) -> str:
        return self.replace("-", " ")


BODY = (Part.HEAD, Part.CHEST, Part.BELLY, Part.GUN_ARM, Part.OFF_ARM, Part.LEG)
Shapes = dict[Part, BaseGeometry]


@dataclass(frozen=True)
class Silhouette:
    parts: Shapes
    """Where two overlap, the earlier is in front."""
    spots: dict[Part, Point]
    """Where the clock is laid for each part of the body."""
    gun: BaseGeometry
    """Only for show: it stops nothing."""

    @cached_property
    def body(self) -> BaseGeometry:
        return shapely.union_all([self.parts[part] for part in BODY])

    @cached_property
    def height(self) -> float:
        return self.body.bounds[3]

    def cover_line(self, percent: int) -> float:
        """How high cover stands that masks so much of the figure."""
        return self.height * percent / 100

    def parts_at(self, points: Sequence[Point]) -> list[Part]:
        struck = [Part.AIR] * len(points)
        for part, shape in reversed(self.parts.items()):
            for place in np.flatnonzero(shapely.contains_xy(shape, points)):
                struck[place] = part
        return struck

    def depth(self, point: Point) -> float:
        """How far a point is from the outline of the body."""
        return self.body.boundary.distance(shapely.Point(point))


@cache
def silhouette(posture: Posture) -> Silhouette:
    return _POSES[posture]()


def _limb(*joints: Joint) -> BaseGeometry:
    rounds = [shapely.Point(x, y).buffer(radius) for x, y, radius in joints]
    return shapely.union_all([(a | b).convex_hull for a, b in itertools.pairwise(rounds)])


def _even(*right_half: Point) -> BaseGeometry:
    return shapely.Polygon([*right_half, *((-x, y) for x, y in reversed(right_half))])


def _head(x: float, y: float) -> Shapes:
    """A head about that point, with its neck and its hat."""
    brim = _limb((-9, 4.6, 0.4), (-6.5, 3.2, 0.6), (0, 2.8, 0.8), (6.5, 3.2, 0.6), (9, 4.6, 0.4))
    hat = brim | _even((0, 7.4), (2.3, 8.2), (3.3, 7), (3.7, 3.4)).buffer(0.5)
    skull = _limb((0, 1, 3.8), (0, -2, 3)) | _limb((0, -2, 2.4), (0, -4.5, 2.4))
    return {Part.HAT: affinity.translate(hat, x, y), Part.HEAD: affinity.translate(skull, x, y)}


def _pistol(x: float, y: float) -> BaseGeometry:
    """A revolver that points left, from a fist at that point."""
    barrel = _limb((-2, 2.2, 0.55), (-11, 2.2, 0.5)) | _limb((-2, 1.7, 1.2), (-4.2, 1.7, 1.2))
    return affinity.translate(barrel | _limb((-1, 2, 0.5), (0.2, 3.4, 0.3)), x, y)


def _facing(waist: float, lower: Shapes, thigh: Point) -> Silhouette:
    """A figure that faces the shooter from the waist up, over whatever it has below."""
    upper = _head(0, 24) | {
        Part.CHEST: _even((2.4, 19), (8.4, 17), (8.6, 12), (7.4, 5)),
        Part.BELLY: _even((7.4, 5), (7, 0), (7.8, -4), (0, -7)),
        Part.GUN_ARM: _limb((-8.6, 14.4, 2.9), (-12.8, 4.5, 2.4), (-18.5, 0, 1.7), (-20, -0.6, 2)),
        Part.OFF_ARM: _limb((8.6, 14.4, 2.9), (13.4, 4.5, 2.4), (13.6, -4, 1.7), (13.2, -6, 2)),
    }
    spots = {
        Part.HEAD: (0, 24),
        Part.CHEST: (0, 11),
        Part.BELLY: (0, 1),
        Part.GUN_ARM: (-12, 6.5),
        Part.OFF_ARM: (12.5, 6.5),
    }
    return Silhouette(
        {part: affinity.translate(shape, 0, waist) for part, shape in upper.items()} | lower,
        {part: (x, y + waist) for part, (x, y) in spots.items()} | {Part.LEG: thigh},
        _pistol(-20, waist - 0.6),
    )


def _standing() -> Silhouette:
    leg = _limb((3.8, 36, 4.2), (6.2, 20, 3.1), (6.9, 12, 2.9), (7.3, 4, 2.1))
    leg |= _limb((7.2, 2.2, 2.2), (11.5, 1.2, 1.2))
    return _facing(41, {Part.LEG: leg | affinity.scale(leg, -1, origin=(0, 0))}, (4.8, 29))


def _kneeling() -> Silhouette:
    raised = _limb((-3, 17, 4.3), (-15, 15.5, 3.3), (-14, 4, 2.2), (-14, 2.2, 2.2), (-19, 1.2, 1.2))
    down = _limb((3.6, 17, 4.3), (5, 3.2, 3.2), (18, 4.2, 2.1), (20.5, 5, 2), (21, 1.2, 1.2))
    return _facing(23, {Part.LEG: raised | down}, (4.2, 11))


def _mounted() -> Silhouette:
    leg = _limb((1, 58, 5.4), (-7, 45, 3.3), (-4, 31, 2.2), (-4, 29.5, 2.1), (-9.5, 28.5, 1.2))
    horse = [
        _limb((-18, 46, 11.5), (0, 44, 12), (21, 47, 12)),
        _limb((-19, 49, 9.5), (-31, 62, 6), (-37, 68, 4.2)),
        _limb((-38, 67, 4.4), (-41, 62.5, 4.2), (-47.5, 55, 2.6)),
        _limb((-36.5, 71, 1.4), (-37, 76, 0.3)),
        _limb((-21, 38, 4.8), (-22, 19, 2.2), (-22, 6, 1.4), (-23, 2.2, 2.2)),
        _limb((-17, 38, 4.6), (-29, 24, 2.2), (-28, 13, 1.4), (-26, 9.5, 2.1)),
        _limb((24, 42, 7.5), (31, 22, 2.4), (32, 6, 1.4), (31, 2.2, 2.2)),
        _limb((19, 40, 7), (22, 21, 2.4), (18, 6, 1.4), (16.5, 2.2, 2.2)),
        _limb((31, 53, 1.6), (37.5, 49, 2.4), (40, 37, 3), (39, 23, 0.6)),
    ]
    return _facing(62, {Part.LEG: leg, Part.HORSE: shapely.union_all(horse)}, (-3.5, 50.5))


def _prone() -> Silhouette:
    """Seen at an angle, so that its length is foreshortened."""
    legs = _limb((12, 4.2, 4.2), (22, 2.9, 2.9), (31, 3.6, 2), (33, 4.6, 2), (34, 1.2, 1.2))
    parts = _head(-11, 14.5) | {
        Part.GUN_ARM: _limb((-11, 7.5, 2.8), (-16, 2.3, 2.3), (-22, 5.5, 1.7), (-23.5, 6.5, 2)),
        Part.OFF_ARM: _limb((-3, 8.5, 2.6), (-5, 2.2, 2.2), (-11.5, 1.7, 1.7)),
        Part.BELLY: _limb((5, 4.8, 4.8), (9, 4.5, 4.5)),
        Part.CHEST: _limb((-7.5, 7.2, 5.8), (2, 5.2, 5.2)),
        Part.LEG: legs,
    }
    spots = {
        Part.HEAD: (-11, 14.7),
        Part.CHEST: (-7.4, 7.5),
        Part.BELLY: (7, 4.6),
        Part.GUN_ARM: (-16, 2.5),
        Part.OFF_ARM: (-4, 5),
        Part.LEG: (17.0, 3.6),
    }
    return Silhouette(parts, spots, _pistol(-23.5, 6.5))


_POSES = {
    Posture.UPRIGHT: _standing,
    Posture.CROUCHING: _kneeling,
    Posture.PRONE: _prone,
    Posture.MOUNTED: _mounted,
}
