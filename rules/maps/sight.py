"""Who sees whom on a map, and how much of them. Figures in the way are not its concern."""

import threading
from collections.abc import Set
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry

from rules.maps.caching import remembered
from rules.maps.fans import OFFSETS, Fan, Screen, inches_in_boxes
from rules.maps.layout import Floats, Layout, Nodes
from rules.maps.shapes import merged
from rules.maps.terrain import CROPS, LOW, SHELTERING, Piece

Flags = NDArray[np.bool_]

HIDDEN = 100

_MIDDLE = len(OFFSETS) // 2
_BITS = 2 ** np.arange(len(OFFSETS))
_ROUNDING = 1e-6
_TOUCHING = 1.5
"""Figures whose centres are nearer than this have no cover from each other."""


@dataclass(frozen=True, slots=True)
class Outlook:
    """What is true between one node and each of the others, in whole per cent."""

    seen: Flags
    hidden: NDArray[np.uint8]
    """How much of a figure on each of the others is hidden: all of it, if it is not seen."""
    own_cover: NDArray[np.uint8]
    walls: NDArray[np.uint8]
    """As five bits for each node: the lines that meet a wall anywhere, and beside that node."""


@dataclass(frozen=True, slots=True)
class Sightlines:
    middle: Geometry
    clear: NDArray[np.object_]
    screened: bool
    """Whether a wall hides part of the far figure. The eye's own corner does not count."""


class Sight:
    """Works out each node's outlook once, when it is first wanted."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._parapet = layout.hides("parapet")
        self._depth = layout.tables.number("terrain.depth")
        compiled = layout.compiled
        self._roofs = [building for building in compiled.buildings if building.ladders]
        solids = list(compiled.solids(glazed=False))
        blockers = [
            *(merged(part for part, owner in solids if owner is not roof) for roof in self._roofs),
            merged(part for part, _ in solids),
        ]
        self._blockers = [Screen([(blocker, 1)], layout.centres) for blocker in blockers]
        """What stops sight from each roof, without its own walls, and then from the ground."""
        self._beneath = np.array(
            [
                self._roofs.index(b) if b and layout.on_roof(node) else len(self._roofs)
                for node, b in enumerate(layout.buildings)
            ]
        )
        """For each node, its roof's place in `_roofs`. The ground comes after the last roof."""
        low = [
            (shape.polygon, layout.hides(piece)) for piece, shape in compiled.areas if piece in LOW
        ]
        low += [(gap, layout.hides("window")) for gap in compiled.window_gaps()]
        self._low = Screen(low, layout.centres)
        self._sheltered = np.array([piece in SHELTERING for piece in layout.pieces])
        # Shapely's prepared shapes may not be used by two threads at once.
        self._lock = threading.Lock()

    @remembered
    def outlook(self, node: int) -> Outlook:
        with self._lock:
            return self._survey(node)

    def lines(self, eye: int, other: int) -> Sightlines:
        """The five lines between two nodes that see each other, of which one is on the ground."""
        (lines,) = Fan(self._layout.centres, other, np.array([eye])).lines()
        blocked, at_eye = self.outlook(other).walls[:, eye, None] & _BITS > 0
        return Sightlines(lines[_MIDDLE], lines[~blocked], bool((blocked & ~at_eye).any()))

    def _survey(self, eye: int) -> Outlook:
        count, on_ground = len(self._layout.squares), len(self._roofs)
        seen, covers = np.zeros(count, bool), np.zeros((2, count))
        walls = np.ones((3, count, len(OFFSETS)), bool)
        for level, blocker in enumerate(self._blockers):
            others = np.flatnonzero(self._beneath == level)
            if on_ground not in (level, self._beneath[eye]):
                seen[others] = True
                covers[:, others] = self._parapet * (level != self._beneath[eye])
                continue
            if level == on_ground:
                blocker = self._blockers[self._beneath[eye]]
            others = others[self._over_the_edge(eye, others)]
            if others.size:
                fan = Fan(self._layout.centres, eye, others)
                walls[:, others] = fan.hidden_by(blocker, enough=1) > 0
        others = np.flatnonzero(~walls[0].all(axis=1))
        others = others[self._crossed(eye, others, {Piece.WOODS}) <= self._depth]
        seen[others], covers[:, others] = True, self._covers(eye, others, walls[:, others])
        seen[eye], covers[:, eye] = True, 0
        percents = np.where(seen, np.minimum(np.round(covers * 100), HIDDEN - 1), HIDDEN)
        hidden, own_cover = percents.astype(np.uint8)
        return Outlook(seen, hidden, own_cover, (walls[::2] @ _BITS).astype(np.uint8))

    def _over_the_edge(self, eye: int, others: Nodes) -> Flags:
        """Whether each line gets clear of the roof at one end of it, if it has one."""
        centres = self._layout.centres
        here, there = np.broadcast_arrays(centres[eye], centres[others])
        apart = np.any(here != there, axis=1)
        level = min(self._beneath[eye], *self._beneath[others[:1]])
        if level == len(self._roofs):
            return np.asarray(apart)
        above, below = (here, there) if self._layout.on_roof(eye) else (there, here)
        brink = above + _unit(below - above) * self._layout.tables.number("maps.roof-edge")
        roof = self._roofs[level].at.polygon
        over_it = shapely.contains_xy(roof, below) | shapely.contains_xy(roof, brink)
        return np.asarray(apart & ~over_it)

    def _covers(self, eye: int, others: Nodes, walls: Flags) -> tuple[Floats, Floats]:
        """The cover of some nodes that are in sight, and the eye's from each."""
        layout, (blocked, at_eye, at_other) = self._layout, walls
        touching = layout.ranges_from(eye, others) < _TOUCHING
        level = (others >= layout.ground) == layout.on_roof(eye)
        behind_crops = self._crossed(eye, others, CROPS) >= self._depth

        def cover(nodes: Nodes, low: Floats, counted: Flags) -> Floats:
            low[nodes >= layout.ground] = self._parapet
            showing = 1 - (np.where(blocked, 1, low) * counted).sum(axis=1) / counted.sum(axis=1)
            showing *= 1 - layout.shelter * (self._sheltered[nodes] | behind_crops)
            return np.where(touching & level, 0, 1 - showing)

        _, own, theirs = Fan(layout.centres, eye, others).hidden_by(self._low)
        return cover(others, theirs, ~at_eye), cover(np.full_like(others, eye), own, ~at_other)

    def _crossed(self, eye: int, others: Nodes, kinds: Set[Piece]) -> Floats:
        """How many inches of the middle line to each of some nodes lie in some kinds of terrain.

        A line that could not have a deep belt's worth is measured only roughly.
        """
        centres, shapes = self._layout.centres, self._layout.compiled.shapes(kinds)
        if not shapes:
            return np.zeros(len(others))
        boxed = inches_in_boxes(centres[eye], centres[others], [shape.bounds for shape in shapes])
        could_be_deep = boxed.sum(axis=0) > self._depth - _ROUNDING
        for shape, inches in zip(shapes, boxed, strict=True):
            if not shape.fills_its_block and (doubtful := could_be_deep & (inches > 0)).any():
                ends = np.stack(np.broadcast_arrays(centres[eye], centres[others[doubtful]]), -2)
                inches[doubtful] = shape.inches_of(np.asarray(shapely.linestrings(ends)))
        return np.asarray(np.round(boxed.sum(axis=0), 6))


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))
