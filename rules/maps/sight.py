"""Who sees whom on a map, and how much of them. Figures in the way are not its concern."""

import math
import threading
from collections.abc import Set
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry

from rules.maps.layout import Floats, Layout, Nodes
from rules.maps.spec import Building
from rules.maps.terrain import CROPS, LOW, SHELTERING, Piece
from rules.maps.walls import WINDOW, merged, opening, walls

Flags = NDArray[np.bool_]

HIDDEN = 100

_OFFSETS = np.array([-0.37, -0.19, 0, 0.19, 0.37])
"""Where the five lines lie across a figure's base."""
_BESIDE = 1.4
"""How far along a line something still counts as right beside the figure at its end."""
_TOUCHING = 1.5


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
        plan = layout.plan
        self._roofs = [building for building in plan.buildings if building.ladders]
        cliffs = [shapely.box(*block.bounds) for block in plan.pieces.get(Piece.CLIFF, ())]
        self._blockers = [
            merged([*cliffs, *(walls(b, glazed=False) for b in plan.buildings if b is not beneath)])
            for beneath in (*self._roofs, None)
        ]
        self._beneath = np.array(
            [
                self._roofs.index(b) if b and layout.on_roof(node) else len(self._roofs)
                for node, b in enumerate(layout.buildings)
            ]
        )
        low: list[tuple[Geometry, float]] = [
            (shapely.box(*block.bounds), layout.hides(p)) for p, block in plan.placed() if p in LOW
        ]
        low += [
            (opening(b, s, WINDOW), layout.hides("window"))
            for b in plan.buildings
            for s in b.windows
        ]
        self._low = shapely.STRtree([shape for shape, _ in low])
        self._low_shares = np.array([share for _, share in low])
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
        here, there = self._layout.centres[[eye, other]]
        along = _unit((there - here)[None, :])
        across = along[:, ::-1] * (1, -1) * _OFFSETS[:, None]
        starts, ends = here + across, there + across
        stub = along * min(_BESIDE, math.dist(here, there) / 2 + 0.2)
        lines, at_eye = _lines(starts, ends), _lines(starts, starts + stub)
        blocker = self._blockers[min(self._beneath[eye], self._beneath[other])]
        with self._turn:
            blocked = shapely.intersects(blocker, lines)
            screened = blocked & ~shapely.intersects(blocker, at_eye)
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
        roof = self._roofs[level]
        return np.asarray(apart & ~_within(roof, below) & ~_within(roof, brink))

    def _look(self, eye: int, others: Nodes, blocker: Geometry) -> tuple[Nodes, Floats, Floats]:
        """Those of some nodes that are in sight, with their cover, and the eye's from each."""
        centres = self._layout.centres
        along = _unit(centres[others] - centres[eye])[:, None, :]
        across = along[..., ::-1] * (1, -1) * _OFFSETS[:, None]
        starts, ends = centres[eye] + across, centres[others][:, None, :] + across
        lines = _lines(starts, ends)
        blocked = shapely.intersects(blocker, lines)
        depth = self._layout.tables.number("terrain.depth")
        middles = lines[:, len(_OFFSETS) // 2]
        seen = np.asarray(~blocked.all(axis=1))
        seen[seen] = self._crossed(middles[seen], {Piece.WOODS}) <= depth
        others, blocked, along = others[seen], blocked[seen], along[seen]
        starts, ends = starts[seen], ends[seen]

        length = np.linalg.norm(centres[others] - centres[eye], axis=1)
        stub = along * np.minimum(_BESIDE, length / 2 + 0.2)[:, None, None]
        at_eye, at_other = _lines(starts, starts + stub), _lines(ends - stub, ends)
        behind_crops = self._crossed(middles[seen], CROPS) >= depth

        def cover(
            nodes: Nodes, own_end: NDArray[np.object_], far_end: NDArray[np.object_]
        ) -> Floats:
            on_roof = (nodes >= self._layout.ground)[:, None]
            hidden = np.where(blocked, 1, np.where(on_roof, self._parapet, self._low_on(own_end)))
            counted = np.ones_like(blocked)
            counted[blocked] = ~shapely.intersects(blocker, far_end[blocked])
            showing = 1 - (hidden * counted).sum(axis=1) / counted.sum(axis=1)
            showing *= 1 - self._layout.shelter * (self._sheltered[nodes] | behind_crops)
            level = (others >= self._layout.ground) == self._layout.on_roof(eye)
            return np.where((length < _TOUCHING) & level, 0, 1 - showing)

        eyes = np.full_like(others, eye)
        return others, cover(others, at_other, at_eye), cover(eyes, at_eye, at_other)

    def _low_on(self, lines: NDArray[np.object_]) -> Floats:
        """The most that is hidden by anything low along each line."""
        shares = np.zeros(lines.size)
        line, thing = self._low.query(lines.ravel(), predicate="intersects")
        np.maximum.at(shares, line, self._low_shares[thing])
        return shares.reshape(lines.shape)

    def _crossed(self, lines: NDArray[np.object_], kinds: Set[Piece]) -> Floats:
        """How many inches of each line lie in some kinds of terrain."""
        inches = np.zeros(len(lines))
        for piece, block in self._layout.plan.placed():
            if piece in kinds:
                inches += shapely.length(shapely.clip_by_rect(lines, *block.bounds))
        return np.round(inches, 6)


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9))


def _lines(starts: Floats, ends: Floats) -> NDArray[np.object_]:
    return np.asarray(shapely.linestrings(np.stack([starts, ends], axis=-2)))


def _within(building: Building, points: Floats) -> Flags:
    return np.asarray(shapely.contains_xy(shapely.box(*building.at.bounds), points))
