"""Who sees whom on a map, and how much of them. Figures in the way are not its concern."""

import threading
from collections.abc import Set
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry

from rules.maps.layout import Floats, Layout, Nodes
from rules.maps.shapes import merged
from rules.maps.terrain import CROPS, LOW, SHELTERING, Piece

Flags = NDArray[np.bool_]

HIDDEN = 100

_OFFSETS = np.array([-0.37, -0.19, 0, 0.19, 0.37])
"""Where the five lines lie across a figure's base."""
_BESIDE = 1.4
"""How far along a line something still counts as right beside the figure at its end."""
_TOUCHING = 1.5
"""Nothing that is farther than this from the centre of a base is beside it."""


@dataclass(frozen=True, slots=True)
class Outlook:
    """What is true between one node and each of the others, in whole per cent."""

    seen: Flags
    hidden: NDArray[np.uint8]
    """How much of a figure on each of the others is hidden: all of it, if it is not seen."""
    own_cover: NDArray[np.uint8]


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
        compiled = layout.compiled
        self._roofs = [building for building in compiled.buildings if building.ladders]
        solids = list(compiled.solids(glazed=False))
        self._blockers = [
            *(merged(part for part, owner in solids if owner is not roof) for roof in self._roofs),
            merged(part for part, _ in solids),
        ]
        self._beneath = np.array(
            [
                self._roofs.index(b) if b and layout.on_roof(node) else len(self._roofs)
                for node, b in enumerate(layout.buildings)
            ]
        )
        low = [
            (shape.polygon, layout.hides(piece)) for piece, shape in compiled.areas if piece in LOW
        ]
        low += [(gap, layout.hides("window")) for gap in compiled.window_gaps()]
        self._low = shapely.STRtree([shape for shape, _ in low])
        self._low_shares = np.array([share for _, share in low])
        centres = shapely.STRtree(shapely.points(layout.centres))
        faces = shapely.boundary(self._blockers[-1])
        self._cramped = centres.query(faces, "dwithin", _OFFSETS.max()).size > 0
        """Whether a wall cuts into the base of a figure on any square."""
        _, near = centres.query(self._low.geometries, "dwithin", _TOUCHING)
        self._near_low = np.isin(range(len(layout.squares)), near)
        self._sheltered = np.array([piece in SHELTERING for piece in layout.pieces])
        self._outlooks: dict[int, Outlook] = {}
        # Shapely's prepared shapes may not be used by two threads at once.
        self._turn = threading.Lock()

    def outlook(self, node: int) -> Outlook:
        if node not in self._outlooks:
            with self._turn:
                self._outlooks[node] = self._survey(node)
        return self._outlooks[node]

    def lines(self, eye: int, other: int) -> Sightlines:
        """The five lines between two nodes that see each other, of which one is on the ground."""
        whole, at_eye, _ = self._trace(*self._layout.centres[[eye, other]])
        lines = _lines(whole)
        blocker = self._blockers[min(self._beneath[eye], self._beneath[other])]
        with self._turn:
            blocked = shapely.intersects(blocker, lines)
            screened = ~shapely.intersects(blocker, _lines(at_eye[blocked]))
        return Sightlines(lines[len(lines) // 2], lines[~blocked], bool(screened.any()))

    def _survey(self, eye: int) -> Outlook:
        count, on_ground = len(self._layout.squares), len(self._roofs)
        seen, covers = np.zeros(count, bool), np.zeros((2, count))
        for level, blocker in enumerate(self._blockers):
            others = np.flatnonzero(self._beneath == level)
            if on_ground not in (level, self._beneath[eye]):
                seen[others] = True
                covers[:, others] = self._parapet * (level != self._beneath[eye])
                continue
            if level == on_ground:
                blocker = self._blockers[self._beneath[eye]]
            others = others[self._over_the_edge(eye, others)]
            others, theirs, own = self._look(eye, others, blocker)
            seen[others], covers[:, others] = True, (theirs, own)
        seen[eye], covers[:, eye] = True, 0
        percents = np.where(seen, np.minimum(np.round(covers * 100), HIDDEN - 1), HIDDEN)
        return Outlook(seen, *percents.astype(np.uint8))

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

    def _look(self, eye: int, others: Nodes, blocker: Geometry) -> tuple[Nodes, Floats, Floats]:
        """Those of some nodes that are in sight, with their cover, and the eye's from each."""
        centres = self._layout.centres
        whole, at_eye, at_other = self._trace(centres[eye], centres[others, None])
        lines = _lines(whole)
        blocked = shapely.intersects(blocker, lines)
        depth = self._layout.tables.number("terrain.depth")
        middles = lines[:, len(_OFFSETS) // 2]
        seen = np.asarray(~blocked.all(axis=1))
        seen[seen] = self._crossed(middles[seen], {Piece.WOODS}) <= depth
        others, blocked = others[seen], blocked[seen]
        at_eye, at_other = at_eye[seen], at_other[seen]
        touching = self._layout.ranges_from(eye, others) < _TOUCHING
        behind_crops = self._crossed(middles[seen], CROPS) >= depth

        def cover(nodes: Nodes, own_end: Floats, far_end: Floats) -> Floats:
            hidden = np.where(blocked, 1, self._low_cover(nodes, own_end))
            counted = np.ones_like(blocked)
            counted[blocked] = ~shapely.intersects(blocker, _lines(far_end[blocked]))
            showing = 1 - (hidden * counted).sum(axis=1) / counted.sum(axis=1)
            showing *= 1 - self._layout.shelter * (self._sheltered[nodes] | behind_crops)
            level = (others >= self._layout.ground) == self._layout.on_roof(eye)
            return np.where(touching & level, 0, 1 - showing)

        eyes = np.full_like(others, eye)
        return others, cover(others, at_other, at_eye), cover(eyes, at_eye, at_other)

    def _trace(self, here: Floats, there: Floats) -> tuple[Floats, Floats, Floats]:
        """The points of the five lines between two bases: whole, beside one, and beside the other.

        Where a wall cuts into a base, a line might start beyond it, so each is tied to the centres.
        """
        along, length = _unit(there - here), np.linalg.norm(there - here, axis=-1, keepdims=True)
        across = along[..., ::-1] * (1, -1) * _OFFSETS[:, None]
        stub = along * np.minimum(_BESIDE, length / 2 + 0.2)
        start, end = here + across, there + across
        head, tail = [start], [end]
        if self._cramped:
            head, tail = [start - across, start], [end, end - across]
        whole, at_here, at_there = [*head, *tail], [*head, start + stub], [end - stub, *tail]
        return np.stack(whole, -2), np.stack(at_here, -2), np.stack(at_there, -2)

    def _low_cover(self, nodes: Nodes, ends: Floats) -> Floats:
        """The most that anything low hides along each of the five line ends at each node."""
        shares, near = np.zeros(ends.shape[:2]), np.flatnonzero(self._near_low[nodes])
        line, thing = self._low.query(_lines(ends[near]).ravel(), "intersects")
        row, column = np.divmod(line, len(_OFFSETS))
        np.maximum.at(shares, (near[row], column), self._low_shares[thing])
        shares[nodes >= self._layout.ground] = self._parapet
        return shares

    def _crossed(self, lines: NDArray[np.object_], kinds: Set[Piece]) -> Floats:
        """How many inches of each line lie in some kinds of terrain."""
        inches = np.zeros(len(lines))
        for shape in self._layout.compiled.shapes(kinds):
            inches += shape.inches_of(lines)
        return np.round(inches, 6)


def _lines(points: Floats) -> NDArray[np.object_]:
    return np.asarray(shapely.linestrings(points))


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))
